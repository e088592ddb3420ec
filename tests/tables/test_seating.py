"""The lobby, the host's powers, and who sits where."""

import json

import pytest

from tacit.games.abilities import HasFirstPlayer
from tacit.records import read_record, replay
from testkit.phone import gather
from testkit.world import World
from tests.support.games import games_that_are, seats_for
from tests.support.mind import dealt, rig
from tests.support.tables import arrive, names, won


def test_joining_under_a_players_name_gives_no_hand():
    world, ana, _ = dealt([10], [20])
    other = arrive(world, ana.table, "ana")
    assert (other.view["hand"], other.update["watchers"]) == (
        [],
        [{"name": "ana 2", "queued": True}],
    )


def test_a_latecomer_watches_cannot_move_and_sits_for_the_next_game():
    world, ana, _ = dealt([1], [], level=12)
    cleo = arrive(world, ana.table, "Cleo")
    assert (cleo.moves, cleo.move("play", 1)["code"]) == ([], "not_seated")
    cleo.ask("sit")
    ana.move("play", 1)
    ana.ask("start")
    assert (names(ana), cleo.update["seat"], cleo.view["levels"]) == (["Ana", "Ben", "Cleo"], 2, 10)


def test_play_again_keeps_the_seats_and_a_move_from_the_last_game_is_stale():
    _, ana, ben = won()
    late = ben.stamped("ready")
    ben.unanswered.clear()
    ana.ask("start")
    assert (names(ben), ben.match["number"], ben.view["level"]) == (["Ana", "Ben"], 2, 1)
    assert ben.wait(ben.transmit(late))["code"] == "stale"


def test_a_win_continues_in_extreme_mode_with_what_is_left_and_its_record_replays():
    world, ana, ben = won()
    assert ben.match["encore"] == "extreme"
    ana.ask("start", encore=True)
    assert (ben.update["mode"], ben.view["lives"], ben.view["shurikens"]) == ("extreme", 4, 2)
    while "outcome" not in ana.match:
        ana.move("ready")
        ben.move("ready")
        world.run(3000)
        for phone in (ana, ben):
            while phone.view["phase"] == "playing" and phone.view["hand"]:
                phone.move(*phone.moves[0])
                world.run(100)
    run = replay(read_record(json.dumps(ben.ask("get_record")["record"])))
    assert (run.state, run.names) == (world.table(ana.table).match.live.state, ["Ana", "Ben"])
    assert ana.ask("start", encore=True)["code"] == "no_encore"


def test_there_is_no_record_while_the_game_has_secrets():
    _, ana, _ = dealt([10], [20])
    assert ana.ask("get_record")["code"] == "no_record"


@pytest.mark.parametrize(
    ("kind", "fields"),
    [
        ("start", {}),
        ("choose", {"game": "nmbr9"}),
        ("lock", {"locked": True}),
        ("add_bot", {}),
        ("remove", {"name": "Cleo"}),
    ],
)
@pytest.mark.parametrize("gone", ["leaves", "closes"])
def test_the_hosts_powers_pass_to_the_next_player(kind, fields, gone):
    world = World()
    ana, ben, _ = gather(world, 3)
    assert ben.ask(kind, **fields)["code"] == "not_host"
    ana.ask("leave") if gone == "leaves" else ana.close()
    world.run()
    assert ben.ask(kind, **fields)["type"] == "done"


def test_switching_game_keeps_the_code_and_the_seats():
    _, ana, ben = won()
    code = ben.update["table"]
    ana.ask("choose", game="tower")
    assert (ben.update["table"], ben.update["game"], ben.match) == (code, "tower", {})
    assert names(ben) == ["Ana", "Ben"]


def test_a_game_with_fewer_seats_drops_bots_but_never_people():
    world = World()
    ana, *_ = gather(world, 3, "fuji-flush", bots=3)
    ana.ask("choose", game="tower")
    assert names(ana) == ["Ana", "Pebble", "Ben", "Cleo"]
    (ana,) = gather(world, 1, "fuji-flush", one_phone=True, guests=list("BCDE"))
    ana.ask("end", match=1)
    assert ana.ask("choose", game="tower")["reason"] == "Tower Climb takes 2 to 4 players, not 5."
    assert world.table(ana.table).game_id == "fuji-flush"


def test_too_few_cannot_start_and_a_full_table_takes_no_more_bots():
    world = World()
    (ana,) = gather(world, 1)
    assert ana.ask("start")["reason"] == "The Mind takes 2 to 4 players, not 1."
    assert [ana.ask("add_bot").get("code") for _ in range(4)] == [None, None, None, "table_full"]
    ana.ask("remove", name="Pebble")
    arrive(world, ana.table, "Ben")
    assert names(ana) == ["Ana", "Maple", "Comet", "Ben"]


def test_a_newcomer_to_a_lobby_takes_a_bots_place():
    world = World()
    ana, _ = gather(world, 2, bots=3)
    assert names(ana) == ["Ana", "Pebble", "Maple", "Ben"]


def test_a_watcher_who_asked_to_play_next_comes_before_a_bot():
    world = World()
    (ana,) = gather(world, 1, "tower", bots=3)
    ana.ask("start")
    arrive(world, ana.table, "Ben").ask("sit")
    ana.ask("end", match=1)
    assert names(ana) == ["Ana", "Pebble", "Maple", "Ben"]


@pytest.mark.parametrize("room", [("remove", {"name": "Ben"}), ("choose", {"game": "link-o"})])
def test_a_full_table_keeps_a_queue_in_the_order_of_asking(room):
    ana, *_, eli, fay, gus = gather(World(), 7)
    for phone in (eli, fay, gus):
        phone.ask("sit_out")
    assert [phone.ask("sit")["type"] for phone in (gus, eli, fay, gus)] == ["done"] * 4
    assert [(w["name"], w["queued"]) for w in ana.update["watchers"]] == [
        ("Gus", True),
        ("Eli", True),
        ("Fay", True),
    ]
    ana.ask(room[0], **room[1])
    assert names(ana)[3:] == (["Gus"] if room[0] == "remove" else ["Dev", "Gus", "Eli"])


@pytest.mark.parametrize("game", games_that_are(HasFirstPlayer))
def test_the_first_player_changes_from_game_to_game_and_the_record_says_who(game):
    world, seats = World(), seats_for(game, 3)
    ana, *_ = gather(world, seats, game)
    firsts = []
    for _ in range(seats + 1):
        for chosen in ("the-mind", "nmbr9", game):
            ana.ask("choose", game=chosen)
            ana.ask("start")
            table, awaited = world.table(ana.table), ana.match["awaited"]
            ana.ask("end", match=table.matches)
        firsts += awaited
        run = replay(read_record(json.dumps(table.match.record(game, names(ana)))))
        assert run.state == table.match.live.state
    assert firsts == [*range(seats), 0]


def test_the_result_of_an_encore_says_which_mode_would_start_next():
    world, ana, ben = won()
    assert "again" not in ana.match
    ana.ask("start", encore=True)
    rig(world, ana.table, phase="lost")
    ben.wait(ben.ping())
    assert (ben.update["mode"], ben.match["again"]) == ("extreme", "classic")


def test_a_locked_table_turns_away_newcomers_but_not_its_own():
    world = World()
    ana, ben = gather(world, 2)
    ana.ask("lock", locked=True)
    assert arrive(world, ana.table, "Cleo").welcome["code"] == "locked"
    ben.connect()
    assert ben.ask("join")["type"] == "done"


def test_a_removed_player_is_told_and_does_not_drift_back():
    ana, ben = gather(World(), 2)
    ana.ask("remove", name="Ben")
    assert (names(ana), ben.frames[-1]["code"]) == (["Ana"], "removed")
    assert ben.ask("join", resume=True)["code"] == "not_at_table"


@pytest.mark.parametrize("waiting_on", ["vote", "ready"])
def test_a_bot_can_stand_in_for_an_absent_player_until_they_take_the_seat_back(waiting_on):
    world, ana, ben = dealt([10, 91], [20, 92])
    assert ana.ask("stand_in", name="Ben")["code"] == "not_away"
    if waiting_on == "vote":
        ana.move("propose")
    ben.close()
    world.run()
    ana.ask("stand_in", name="Ben")
    world.run(2000)
    ana.move("ready")
    world.run_until(lambda: ana.view.get("go_at"))

    ben.connect()
    ben.ask("join")
    assert ben.update["seats"][1] == {"name": "Ben", "bot": True, "reserved": True}
    assert (ben.moves, ben.move("pause")["code"]) == ([], "bot_playing")
    ben.ask("sit")
    hand = ben.view["hand"]
    for phone in (ana, ben):
        phone.start_heartbeat()
    world.run(200_000)
    assert ben.view["hand"] == hand != []
    assert ben.moves[0] == ["play", hand[0]]


def test_any_player_can_end_the_game_while_another_is_away():
    world, ana, ben, cleo = dealt([10], [20], [30])
    assert ben.ask("end", match=1)["code"] == "not_host"
    cleo.close()
    world.run()
    ben.ask("end", match=1)
    assert (ana.match, names(ana)) == ({}, ["Ana", "Ben", "Cleo"])


def test_the_seat_of_a_player_who_leaves_is_played_out_and_then_goes():
    world, ana, ben, cleo = dealt([], [], [30], level=10)
    cleo.ask("leave")
    world.run_until(lambda: "outcome" in ana.match)
    ana.ask("start")
    assert names(ben) == ["Ana", "Ben"]


def test_no_frame_or_stored_table_holds_a_token_and_no_frame_another_hand():
    world, ana, ben = dealt([10], [20])
    rig(world, ana.table, hands=((10,), (987,)))
    ben.move("pause")
    assert "987" in json.dumps(ben.frames)
    assert "987" not in json.dumps(ana.frames)
    assert "token-of" not in json.dumps(ana.frames + ben.frames) + world.store.load(ana.table).text

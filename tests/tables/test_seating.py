"""The lobby, the host's powers, and who sits where."""

import json

import pytest

from tacit.records import read_record, replay
from tacit.tables.codes import ALPHABET
from testkit.phone import Phone, gather
from testkit.world import World
from tests.support.mind import dealt, rig


def names(phone):
    return [seat["name"] for seat in phone.update["seats"]]


def arrive(world, table, name, **fields):
    phone = Phone(world, name)
    phone.table = table
    phone.welcome = phone.ask("join", **fields)
    return phone


def won():
    world, ana, ben = dealt([1], [], level=12, lives=4, shurikens=2)
    ana.move("play", 1)
    return world, ana, ben


@pytest.mark.parametrize(
    "typed", ["{low}", " {a} {b} ", "{a}-{b}", "https://example.org/t/{low}/?from=chat#top"]
)
def test_a_code_joins_however_it_is_typed(typed):
    world = World()
    (ana,) = gather(world, 1)
    code = ana.table
    arrive(world, typed.format(low=code.lower(), a=code[:2], b=code[2:]), "Ben")
    assert names(ana) == ["Ana", "Ben"]


def test_codes_have_no_vowels_or_look_alikes():
    world = World()
    codes = {gather(world, 1)[0].table for _ in range(100)}
    assert {len(code) for code in codes} == {5}
    assert set("".join(codes)) == set(ALPHABET)
    assert set(ALPHABET).isdisjoint("AEIOUYL01")


def test_a_repeated_create_finds_its_own_table():
    world = World()
    ana = Phone(world, "Ana")
    create = ana.command("create", game="the-mind")
    first = ana.wait(ana.transmit(create))
    ana.connect()
    ana.replies.clear()
    assert ana.wait(ana.transmit(create))["table"] == first["table"]
    assert (len(world.store.tables), names(ana)) == (1, ["Ana"])


@pytest.mark.parametrize("name", ["Mary Ann", "👩‍👩‍👧", "<b>x</b>&amp;", "שרה", "'; --", "N" * 20])
def test_a_name_stays_the_text_that_was_typed(name):
    world = World()
    (ana,) = gather(world, 1)
    arrive(world, ana.table, f"  {name} ")
    assert names(ana)[1] == name


@pytest.mark.parametrize(
    ("name", "reason"),
    [
        ("", "Type a name"),
        (" \u200b\u3164 ", "Type a name"),
        ("N" * 21, "at most 20"),
        ("a\x1b[2J", "control"),
        ("a\u202eb", "control"),
        ("x" + "\u0316" * 9, "accents"),
    ],
)
def test_a_name_that_cannot_be_shown_is_refused_with_the_reason(name, reason):
    world = World()
    (ana,) = gather(world, 1)
    assert reason in arrive(world, ana.table, name).welcome["reason"]
    assert names(ana) == ["Ana"]


def test_joining_under_a_players_name_gives_no_hand():
    world, ana, _ = dealt([10], [20])
    other = arrive(world, ana.table, "ana")
    assert (other.view["hand"], other.update["watchers"]) == ([], [{"name": "ana 2"}])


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
    ana.ask("choose", game="nmbr9")
    assert names(ana) == ["Ana", "Pebble", "Ben", "Cleo"]
    ana, *_ = gather(world, 5, "fuji-flush")
    assert ana.ask("choose", game="nmbr9")["reason"] == "NMBR 9 takes 1 to 4 players, not 5."
    assert world.table(ana.table).game_id == "fuji-flush"


def test_too_few_cannot_start_and_a_full_table_seats_nobody_more():
    world = World()
    (ana,) = gather(world, 1)
    assert ana.ask("start")["reason"] == "The Mind takes 2 to 4 players, not 1."
    assert [ana.ask("add_bot").get("code") for _ in range(4)] == [None, None, None, "table_full"]
    ben = arrive(world, ana.table, "Ben")
    assert ben.ask("sit")["code"] == "table_full"
    ana.ask("remove", name="Pebble")
    ben.ask("sit")
    assert names(ana) == ["Ana", "Maple", "Comet", "Ben"]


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


@pytest.mark.parametrize("allow", [True, False])
def test_another_device_takes_a_seat_only_once_a_seated_player_approves(allow):
    world, ana, ben = dealt([10], [20])
    new = arrive(world, ana.table, "Ben")
    new.ask("claim", name="Ben")
    assert new.ask("approve", name="Ben 2", seat="Ben", allow=True)["code"] == "not_seated"
    assert ana.ask("approve", name="Ben 2", seat="Ana", allow=True)["code"] == "stale"
    assert new.view["hand"] == []

    ana.ask("approve", name="Ben 2", seat="Ben", allow=allow)
    assert new.view["hand"] == ([20] if allow else [])
    assert (ben.frames[-1].get("code") == "seat_moved") == allow
    assert ben.wait(ben.ping())["type"] == ("refused" if allow else "pong")


def test_no_frame_or_stored_table_holds_a_token_and_no_frame_another_hand():
    world, ana, ben = dealt([10], [20])
    rig(world, ana.table, hands=((10,), (987,)))
    ben.move("pause")
    assert "987" in json.dumps(ben.frames)
    assert "987" not in json.dumps(ana.frames)
    assert "token-of" not in json.dumps(ana.frames + ben.frames) + world.store.load(ana.table).text

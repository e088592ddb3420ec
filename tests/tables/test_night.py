"""A whole night at one table: a display, more people than seats, and the night's score."""

import json

import pytest

from tacit import limits
from testkit.phone import Phone, gather
from testkit.world import World
from tests.support.mind import count_in, dealt, rig
from tests.support.playing import play_on
from tests.support.tables import arrive, names


def display(world, table):
    return arrive(world, table, None, display=True)


def win(phones, level=None):
    """Start The Mind, and clear a level: the last, unless it is to be lost after `level`."""
    host = phones[0]
    assert host.ask("start")["type"] == "done"
    rig(host.world, host.table, level=level or 8, lives=1)
    players = sorted((p for p in phones if "seat" in p.update), key=lambda p: p.update["seat"])
    for player in players:
        player.move("ready")
    hands = ((1,), (), (), ()) if level is None else ((2,), (1,), (), ())
    rig(host.world, host.table, hands=hands)
    count_in(host.world, players[0])
    players[0].move("play", hands[0][0])
    host.world.run_until(lambda: "outcome" in host.match)
    return "".join(sorted(player.name[0] for player in players))


def test_a_display_has_no_seat_name_or_hand_and_is_not_listed_as_a_watcher():
    world, ana, _ = dealt([10], [20])
    screen = display(world, ana.table)
    assert (screen.update["display"], screen.view["hand"], screen.moves) == (True, [], [])
    assert not {"seat", "watcher"} & screen.update.keys()
    assert ("watchers" in ana.update, ana.update["displays"]) == (False, 1)
    for kind in ("sit", "start", "add_bot"):
        assert screen.ask(kind)["key"] == "display_only"
    screen.close()
    world.run()
    assert ("pause" in ana.view, "displays" in ana.update) == (False, False)
    screen.connect()
    screen.ask("join", resume=True)
    assert screen.update["display"]


def test_a_display_opens_a_table_whose_first_phone_is_the_host():
    world = World()
    screen = Phone(world, None)
    screen.ask("create", game="tower", display=True)
    assert (screen.update["seats"], "host" in screen.update) == ([], False)
    ana = arrive(world, screen.table, "Ana")
    ana.ask("configure", code_hidden=True)
    assert (screen.update["host"], screen.update["code_hidden"]) == (0, True)
    assert Phone(world, None).ask("create", game="tower")["code"] == "name_needed"


def test_bots_do_not_play_to_a_display_alone():
    world = World()
    (ana,) = gather(world, 1, "nmbr9", bots=1)
    display(world, ana.table)
    ana.ask("start")
    ana.close()
    world.run()
    assert world.table(ana.table).due is None


def test_a_full_table_gives_each_newcomer_a_clear_answer():
    world = World()
    ana, *_ = gather(world, 8, "fuji-flush")
    ninth = arrive(world, ana.table, "Ivy")
    ninth.ask("sit")
    assert ninth.update["watchers"] == [{"name": "Ivy", "queued": True}]
    for _ in range(limits.WATCHERS - 1):
        arrive(world, ana.table, "Sam")
    screens = [display(world, ana.table).welcome for _ in range(limits.DISPLAYS + 1)]
    assert [answer.get("key") for answer in screens] == [None] * 4 + ["too_many_displays"]
    assert arrive(world, ana.table, "Jo").welcome["reason"] == "This table already has 20 watchers."
    ana.ask("choose", game="the-mind")
    assert (len(ana.update["seats"]), len(ana.update["watchers"])) == (4, 24)
    assert arrive(world, ana.table, "Jo").welcome["code"] == "table_full"


@pytest.mark.parametrize(
    ("people", "line_ups"),
    [(6, ["ABCD", "ABEF", "CDEF", "ABCD"]), (8, ["ABCD", "EFGH", "ABCD", "EFGH"])],
)
def test_those_who_have_sat_out_longest_play_next_and_the_host_stays_host(people, line_ups):
    phones = gather(World(), people, "fuji-flush")
    phones[0].ask("choose", game="the-mind")
    assert [win(phones) for _ in line_ups] == line_ups


def test_the_host_changes_who_plays_and_anyone_can_sit_out():
    ana, ben, *_, fay = gather(World(), 6, "link-o")
    ana.ask("choose", game="tower")
    assert ben.ask("place", name="Fay", playing=True)["code"] == "not_host"
    ana.ask("place", name="Fay", playing=True)
    assert names(ana) == ["Ana", "Cleo", "Dev", "Fay"]
    ana.ask("place", name="Cleo", playing=False)
    assert names(ana) == ["Ana", "Dev", "Fay", "Eli"]
    fay.ask("sit_out")
    assert names(ana) == ["Ana", "Dev", "Eli", "Ben"]
    ana.ask("start")
    ben.ask("sit_out")
    assert ana.update["seats"][3] == {"name": "Ben", "resting": True}
    ana.ask("end", match=1)
    ana.ask("choose", game="link-o")
    assert names(ana) == ["Ana", "Dev", "Eli", "Cleo"]


def test_a_guest_can_watch_without_taking_a_seat():
    world = World()
    (ana,) = gather(world, 1)
    arrive(world, ana.table, "Ben", watch=True)
    assert (names(ana), ana.update["watchers"]) == (["Ana"], [{"name": "Ben"}])


def test_the_host_hands_the_role_on_and_has_it_back_only_while_the_heir_is_away():
    world = World()
    ana, ben = gather(world, 2)
    ana.ask("hand_over", name="Ben")
    assert (ben.update["host"], ana.ask("start")["code"]) == (1, "not_host")
    ben.close()
    world.run()
    assert ana.update["host"] == 0


def test_the_table_keeps_winners_and_the_best_level():
    phones = gather(World(), 4)
    for level in (6, 3):
        win(phones, level)
    assert phones[1].update["night"]["bests"][0]["score"] == 5
    win(phones)
    phones[0].ask("choose", game="tower")
    night = phones[1].update["night"]
    assert (night["games"], night["wins"]["Ben"], night["bests"][0]["score"]) == (3, 1, 8)
    assert [len(game["winners"]) for game in night["latest"]] == [0, 0, 4]


def test_a_game_for_one_has_a_score_and_no_winner():
    (ana,) = gather(World(), 1, "nmbr9")
    ana.ask("start")
    while "outcome" not in ana.match:
        play_on(ana.world, [ana])
    night = ana.update["night"]
    assert "wins" not in night
    assert [(game["winners"], game["score"]) for game in night["latest"]] == [
        ([], *ana.match["outcome"]["scores"])
    ]


@pytest.mark.slow
def test_a_long_night_of_changing_guests_stays_the_same_size():
    world = World()
    phones, sizes = gather(world, 3), []
    for game in range(80):
        guest = arrive(world, phones[0].table, f"{game:020}")
        win([*phones, guest])
        phones[0].ask("choose", game="the-mind")
        guest.ask("leave")
        sizes.append(len(json.dumps(phones[0].update["night"])))
    assert sizes[-1] == sizes[40] < 4000
    assert phones[0].update["night"]["wins"]["Ana"] == 80


@pytest.mark.parametrize("game", ["the-mind", "link-o", "fuji-flush"])
@pytest.mark.parametrize("games_before", [0, 1, 2])
@pytest.mark.parametrize("away", [False, True])
def test_the_table_foretells_who_would_sit_each_game_out(game, games_before, away):
    world = World()
    ana, ben, *others = phones = gather(world, 4)
    phones += [arrive(world, ana.table, name) for name in ("Eli", "Fay", "Gus", "Hal")]
    for _ in range(games_before):
        win(phones)
    others[0].ask("sit_out")
    if away:
        ben.ask("ping", version=ben.version, hidden=True)
    foretold = ana.update["left_out"].get(game, [])

    ana.ask("choose", game=game)
    assert ana.ask("start")["type"] == "done"
    assert foretold == [who["name"] for who in ana.update["watchers"] if who.get("queued")]
    assert len(foretold) == {"the-mind": 3, "link-o": 1, "fuji-flush": 0}[game]
    assert "left_out" not in ana.update


@pytest.mark.parametrize(
    "ending", [("teach", {"step": 0}), ("choose", {"game": "tower"}), ("start", {})]
)
def test_the_host_teaches_on_a_display_until_something_else_happens(ending):
    world = World()
    ana, ben = gather(world, 2)
    assert ana.ask("teach", step=1)["key"] == "no_lesson"
    screen = display(world, ana.table)
    ana.ask("teach", step=3)
    assert screen.update["lesson"] == ben.update["lesson"] == 3
    ana.ask(ending[0], **ending[1])
    assert "lesson" not in screen.update


def test_a_bot_takes_the_first_free_name_of_those_that_it_is_given():
    (ana,) = gather(World(), 1, "fuji-flush", bots=1, bot_names=["Ana", "Galet"])
    for _ in range(2):
        ana.ask("add_bot", bot_names=["Galet", " Érable "])
    assert [seat["name"] for seat in ana.update["seats"]] == ["Ana", "Galet", "Érable", "Pebble"]
    assert ana.ask("add_bot", bot_names=["\n"])["code"] == "bad_name"

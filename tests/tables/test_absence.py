"""Whoever is there can go on: without those who have left, and those who have wandered off."""

import pytest

from testkit.phone import gather
from testkit.rescue import any_move
from testkit.world import World
from tests.support.mind import dealt
from tests.support.tables import arrive, names


def beating(*phones):
    for phone in phones:
        phone.start_heartbeat()
    return phones


def anas_turn(people=3):
    world = World()
    phones = beating(*gather(world, people, "tower"))
    phones[0].ask("start")
    return world, *phones


def left_to_bots():
    world = World()
    (ana,) = gather(world, 1, "fuji-flush", bots=2)
    ana.ask("start")
    ben, cleo = beating(arrive(world, ana.table, "Ben"), arrive(world, ana.table, "Cleo"))
    return world, ana, ben, cleo


@pytest.mark.parametrize("queued", [True, False])
def test_a_latecomer_starts_the_next_game_once_the_host_has_left_and_the_bots_finish(queued):
    world, ana, ben, cleo = left_to_bots()
    cleo.ask("sit_out")
    ben.ask("sit" if queued else "sit_out")
    assert ben.ask("start")["code"] == "not_host"
    ana.ask("leave")
    world.run_until(lambda: "outcome" in ben.match, 3_600_000)
    assert ben.update["deserted"]
    ben.ask("start")
    assert (names(ben), ben.update["host"], ben.match["number"]) == (
        ["Pebble", "Maple", "Ben"],
        2,
        2,
    )


@pytest.mark.parametrize(
    ("kind", "fields", "seats"),
    [
        ("sit", {}, ["Ben", "Pebble", "Maple"]),
        ("claim", {"name": "Maple"}, ["Ana", "Pebble", "Ben"]),
    ],
)
def test_a_watcher_takes_a_bots_seat_once_the_last_player_has_left(kind, fields, seats):
    _, ana, ben, cleo = left_to_bots()
    ana.ask("leave")
    ben.ask(kind, **fields)
    assert (names(ben), len(ben.view["hand"])) == (seats, 6)
    assert ben.update["host"] == ben.update["seat"]
    cleo.ask("claim", name="Pebble")
    assert cleo.view["hand"] == []


def test_a_watcher_ends_a_game_only_once_no_person_is_playing_it():
    world, ana, ben, _ = left_to_bots()
    assert ben.ask("end", match=1)["code"] == "not_seated"
    ana.close()
    world.run()
    assert ben.ask("end", match=1)["code"] == "not_seated"
    ben.ask("stand_in", name="Ana")
    ben.ask("end", match=1)
    ben.ask("sit")
    assert (ben.match, ben.update["host"]) == ({}, ben.update["seat"])


def test_a_host_who_walks_off_is_nudged_then_stood_in_for_and_takes_the_seat_back():
    world, ana, ben, _ = anas_turn()
    assert ben.update["seats"][0]["awaited_since"] == world.now
    world.run(29_999)
    assert ben.ask("nudge", name="Ana")["code"] == "too_soon"
    world.run(1)
    ben.ask("nudge", name="Ana")
    assert ana.update["seats"][0]["nudged"] == world.now
    world.run(29_999)
    assert ben.ask("stand_in", name="Ana")["code"] == "not_away"
    assert ben.ask("end", match=1)["code"] == "not_host"
    world.run(1)
    assert ben.ask("stand_in", name="Cleo")["code"] == "not_away"
    ben.ask("stand_in", name="Ana")
    world.run_until(lambda: ben.moves)
    assert ben.update["host"] == 1

    ana.ask("sit")
    assert (ben.update["seats"][0], ben.update["host"]) == ({"name": "Ana"}, 0)


def test_anyone_can_end_a_game_that_has_waited_a_minute_for_its_host():
    world, ana, ben, _ = anas_turn()
    world.run(60_000)
    ben.ask("end", match=1)
    assert ana.match == {}


def test_nudges_do_not_pile_up():
    world, ana, ben, cleo = anas_turn()
    world.run(30_000)
    ben.ask("nudge", name="Ana")
    world.run(9999)
    cleo.ask("nudge", name="Ana")
    assert ana.update["seats"][0]["nudged"] == world.now - 9999
    world.run(1)
    cleo.ask("nudge", name="Ana")
    assert ana.update["seats"][0]["nudged"] == world.now


def test_the_wait_begins_with_the_turn_and_a_reconnection_does_not_restart_it():
    world, ana, ben, _ = anas_turn()
    world.run(59_000)
    ana.move(*any_move(ana))
    world.run(59_000)
    assert ana.ask("stand_in", name="Ben")["code"] == "not_away"
    ben.connect()
    ben.ask("join", resume=True)
    world.run(1000)
    assert ana.ask("stand_in", name="Ben")["type"] == "done"


def test_taking_the_seat_back_gives_a_whole_minute():
    world, ana, ben, _ = anas_turn()
    world.run(60_000)
    ben.ask("stand_in", name="Ana")
    ana.ask("sit")
    world.run(59_000)
    assert (ben.ask("stand_in", name="Ana")["code"], ben.match["awaited"]) == ("not_away", [0])


def test_the_bot_stays_for_the_next_game_until_its_player_stirs():
    world, _, ben, _ = anas_turn()
    world.run(60_000)
    ben.ask("stand_in", name="Ana")
    ben.ask("end", match=1)
    ben.ask("start")
    assert ben.update["seats"][0] == {"name": "Ana", "bot": True, "reserved": True, "idle": True}


def test_a_host_who_walks_off_between_games_hands_the_table_on():
    world = World()
    (ana,) = beating(*gather(world, 1, "tower"))
    world.run(600_000)
    (ben,) = beating(arrive(world, ana.table, "Ben"))
    world.run(59_000)
    assert ben.ask("stand_in", name="Ana")["code"] == "not_away"
    world.run(1000)
    ben.ask("stand_in", name="Ana")
    assert ben.ask("start")["type"] == "done"


def test_a_watcher_stands_a_bot_in_only_when_the_players_have_not():
    world, ana, _ = anas_turn(2)
    (cleo,) = beating(arrive(world, ana.table, "Cleo"))
    world.run(119_000)
    assert cleo.ask("stand_in", name="Ana")["code"] == "not_seated"
    world.run(1000)
    assert cleo.ask("stand_in", name="Ana")["type"] == "done"


def test_silence_in_a_level_of_the_mind_is_never_idle_but_a_pause_can_be():
    world, ana, ben = dealt([10], [99])
    beating(ana, ben)
    world.run(600_000)
    assert ana.update["seats"] == [{"name": "Ana"}, {"name": "Ben"}]
    assert ana.ask("nudge", name="Ben")["code"] == "too_soon"
    ana.move("pause")
    world.run(59_000)
    assert ana.ask("stand_in", name="Ben")["code"] == "not_away"
    world.run(1000)
    assert ana.ask("stand_in", name="Ben")["type"] == "done"

"""A table never waits for something that cannot come."""

import pytest

from tacit import limits
from testkit.offers import is_offered, offer_of
from testkit.phone import gather
from testkit.world import World
from tests.support.tables import arrive, come_back, finish, go, names, started


def test_a_request_to_take_back_can_be_withdrawn_and_the_usual_ways_on_are_there():
    world, ana, ben = started("nmbr9")
    ana.move("place", 0, 0, 0)
    ana.ask("take_back", match=1)
    go(ben)
    for kind, fields in (("stand_in", {"name": "Ben"}), ("end", {})):
        assert is_offered(ana.update, world.now, kind, **fields)
    assert ana.ask("take_back", match=1, allow=True)["type"] == "refused"
    assert ana.ask("take_back", match=1, allow=False)["type"] == "done"
    assert ana.match.get("take_back", {}).get("state") != "asked"


@pytest.mark.parametrize(
    ("pace", "wait"), [("live", limits.WATCHERS_WAIT_MS), ("days", limits.SLOW_STAND_IN_AFTER_MS)]
)
def test_the_only_person_among_bots_is_told_when_her_new_phone_can_have_her_seat(pace, wait):
    world, ana = started("tower", 1, bots=2, pace=pace)
    hand, left = ana.view["hand"], world.now
    go(ana)
    new = arrive(world, ana.table, "Ana")
    new.ask("claim", name="Ana")
    take = {"name": "Ana 2", "seat": "Ana", "allow": True}
    assert offer_of(new.update, "approve", **take)["opens"] == left + wait
    world.run(wait)
    assert new.ask("approve", **take)["type"] == "done"
    assert (new.view["hand"], names(new)[0]) == (hand, "Ana")


def test_the_last_of_six_in_a_slow_lobby_waits_once():
    world = World()
    *others, last = gather(world, 6, "fuji-flush", pace="days")
    go(*others)
    world.run(limits.SLOW_STAND_IN_AFTER_MS)
    assert last.ask("stand_in", name="Ana")["type"] == "done"
    assert last.ask("start")["type"] == "done"


@pytest.mark.parametrize("started_first", [False, True])
def test_to_join_is_to_want_to_play(started_first):
    world = World()
    ana, *_ = gather(world, 4)
    if started_first:
        ana.ask("start")
    for name in ("Eli", "Fay"):
        arrive(world, ana.table, name)
    assert [who.get("queued") for who in ana.update["watchers"]] == [True, True]
    ana.ask("end", match=1)
    ana.ask("choose", game="fuji-flush")
    ana.ask("start")
    assert names(ana) == ["Ana", "Ben", "Cleo", "Dev", "Eli", "Fay"]


@pytest.mark.parametrize("back_in_time", [True, False])
def test_the_first_in_the_queue_keeps_her_place_until_the_game_starts(back_in_time):
    world = World()
    *players, eli, _ = gather(world, 6, "tower")
    players[0].ask("start")
    go(eli)
    finish(*players)
    players[0].ask("choose", game="tower")
    assert "Eli" in names(players[0])
    if back_in_time:
        come_back(eli)
    players[0].ask("start")
    assert ("Eli" in names(players[0]), len(names(players[0]))) == (back_in_time, 4)
    assert back_in_time or players[0].update["watchers"][0] == {
        "name": "Eli",
        "away": True,
        "queued": True,
    }


def test_a_host_who_is_back_but_has_left_her_seat_to_its_bot_is_waited_for_and_passed_over():
    world, ana, ben = started()
    go(ana)
    ben.ask("stand_in", name="Ana")
    finish(ben)
    come_back(ana)
    for phone in (ana, ben):
        phone.start_heartbeat()
    assert ben.ask("stand_in", name="Ana")["code"] == "not_away"
    world.run(limits.STAND_IN_AFTER_MS)
    assert ben.ask("stand_in", name="Ana")["type"] == ben.ask("start")["type"] == "done"

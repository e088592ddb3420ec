"""Moving a seat to another device."""

import pytest

from testkit.phone import gather
from testkit.world import World
from tests.support.mind import dealt
from tests.support.tables import arrive, names, won


def go(phone):
    phone.close()
    phone.world.run()


def claiming(world, table, name="Ben"):
    new = arrive(world, table, name)
    assert new.ask("claim", name=name)["type"] == "done"
    return new


def told(phone):
    return phone.update["declined"]["seat"], phone.update["declined"]["why"]


@pytest.mark.parametrize("allow", [True, False])
def test_another_device_takes_an_absent_players_seat_only_once_a_player_approves(allow):
    world, ana, ben = dealt([10], [20])
    ben.hidden = True
    ben.wait(ben.ping())
    new = claiming(world, ana.table)
    assert new.ask("approve", name="Ben 2", seat="Ben", allow=True)["code"] == "not_seated"
    assert ana.ask("approve", name="Ben 2", seat="Ana", allow=True)["code"] == "stale"
    assert (new.view["hand"], ana.update["requests"]) == ([], [{"name": "Ben 2", "seat": "Ben"}])

    ana.ask("approve", name="Ben 2", seat="Ben", allow=allow)
    assert new.view["hand"] == ([20] if allow else [])
    assert (ben.frames[-1].get("code") == "seat_moved") == allow
    assert ben.wait(ben.ping())["type"] == ("refused" if allow else "pong")


@pytest.mark.parametrize("its_own", [[], [7] * 11])
def test_a_phone_that_takes_a_seat_is_sent_the_holders_habit_only_if_it_has_none(its_own):
    world = World()
    ana, ben = gather(world, 2)
    ben.ask("join", table=ana.table, habit=[3] * 11)
    go(ben)
    new = arrive(world, ana.table, "Ben", habit=its_own)
    new.ask("claim", name="Ben")
    ana.ask("approve", name="Ben 2", seat="Ben", allow=True)
    assert (new.update["seat"], new.update["habit"]) == (1, its_own or [3] * 11)


@pytest.mark.parametrize("stood_in", [False, True])
def test_only_its_holder_gives_away_the_seat_of_a_player_who_is_there(stood_in):
    world, ana, ben = dealt([10], [20])
    if stood_in:
        ana.start_heartbeat()
        ben.start_heartbeat()
        ana.move("pause")
        world.run(60_000)
        assert ana.ask("stand_in", name="Ben")["type"] == "done"
    new = claiming(world, ana.table)
    answer = ana.ask("approve", name="Ben 2", seat="Ben", allow=True)
    assert (answer["key"], answer["values"]) == ("holder_present", {"name": "Ben"})
    assert (new.view["hand"], "requests" in ana.update) == ([], False)
    assert ben.update["requests"] == [{"name": "Ben 2", "seat": "Ben"}]
    ben.ask("approve", name="Ben 2", seat="Ben", allow=True)
    assert new.view["hand"] == [20]


def test_nobody_takes_a_hand_unasked_while_every_phone_is_locked():
    world, ana, ben = dealt([10], [20])
    new = claiming(world, ana.table)
    go(ana)
    go(ben)
    assert new.ask("approve", name="Ben 2", seat="Ben", allow=True)["code"] == "not_seated"
    assert new.ask("remove", name="Ben")["code"] == "not_seated"
    assert new.view["hand"] == []


def test_a_player_cannot_claim_a_second_hand():
    _, ana, ben = dealt([10], [20])
    go(ben)
    assert ana.ask("claim", name="Ben")["code"] == "not_allowed"


def test_a_declined_claim_ends_and_only_its_asker_is_told():
    world, ana, ben = dealt([10], [20])
    new = claiming(world, ana.table)
    ben.ask("approve", name="Ben 2", seat="Ben", allow=False)
    assert (told(new), ana.update["watchers"]) == (
        ("Ben", "refused"),
        [{"name": "Ben 2", "queued": True}],
    )
    assert "declined" not in ana.update
    new.ask("claim", name="Ana")
    assert "declined" not in new.update


@pytest.mark.parametrize("how", ["removed", "leaves", "rival", "started"])
def test_a_claim_that_can_no_longer_be_granted_ends_and_its_asker_is_told(how):
    world = World()
    ana, ben = gather(world, 2)
    new = claiming(world, ana.table)
    if how == "rival":
        claiming(world, ana.table)
        ben.ask("approve", name="Ben 3", seat="Ben", allow=True)
    elif how == "started":
        ana.ask("start")
    else:
        ben.ask("leave") if how == "leaves" else ana.ask("remove", name="Ben")
    assert told(new) == ("Ben", {"rival": "taken", "started": "started"}.get(how, "gone"))
    assert not any("claims" in seat for seat in ana.update["seats"])


def test_sam_is_sam_again_after_changing_browsers_in_the_lobby():
    world = World()
    ana, ben = gather(world, 2)
    go(ben)
    new = claiming(world, ana.table)
    assert ana.update["seats"][2] == {"name": "Ben 2", "claims": "Ben"}
    assert new.ask("approve", name="Ben 2", seat="Ben", allow=True)["key"] == "own_claim"
    ana.ask("approve", name="Ben 2", seat="Ben", allow=True)
    assert (names(ana), new.update["seat"]) == (["Ana", "Ben"], 1)


def test_someone_alone_in_a_lobby_takes_their_own_seat_back_after_two_minutes():
    world = World()
    (ana,) = gather(world, 1)
    go(ana)
    new = claiming(world, ana.table, "Ana")
    assert new.ask("approve", name="Ana 2", seat="Ana", allow=True)["code"] == "not_away"
    new.start_heartbeat()
    world.run(120_000)
    new.ask("approve", name="Ana 2", seat="Ana", allow=True)
    assert (new.update["seats"], new.update["host"]) == ([{"name": "Ana"}], 0)


@pytest.mark.parametrize("result_is_up", [True, False])
def test_sam_is_sam_again_between_games_while_a_bot_stands_in(result_is_up):
    world, ana, ben = won()
    go(ben)
    ana.ask("stand_in", name="Ben")
    if not result_is_up:
        ana.ask("choose", game="the-mind")
    new = claiming(world, ana.table)
    ana.ask("approve", name="Ben 2", seat="Ben", allow=True)
    ana.ask("start")
    assert ([seat.get("bot") for seat in ana.update["seats"]], new.update["seat"]) == (
        [None] * 2,
        1,
    )


@pytest.mark.parametrize("why", ["seat_moved", "removed"])
@pytest.mark.parametrize("resume", [True, False])
def test_a_phone_that_was_offline_learns_why_it_has_no_place(why, resume):
    world, ana, ben = dealt([10], [20])
    go(ben)
    if why == "removed":
        ana.ask("remove", name="Ben")
    else:
        claiming(world, ana.table)
        ana.ask("approve", name="Ben 2", seat="Ben", allow=True)
    ben.connect()
    answer = ben.ask("join", resume=resume, name=None)
    assert (answer["code"], answer["key"]) == ("not_at_table", why)
    assert ben.ask("join")["type"] == "done"

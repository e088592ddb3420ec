"""A kept table's member becomes themselves again, on a phone that the table does not know."""

import pytest

from tacit import limits
from tests.support.club import book, club, members, next_week, record_of, win
from tests.support.tables import (
    arrive,
    come_back,
    go,
    headlines,
    names,
)


def after_a_win():
    """Ben won last week. Ana is there tonight, and Cleo is not."""
    world, ana, ben, cleo = club()
    win(ben, ana, cleo)
    next_week(ana, ben, cleo, back=[ana])
    return world, ana, ben, cleo


def agree(voucher, claimant, member, allow=True):
    return voucher.ask("approve", name=claimant, seat=member, allow=allow)


@pytest.mark.parametrize("typed", ["Ben", " ben "])
def test_typing_ones_name_asks_and_another_member_agrees(typed):
    world, ana, old, _ = after_a_win()
    new = arrive(world, ana.table, typed)
    (request,) = ana.update["requests"]
    assert agree(ana, request["name"], "Ben")["type"] == "done"
    assert (names(new), new.update["seat"]) == (["Ana", "Ben"], 1)
    assert (record_of(new)["Ben"], members(new)) == ((1, 1), ["Ana", "Ben", "Cleo"])
    assert come_back(old)["type"] == "done"
    assert names(old)[-1] == "Ben 2"


def test_the_old_phone_is_told_and_can_read_the_book_no_more():
    world, ana, old, _ = after_a_win()
    arrive(world, ana.table, "Ben")
    agree(ana, "Ben 2", "Ben")
    assert ("seat_moved", "Ana", "Ben") in headlines(old)
    assert book(old)["key"] == "seat_moved"


def test_games_played_before_anyone_agreed_become_theirs_and_a_running_game_goes_on():
    world, ana, *_ = after_a_win()
    new = arrive(world, ana.table, "Benny")
    win(new, ana)
    next_week(ana, new)
    win(new, ana)
    ana.ask("start")
    hand = new.view["hand"]
    new.ask("reclaim", member="Ben")
    agree(ana, "Benny", "Ben")
    assert (names(ana), new.view["hand"]) == (["Ana", "Ben"], hand)
    new.ask("resign", match=new.match["number"])
    assert (record_of(ana)["Ben"], members(ana)) == ((4, 3), ["Ana", "Ben", "Cleo"])


def test_a_refusal_leaves_a_second_ben():
    world, ana, *_ = after_a_win()
    other = arrive(world, ana.table, "Ben")
    agree(ana, "Ben 2", "Ben", allow=False)
    assert other.update["declined"]["why"] == "refused"
    assert members(ana) == ["Ana", "Ben", "Ben 2", "Cleo"]


def test_nobody_is_given_the_name_of_someone_who_is_there_or_who_never_was():
    world, ana, ben, _ = after_a_win()
    other = arrive(world, ana.table, "Ben")
    come_back(ben)
    assert agree(ana, "Ben 2", "Ben")["key"] == "holder_present"
    other.ask("reclaim", member="Nobody")
    assert other.update["declined"]["why"] == "gone"


def test_a_stranger_with_two_tabs_cannot_vouch_for_himself_even_in_company():
    world, ana, *_ = after_a_win()
    first, second = arrive(world, ana.table, "Zed"), arrive(world, ana.table, "Ben")
    assert agree(first, "Ben 2", "Ben")["key"] == "needs_regular"
    assert agree(second, "Ben 2", "Ben")["key"] == "own_claim"


def test_nobody_takes_a_seat_at_a_kept_table_on_their_own_word():
    world, ana = club(1)
    go(ana)
    thief = arrive(world, ana.table, "Zed")
    thief.ask("claim", name="Ana")
    world.skip(2 * limits.WATCHERS_WAIT_MS)
    assert agree(thief, "Zed", "Ana")["key"] == "own_claim"


def test_a_friend_who_came_once_can_vouch_next_week():
    world, ana, *_ = after_a_win()
    dev = arrive(world, ana.table, "Dev")
    next_week(ana, dev)
    arrive(world, ana.table, "Ben")
    assert agree(dev, "Ben 2", "Ben")["type"] == "done"


@pytest.mark.parametrize("first", ["Ana", "Ben"])
def test_when_every_phone_has_forgotten_the_table_they_vouch_for_each_other(first):
    world, ana, ben = club(2)
    win(ben, ana)
    next_week(ana, ben, back=[])
    new = {name: arrive(world, ana.table, name, key=ana.update["key"]) for name in ("Ana", "Ben")}
    (second,) = new.keys() - {first}
    assert agree(new[second], f"{first} 2", first)["key"] == "needs_regular"
    next_week(*new.values())
    for voucher, name in (second, first), (first, second):
        new[name].ask("reclaim", member=name)
        assert agree(new[voucher], f"{name} 2", name)["type"] == "done"
    assert record_of(new["Ana"]) == {"Ben": (1, 1), "Ana": (1, 0)}
    for command, fields in [("delete", {}), ("new_link", {}), ("remove", {"name": "Ben"})]:
        assert new["Ana"].ask(command, **fields)["key"] == "probation"
    world.skip(limits.PROBATION_MS)
    assert new["Ana"].ask("delete")["type"] == "done"


def test_a_stranger_with_two_tabs_cannot_take_the_seat_of_someone_who_has_just_looked_in():
    world, ana = club(1)
    next_week(ana)
    go(ana)
    first, second = (arrive(world, ana.table, name) for name in ("Zed", "Yan"))
    second.ask("claim", name="Ana")
    assert agree(first, "Yan", "Ana")["key"] == "needs_regular"


def test_a_friend_on_their_first_evening_can_move_the_seat_of_a_phone_that_has_died():
    world, ana = club(1)
    ben = arrive(world, ana.table, "Ben")
    ana.ask("start")
    go(ana)
    new = arrive(world, ana.table, "Ana")
    new.ask("claim", name="Ana")
    assert (agree(ben, "Ana 2", "Ana")["type"], new.update["seat"]) == ("done", 0)


def test_a_regular_cannot_lose_herself_by_taking_over_a_friends_seat():
    _, ana, _, cleo = club()
    cleo.ask("sit_out")
    ana.ask("start")
    assert cleo.ask("claim", name="Ben")["key"] == "own_place"


def test_over_days_one_who_has_played_can_vouch_for_one_who_sits_out():
    world, ana, ben = club(2, pace="days")
    ben.ask("sit_out")
    go(ben)
    dev = arrive(world, ana.table, "Dev")
    win(dev, ana)
    new = arrive(world, ana.table, "Ben")
    assert agree(dev, "Ben 2", "Ben")["type"] == "done"
    assert new.update["watchers"] == [{"name": "Ben", "queued": True}]

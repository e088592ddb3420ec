"""Nobody gets a power, a card or a win that is not theirs."""

import pytest

from tacit import limits
from testkit.offers import offer_of
from testkit.phone import Phone, gather
from testkit.rescue import any_move
from testkit.world import World
from tests.support.playing import play_on
from tests.support.tables import (
    arrive,
    come_back,
    finish,
    go,
    headlines,
    names,
    notices,
    slow,
    started,
)

THE_WAIT = limits.SLOW_STAND_IN_AFTER_MS


def set_hidden(hidden, *phones):
    for phone in phones:
        phone.hidden = hidden
        phone.wait(phone.ping())


def hosts_seen_by(phone):
    seated = [names(phone)[phone.update["host"]]] if "host" in phone.update else []
    return seated + [who["name"] for who in phone.update.get("watchers", ()) if "host" in who]


def test_a_borrowed_power_cannot_be_made_lasting_and_ends_with_its_cause():
    world, ana, ben = started()
    wes = arrive(world, ana.table, "Wes", watch=True)
    set_hidden(True, ana, ben)
    assert hosts_seen_by(wes) == ["Wes"]
    assert wes.ask("hand_over", name="Wes")["key"] == "lent"
    assert wes.ask("remove", name="Ana")["code"] == "not_seated"
    assert wes.ask("configure", pace="days")["key"] == "lent"
    set_hidden(False, ana, ben)
    assert [wes.ask("remove", name=name)["code"] for name in ("Ana", "Ben")] == ["not_host"] * 2
    wes.ask("sit")
    assert "seat" not in wes.update


def test_a_borrower_cannot_remove_the_host_between_games():
    ana, ben = gather(World(), 2, "tower")
    set_hidden(True, ana)
    assert ben.ask("remove", name="Ana")["key"] == "lent"
    set_hidden(False, ana)
    assert hosts_seen_by(ben) == ["Ana"]


@pytest.mark.parametrize("how", ["sit", "claim"])
def test_the_hand_of_someone_who_is_removed_goes_to_nobody(how):
    world, ana, _ = started()
    second = arrive(world, ana.table, "Ana again")
    ana.ask("remove", name="Ben")
    ana.ask("approve", name="Ana again", seat="Ben", allow=True)
    ana.ask("leave")
    second.ask(how, **{"name": "Ben"} if how == "claim" else {})
    assert second.update.get("seat") != 1


def test_over_days_a_seat_moves_only_after_the_wait_and_its_holder_is_told():
    world, ana, ben = slow()
    ana.ask("subscribe", **ana.subscription)
    hand = ana.view["hand"]
    go(ana)
    second = arrive(world, ana.table, "Ben again")
    second.ask("claim", name="Ana")
    assert notices(ana)[-1].news.what == "claimed"
    grant = {"name": "Ben again", "seat": "Ana", "allow": True}
    opens = offer_of(ben.update, "approve", **grant)["opens"]
    assert opens == ben.update["seats"][0]["awaited_since"] + THE_WAIT
    world.run(opens - 1 - world.now)
    assert ben.ask("approve", **grant)["code"] == "not_away"
    assert second.ask("approve", **grant)["type"] == "refused"
    assert not second.view.get("hand")

    world.run(1)
    assert ben.ask("approve", **grant)["type"] == "done"
    assert second.view["hand"] == hand
    assert headlines(ana) == [
        ("joined", "Ben", None),
        ("joined", "Ben again", None),
        ("claimed", "Ben again", "Ana"),
        ("seat_moved", "Ben", "Ana"),
    ]
    assert (notices(ana)[-1].news.what, notices(ana)[-1].news.yours) == ("seat_moved", True)


def test_over_days_the_seat_of_someone_who_is_not_awaited_never_moves_without_them():
    world, ana, ben = slow()
    go(ben)
    arrive(world, ana.table, "Ana again").ask("claim", name="Ben")
    world.run(3 * THE_WAIT)
    assert ana.ask("approve", name="Ana again", seat="Ben", allow=True)["code"] == "not_away"


def test_making_a_slow_table_live_does_not_shorten_the_wait_for_a_seat():
    world, ana, ben = slow()
    go(ben)
    world.run(1000)
    ana.ask("end", match=1)
    ana.ask("configure", pace="live")
    ana.ask("start")
    arrive(world, ana.table, "Ana again").ask("claim", name="Ben")
    assert ana.ask("approve", name="Ana again", seat="Ben", allow=True)["code"] == "not_away"


def test_the_holders_own_word_moves_a_seat_at_once():
    world, ana, _ = slow()
    hand, new_phone = ana.view["hand"], arrive(world, ana.table, "Ana")
    new_phone.ask("claim", name="Ana")
    ana.ask("approve", name="Ana 2", seat="Ana", allow=True)
    assert (new_phone.view["hand"], hosts_seen_by(new_phone)) == (hand, ["Ana"])


@pytest.mark.parametrize("whose", ["Pebble", "Ana"])
def test_nobody_gains_a_view_of_the_deck_by_changing_seats(whose):
    world, ana, ben = slow("nmbr9", bots=1)
    while move := any_move(ana):
        ana.move(*move)
    world.run_until(lambda: ben.match["awaited"] == [ben.update["seat"]], 600_000)
    go(ana)
    world.run(2 * THE_WAIT)
    second = arrive(world, ana.table, "Ben again")
    for phone, kind, fields in (
        (second, "claim", {"name": whose}),
        (ben, "approve", {"name": "Ben again", "seat": whose, "allow": True}),
        (second, "sit", {}),
    ):
        phone.ask(kind, **fields)
    assert "seat" not in second.update


@pytest.mark.parametrize("gone", ["stand_in", "remove", "leave"])
def test_a_reply_from_a_persons_hand_is_not_taken_back(gone):
    world, ana, ben = started("link-o")
    ben.ask("leave") if gone == "leave" else (go(ben), ana.ask(gone, name="Ben"))
    ana.start_heartbeat()
    for _ in range(6):
        play_on(world, [ana])
        world.run_until(lambda: ana.match["awaited"] == [0])
        if ana.match["recent"][-1][0].get("bot_for"):
            assert ana.ask("take_back", match=1)["key"] == "no_take_back"
    assert ana.match["recent"][-1][0]["bot_for"] == [1]


def test_there_is_one_host_when_the_role_goes_to_someone_who_sits_out():
    world = World()
    ana, ben = gather(world, 2, "tower")
    wes = arrive(world, ana.table, "Wes", watch=True)
    ana.ask("hand_over", name="Wes")
    assert list(map(hosts_seen_by, (ana, ben, wes))) == [["Wes"]] * 3
    assert ana.ask("remove", name="Wes")["code"] == "not_host"
    assert wes.ask("start")["type"] == "done"
    assert names(wes) == ["Ana", "Ben"]


def test_the_host_sends_a_display_away_and_a_lock_keeps_it_out():
    world = World()
    (ana,) = gather(world, 1, "tower")
    ours, strangers = (arrive(world, ana.table, None, display=True) for _ in range(2))
    ana.ask("lock", locked=True)
    ana.ask("remove", display=strangers.update["display_number"])
    assert (strangers.frames[-1]["type"], strangers.frames[-1]["code"]) == ("dismissed", "removed")
    assert (ana.update["displays"], ours.update["version"]) == (1, ana.version)
    assert strangers.ask("join", display=True, resume=True)["key"] == "removed"
    assert strangers.ask("join", display=True)["code"] == "locked"


@pytest.mark.parametrize("name", ["Ben", "ben", " BEN "])
def test_wins_belong_to_the_person_and_not_to_the_name(name):
    world, ana, ben = started()
    ana.ask("resign", match=1)
    ben.ask("leave")
    ana.ask("choose", game="tower")
    assert ana.update["night"]["wins"] == {"Ben": 1}
    namesake = arrive(world, ana.table, name)
    assert not namesake.update["night"].get("wins")
    ben.name = "Benjamin"
    come_back(ben)
    assert ana.update["night"]["wins"] == {"Benjamin": 1}


def test_wins_and_results_go_with_a_person_to_their_new_phone():
    world, ana, ben = started("fuji-flush", bots=1)
    finish(ana, ben)
    wins = ana.update["night"]["wins"]
    for old in (ana, ben):
        new = Phone(world, "New")
        new.ask("join", table=ana.table)
        new.ask("claim", name=old.name)
        old.ask("approve", name="New", seat=old.name, allow=True)
        assert "finished" in [what for what, *_ in headlines(new)]
    assert new.update["night"]["wins"] == wins

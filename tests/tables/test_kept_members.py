"""A kept table's members: calling them, what each may do, and leaving."""

import json

import pytest

from tacit import limits
from testkit.offers import is_offered
from tests.support.club import (
    DAY_MS,
    WEEK_MS,
    book,
    club,
    everything_stored,
    members,
    next_week,
    record_of,
    stranger,
    win,
)
from tests.support.tables import (
    arrive,
    come_back,
    go,
    headlines,
    names,
    notices,
    standing,
    visitor,
)


def test_a_call_reaches_those_who_are_not_there_once_within_the_limit():
    world, ana, ben, cleo = club()
    for phone in (ana, ben, cleo):
        phone.ask("subscribe", **phone.subscription)
    next_week(ana, ben, cleo, back=[ben, cleo])
    for phone in (ben, cleo):
        phone.start_heartbeat()
    assert ben.ask("call")["type"] == "done"
    assert cleo.ask("call")["key"] == "called"
    (told,) = notices(ana)
    assert (told.title, told.news.what, told.news.by) == ("Thursday club", "called", "Ben")
    assert notices(cleo) == []
    tile = standing(ana)
    assert (tile["news"]["what"], tile["waits"], tile["here"]) == ("called", True, ["Ben", "Cleo"])
    world.run(limits.CALL_EVERY_MS)
    assert "news" not in standing(ana)
    assert cleo.ask("call")["type"] == "done"
    assert len(notices(ana)) == 2


def test_a_member_at_home_can_renew_a_subscription_without_coming():
    _, ana, ben = club(2)
    next_week(ana, ben, back=[ben])
    assert visitor(ana).ask("subscribe", **ana.subscription)["type"] == "done"
    assert names(ben) == ["Ben"]
    ben.ask("call")
    assert len(notices(ana)) == 1


def test_whoever_leaves_is_in_no_standing_and_soon_stored_nowhere():
    world, ana, ben, cleo = club()
    win(cleo, ana, ben)
    cleo.ask("leave")
    assert "Cleo" not in json.dumps(ana.update["night"])
    ana.ask("adjourn")
    assert "Cleo" not in json.dumps([ana.update, book(ana), visitor(ana).ask("get_evenings")])
    for phone in (ana, ben):
        phone.ask("sit", read=phone.update["logged"])
    next_week(ana, ben)
    win(ana, ben)
    world.skip(limits.RECORD_KEPT_MS)
    next_week(ana, ben)
    assert "Cleo" not in everything_stored(world)
    assert record_of(ana) == {"Ana": (2, 1), "Ben": (2, 0)}


def test_the_table_outlives_a_host_who_leaves():
    world, ana, ben, cleo = club()
    next_week(ana, ben, cleo, back=[ana])
    ana.ask("leave")
    world.skip(WEEK_MS)
    zed = arrive(world, ana.table, "Zed", key=ana.update["key"])
    come_back(ben), come_back(cleo)
    assert [is_offered(each.update, world.now, "delete") for each in (zed, ben, cleo)] == [
        False,
        False,
        True,
    ]
    assert members(cleo) == ["Ben", "Cleo", "Zed"]


def test_the_role_of_a_host_who_has_stopped_coming_passes_on_after_90_days():
    world, ana, ben, cleo = club()
    go(ana)
    for week in range(1, 14):
        next_week(ben, cleo)
        win(ben, cleo)
        ben.ask("choose", game="tower")
        assert is_offered(ben.update, world.now, "new_season") == (week == 13)
    assert members(ben) == ["Ana", "Ben", "Cleo"]


@pytest.mark.parametrize(
    ("command", "fields", "who"),
    [
        ("delete", {}, "H"),
        ("new_season", {}, "H"),
        ("strike", {"member": "Dev"}, "H"),
        ("configure", {"title": "Mine"}, "H"),
        ("remove", {"name": "Cleo"}, "H"),
        ("remove", {"name": "Yan"}, "HLN"),
        ("new_link", {}, "HL"),
        ("adjourn", {}, "HLN"),
        ("call", {}, "HLNP"),
        ("reclaim", {"member": "Dev"}, "HLNP"),
    ],
)
def test_who_may_do_what(command, fields, who):
    """The Host; a regular or a Newcomer to whom the powers are Lent; another Player."""

    def may(role):
        world, ana, ben, cleo, dev = club(4)
        next_week(ana, ben, cleo, dev, back=[])
        first = {"H": ana, "L": ben, "N": stranger(world, ana.table), "P": ana}[role]
        first.connect()
        first.ask("join", key=ana.update["key"])
        come_back(cleo)
        yan = arrive(world, ana.table, "Yan", watch=True)
        first.ask("add_bot")
        first.ask("start")
        for phone in (first, cleo):
            phone.ask("resign", match=1)
        sender = yan if role == "P" else first
        offered = is_offered(sender.update, world.now, command, **fields)
        assert offered == (sender.ask(command, **fields)["type"] == "done")
        return offered

    assert "".join(filter(may, "HLNP")) == who


def test_the_host_takes_an_absent_members_name_off_and_they_are_told():
    _, ana, ben = club(2)
    next_week(ana, ben, back=[ana])
    ana.ask("strike", member="Ben")
    assert members(ana) == ["Ana"]
    assert headlines(ben) == [("removed", "Ana", "Ben")]
    assert book(ben)["key"] == "removed"


def test_deleting_leaves_no_paper_or_record_and_everyone_learns_why():
    world, ana, ben, cleo = club()
    for _ in range(15):
        win(cleo, ana, ben)
        for phone in (ana, ben, cleo):
            phone.ask("sit", read=phone.update["logged"])
    win(cleo, ana, ben)
    next_week(ana, ben, cleo, back=[ana, ben])
    key = ana.update["key"]
    assert ana.ask("delete")["type"] == "done"
    assert ben.frames[-1]["code"] == "deleted"
    assert world.store.records == {}
    assert not {"Ben", "Cleo", key} & set(everything_stored(world).split('"'))
    assert (standing(cleo)["closed"], standing(cleo)["news"]["what"]) == (True, "deleted")
    assert come_back(cleo)["key"] == "deleted"
    assert stranger(world, ana.table).ask("join", key=key)["code"] == "no_table"


def test_a_full_roll_refuses_a_newcomer_unless_a_passer_by_can_make_room():
    world, ana = club(1)
    go(ana)
    for number in range(limits.REGULARS + 3):
        world.skip(DAY_MS)
        go(arrive(world, ana.table, f"Passer {number}", key=ana.update["key"]))
    assert len(members(ana)) == limits.REGULARS
    assert "Passer 0" not in members(ana)
    for number in range(limits.REGULARS):
        next_week(ana)
        go(last := arrive(world, ana.table, f"Friend {number}"))
    assert last.welcome["key"] == "too_many_members"
    assert arrive(world, ana.table, "Friend 1").update["seats"][-1]["claims"] == "Friend 1"

"""Who gets in to a kept table, by its code and by its link."""

import json

import pytest

from tacit import limits
from tests.support.club import (
    TODAY,
    book,
    club,
    next_week,
    stranger,
    win,
)
from tests.support.tables import (
    arrive,
    come_back,
    go,
    visitor,
)


def answers_to_a_stranger(world, code, **fields):
    tries = [("look", {}), ("join", {}), ("join", {"display": True}), ("join", {"resume": True})]
    answers = [stranger(world, code).ask(kind, **more, **fields) for kind, more in tries]
    answers += [stranger(world, code).ask(kind) for kind in ("get_book", "get_news", "call")]
    answers.append(stranger(world, code).ask("daily", game="nmbr9", deck=TODAY))
    return [each | {"id": ""} for each in answers]


@pytest.mark.parametrize("how", ["left", "fell silent", "locked", "over days"])
@pytest.mark.parametrize("key", [{}, {"key": "b" * 20}])
def test_between_evenings_a_code_is_answered_as_if_there_were_no_table(how, key):
    world, ana, ben = club(2, pace="days" if how == "over days" else "live")
    win(ana, ben)
    ana.ask("lock", locked=how == "locked")
    for phone in (ana, ben):
        phone.close(noticed=how != "fell silent")
    world.run()
    world.skip(limits.DOOR_CLOSES_MS if how == "over days" else limits.GONE_HOME_MS)
    before = world.store.load(ana.table)
    found = answers_to_a_stranger(world, ana.table, **key)
    assert found == answers_to_a_stranger(world, "BCDFG", **key)
    assert world.store.load(ana.table) == before


@pytest.mark.parametrize("noticed", [True, False])
def test_a_members_glance_opens_the_door_only_while_it_lasts(noticed):
    world, ana = club(1)
    next_week(ana)
    ana.close(noticed)
    assert stranger(world, ana.table).ask("look")["type"] == "glimpse"
    world.skip(limits.DOOR_CLOSES_MS)
    assert stranger(world, ana.table).ask("look")["code"] == "no_table"


@pytest.mark.parametrize("command", ["adjourn", "new_season"])
def test_a_television_can_join_while_everyone_is_still_there(command):
    world, ana, ben = club(2)
    win(ana, ben)
    ana.ask(command)
    assert arrive(world, ana.table, None, display=True).welcome["type"] == "done"


def test_a_lock_ends_when_everyone_has_gone_home():
    world, ana = club(1)
    ana.ask("lock", locked=True)
    assert arrive(world, ana.table, "Zed", key=ana.update["key"]).welcome["code"] == "locked"
    next_week(ana, back=[])
    assert arrive(world, ana.table, "Zed", key=ana.update["key"]).welcome["type"] == "done"


def test_a_display_cannot_read_the_book_and_needs_letting_in_again_after_a_new_link():
    world, ana = club(1)
    tv = arrive(world, ana.table, None, display=True)
    assert book(tv)["key"] == visitor(tv).ask("get_evenings")["key"] == "display_only"
    go(tv)
    ana.ask("new_link")
    next_week(ana, back=[])
    assert come_back(tv)["code"] == "no_table"


def test_a_closed_door_counts_as_a_wrong_guess():
    world, ana = club(1)
    next_week(ana, back=[])
    for _ in range(limits.WRONG_CODES_PER_ADDRESS):
        assert stranger(world, ana.table).ask("look")["code"] == "no_table"
    assert stranger(world, ana.table).ask("look")["code"] == "too_many_tries"
    assert come_back(ana)["type"] == "done"


def test_a_page_that_is_left_open_all_week_does_not_hold_the_door():
    world, ana = club(1)
    ana.start_heartbeat()
    world.run(limits.EVENING_GAP_MS)
    ana.ask("join", resume=True)
    assert stranger(world, ana.table).ask("look")["code"] == "no_table"


def test_while_a_member_is_there_the_code_admits_and_a_display_is_not_given_the_key():
    world, ana = club(1)
    next_week(ana)
    tv, zed = arrive(world, ana.table, None, display=True), arrive(world, ana.table, "Zed")
    assert (zed.update["key"], tv.update["title"]) == (ana.update["key"], "Thursday club")
    assert ana.update["key"] not in json.dumps(tv.frames)


@pytest.mark.parametrize(
    "link",
    [
        "https://tacit.example/t/{code}#{key}",
        "Come! https://tacit.example/t/{code}/?utm=chat#{key}.",
        "HTTPS://TACIT.EXAMPLE/T/{code}%23{KEY}",
    ],
)
def test_the_lasting_link_admits_at_any_time_however_it_is_pasted(link):
    world, ana = club(1)
    next_week(ana, back=[])
    key = ana.update["key"]
    pasted = link.format(code=ana.table, key=key, KEY=key.upper())
    assert stranger(world, pasted).ask("look")["title"] == "Thursday club"
    assert stranger(world, pasted).ask("join")["type"] == "done"


def test_a_replaced_link_admits_nobody_and_members_need_none():
    world, ana, ben = club(2)
    old = ana.update["key"]
    ana.ask("new_link")
    next_week(ana, ben, back=[])
    assert stranger(world, ana.table).ask("join", key=old)["key"] == "dead_link"
    assert stranger(world, ana.table).ask("look", key=ben.update["key"])["type"] == "glimpse"
    assert come_back(ben)["type"] == "done"

"""A table with a title: its life and its evenings."""

import pytest

from tacit import limits
from testkit.offers import is_offered
from testkit.phone import gather
from testkit.world import World
from tests.support.club import (
    DAY_MS,
    WEEK_MS,
    club,
    go_home,
    next_week,
    record_of,
    win,
)
from tests.support.tables import (
    come_back,
    finish,
    go,
    names,
    news,
    standing,
    visitor,
)


@pytest.mark.parametrize("pace", ["live", "days"])
def test_a_title_keeps_a_table_for_400_days_from_its_last_visit(pace):
    world, ana, ben, cleo = club(pace=pace)
    assert (ben.update["title"], ben.update.get("pace", "live")) == ("Thursday club", pace)
    win(ana, ben, cleo)
    for _ in range(3):
        go_home(ana, ben, cleo)
        world.skip(399 * DAY_MS)
        assert standing(ben)["closing"]
        assert come_back(ben)["type"] == "done"
        needed = world.store.load(ben.table).expires + limits.CLOSED_KEPT_MS
        assert all(filed.until >= needed for filed in world.table(ben.table).kept.papers.values())
    assert record_of(ben) == {"Ana": (1, 1), "Ben": (1, 0), "Cleo": (1, 0)}
    go(ben)
    world.skip(400 * DAY_MS)
    assert come_back(ben)["key"] == come_back(ana)["key"] == "closed"


def test_a_table_that_is_kept_at_the_end_of_a_long_night_has_all_of_it_in_its_standings():
    ana, ben = gather(World(), 2, "tower")
    for _ in range(limits.LOGGED_RESULTS):
        win(ana, ben)
        for phone in (ana, ben):
            phone.ask("sit", read=phone.update["logged"])
    ana.ask("configure", title="Thursday club")
    games = limits.LOGGED_RESULTS
    assert record_of(ben) == {"Ana": (games, games), "Ben": (games, 0)}


@pytest.mark.parametrize(
    ("typed", "title"),
    [
        ("  Thursday \u200b club\n", "Thursday club"),
        ("Cafe\u0301", "Café"),
        ("<b>{x}</b> & 'co'", "<b>{x}</b> & 'co'"),
        ("x" * 30, "x" * 30),
    ],
)
def test_a_title_is_text_as_it_was_meant(typed, title):
    _, ana, ben = club(2)
    ana.ask("configure", title=typed)
    assert ben.update["title"] == title


@pytest.mark.parametrize(
    ("typed", "key"),
    [
        ("", "title_empty"),
        ("\u200d ", "title_empty"),
        ("x" * 31, "title_too_long"),
        ("a\x00", "bad_title"),
        ("\u202ebulc", "bad_title"),
    ],
)
def test_a_bad_title_is_refused_with_its_cause_and_keeps_nothing(typed, key):
    world = World()
    (ana,) = gather(world, 1)
    assert ana.ask("configure", title=typed, code_hidden=True)["key"] == key
    assert (world.table(ana.table).kept, world.table(ana.table).code_hidden) == (None, False)


def test_one_address_keeps_only_so_many_tables_and_can_rename_them():
    world = World()
    *_, (_, last) = (club(1, world=world) for _ in range(limits.KEPT_TABLES_PER_ADDRESS))
    (ana,) = gather(world, 1)
    assert ana.ask("configure", title="One more")["key"] == "too_many_kept_tables"
    assert "title" not in ana.update
    assert last.ask("configure", title="Renamed")["type"] == "done"
    ana.address = "192.0.2.2"
    assert ana.ask("configure", title="One more")["type"] == "done"


def test_only_those_who_came_tonight_are_seated_and_the_host_is_not_waited_for():
    _, ana, ben, cleo = club(bots=1)
    next_week(ana, ben, cleo, back=[cleo, ben])
    assert (names(ben), ben.update.get("watchers")) == (["Cleo", "Ben"], None)
    assert not {"match", "night"} & ben.update.keys()
    win(cleo, ben)
    come_back(ana)
    assert (ana.update["night"]["games"], len(ana.update["night"]["latest"])) == (1, 1)
    assert [(w["name"], w["queued"], w["host"]) for w in ana.update["watchers"]] == [
        ("Ana", True, True)
    ]


def test_whoever_fills_in_for_an_absent_host_does_so_all_evening_and_until_she_comes():
    world, ana, ben, cleo = club()
    next_week(ana, ben, cleo, back=[ben, cleo])
    ben.ask("sit_out")
    go(ben)
    assert is_offered(cleo.update, world.now, "add_bot")
    come_back(ben)
    assert [is_offered(each.update, world.now, "add_bot") for each in (ben, cleo)] == [True, False]
    come_back(ana)
    assert [is_offered(each.update, world.now, "add_bot") for each in (ana, ben)] == [True, False]


def test_a_look_at_the_table_in_the_afternoon_holds_no_seat_in_the_evening():
    world, ana, ben, _ = phones = club()
    next_week(*phones[1:], back=[ana])
    ana.close(noticed=False)
    world.skip(limits.GONE_HOME_MS)
    come_back(ben)
    assert names(ben) == ["Ben"]


def test_a_long_break_loses_neither_the_nights_score_nor_a_result_that_is_being_read():
    world, ana, ben = club(2)
    ana.start_heartbeat()
    win(ben, ana)
    go(ben)
    world.run(2 * limits.GONE_HOME_MS)
    assert ("outcome" in ana.match, names(ana)) == (True, ["Ana", "Ben"])
    ana.ask("choose", game="tower")
    world.run(limits.HEARTBEAT_MS)
    assert names(ana) == ["Ana"]
    come_back(ben)
    assert (names(ben), ben.update["night"]["wins"]) == (["Ana", "Ben"], {"Ben": 1})


def test_a_live_game_that_was_left_lying_is_there_next_day_and_gone_next_week():
    world, ana, ben = club(2)
    ana.ask("start")
    go(ana, ben)
    world.skip(DAY_MS - 1)
    come_back(ana)
    assert names(ana) == ["Ana", "Ben"]
    go(ana)
    world.skip(WEEK_MS)
    assert (standing(ana)["stage"], standing(ana).get("waits")) == ("lobby", None)
    come_back(ana)
    assert (names(ana), ana.match) == (["Ana"], {})


def test_a_game_over_days_waits_for_months():
    world, ana, ben = club(2, pace="days")
    ana.ask("start")
    go(ana, ben)
    world.skip(100 * DAY_MS)
    assert standing(ana)["waits"]
    come_back(ana), come_back(ben)
    finish(ana, ben)
    assert sorted(record_of(ana).values()) == [(1, 0), (1, 1)]


def test_someone_who_went_home_is_still_owed_their_result_after_a_long_evening():
    world, ana, ben, cleo = club()
    win(cleo, ana, ben)
    go(cleo)
    for phone in (ana, ben):
        phone.start_heartbeat()
    ana.ask("choose", game="tower")
    world.run(2 * limits.GONE_HOME_MS)
    for _ in range(15):
        win(ana, ben)
        for phone in (ana, ben):
            phone.ask("sit", read=phone.update["logged"])
    next_week(ana, ben)
    assert [each["result"]["match"] for each in news(cleo)] == [1]
    assert visitor(cleo).ask("get_record", match=1)["type"] == "record"
    assert record_of(ana) == {"Ana": (16, 15), "Ben": (16, 0), "Cleo": (1, 1)}


def test_a_page_that_was_sent_home_is_asked_to_join_again_and_can():
    world, ana, ben = club(2)
    ana.start_heartbeat()
    ben.hidden = True
    ben.ping()
    world.run(2 * limits.GONE_HOME_MS)
    assert ben.ask("sit")["code"] == "not_joined"
    assert ben.ask("join", resume=True)["type"] == "done"

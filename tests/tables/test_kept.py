"""A table with a title: its life, its evenings, and who gets in."""

import json

import pytest

from tacit import limits
from tacit.memory import MemoryStore
from testkit.offers import is_offered
from testkit.phone import gather
from testkit.world import World
from tests.support.club import (
    DAY_MS,
    TODAY,
    WEEK_MS,
    book,
    club,
    go_home,
    members,
    next_week,
    record_of,
    stranger,
    win,
)
from tests.support.tables import (
    arrive,
    come_back,
    finish,
    go,
    headlines,
    names,
    news,
    notices,
    standing,
    visitor,
)


def everything_stored(world):
    return "".join([*(each.text for each in world.store.tables.values()), *papers(world).values()])


def papers(world):
    return {key: text for key, text in world.store.records.items() if key.count("#") == 2}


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


class Racing(MemoryStore):
    """Lets something else happen just before the next call of one kind."""

    def __init__(self):
        super().__init__()
        self.before = {}

    def shelved(self, key):
        self.before.pop("read", lambda: None)()
        return super().shelved(key)

    def save(self, code, stored):
        self.before.pop("save", lambda: None)()
        super().save(code, stored)


@pytest.mark.parametrize("moment", ["read", "save"])
def test_regulars_who_arrive_at_once_all_get_in_and_no_paper_is_left_behind(moment):
    world, ana, ben, cleo = club(world=World(store=Racing()))
    next_week(ana, ben, cleo, back=[ana])
    world.store.before[moment] = lambda: come_back(cleo)
    assert come_back(ben)["type"] == "done"
    assert (names(ana), members(ana)) == (["Ana", "Cleo", "Ben"], ["Ana", "Ben", "Cleo"])
    assert set(papers(world)) == {each.key for each in world.table(ana.table).kept.papers.values()}


def test_a_question_that_meets_a_replaced_paper_is_still_answered():
    world, ana, ben, cleo = club(world=World(store=Racing()))
    next_week(ana, ben, cleo, back=[ana])
    world.store.before["read"] = lambda: come_back(cleo)
    assert standing(ben)["here"] == ["Ana", "Cleo"]


def test_a_move_touches_no_paper():
    world, ana, ben, cleo = club(world=World(store=Racing()))
    win(ana, ben, cleo)
    next_week(ana, ben, cleo, back=[ana, ben])
    ana.ask("start")
    world.store.before["read"], before = pytest.fail, papers(world)
    finish(ana, ben)
    assert papers(world) == before

"""Whoever was away is told what happened, and keeps what they are owed."""

import pytest

from tacit import limits
from tacit.records import Record, replay
from testkit.phone import gather
from testkit.rescue import any_move
from testkit.world import World
from tests.support.mind import dealt, face_up
from tests.support.playing import play_on
from tests.support.tables import (
    arrive,
    come_back,
    finish,
    go,
    headlines,
    news,
    notices,
    slow,
    standing,
    started,
    visitor,
)

DAY = limits.TABLE_IDLE_MS


def results(phone):
    return [each for each in news(phone) if "seats" in each]


def read_all(phone):
    phone.ask("ping", version=phone.version, read=phone.ask("get_news")["logged"])


def subscribed_and_gone(phone):
    read_all(phone)
    phone.ask("subscribe", **phone.subscription)
    go(phone)


@pytest.mark.parametrize(
    "moving_on", [("start", {}), ("choose", {"game": "tower"}), ("remove", {"name": "Ben"})]
)
def test_someone_who_was_away_at_the_end_gets_the_result_and_the_record(moving_on):
    world, ana, ben = slow("nmbr9")
    while move := any_move(ben):
        ben.move(*move)
    subscribed_and_gone(ben)
    finish(ana)
    ended, outcome = ana.match["ended"], ana.match["outcome"]
    world.run(DAY)
    assert [notice.kind for notice in notices(ben)] == ["result"]
    ana.ask(moving_on[0], **moving_on[1])
    ana.ask("choose", game="nmbr9")
    world.run(20 * DAY)

    (told,) = results(ben)
    assert (told["at"], told["seats"], told["result"]["outcome"]) == (ended, [1], outcome)
    assert standing(ben)["result_at"] == ended
    record = visitor(ben).ask("get_record", match=told["result"]["match"])["record"]
    assert replay(Record(**record)).result()["summary"]["scores"] == outcome["scores"]


def test_a_locked_phone_at_a_live_table_misses_no_result():
    world, ana, ben = started("fuji-flush", bots=1)
    ben.hidden = True
    ben.start_heartbeat()
    world.run()
    ana.ask("stand_in", name="Ben")
    winners = []
    for _ in range(3):
        finish(ana)
        winners.append(ana.match["outcome"]["winners"])
        ana.ask("start")
    assert [each["result"]["outcome"]["winners"] for each in results(ben)] == winners
    ben.hidden = False
    read_all(ben)
    assert (news(ben), ben.update.get("news")) == ([], None)


def test_unread_results_are_kept_up_to_the_limit_and_the_oldest_goes_first():
    world, ana, ben = slow()
    go(ben)
    for match in range(1, limits.LOGGED_RESULTS + 3):
        world.run(1000)
        ana.ask("resign", match=match, read=ana.update.get("logged", 0))
        ana.ask("start")
    numbers = [each["result"]["match"] for each in results(ben)]
    assert numbers == list(range(3, limits.LOGGED_RESULTS + 3))
    asking = visitor(ben)
    assert [asking.ask("get_record", match=n)["type"] for n in (2, 3)] == ["refused", "record"]


def test_what_was_done_to_someone_outlasts_any_amount_of_other_news():
    world, ana, ben = slow(bots=1)
    go(ben)
    ana.ask("remove", name="Ben")
    for _ in range(2 * limits.LOGGED_HAPPENINGS):
        world.run(1000)
        ana.ask("end", match=ana.match["number"])
        ana.ask("start")
    assert headlines(ben) == [("removed", "Ana", "Ben")]


def test_a_table_that_has_closed_still_gives_its_results_for_a_week():
    world, ana, ben = slow()
    go(ben)
    ana.ask("resign", match=1)
    world.run(36 * DAY)
    assert (standing(ben)["closed"], len(results(ben))) == (True, 1)
    assert visitor(ben).ask("get_record", match=1)["type"] == "record"


def test_someone_who_has_gone_learns_nothing_of_later_games():
    world, ana, ben, cleo = started(people=3)
    ana.ask("end", match=1)
    ana.ask("remove", name="Cleo")
    ana.ask("start")
    ben.ask("resign", match=2)
    assert headlines(cleo) == [("ended", "Ana", None), ("removed", "Ana", "Cleo")]
    assert visitor(cleo).ask("get_record", match=2)["key"] == "removed"
    assert arrive(world, ana.table, "Late").ask("get_news")["news"] == []


@pytest.mark.parametrize(
    ("kind", "fields", "what", "yours"),
    [
        ("end", {"match": 1}, "ended", False),
        ("remove", {"name": "Ben"}, "removed", True),
        ("stand_in", {"name": "Ben"}, "stand_in", True),
        ("hand_over", {"name": "Ben"}, "host", True),
    ],
)
def test_the_tile_the_notice_and_the_table_say_what_was_done_and_by_whom(kind, fields, what, yours):
    world, ana, ben = slow()
    while ana.match["awaited"] == [0]:
        ana.move(*any_move(ana))
    subscribed_and_gone(ben)
    world.run(limits.SLOW_STAND_IN_AFTER_MS)
    assert ana.ask(kind, **fields)["type"] == "done"
    (notice,), (told,) = notices(ben), news(ben)
    assert (told["what"], told["by"], "yours" in told) == (what, "Ana", yours)
    assert standing(ben)["news"] == told
    assert (notice.news.at, notice.news.what, notice.news.by) == (told["at"], what, "Ana")


def test_someone_for_whom_a_bot_stood_in_is_invited_back_to_the_next_game():
    world, ana, dan = slow()
    while ana.match["awaited"] == [0]:
        ana.move(*any_move(ana))
    subscribed_and_gone(dan)
    world.run(limits.SLOW_STAND_IN_AFTER_MS)
    ana.ask("stand_in", name="Ben")
    finish(ana)
    world.run(DAY)
    ana.ask("start")
    assert "bot" not in ana.update["seats"][1]
    assert notices(dan)[-1].news.what == "invited"
    assert ana.ask("stand_in", name="Ben")["code"] == "not_away"


@pytest.mark.parametrize("by", ["stand-in", "turn clock"])
def test_a_move_that_a_bot_made_for_someone_says_so(by):
    world, ana, ben = started("fuji-flush", bots=1)
    ben.start_heartbeat()
    if by == "stand-in":
        go(ana)
        ben.ask("stand_in", name="Ana")
    else:
        ana.ask("configure", turn_seconds=15)
    world.run_until(lambda: ben.match["awaited"] == [ben.update["seat"]])
    first, second = ben.match["recent"]
    assert [event.get("bot_for") for event in first] == [[0]] * len(first)
    assert not any("bot_for" in event for event in second)
    moves = [each for each in visitor(ana).ask("get_news")["news"] if each["what"] == "move"]
    assert moves[0]["events"] == first


def test_a_friend_in_a_slow_lobby_is_a_notice_and_a_turn_that_waits():
    world = World()
    (ana,) = gather(world, 1, "tower", pace="days")
    subscribed_and_gone(ana)
    assert "waits" not in standing(ana)
    arrive(world, ana.table, "Ben")
    (notice,) = notices(ana)
    assert (notice.news.what, notice.news.by, notice.waits) == ("joined", "Ben", True)
    assert standing(ana)["waits"]


def test_a_table_that_is_about_to_close_says_so_once_and_a_move_takes_that_back():
    world, ana, ben = slow()
    subscribed_and_gone(ben)
    world.run(28 * DAY)
    for _ in range(2):  # As the runtimes do, by the clock.
        world.wake(ana.table, world.clock())
    (notice,) = notices(ben)
    assert (notice.news.what, notice.waits, standing(ben)["waits"]) == ("closing", True, True)
    ana.move(*any_move(ana))
    assert news(ben) == []


@pytest.mark.parametrize("pace", ["live", "days"])
def test_the_others_are_told_of_a_removal_a_new_host_and_an_end(pace):
    _, ana, ben, cleo, _ = started(people=4, pace=pace)
    ana.ask("remove", name="Dev")
    ana.ask("hand_over", name="Ben")
    ben.ask("end", match=1)
    ben.ask("leave")
    told = [each for each in headlines(cleo) if each[0] != "left"]
    assert told == [
        ("removed", "Ana", "Dev"),
        ("host", "Ana", "Ben"),
        ("ended", "Ben", None),
        ("host", None, "Ana"),
    ]
    assert cleo.update["news"] == news(cleo)[-1]["at"]


def test_cards_that_were_excused_are_named_to_their_holder_and_cost_no_life():
    world, ana, ben = dealt([45, 90], [30, 39])
    ben.silent = True
    ana.start_heartbeat()
    ana.move("play", 45)
    world.run(30_000)
    ben.silent = False
    come_back(ben)
    assert (face_up(ben), ben.view["lives"]) == ({30: "excused", 39: "excused"}, 2)


def test_a_cursor_never_goes_back_nor_past_what_has_happened():
    world, ana, ben = slow()
    ben.ask("ping", version=0, read=2**52)
    play_on(world, [ana])
    ana.ask("end", match=1)
    assert headlines(ben) == [("ended", "Ana", None)]
    read_all(ben)
    ben.ask("ping", version=0, read=1)
    assert news(ben) == []

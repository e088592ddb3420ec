"""The daily deck's par, medal, pattern and calendar, on phones that have no engine."""

import re
from collections import Counter
from datetime import UTC, datetime, timedelta

import pytest
from playwright.sync_api import expect

from tacit.records import Record, replay
from tests.browser import nmbr9
from tests.browser.legible import check_enlarged
from tests.browser.memory import bring_in, export, game, plant, play_deck, start_deck, stored
from tests.browser.phone import play_out

CLIPBOARD = {"permissions": ["clipboard-read", "clipboard-write"]}
CALENDAR = "/deck/nmbr9/calendar"
NOW = datetime(2026, 3, 18, 12, tzinfo=UTC)


def daily(day, score, days_late=0, **more):
    """A game on that day of March."""
    when = int((NOW.replace(day=day) + timedelta(days_late)).timestamp() * 1000)
    return game(day, deck=f"2026-03-{day:02}", score=score, when=when, offset=0, **more)


def in_march(phone, games, pars, **options):
    ana = phone(timezone_id="UTC", **options)
    ana.page.clock.set_fixed_time(NOW)
    plant(ana.open("/about"), "results", games)
    plant(ana, "pars", {f"nmbr9/2026-03-{day:02}": par for day, par in pars.items()})
    return ana


def a_month(phone, **options):
    scores = {2: 31, 3: 50, 4: 74, 5: 75, 6: 95, 9: 66, 10: 104, 13: 61, 16: 58, 17: 82, 18: 68}
    games = [daily(day, score) for day, score in scores.items()]
    games += [daily(7, 120, days_late=3), daily(11, 99, hinted=True)]
    return in_march(phone, games, dict.fromkeys([*scores, 7, 11], 100), **options)


def shared(phone):
    phone.page.evaluate("navigator.clipboard.writeText('')")
    phone.tap("Share")
    phone.sees("Copied")
    return phone.page.evaluate("navigator.clipboard.readText()")


def asked(phone):
    return [frame["deck"] for frame in phone.sent if frame["type"] == "get_par"]


@pytest.mark.slow
def test_the_par_is_ready_after_the_game_and_the_pattern_is_the_rules_own_levels(phone):
    ana, today = phone(timezone_id="UTC", **CLIPBOARD), datetime.now(UTC).date().isoformat()
    ana.open(f"/deck/nmbr9/{today}").until("() => localStorage['tacit.pars']")
    (par,) = {frame["score"] for frame in ana.received if "score" in frame}
    expect(ana.page.locator("main")).not_to_contain_text(re.compile(r"\bpar\b", re.IGNORECASE))
    play_deck(ana, today)
    ana.sees(f"Par is {par}")
    ana.sees("short of bronze")
    ana.check_screen()
    text = shared(ana)
    assert f"par {par}\n" in text
    assert shared(ana.open(f"/deck/nmbr9/{today}")) == text

    (entry,) = export(ana.open("/history"))
    (board,) = replay(Record.model_validate(entry["record"])).state.boards
    levels = Counter(level for *_, level in board)
    assert list(map(len, text.splitlines()[2:-1])) == [levels[n] for n in sorted(levels)][::-1]


@pytest.mark.slow
def test_a_medal_is_said_in_words_on_the_decks_page_its_tile_and_in_what_is_shared(phone):
    ana = a_month(phone, **CLIPBOARD).open()
    tile = ana.button(re.compile("The daily deck.*Bronze medal"))
    unplayed = phone().open().button(re.compile("The daily deck"))
    assert tile.bounding_box()["height"] <= unplayed.bounding_box()["height"]
    tile.click()
    expect(ana.page.locator(".par")).to_contain_text(
        re.compile("Bronze medal.*Par is 100.*7 points short of silver")
    )
    lines = shared(ana).splitlines()
    assert lines[1:3] == ["🥉 Bronze medal · 68 points · par 100", "3 days in a row"]
    check_enlarged(ana)
    ana.check_screen()
    ana.open("/deck/nmbr9/2026-03-11").sees("No medal with hints")
    assert asked(ana) == []


@pytest.mark.slow
def test_with_no_server_it_says_when_the_par_comes_and_then_fetches_it(phone):
    ana, down = in_march(phone, [daily(1, 200)], {}), [True]
    ana.page.route_web_socket("**/socket", lambda s: s.close() if down else s.connect_to_server())
    ana.open("/deck/nmbr9/2026-03-01").sees("The par comes when this phone is online")
    down.clear()
    ana.page.evaluate("dispatchEvent(new Event('online'))")
    ana.sees("You beat the Expert!")


@pytest.mark.slow
def test_the_calendar_tells_each_day_and_counts_only_those_played_in_time(phone):
    ana = a_month(phone).open("/deck/nmbr9/2026-03-18")
    ana.tap("Calendar")
    expect(ana.page.locator(".streaks dd")).to_have_text(["3 days", "5 days"])
    for day in (
        "March 2.?, 31 points$",
        "March 3.?, 50 points, Bronze medal$",
        "March 5.?, 75 points, Silver medal$",
        "March 7.?, 120 points, Gold medal, played late$",
        "March 8.?, not played$",
        "March 11.?, 99 points, with hints$",
    ):
        expect(ana.button(re.compile(day))).to_be_enabled()
    expect(ana.button(re.compile("March 19"))).to_be_disabled()
    ana.sees("Silver medal: 75% of par")
    expect(ana.page.locator(".spread td")).to_have_text(list("111232010"))
    check_enlarged(ana)
    ana.check_screen()
    ana.open("/history")
    expect(ana.page.locator(".games-played").last.locator("li")).to_contain_text(["104 points"])
    expect(ana.page.locator(".score", has_text="on average")).to_contain_text("69 points")


@pytest.mark.slow
@pytest.mark.parametrize(("locale", "start"), [("en-US", "March 8"), ("en-GB", "9 March")])
def test_the_calendar_is_one_tab_stop_and_its_weeks_are_the_locales(phone, locale, start):
    ana = a_month(phone, locale=locale).open(CALENDAR)
    focused = ana.page.locator(":focus")

    def press(key, label):
        ana.page.keyboard.press(key)
        expect(focused).to_have_accessible_name(re.compile(label))

    ana.button("Next month").focus()
    press("Tab", "18.*68 points")
    press("ArrowDown", "18.*68 points")
    press("ArrowUp", "11.*99 points")
    press("Home", start)
    press("PageUp", "February")
    press("Shift+Tab", "Next month")
    press("Tab", "February")
    label = focused.text_content()
    ana.page.keyboard.press("Enter")
    ana.sees("counts toward no streak")
    ana.page.go_back()
    expect(focused).to_have_text(label)


@pytest.mark.slow
def test_the_calendar_asks_only_for_the_pars_of_days_played_and_for_one_at_a_time(phone):
    ana = in_march(phone, [daily(day, 200) for day in (12, 14, 15)], {14: 100}).open(CALENDAR)
    for day in (15, 12):
        ana.button(re.compile(f"March {day}.*Gold medal")).wait_for(timeout=60_000)
    assert asked(ana) == sorted(asked(ana), reverse=True)
    assert set(asked(ana)) == {"2026-03-15", "2026-03-12"}


@pytest.mark.slow
def test_a_missed_day_is_played_and_sets_no_best(phone):
    ana = phone()
    start_deck(ana, "2026-03-08")
    play_out(nmbr9.take_turn, ana)
    ana.sees("counts toward no streak")
    expect(ana.page.locator(".result")).not_to_contain_text(re.compile("to beat|in a row"))
    ana.open("/history").sees("played late")
    expect(ana.page.locator(".games-played")).to_have_count(1)


@pytest.mark.slow
def test_statistics_say_which_bots_were_beaten_here_and_in_a_file(phone):
    ana = phone()
    ana.set_up("tower")
    ana.choose("bots")
    ana.choose("Gentle")
    ana.tap("Start")
    ana.wait_until_live()
    ana.leave("Resign", "Resign")
    ana.button("Replay").wait_for()
    ana.open("/history").sees("Against Gentle: won 0 of 1")
    two = {"names": ["Ana", "Pebble"]}
    games = [game(1, strength="hard", **two), game(2, strength=" Hard", hinted=True, **two)]
    bring_in(ana, *games, game(3, **two))
    ana.sees("Against Expert: won 1 of 2")
    expect(ana.page.get_by_text("Against")).to_have_count(2)
    ana.check_screen()
    assert [entry.get("strength") for entry in export(ana)] == ["easy", None, "hard", "hard"]
    before = stored(ana, "results")
    bring_in(ana, game(4, strength="godlike"))
    ana.sees("no valid “\u2068strength")
    assert stored(ana, "results") == before

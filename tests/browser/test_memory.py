"""What the phone stores is as it happened, the same in every tab, and kept when it says so."""

import json
import re
from datetime import datetime
from pathlib import Path
from zoneinfo import ZoneInfo

import pytest
from playwright.sync_api import expect

from tacit.games.nmbr9.decks import name_deck, read_deck
from tests.browser import nmbr9
from tests.browser.memory import (
    DAY,
    bring_in,
    export,
    fill_up,
    game,
    plant,
    play_deck,
    record_keys,
    start_deck,
    stored,
)
from tests.browser.phone import Phone
from tests.support.sockets import Socket

CODE = name_deck(read_deck(DAY)[1])
SAMPLES = Path(__file__).parents[1] / "compatibility"


def rows(phone, section=0):
    return phone.page.locator(".games-played").nth(section).locator("li")


def other_tab(phone):
    tab = Phone(phone.context, phone.url, phone.name)
    tab.errors = phone.errors
    tab.page.on("pageerror", lambda error: phone.errors.append(str(error)))
    return tab


@pytest.mark.slow
def test_a_daily_deck_reaches_another_tab_and_its_streak_survives_a_flight(phone):
    west, east = "Pacific/Pago_Pago", "Pacific/Kiritimati"
    ana = phone(timezone_id=west)
    history = other_tab(ana).open("/history")
    today = datetime.now(ZoneInfo(west)).date().isoformat()
    play_deck(ana, today)
    expect(rows(history)).to_have_count(1)
    ana.open("/history")
    (entry,) = export(history)
    assert (entry["deck"], entry["offset"], len(entry["record"]["moves"])) == (today, -660, 20)
    landed = phone(timezone_id=east, storage_state=ana.context.storage_state())
    landed.open(f"/deck/nmbr9/{today}").sees("1 day in a row")


def test_a_deck_counts_once_under_either_name_whatever_a_file_says(phone):
    ana = phone().open("/history")
    bring_in(ana, game(90, deck=CODE.upper(), again=False))
    expect(rows(ana, 1)).to_contain_text(["90 points"])
    bring_in(ana, game(40, deck=DAY, again=True))
    expect(rows(ana, 1)).to_contain_text(["40 points"])
    expect(ana.page.locator(".score", has_text="on average")).to_contain_text("40 points")
    ana.open(f"/deck/nmbr9/{CODE}").sees("You scored 40 points")


def test_an_export_with_time_zones_comes_in_and_out_whole(phone):
    history = json.loads((SAMPLES / "history-3.json").read_bytes())["history"]
    ana = phone().open("/history")
    bring_in(ana, *history)
    ana.sees("1 game added")
    assert export(ana) == history


@pytest.mark.slow
@pytest.mark.parametrize("format", [1, 2], ids=["damaged", "foreign"])
def test_a_list_that_cannot_be_read_is_not_lost_and_nor_are_its_records(phone, format):
    ana = phone().open("/history")
    bring_in(ana, game(1, record={"format": 1}))
    ana.sees("1 game added")
    texts = {name: plant(ana, name, "theirs", format) for name in ("results", "places")}
    play_deck(ana)
    ana.open("/history")
    aside = ".damaged" * (format == 1)
    assert {name: stored(ana, name + aside) for name in texts} == texts
    assert "BCDFG-1-1700000000001" in record_keys(ana)
    if format == 2:
        ana.sees("A newer Tacit has stored things here")


def test_damaged_entries_cost_only_themselves(server, phone):
    ana = phone().open("/about")
    odd = [None, 7, [], {}, game(1, names=None), game(2, id=5), game(3, when="then")]
    mendable = [game(4, guests=[None], winners="Ana", deck=7), game(5, when=1e20, deck=DAY)]
    text = plant(ana, "results", [*odd, *mendable, game(6)])
    with Socket(server.socket_url) as earlier:
        code = earlier.ask("create", game="nmbr9", name="Ana")["table"]
    place = {"token": earlier.token, "game": "nmbr9", "others": 5, "awaited": "Kim", "news": []}
    plant(ana, "places", {"BBBBB": None, "CCCCC": {"game": "tower"}, code: place})
    expect(ana.open().page.locator(".tile.return")).to_have_count(1)
    ana.open(f"/deck/nmbr9/{DAY}").sees("You scored 5 points")
    expect(rows(ana.open("/history"))).to_have_count(3)
    bring_in(ana, game(7))
    ana.sees("1 game added")
    assert stored(ana, "results.damaged") == text


@pytest.mark.parametrize(
    ("what", "said", "listed"),
    [("results", "so nothing was added", 0), ("records", "could not store their replays", 1)],
)
def test_an_import_says_what_was_not_stored_and_can_be_repeated(phone, what, said, listed):
    ana, entry = phone(), game(1, record={"format": 1})
    fill_up(ana, what)
    bring_in(ana.open("/history"), entry)
    ana.sees(said)
    expect(rows(ana)).to_have_count(listed)
    ana.page.evaluate("window.full = false")
    bring_in(ana, entry)
    ana.sees("already has" if listed else "1 game added")
    assert export(ana.open("/history")) == [entry]


def test_an_export_says_when_it_lacks_records(phone):
    ana = phone().open("/history")
    bring_in(ana, game(1, record={"format": 1}))
    ana.sees("1 game added")
    ana.page.evaluate("IDBObjectStore.prototype.get = () => { throw new Error('Broken') }; 0")
    assert export(ana) == [game(1)]
    ana.sees("The file lacks the replay of 1 game")
    ana.check_screen()


@pytest.mark.slow
@pytest.mark.parametrize("what", ["results", "records"])
def test_a_table_is_told_that_a_result_was_read_only_once_it_is_stored(phone, what):
    ana = phone()
    fill_up(ana, what)
    play_deck(ana)
    ended = [frame for frame in ana.received if "match" in frame][-1]["match"]["ended"]

    def told():
        """A page that is hidden says how far it has read."""
        ana.sent.clear()
        ana.set_hidden(True)
        ana.until_heard(lambda: any(frame.get("hidden") for frame in ana.sent))
        ana.set_hidden(False)
        ana.wait_until_live()
        return max(frame.get("read", 0) for frame in ana.sent) >= ended

    assert not told()
    ana.page.evaluate("window.full = false")
    assert any(told() for _ in range(400))
    (entry,) = export(ana.open("/history"))
    assert len(entry["record"]["moves"]) == 20


@pytest.mark.slow
def test_a_half_played_deck_on_the_server_is_continued(phone):
    ana = phone()
    start_deck(ana)
    nmbr9.take_turn(ana)
    table = ana.page.url
    ana.open()
    ana.until_heard(lambda: any(frame["type"] == "standings" for frame in ana.received))
    expect(ana.open("/deck/nmbr9/2026-12-25").button("Start")).to_be_visible()
    expect(ana.open(f"/deck/nmbr9/{CODE}").button("Continue")).to_be_visible()
    ana.check_screen()
    ana.tap("Continue")
    ana.page.wait_for_url(table)


@pytest.mark.slow
def test_a_deck_begun_offline_in_one_tab_is_continued_in_another(restart):
    ana = restart()
    watching = other_tab(ana).open(f"/deck/nmbr9/{DAY}")
    expect(watching.button("Start")).to_be_visible()
    start_deck(ana)
    assert "/local/" in ana.page.url
    watching.tap("Continue")
    watching.page.wait_for_url(ana.page.url)


def test_a_language_and_a_turn_reach_another_tab(phone):
    ana = phone().open("/about")
    ana.sees("Stored on this device")
    tab = other_tab(ana)
    tab.host(nmbr9.GAME)
    tab.tap("Start")
    expect(ana.page).to_have_title(re.compile(r"^\(1\) "))
    plant(tab, "language", "de")
    expect(ana.page.locator("html")).to_have_attribute("lang", "de")

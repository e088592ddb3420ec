"""Files, links and languages that come from outside, and the ways back from where they lead."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tacit.games.nmbr9.decks import name_deck, read_deck
from tests.browser.memory import DAY, bring_in, game, open_file, plant, play_deck

ROOT = Path(__file__).parents[2]
RECORD = json.loads(next((ROOT / "tests/records").glob("nmbr9*-whole.json")).read_bytes())
PHOTO = (ROOT / "docs/images/home.png").read_bytes()
FOREIGN = "That file is not a record. Choose one"


@pytest.mark.slow
def test_a_file_that_is_no_record_is_named_so_with_no_download(phone):
    ana, history = phone(), {"format": 1, "history": [game(1)]}
    for content, said in [
        (PHOTO * 40, FOREIGN),
        (b"", FOREIGN),
        (b"[1]", FOREIGN),
        ({"history": [{"url": "x"}]}, FOREIGN),
        ({"format": "pdf", "history": []}, FOREIGN),
        ({"format": 1, "history": [{"url": "x"}]}, "Game 1 of that history has no valid “"),
        ({"format": 1, "history": [game(1), None]}, "Game 2 of that history is damaged"),
        (history | {"history": [game(1, deck="26.12.2026")]}, "no valid “\u2068deck"),
        ({"format": 1, "history": []}, "has no games in it"),
        (history | {"format": 2}, "newer version"),
        (json.dumps(history).encode()[:-9], "cut short or damaged"),
        ({"game": "nmbr9", "format": 1}, "it has no “\u2068players"),
        (RECORD | {"game": "chess"}, "does not know that record"),
        ({"game": "nmbr9", "format": 2}, "does not know that record"),
        (RECORD | {"note": "x" * 1_000_000}, "too large"),
        (json.dumps(history | {"history": [game(1, deck=None)]}).encode("utf-16"), "1 game added"),
        (json.dumps(RECORD | {"game": " NMBR9 "}).encode("utf-16"), "A download is needed"),
    ]:
        open_file(ana.open("/history"), content)
        ana.sees(said)


def test_a_decks_link_with_a_wrong_character_says_so_at_once(phone):
    code = name_deck(read_deck(DAY)[1])
    ana = phone().open(f"/deck/nmbr9/{code[:-1]}{int(code[-1], 16) ^ 1:x}")
    ana.sees("missing or mistyped")
    ana.check_screen()
    assert ana.sent == []


@pytest.mark.slow
@pytest.mark.parametrize(
    ("tags", "language"), [(["en-US@posix"], "en"), (["C", "de_AT.UTF-8"], "de"), ([], "en")]
)
def test_a_browsers_odd_language_still_shows_dates(phone, tags, language):
    ana = phone()
    ana.context.add_init_script(
        f"Object.defineProperty(navigator, 'languages', {{ value: {json.dumps(tags)} }})"
    )
    plant(ana.open("/about"), "results", [game(1)])
    expect(ana.open("/history").page.locator(".games-played").first).to_contain_text("2023")
    expect(ana.page.locator("html")).to_have_attribute("lang", language)


@pytest.mark.slow
def test_back_to_the_games_goes_home_from_a_game_that_a_link_led_to(phone):
    ana = phone()
    play_deck(ana)
    ana.tap("Review", "Back to the games")
    ana.sees_home()


def test_home_is_a_step_back_only_if_it_lies_behind(phone):
    ana = phone().open("/history")
    bring_in(ana, game(1))
    ana.page.locator(".games-played button").first.click()
    ana.tap("Back to the games")
    ana.sees_home()
    entries = ana.page.evaluate("history.length")
    for _ in range(2):
        ana.tap("Settings", "About")
        ana.page.locator(".page-head button").first.click()
        ana.sees_home()
    assert ana.page.evaluate("history.length") == entries + 1


def test_leaving_a_replay_finds_the_history_as_it_was(phone):
    ana = phone().open("/history")
    bring_in(ana, *map(game, range(1, 80)))
    ana.tap("Show more")
    row = ana.page.locator(".games-played li button").nth(50)
    row.scroll_into_view_if_needed()
    before = row.bounding_box()
    row.click()
    ana.sees("kept no record")
    ana.page.go_back()
    expect(row).to_be_focused()
    ana.page.evaluate("() => new Promise(requestAnimationFrame)")
    assert row.bounding_box() == before

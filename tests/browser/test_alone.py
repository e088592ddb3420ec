"""A phone by itself: strengths, hints, the daily deck, the history, replays and reviews."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tacit.records import Record, replay
from testkit.handset import ENGINE_WITHIN_MS
from tests.browser import nmbr9, tower
from tests.browser.games import screen_of
from tests.browser.phone import play_out
from tests.support.games import TURN_GAMES

pytestmark = pytest.mark.slow

RECORDS = Path(__file__).parents[1] / "records"


def open_file(phone, content):
    with phone.page.expect_file_chooser() as chooser:
        phone.tap("Open a file")
    chooser.value.set_files({"name": "a.json", "mimeType": "text/plain", "buffer": content})


def at_step(phone, step):
    expect(phone.page.locator(".replay")).to_have_attribute("data-step", str(step))


def finish(phone):
    play_out(nmbr9.take_turn, phone)
    phone.sees_result()


def test_a_strength_is_chosen_on_setting_up_and_for_each_bot_in_a_lobby(phone):
    ana = phone("Ana")
    ana.set_up(tower.GAME)
    ana.choose("bots")
    ana.choose("Gentle")
    ana.check_screen()
    ana.tap("Start")
    ana.wait_until_live()
    assert [frame["strength"] for frame in ana.sent if frame["type"] == "create"] == ["easy"]
    ana.host(tower.GAME)
    ana.tap("Add a bot")
    ana.about("Pebble")
    ana.choose("Expert")
    ana.sees("expert bot")
    ana.check_screen()


@pytest.mark.parametrize("game", TURN_GAMES)
def test_a_hint_is_put_on_the_board_and_made_only_when_confirmed(phone, game):
    ana = phone("Ana")
    ana.play_alone(game)
    ana.tap("Hint", "Show me a hint")
    ana.sees("The hint is on the board.")
    hint = [frame for frame in ana.received if "match" in frame][-1]["match"]["hint"]
    assert not [frame for frame in ana.sent if frame["type"] == "move"]
    version = ana.version
    expect(ana.page.locator(commit := screen_of(game).COMMIT)).to_have_count(1)
    ana.press(commit)
    ana.wait_until_live(version + 1)
    assert [frame["move"] for frame in ana.sent if frame["type"] == "move"] == [hint]


@pytest.mark.parametrize(
    ("link", "said"),
    [
        ("nmbr9/2027-02-30", "Part of its link may be missing"),
        ("nmbr9/2999-01-01", "This deck is dealt on"),
        ("nmbr9/2020-01-01.Try", "The daily deck"),
    ],
)
def test_a_deck_link_says_what_it_is(phone, link, said):
    phone("Ana").open(f"/deck/{link}").sees(said)


def test_a_history_moves_to_another_phone_and_its_deck_to_a_friend(phone):
    ana, ben = phone("Ana", permissions=["clipboard-read", "clipboard-write"]), phone("Ben")
    ana.play_alone(nmbr9.GAME, bots=0)
    ana.tap("Hint", "Show me a hint")
    finish(ana)
    ana.sees("A game with hints sets no best.")
    ana.tap("Share")
    ana.sees("Copied")
    ben.page.goto(ana.page.evaluate("navigator.clipboard.readText()").split()[-1])
    ben.page.get_by_label("Your name").fill("Ben")
    ben.check_screen()
    ben.tap("Start")
    ben.wait_until_live()
    decks = [[f for f in each.received if "match" in f][-1]["match"]["deck"] for each in (ana, ben)]
    assert decks[0] == decks[1]

    ana.open().tap("History")
    expect(ana.page.locator(".games-played li")).to_contain_text(["with hints"])
    ana.check_screen()
    with ana.page.expect_download() as download:
        ana.tap("Export")
    history = json.loads(download.value.path().read_bytes())
    (entry,) = history["history"]
    assert (len(entry["record"]["moves"]), entry["record"]["hinted"]) == (20, True)

    ben.open().tap("History")
    for content, said in [
        (history | {"format": 2}, "newer version"),
        (history | {"history": [entry, entry | {"names": "Ana"}]}, "Game 2 of that history"),
        (history, "1 game added"),
        (history, "already has all those games"),
    ]:
        open_file(ben, json.dumps(content, indent=2).encode("utf-8-sig"))
        ben.sees(said)
    with ben.page.expect_download() as download:
        ben.tap("Export")
    assert json.loads(download.value.path().read_bytes()) == history


def test_the_daily_deck_is_played_and_reviewed_offline(restart):
    ana = restart().open()
    ana.text("The daily deck").click()
    ana.page.get_by_label("Your name").fill("Ana")
    ana.tap("Start")
    ana.wait_until_live()
    finish(ana)
    ana.sees("1 day in a row")
    expect(par := ana.text("Par is")).to_be_visible(timeout=120_000)
    par = par.inner_text()
    ana.tap("Review")
    slips = ana.page.locator("dialog .games-played button")
    expect(slips).to_have_count(3, timeout=120_000)
    scores = ana.page.locator(".review-scores dd")
    expect(scores).to_contain_text(["point", "point"], timeout=120_000)
    own, bots = (int(text.split()[0]) for text in scores.all_inner_texts())
    assert bots > own
    assert par.startswith(f"Par is {bots}:")

    slips.first.click()
    ana.sees("As played")
    ana.check_screen(language="de")
    board = ana.page.locator(".nmbr-world")
    played = board.inner_html()
    ana.choose("The better move")
    ana.until("(was) => document.querySelector('.nmbr-world')?.innerHTML !== was", played)
    ana.tap("Review", "Play this deck again")
    ana.sees("sets no best")
    ana.open().sees(f"Today: {own} point")


def test_a_saved_record_of_each_game_is_stepped_through_with_every_hand_shown(phone):
    ana = phone("Ana", service_workers="allow").open("/history")
    record = json.loads(next(RECORDS.glob("*-whole.json")).read_bytes())
    open_file(ana, json.dumps(record | {"players": "some"}).encode())
    ana.tap("Make available offline")
    ana.text("That file is not a record").wait_for(timeout=ENGINE_WITHIN_MS)
    ana.sees("Part of it is missing or has been changed")
    ana.check_screen(language="de")
    ana.tap("Choose another")
    for path in sorted(RECORDS.glob("*-whole.json")):
        record = json.loads(path.read_bytes())
        open_file(ana, path.read_text().encode("utf-16"))
        if record["game"] == nmbr9.GAME:
            ana.sees("The costliest moves")
            ana.check_screen()
            ana.tap("Close")
        slider = ana.page.get_by_role("slider")
        step = min(9, len(record["moves"]))
        slider.fill(str(step - 1))
        at_step(ana, step - 1)
        ana.tap("Next move")
        at_step(ana, step)
        state = replay(Record.model_validate(record | {"moves": record["moves"][:step]})).state
        shown = ana.page.locator(".replay-hands li > div").evaluate_all(
            "(hands) => hands.map((hand) => hand.children.length)"
        )
        assert shown == list(map(len, getattr(state, "hands", ())))
        ana.check_screen()
        slider.fill(str(len(record["moves"])))
        at_step(ana, len(record["moves"]))
        ana.tap("Leave the replay")


def test_the_download_is_removed_and_an_installed_app_leaves_it_so(restart):
    ana = restart()
    ana.context.add_init_script("navigator.standalone = true")
    ana.open().tap("Settings", "Remove the download", "Remove")
    ana.open("/about").open().tap("Settings")
    ana.sees("Make available offline")
    assert "tacit-engine" not in ana.page.evaluate("caches.keys()")

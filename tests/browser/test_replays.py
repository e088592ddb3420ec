"""A replay names its players truly, heads each step with its own round, and ends on the result."""

import json
import re

import pytest
from playwright.sync_api import expect

from tacit.records import Record, replay
from tests.browser.test_alone import RECORDS, at_step, open_file
from tests.support.games import TURN_GAMES

pytestmark = pytest.mark.slow

NAMES = ["Ana", "Ben", "Cleo", "Dan", "Eve", "Finn", "Gus", "Hana"]
YOU = re.compile(r"\bYour?\b")
REVIEWED_WITHIN_MS = 120_000


@pytest.fixture
def ana(restart):
    return restart().open("/history")


def recorded(name, **changes):
    record = json.loads((RECORDS / f"{name}.json").read_bytes()) | changes
    return record | {"names": NAMES[: record["players"]]}


def moves_of(record, seat):
    return [move for move in record["moves"] if move[0] == seat]


def first_step(record, event):
    plies = replay(Record.model_validate(record)).plies
    return next(n for n, ply in enumerate(plies, 1) if event in [one.type for one in ply.events])


def from_file(phone, record):
    open_file(phone, json.dumps(record).encode())
    expect(phone.page.locator(".replay")).to_be_visible()


def from_history(phone, record):
    """As a game that this phone played in the first seat."""
    entry = {"id": "BCDFG/1", "when": 1, "game": record["game"], "mode": "classic", "won": False}
    entry |= {"names": record["names"], "seat": 0, "record": record}
    open_file(phone, json.dumps({"format": 1, "history": [entry]}).encode())
    phone.sees("1 game added")
    phone.page.locator(".games-played button").last.click()


def go_to(phone, step):
    phone.page.get_by_role("slider").fill(str(step))
    at_step(phone, step)


def step_on(phone, step):
    phone.tap("Next move")
    at_step(phone, step)


def reads(phone, selector, words):
    """Whatever fences the names in it."""
    pattern = "[\u2068\u2069]?".join(map(re.escape, words))
    expect(phone.page.locator(selector)).to_contain_text(re.compile(pattern))


def test_a_review_names_whose_move_it_was_and_which_was_never_made(ana):
    from_history(ana, record := recorded("nmbr9-whole"))
    ana.choose("Ben")
    slip = ana.page.locator("dialog .games-played button").first
    number = re.search(r"\d+", slip.inner_text(timeout=REVIEWED_WITHIN_MS))[0]
    slip.click()
    reads(ana, ".nmbr-status", f"Tile {number} of 20")
    reads(ana, ".caption", "Ben placed the")
    reads(ana, ".nmbr-whose", "Ben\u2019s board")
    expect(ana.page.locator(".nmbr-who")).to_have_text(["You", "Ben"])

    ana.page.locator(".nmbr-players button").first.click()
    ana.choose("The better move")
    reads(ana, ".caption", "The expert would have placed the")
    reads(ana, ".nmbr-whose", "Ben\u2019s board")
    reads(ana, ".nmbr-status", f"Tile {number} of 20")
    ana.check_screen(language="de")
    go_to(ana, record["moves"].index(moves_of(record, 0)[0]) + 1)
    reads(ana, ".caption", "You placed the")


def test_a_game_of_eight_is_reviewed_for_its_last_seat_and_replayed_to_its_end(ana):
    two = recorded("nmbr9-whole")
    rounds = zip(moves_of(two, 0), moves_of(two, 1), strict=True)
    moves = [[seat, *made[seat == 7][1:]] for made in rounds for seat in range(8)]
    from_history(ana, recorded("nmbr9-whole", players=8, moves=moves))
    ana.choose("Hana")
    slip = ana.page.locator("dialog .games-played button").first
    slip.wait_for(timeout=REVIEWED_WITHIN_MS)
    ana.check_screen(language="de")
    slip.click()
    reads(ana, ".nmbr-whose", "Hana\u2019s board")
    expect(ana.page.locator(".nmbr-own .nmbr-who")).to_have_text("Hana")
    expect(ana.page.locator(".nmbr-players .nmbr-who")).to_have_text(["You", *NAMES[1:7]])
    ana.check_screen(["landscape", "small"], language="de")
    ana.tap("Leave the replay")

    from_file(ana, recorded("nmbr9-whole", players=8, moves=moves))
    ana.tap("Close")
    go_to(ana, 160)
    reads(ana, ".replay-ending", "Hana wins")
    expect(ana.page.locator(".nmbr-who")).to_have_text(NAMES)
    ana.check_screen(["landscape", "small"], language="de")


def test_a_replay_ends_on_its_result_and_calls_nobody_in_a_file_you(ana):
    stacks = recorded("nmbr9-whole")
    own = moves_of(stacks, 0)
    tied = [[seat, *move[1:]] for move in own for seat in (0, 1)]
    endings = [
        (recorded("the-mind-last-life-empties-hands"), "reached level 2"),
        (recorded("the-mind-whole"), "They won, together"),
        (recorded("the-mind-extreme-one-error"), "The record ends before the game does."),
        (recorded("fuji-flush-whole"), "Dan wins"),
        (recorded("link-o-whole"), "Cleo wins"),
        (recorded("tower-whole"), "Ben wins"),
        (stacks, "Ben wins"),
        (recorded("nmbr9-whole", moves=tied), "Ana and Ben win"),
        (recorded("nmbr9-whole", moves=own, players=1), "Ana scored 25 points"),
    ]
    for game in TURN_GAMES:
        record = recorded(f"{game}-whole", resigned=[1])
        endings.append((record | {"moves": record["moves"][:-1][:5]}, "Ben resigned."))
    for record, result in endings:
        from_file(ana, record)
        if record["game"] == "nmbr9":
            ana.tap("Close")
        last = len(record["moves"])
        go_to(ana, last - 1)
        expect(ana.page.locator(".replay-ending")).to_have_count(0)
        step_on(ana, last)
        reads(ana, ".replay-ending", result)
        assert not YOU.search(ana.page.locator(".replay").inner_text())
        if "resigned" in record:
            assert "\u2019s turn" not in ana.page.locator(".screen").inner_text()
            ana.check_screen(language="fr")
        ana.tap("Leave the replay")


def test_your_own_win_is_yours(ana):
    from_history(ana, record := recorded("the-mind-whole"))
    go_to(ana, len(record["moves"]))
    reads(ana, ".replay-ending", "You won, together")


def test_a_round_of_link_o_ends_on_its_board_and_its_scores_last_one_step(ana):
    from_file(ana, record := recorded("link-o-whole"))
    end = first_step(record, "scored")
    go_to(ana, end)
    reads(ana, ".link-o .top-bar", "Round 1")
    ana.tap("Scores")
    reads(ana, ".link-scoring", "Cleo held the least")
    step_on(ana, end + 1)
    reads(ana, ".link-o .top-bar", "Round 2")
    go_to(ana, end - 1)
    for step in (end, end + 1):
        step_on(ana, step)
    assert "Round 2" in ana.page.locator(".link-o .top-bar").inner_text()


def test_a_levels_last_card_is_headed_by_that_level(ana):
    from_file(ana, record := recorded("the-mind-whole"))
    go_to(ana, end := first_step(record, "cleared"))
    reads(ana, ".mind-status", "Level 1 of 8")
    step_on(ana, end + 1)
    reads(ana, ".mind-status", "Level 2 of 8")


def test_turning_the_pile_over_does_not_outlast_its_step(ana):
    from_file(ana, record := recorded("the-mind-extreme-whole"))
    end = first_step(record, "turned")
    go_to(ana, end - 1)
    for step in (end, end + 1):
        step_on(ana, step)
    assert ana.page.locator(".mind").get_attribute("data-beat") is None

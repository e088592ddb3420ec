"""NMBR 9 through the screen: real touches, a phone each, one phone passed round, and solo."""

import json
import signal
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tacit.games.nmbr9 import rules
from tacit.games.nmbr9.decks import name_deck
from tacit.games.nmbr9.tiles import Tile
from tacit.refusal import Refusal
from tests.browser import nmbr9
from tests.browser.nmbr9 import (
    GAME,
    READY,
    camera,
    drag_to,
    position,
    shown_totals,
    skip_to,
    take_turn,
)
from tests.browser.phone import SIZES, catch_up, gather, play_out, replayed
from tests.browser.rig import rig_state, rigged

EXAMPLES = Path(__file__).parents[2] / "pwa/src/games/nmbr9/examples.json"


def drag_high(phone):
    """Turn the tile by tapping it, and drag it to the highest place nearest the first tile."""
    if not phone.page.locator(".nmbr-loose").count():
        return False
    view = next(f for f in reversed(phone.received) if f["type"] == "update")["match"]["view"]
    places = view["places"]
    fits = [
        (-int(mark), abs(row) + abs(column), turns, row, column)
        for turns, rows in enumerate(places["marks"])
        for row, marks in enumerate(rows, places["top"])
        for column, mark in enumerate(marks, places["left"])
        if mark.isdigit()
    ]
    *_, turns, row, column = min(fits, default=(1, 0, 0))
    for _ in range(turns):
        phone.page.touchscreen.tap(*nmbr9.tile_middle(phone))
    drag_to(phone, row, column)
    nmbr9.place(phone)
    sent = next(frame for frame in reversed(phone.sent) if frame["type"] == "move")
    assert sent["move"] == ["place", row, column, turns]
    return True


@pytest.mark.slow
def test_two_phones_play_a_whole_game_one_of_them_by_dragging(phone, tmp_path, capsys):
    ana, ben = phones = [phone("Ana"), phone("Ben")]
    gather(GAME, *phones)
    play_out(lambda each: (drag_high if each is ana else take_turn)(each), *phones)
    scores = replayed(ana, tmp_path, capsys)["summary"]["scores"]
    ben.sees("Total")
    assert scores[0] > 0
    assert shown_totals(ana) == shown_totals(ben) == sorted(scores, reverse=True)


@pytest.mark.slow
def test_two_people_play_a_whole_game_on_one_phone(phone, tmp_path, capsys):
    shared = phone("Ana")
    shared.play_alone(GAME, guests=["Ben"])
    take_turn(shared)
    expect(shared.button("I\u2019m \u2068Ben\u2069")).to_be_visible()
    shared.sees("Ana\u2069 placed the")
    shared.uncover()
    shared.sees("Ben\u2069\u2019s board")
    assert shared.page.locator(".nmbr-board .nmbr-tile").count() == 0
    shared.page.reload()
    shared.sees("Pass the phone to")
    play_out(take_turn, shared)
    scores = replayed(shared, tmp_path, capsys)["summary"]["scores"]
    assert shown_totals(shared) == sorted(scores, reverse=True)


@pytest.mark.slow
def test_four_placements_at_once_all_land_and_every_screen_fits(server, phone):
    ana, *_ = phones = [phone(letter * 20) for letter in "WMQB"]
    gather(GAME, *phones)
    skip_to(server, phones, 19)
    for each in phones:
        each.press(".nmbr-skip")
        each.page.locator(READY).wait_for()
    ana.check_screen(SIZES)
    # With the server stopped, all four are sent before any is heard.
    server.process.send_signal(signal.SIGSTOP)
    try:
        for each in phones:
            each.page.evaluate("(ready) => document.querySelector(ready).click()", READY)
    finally:
        server.process.send_signal(signal.SIGCONT)
    for each in phones:
        each.sees("Tile 20")
        expect(each.page.locator(".nmbr-players .nmbr-slab")).to_have_count(4 * 19)
        assert [frame["type"] for frame in each.sent].count("move") == 1

    watcher = phone("Dev")
    watcher.join(ana.code)
    expect(watcher.page.locator(".nmbr-overview figure")).to_have_count(4)
    watcher.check_screen(["landscape", "small"])
    ana.press(".nmbr-players li:nth-child(2) button")
    ana.sees(f"{'M' * 20}\u2069\u2019s board")
    assert not take_turn(ana)
    ana.check_screen(["landscape", "small"])
    ana.tap("Back to your board")
    assert take_turn(ana)
    catch_up(phones)
    expect(watcher.page.get_by_role("button", name="still placing")).to_have_count(3)
    play_out(take_turn, *phones)
    ana.sees("Total")
    ana.check_screen(["landscape", "small"])


@pytest.mark.slow
def test_a_finger_never_hides_the_tile_and_each_fault_is_named(server, phone):
    ana = phone(moving=True)
    ana.play_alone(GAME)
    rig_state(server, [ana], turned=(9, 9, 1), boards=(((0, 0, 2, 0), (0, 3, 0, 0)),))
    ana.settle()
    x, y = nmbr9.tile_middle(ana)
    with ana.fingers((x, y)) as move:
        move((x + 30, y))
        ana.settle()
        box = nmbr9.tile_box(ana)
        assert box["y"] + box["height"] < y

    for row, column, fault in (5, 0, rules.APART), (1, 1, rules.UNEVEN), (0, 3, rules.ON_ONE_TILE):
        drag_to(ana, row, column)
        expect(ana.page.locator(".nmbr-prompt")).to_have_text(rules.FAULTS[fault].reason)
        ana.press(".nmbr-place[aria-disabled=true]")
    assert not [frame for frame in ana.sent if frame["type"] == "move"]
    drag_to(ana, 0, 2)
    expect(ana.page.locator(".nmbr-prompt")).to_have_text("Fits on level 1: 1 \u00d7 1 = 1 point.")

    ana.settle()
    square, left, top = fitted = camera(ana)
    with ana.fingers((left - 20, top), (left + 20, top)) as move:
        move((left - 10, top + 50), (left + 50, top + 50))
    assert camera(ana) == pytest.approx([square * 1.5, left + 20, top + 50], abs=1)
    assert position(ana) == (0, 2)
    ana.tap("Show the whole board")
    ana.settle()
    assert camera(ana) == pytest.approx(fitted)

    ana.page.touchscreen.tap(left + 7 * square, top + 2 * square)
    assert position(ana) == (0, 6)


@pytest.mark.slow
def test_tiles_carry_their_numbers_and_the_last_is_found_after_a_reload(server, phone):
    ana, ben = phones = [phone("Ana"), phone("Ben")]
    gather(GAME, *phones)
    rig_state(server, phones, turned=(9, 9, 7), boards=(((0, 0, 2, 0), (0, 3, 0, 0)),) * 2)
    nmbr9.make(ben, ["place", 0, 6, 0])
    expect(ben.page.locator(".toast.tip")).to_contain_text("on the table scores nothing")
    ben.page.locator(".nmbr-board").tap()
    ben.sees("never moves once it is placed")
    nmbr9.make(ana, ["place", 0, 2, 0])
    expect(ana.page.locator(".toast.tip")).to_contain_text("Studs show")
    ana.page.reload()
    expect(ana.page.locator(".told")).to_have_text("You placed the 7 on level 1, for 7 points.")
    expect(ana.page.locator(".nmbr-players small")).to_have_text(["+7"])
    numerals = ana.page.locator(".nmbr-board .nmbr-tile .numeral").all()
    assert [numeral.get_attribute("aria-label") for numeral in numerals] == ["9", "9", "7"]
    ana.sees("Stack high")


@pytest.mark.slow
def test_solo_by_keyboard_has_no_cover_and_keeps_a_best(server, phone):
    ana = phone()
    ana.play_alone(GAME)
    board, press = ana.page.get_by_role("application"), ana.page.keyboard.press
    expect(board).to_be_focused()
    for key in "ArrowRight", "ArrowDown", "ArrowDown":
        press(key)
    expect(ana.page.get_by_role("log")).to_contain_text("Row 0, column 0. Fits on the table")
    for round_ in range(1, 21):
        ana.sees(f"Tile {round_} of")
        expect(board.locator(".nmbr-tile")).to_have_count(round_ - 1)
        press("r")
        press("n")
        ana.page.locator(READY).wait_for()
        press("Enter")
    ana.sees("You scored")
    (first,) = shown_totals(ana)

    ana.play_again()
    ana.sees(f"Best {first}")
    with rigged(server, [ana]) as table:
        # This server deals the same again, which sets no best.
        table.match.deck = name_deck(rules.CARDS)
    skip_to(server, [ana], 20)
    ana.check_screen(["landscape", "small"])
    assert take_turn(ana)
    ana.sees("You scored")
    (second,) = shown_totals(ana)
    ana.sees(f"{'Before, it was' if second > first else 'Your best is'} {first} point")
    ana.play_again()
    ana.sees(f"Best {max(first, second)}")
    ana.menu("How to play")
    ana.sees("Peter Wichmann")
    ana.check_screen()


@pytest.mark.parametrize(
    ("name", "fault"),
    [
        ("touching", None),
        ("corner", rules.APART),
        ("bridging", None),
        ("overhanging", rules.UNEVEN),
        ("perched", rules.ON_ONE_TILE),
    ],
)
def test_the_pictures_in_the_rules_show_what_they_say(name, fault):
    example = json.loads(EXAMPLES.read_text())[name]
    *board, last = (Tile(*fields) for fields in example["tiles"])
    where = (tuple(board), last.number, last.row, last.column, last.turns)
    assert example["legal"] == (fault is None)
    if fault is None:
        assert rules.place(*where) == last
    else:
        with pytest.raises(Refusal, match=rules.FAULTS[fault].reason):
            rules.place(*where)

"""What a touch on the play control does, and when it must do nothing."""

import time
from functools import partial

import pytest
from playwright.sync_api import expect

from tests.browser import mind
from tests.browser.line import Line
from tests.browser.phone import catch_up, gather


def plays(phone):
    moves = (message["move"] for message in phone.sent if message["type"] == "move")
    return [move[1] for move in moves if move[0] == "play"]


def touch_at(phone, *offsets_ms):
    """Real touches, stamped this far apart however busy the machine is."""
    box, cdp = mind.control(phone).bounding_box(), phone.context.new_cdp_session(phone.page)
    start = time.time() - max(offsets_ms) / 1000
    for offset in offsets_ms:
        for kind, points in ("Start", [{"x": box["x"] + 20, "y": box["y"] + 60}]), ("End", []):
            event = {"type": f"touch{kind}", "touchPoints": points}
            cdp.send("Input.dispatchTouchEvent", event | {"timestamp": start + offset / 1000})


def test_a_double_tap_plays_one_card(server, phone):
    ana, ben = mind.table_with(server, phone, [36, 37], [90])
    touch_at(ana, 0, 40)
    mind.shows(ben, "The pile: 36 on top")
    catch_up([ana, ben])
    assert (plays(ana), mind.hand(ana)) == ([36], [37])


@pytest.mark.slow
def test_two_deliberate_taps_play_both_before_either_is_answered(server, phone):
    line = Line(ana := phone("Ana"))
    gather(mind.GAME, ana, ben := phone("Ben"))
    mind.deal(server, [ana, ben], [36, 37, 99], [90])
    line.hold("move")
    touch_at(ana, 0, 300)
    assert mind.hand(ana) == [99]
    first, second = line.held
    line.release()
    mind.shows(ben, "The pile: 37 on top")
    assert (first["move"], second["move"]) == (["play", 36], ["play", 37])
    assert [tap["move"] for tap in second["unanswered"]] == [["play", 36]]


@pytest.mark.slow
def test_the_card_has_left_the_hand_before_the_next_frame(server, phone):
    ana, _ = mind.table_with(server, phone, [10, 20], [90])
    label = mind.control(ana).evaluate(
        """(control) => new Promise((resolve) => {
            for (const type of ["pointerdown", "pointerup"])
                control.dispatchEvent(new PointerEvent(type, { bubbles: true, isPrimary: true }));
            requestAnimationFrame(() => resolve(control.ariaLabel));
        })"""
    )
    assert label == "Play 20"


def test_the_earlier_tap_counts_though_it_arrives_later(server, phone):
    line = Line(ana := phone("Ana"))
    gather(mind.GAME, ana, ben := phone("Ben"))
    mind.deal(server, [ana, ben], [41, 98], [43, 99], level=2)
    ben.received.clear()
    line.hold("move")
    mind.touch(ana)
    mind.play(ben, 43)
    line.release()
    expect(ben.page.locator(".mind-height")).to_have_attribute("data-height", "2")
    mind.play(ana, 98)
    mind.shows(ben, "The pile: 98 on top")
    mind.shows(ben, "2 lives")
    events = [e for f in ben.received for e in f.get("match", {}).get("events", ())]
    assert [(e["type"], e["card"]) for e in events] == [("played", card) for card in (43, 41, 98)]


@pytest.mark.slow
def test_a_tap_that_crosses_the_mistake_plays_nothing_else(server, phone):
    line = Line(ana := phone("Ana"))
    gather(mind.GAME, ana, ben := phone("Ben"))
    mind.deal(server, [ana, ben], [10, 60], [50, 70], level=2)
    line.hold("update")
    mind.play(ben, 50)
    # Clear of its bounds, and of the 25 ms within which taps count as simultaneous.
    (tap,) = (sent for sent in ben.sent if sent["type"] == "move")
    ana.until("(latest) => Date.now() > latest + 100", tap["latest"])
    mind.touch(ana)
    line.release()
    ana.sees("A life lost")
    mind.touch(ana)  # The count-in holds this one.
    mind.wait_to_play(ana, 60)
    mind.shows(ana, "1 life")
    assert plays(ana) == [10]


def test_a_mistake_is_called_at_once_even_behind_an_open_sheet(server, phone):
    ana, ben = mind.table_with(server, phone, [10, 60], [50, 70])
    ana.menu()
    mind.play(ben, 50)
    ben.sees("Your 50 came before \u2068Ana\u2069\u2019s 10.")
    expect(ben.page.locator("[data-seat='0'] .mind-chip")).to_have_text("10 skipped")


@pytest.mark.slow
def test_a_tap_while_offline_is_never_sent(server, phone):
    ana, ben = mind.table_with(server, phone, [10], [50])
    ana.context.set_offline(True)
    ana.sees("Reconnecting")
    mind.touch(ana)
    ana.context.set_offline(False)
    mind.get_ready([ana, ben])
    mind.wait_to_play(ana, 10)
    assert plays(ana) == []


@pytest.mark.slow
def test_a_refused_card_comes_back_with_the_reason(server, phone):
    ana, ben = phone("Ana"), phone("Ben")

    def swap_card(page):
        table = page.connect_to_server()
        page.on_message(lambda text: table.send(text.replace('["play",10]', '["play",20]')))

    ana.page.route_web_socket("**/socket", swap_card)
    gather(mind.GAME, ana, ben)
    mind.deal(server, [ana, ben], [10, 20], [50])
    mind.touch(ana)
    ana.sees("Only your lowest card can be played.")
    mind.wait_to_play(ana, 10)


@pytest.mark.slow
def test_extreme_mode_is_blind_until_the_pile_is_turned_over(server, phone):
    ana, ben = phones = mind.table_with(server, partial(phone, moving=True), [10], [20], level=12)
    mind.play_in_order(phones)
    ana.tap("Continue in extreme")
    ben.sees("face down")
    mind.deal(server, phones, [40], [20, 50], level=2)
    mind.play(ana, 40)
    mind.shows(ben, "The pile: 1 card face down")
    mind.play(ben, 20)
    mind.shows(ben, "2 lives")
    mind.play(ben, 50)
    mind.shows(ben, "The pile: 40 on top")
    ben.sees("came before your 20")
    mind.shows(ben, "1 life")
    ben.sees("Level 2 cleared")

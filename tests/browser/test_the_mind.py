"""The Mind on a poor link, on an iPhone's quirks, and for those who need it larger."""

import time
from itertools import combinations

import pytest
from playwright.sync_api import expect

from testkit.relay import Relay
from tests.browser import mind
from tests.browser.legible import ENLARGED, check_enlarged, enlarged
from tests.browser.line import Line
from tests.browser.phone import gather

TOUCH_AT = """(control, when) => {
    for (const type of ["pointerdown", "pointerup"]) {
        const event = new PointerEvent(type, { bubbles: true, isPrimary: true });
        Object.defineProperty(event, "timeStamp", { value: performance.now() + when - Date.now() });
        control.dispatchEvent(event);
    }
}"""
HOUR_MS = 3_600_000
WEBKITS_WAKE_LOCK = """
    window.locks = [];
    let tapped = false;
    addEventListener("pointerup", () => { tapped = true; }, true);
    navigator.wakeLock.request = async () => {
        if (!tapped) throw new DOMException("Permission was denied", "NotAllowedError");
        locks.push({ released: false, release() { this.released = true; } });
        return locks.at(-1);
    };"""
HEART_IS_CLEAR = """() => {
    const level = new Range();
    level.selectNodeContents(document.querySelector(".mind-status p"));
    const heart = document.querySelector(".mind-tally").getBoundingClientRect();
    const words = level.getBoundingClientRect();
    return words.right <= heart.left || words.bottom <= heart.top + 1;
}"""
FRAME = "getComputedStyle(document.querySelector('.mind'), '::after').boxShadow"
GOLD, RED = "rgb(240, 201, 135)", "rgb(240, 72, 95)"


def sent(phone, *move):
    return next(message for message in phone.sent if message.get("move") == list(move))


def sign(phone, seat):
    return phone.page.locator(f"[data-seat='{seat}'] .mind-link")


@pytest.mark.slow
def test_on_lopsided_links_the_first_tap_counts_though_its_stamp_is_later(server, phone):
    with Relay(server.port, 150) as slow_up, Relay(server.port, 150) as slow_down:
        slow_up.skew_ms, slow_down.skew_ms = 130, -130
        ana, ben = phones = [phone("Ana", slow_up.url), phone("Ben", slow_down.url)]
        line = Line(ana)
        gather(mind.GAME, *phones)
        mind.deal(server, phones, [41, 98], [43, 99], level=2, lives=2)
        line.hold("move")
        when = time.time() * 1000
        mind.control(ana).evaluate(TOUCH_AT, when - 30)
        mind.control(ben).evaluate(TOUCH_AT, when)
        mind.shows(ben, "The pile: 43 on top")
        line.release()
        expect(ben.page.locator(".mind-height")).to_have_attribute("data-height", "2")
        assert sent(ana, "play", 41)["at"] > sent(ben, "play", 43)["at"] + 25
        mind.play(ana, 98)
        mind.shows(ben, "The pile: 98 on top")
        view = next(f for f in reversed(ben.received) if "match" in f)["match"]["view"]
        assert (view["pile"], view["lives"]) == ([[0, 41], [1, 43], [0, 98]], 2)
        expect(sign(ben, 0)).to_have_text("Slow link")


@pytest.mark.slow
def test_a_face_down_tap_on_a_silent_link_is_signalled_and_costs_nothing(server, phone):
    with Relay(server.port) as relay:
        ana, ben = phones = [phone("Ana", relay.url), phone("Ben")]
        gather(mind.GAME, *phones, mode="Extreme")
        mind.deal(server, phones, [29], [50])
        relay.silence()
        mind.touch(ana)
        mind.play(ben, 50)
        # She may be back before her heartbeat is missed. Either way the table is told.
        expect(sign(ben, 0).or_(ben.text("phone dropped out")).first).to_be_visible()
        mind.get_ready(phones)
        mind.play(ana, 29)
        ben.sees("Level 1 cleared")
        mind.shows(ben, "2 lives")


@pytest.mark.slow
def test_a_silent_link_shows_at_its_seat_and_moves_nothing(server, phone):
    with Relay(server.port) as relay:
        phones = [phone("Ana", relay.url), phone("Ben")]
        ben = phones[1]
        gather(mind.GAME, *phones)
        mind.deal(server, phones, [29], [50])
        pile = ben.page.locator(".mind-pile").bounding_box()
        relay.silence()
        expect(sign(ben, 0)).to_have_text("No signal")
        assert ben.page.locator(".mind-pile").bounding_box() == pile


def test_a_touch_with_a_wrong_time_plays_its_card_and_so_does_the_next(server, phone):
    ana, ben = mind.table_with(server, phone, [10, 20, 30], [90])
    for card, error_ms in (10, HOUR_MS), (20, -HOUR_MS), (30, 0):
        mind.wait_to_play(ana, card)
        now = time.time() * 1000
        mind.control(ana).evaluate(TOUCH_AT, now + error_ms)
        mind.shows(ben, f"The pile: {card} on top")
        mind.shows(ana, f"The pile: {card} on top")
        stamp = sent(ana, "play", card)
        assert now - HOUR_MS / 2 < stamp["earliest"] <= stamp["latest"] < now + HOUR_MS / 2


@pytest.mark.slow
def test_a_wake_lock_that_was_denied_is_taken_at_the_next_tap_and_only_once(server, phone):
    ana, _ = mind.table_with(server, phone, [10], [90])
    ana.context.add_init_script(WEBKITS_WAKE_LOCK)
    ana.page.reload()
    ana.sees("Paused")
    held = "locks.filter((lock) => !lock.released).length"
    assert ana.page.evaluate(held) == 0
    ana.tap("Ready")
    ana.until(f"() => {held} === 1")
    ana.page.evaluate("locks.forEach((lock) => lock.release())")  # As on a low battery.
    for _ in range(2):
        ana.text("Together, play").click()
        ana.until(f"() => {held} === 1")


@pytest.mark.slow
def test_a_mistake_and_the_count_in_show_with_no_sound_and_no_motion(server, phone):
    ana, ben = mind.table_with(server, phone, [10, 60], [50, 70])
    ana.page.evaluate(
        f"""() => {{
            window.looks = [];
            new MutationObserver(() => {{
                const colour = {FRAME}.match(/rgb\\(.*?\\)|none/)[0];
                const words = document.querySelector(".mind-wait, .mind-go")?.textContent ?? "";
                if (String(looks.at(-1)) !== String([colour, words])) looks.push([colour, words]);
            }}).observe(document.body, {{ subtree: true, childList: true, attributes: true }});
        }}"""
    )
    mind.play(ben, 50)
    ana.until(f"() => looks.some(([colour]) => colour === '{GOLD}') && {FRAME} === 'none'")
    looks = ana.page.evaluate("looks")
    assert looks.index([RED, "Wait"]) < looks.index([GOLD, "Go"])
    assert looks[-1] == ["none", ""]


@pytest.mark.slow
def test_every_moment_of_a_level_can_be_read_and_played_at_200_percent(server, phone):
    hands = [[10, 11, 60], [50, 70], [20, 80], [30, 90]]
    ana, ben, *others = mind.table_with(server, phone, *hands, level=8, lives=4)
    check_enlarged(ana)
    for way in ENLARGED:
        with enlarged(ana, way):
            assert ana.page.evaluate(HEART_IS_CLEAR), way
    mind.play(ben, 50)
    mind.wait_to_play(ana, 60)
    ben.tap("Shuriken")
    ana.sees("Throw a shuriken?")
    check_enlarged(ana)
    ana.tap("Not now")
    ben.tap("Pause")
    ana.sees("Paused")
    check_enlarged(ana)
    mind.deal(server, [ana, ben, *others], [10], [50], [], [], level=2, shurikens=1)
    mind.play(ben, 50)
    ana.sees("Level 2 cleared")
    check_enlarged(ana)


@pytest.mark.slow
def test_every_number_in_a_recap_can_be_read(server, phone):
    ana, ben = mind.table_with(server, phone, range(40, 51), [39, 51], level=11)
    mind.play(ben, 39)
    mind.play(ben, 51)
    ana.sees("Level 11 cleared")
    labels = ana.page.locator(".mind-recap .value").evaluate_all(
        """(labels) => labels.map((label) => {
            const { x, y, width, height } = label.getBBox();
            // A line's box is taller than its digits.
            return [Number(label.textContent), x, x + width, y + height / 6, y + height * 5 / 6];
        })"""
    )
    assert sorted(card for card, *_ in labels) == list(range(39, 52))
    for (_, left, right, top, bottom), other in combinations(labels, 2):
        assert right <= other[1] or other[2] <= left or bottom <= other[3] or other[4] <= top

"""The last release is running and its app is open. Then its server is replaced by this one."""

import sys
from pathlib import Path

import pytest
from playwright.sync_api import expect

from testkit.handset import ENGINE_WITHIN_MS, switch_on
from testkit.server import Server
from tests.browser import fuji_flush, mind, nmbr9
from tests.browser.phone import Phone, gather
from tests.browser.test_days import over_days, tiles

pytestmark = pytest.mark.slow

RELEASED = Path(__file__).parents[2] / "build" / "released"
"""`make test-full` puts it there."""
SCRIPT = "() => document.querySelector('script[type=module]').src"


@pytest.fixture
def old():
    server = Server()
    server.python, server.checkout = str(RELEASED / ".venv/bin/python"), RELEASED
    with server:
        yield server


def upgrade(server):
    assert server.stop() == 0
    server.python, server.checkout = sys.executable, Server.checkout
    server.start()


def play_too_soon(phones):
    mind.get_ready(phones)
    high = max(phones, key=mind.hand)
    mind.play(high, mind.hand(high)[0])


def lose(phones, level):
    """Both lives, from the start of this level."""
    play_too_soon(phones)
    # Skipped cards stay in their hand until its phone has answered, and the life has gone.
    for phone in phones:
        mind.shows(phone, "1 life")
    if level > 1:
        mind.play_in_order(phones)
    play_too_soon(phones)
    for phone in phones:
        phone.sees("of 12 levels cleared")


def place(phone):
    phone.page.locator(".nmbr-loose").wait_for()
    assert nmbr9.take_turn(phone)


def history(phone):
    phone.open().tap("History")
    return phone.page.locator(".games-played").first.locator("li")


def test_a_live_game_a_slow_one_a_save_and_the_history_all_go_on(old, browser, phone, tmp_path):
    with switch_on(browser.browser_type, tmp_path) as context:
        context.add_init_script("navigator.standalone = true")
        ana, ben = Phone(context, old.url, "Ana"), phone("Ben", old.url)
        context.set_default_timeout(ENGINE_WITHIN_MS)
        ana.page.emulate_media(reduced_motion="reduce")
        ana.open().text("Available offline").wait_for()
        released_script = ana.page.evaluate(SCRIPT)

        ana.play_alone(nmbr9.GAME)
        place(ana)
        place(ana)
        save = ana.page.url
        gather(mind.GAME, ana, ben)
        lose([ana, ben], level=1)
        slow = over_days(fuji_flush.GAME, ana, ben)
        ana.tap("Add a bot", "Start")
        ana.sees_own_turn()
        assert fuji_flush.take_turn(ana)
        ben.sees_own_turn()
        bens_hand = fuji_flush.hand(ben)
        gather(mind.GAME, ana, ben)
        mind.get_ready([ana, ben])
        live, hands = ana.code, [mind.hand(ana), mind.hand(ben)]

        upgrade(old)
        # The open pages are still the released app.
        for each in (ana, ben):
            each.sees("Paused")
        mind.get_ready([ana, ben])
        assert [mind.hand(ana), mind.hand(ben)] == hands
        mind.play_in_order([ana, ben])
        mind.shows(ben, "2 lives")
        assert ana.page.evaluate(SCRIPT) == released_script

        # Ana's updates itself at home. Ben's stays as it is.
        ana.page.evaluate("navigator.serviceWorker.ready.then((worker) => { worker.update() })")
        ana.tap("Table menu", "Home, keeping my place")
        ana.until(f"(released) => ({SCRIPT})() !== released", released_script)
        ana.open(f"/t/{live}")
        lose([ana, ben], level=2)

        ben.open()
        tiles(ben).filter(has_text="Your turn").click()
        expect(ben.page.locator("dialog li")).to_contain_text(["Ana"])
        ben.tap("Back to the table")
        assert (ben.code, fuji_flush.hand(ben)) == (slow, bens_hand)
        assert fuji_flush.take_turn(ben)

        ana.page.goto(save)
        ana.wait_until_live()
        place(ana)
        expect(ana.page.locator(".nmbr-board .nmbr-tile")).to_have_count(3)

        for each in (ana, ben):
            expect(history(each)).to_have_count(2)
        history(ana).last.get_by_role("button").or_(history(ana).last.get_by_role("link")).click()
        expect(ana.page.locator(".mind")).to_be_visible()
        assert ana.errors == []

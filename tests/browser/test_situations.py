"""Phones that lock, reload and die, and people who come and go."""

import re

import pytest
from playwright.sync_api import expect

from testkit.relay import Relay
from tests.browser import mind
from tests.browser.phone import gather

pytestmark = pytest.mark.slow

COUNT_WAKE_LOCKS = """window.locks = 0;
navigator.wakeLock.request = async () => { locks++; return { release() {} }; }"""
NOTE_WHY_IT_HANGS_UP = """() => {
    const { close } = WebSocket.prototype;
    window.causes = [];
    WebSocket.prototype.close = function () { causes.push(window.event?.type); close.call(this) };
}"""


def test_a_locked_phone_pauses_the_level_and_returns_to_its_seat(server, phone):
    ana, ben = phone("Ana"), phone("Ben")
    ana.page.add_init_script(COUNT_WAKE_LOCKS)
    gather(mind.GAME, ana, ben)
    mind.deal(server, [ana, ben], [10], [50])
    ana.until("() => locks === 1")
    place = mind.control(ben).bounding_box()
    ana.set_hidden(True)
    ben.sees("is away")
    ben.sees("Paused")
    assert mind.control(ben).bounding_box() == place
    ana.set_hidden(False)
    ana.wait_until_live()
    mind.get_ready([ana, ben])
    mind.play(ana, 10)
    assert ana.page.evaluate("locks") == 2


def test_a_reload_or_a_new_start_needs_no_typing_in_any_phase(server, phone):
    ana, ben = phones = [phone("Ana"), phone("Ben")]
    ben.join(ana.host(mind.GAME))
    ben.page.reload()
    ben.sees("Waiting for")
    ana.tap("Start", "Ready")
    ana.page.reload()
    ana.sees("Waiting for")
    mind.deal(server, phones, [10, 30], [50], lives=1)
    ana.tap("Shuriken")
    ben.page.close()
    ben.new_tab()
    ben.open().page.get_by_role("button", name="Return to The Mind").click()
    assert mind.hand(ben) == [50]
    ben.tap("Not now")
    mind.get_ready(phones)
    mind.play(ben, 50)
    ben.sees("reached level 1")
    ben.page.reload()
    ben.sees("reached level 1")
    ben.open().tap("History")
    expect(ben.page.locator(".games-played li")).to_have_count(2)  # As recent, and as the best.


def test_a_dead_or_cut_link_is_replaced(server, phone):
    with Relay(server.port) as link:
        ana, ben = phones = [phone("Ana", link.url), phone("Ben")]
        gather(mind.GAME, *phones)
        mind.deal(server, phones, [20], [10, 50])
        link.silence()
        ana.set_hidden(True)
        mind.play(ben, 10)
        ana.page.evaluate(NOTE_WHY_IT_HANGS_UP)
        ana.set_hidden(False)
        ana.wait_until_live(ben.version)
        assert ana.page.evaluate("causes[0]") == "visibilitychange", "and not a time-out"
        mind.shows(ana, "The pile: 10 on top")
        version = ana.version
        link.cut()
        ana.wait_until_live(version + 1)
        assert mind.hand(ana) == [20]


def test_the_newest_tab_plays_and_the_older_can_take_over(server, phone):
    ana, ben = mind.table_with(server, phone, [10], [50])
    older = ana.page
    ana.new_tab()
    ana.open(f"/t/{ben.code}")
    assert mind.hand(ana) == [10]
    older.get_by_role("button", name="Take over here").click()
    ana.sees("Open in another tab")
    ana.page.close()
    ana.page = older
    mind.get_ready([ana, ben])
    mind.play(ana, 10)
    assert not ben.text("is away").count()


def test_a_namesake_only_watches_until_the_holder_approves_the_move(server, phone):
    ana, ben = mind.table_with(server, phone, [10], [50])
    other = phone("Ben")
    other.join(ana.code)
    other.sees("You have a seat in the next game")
    assert not mind.control(other).count()
    other.tap("Changed phones?", "Ben")
    ben.tap("Allow")
    assert mind.hand(other) == [50]
    ben.sees("Your seat has moved")


def test_a_latecomer_sits_down_for_the_next_game_under_a_new_host(server, phone):
    ana, ben = mind.table_with(server, phone, [10], [50])
    cleo = phone("Cleo")
    cleo.join(ana.code)
    ana.leave("Leave table", "Leave")
    ana.sees_home()
    assert not ana.text("Return to").count()
    ben.leave("End game", "End it")
    expect(cleo.page.locator(".people .name")).to_have_text(["Ben", "Cleo"])
    ben.tap("Start")
    cleo.tap("Ready")


def test_a_bot_stands_in_until_the_player_takes_the_seat_back(server, phone):
    ana, ben = mind.table_with(server, phone, [10], [99])
    ben.set_hidden(True)
    ana.tap("Let a bot play", "Ready")
    mind.wait_to_play(ana, 10)
    ben.set_hidden(False)
    ben.wait_until_live()
    ben.sees("let a bot play for you")
    ben.tap("Take my seat back")
    mind.wait_to_play(ben, 99)


def test_the_host_runs_the_lobby(phone):
    ana, ben, cleo = phone("Ana"), phone("Ben"), phone("Cleo")
    ana.open().tap("Play")
    ana.page.get_by_label("Your name").fill(ana.name)
    ana.tap("Open a table")
    code = ana.page.locator(".code").inner_text()
    ana.sees("needs 1 more player")
    ben.open().page.get_by_label("Join a table").fill(f"{ana.url}/t/{code}")
    ben.tap("Join")
    ben.give_name()
    with ana.sheet("Options"):
        ana.choose("Extreme")
    ben.sees("face down")
    ana.tap("Add a bot")
    ana.remove("Ben")
    ben.sees("no longer at")
    ana.tap(re.compile("^Options"))
    lock = ana.switch("Lock")
    lock.click()
    expect(lock).to_be_checked()
    cleo.open(f"/t/{code}").sees("This table is locked")
    ana.page.go_back()
    expect(ana.page.locator("dialog")).to_have_count(0)
    expect(ana.page.locator(".people .name")).to_have_count(2)
    ana.page.go_back()
    ana.sees("Return to The Mind")


def test_names_are_text_and_bad_input_is_explained(phone):
    ana, odd = phone(), phone("<b>שלום</b> 🎲")
    odd.open().page.get_by_label("Join a table").fill("hello")
    odd.tap("Join")
    odd.sees("five letters")
    odd.open("/t/ZZZZZ").sees("No such table")
    odd.open(f"/t/{ana.host(mind.GAME)}")
    for name, reason in (" ", "Type a name"), ("x" * 21, "at most 20 characters"):
        odd.page.get_by_label("Your name").fill(name)
        odd.tap("Join the table")
        odd.sees(reason)
        expect(odd.page.get_by_label("Your name")).to_have_value(name.strip())
    odd.give_name()
    expect(ana.page.locator(".people .name").last).to_have_text(odd.name)


def test_a_browser_that_stores_nothing_still_plays(phone):
    ana = phone()
    ana.page.add_init_script("Storage.prototype.setItem = () => { throw new Error('full'); }")
    ana.play_alone(mind.GAME)
    ana.sees("not saving anything")
    ana.tap("Ready")
    assert len(mind.hand(ana)) == 1


def test_plain_http_on_the_wifi_is_enough(server, phone):
    url = f"http://lan.test:{server.port}"
    ana, ben = phones = [phone(name, url, service_workers="allow") for name in ("Ana", "Ben")]
    code = ana.host(mind.GAME)
    assert ana.page.evaluate("isSecureContext") is False
    ana.page.evaluate("addEventListener('copy', () => (window.copied = `${getSelection()}`))")
    ana.tap("Share")
    ana.sees("Copied")
    assert ana.page.evaluate("copied") == f"{url}/t/{code}"
    ben.join(code)
    ana.tap("Start")
    mind.get_ready(phones)
    mind.play_in_order(phones)
    ben.sees("Level 1 cleared")


def test_invitations_carry_the_address_that_other_phones_can_reach(server, phone):
    ana = phone(permissions=["clipboard-read", "clipboard-write"])
    config = {"socketUrl": server.socket_url, "appUrl": "http://lan.test:8000"}
    ana.page.route("**/config.json", lambda route: route.fulfill(json=config))
    code = ana.host(mind.GAME)
    ana.sees("lan.test:8000")
    ana.tap("Share")
    ana.sees("Copied")
    assert ana.page.evaluate("navigator.clipboard.readText()") == f"http://lan.test:8000/t/{code}"


def test_start_counts_when_it_is_tapped_before_a_slow_phone_has_redrawn(phone):
    ana = phone("Ana")
    ana.set_up(mind.GAME)
    ana.page.get_by_role("radio", name="bots").evaluate(
        """async (radio) => {
            radio.click();
            await Promise.resolve();
            document.querySelector(".page-foot .primary").click();
        }"""
    )
    expect(ana.button("Ready")).to_be_visible()

"""The site answers, and its socket does not; or its server cannot save."""

import json

import pytest
from playwright.sync_api import expect

from tacit_aws.ceiling.guard import Status
from testkit.handset import ENGINE_WITHIN_MS
from tests.browser import nmbr9, tower

# While `shut` is stored, the socket is sought where the server refuses the upgrade.
DOOR = """const Real = WebSocket, open = new Set();
window.WebSocket = function (url) {
    const socket = new Real(localStorage.shut ? url.replace("/socket", "/shut.txt") : url);
    return open.add(socket), socket;
};
window.shut = () => { localStorage.shut = 1; open.forEach((socket) => socket.close()); };"""


def with_door(phone, **options):
    ana = phone(**options)
    ana.context.add_init_script(DOOR)
    return ana


def rest(phone):
    """As the guard leaves a stack."""
    told = Status(resting=True).model_dump_json()
    phone.context.route("**/status.json", lambda route: route.fulfill(body=told))
    phone.page.evaluate("shut()")


@pytest.mark.slow
def test_where_websockets_are_blocked_the_app_says_so_and_joins_once_they_are_not(phone):
    code = phone("Ben").host(tower.GAME)
    ana = with_door(phone).open()
    ana.page.evaluate("shut()")
    ana.open(f"/t/{code}").sees("WebSockets seem to be blocked")
    ana.sees("Playing offline")
    ana.check_screen()
    ana.page.evaluate("delete localStorage.shut")
    ana.give_name()


@pytest.mark.slow
def test_a_table_says_that_the_server_is_resting_and_is_there_afterwards(phone):
    ana = with_door(phone)
    code = ana.host(tower.GAME)
    rest(ana)
    ana.sees("The server is resting, and keeps this table")
    ana.page.evaluate("delete localStorage.shut")
    expect(ana.text("The server is resting")).to_be_hidden()
    ana.tap("Add a bot", "Start")
    ana.wait_until_live()
    assert ana.code == code


@pytest.mark.slow
def test_while_the_server_rests_an_installed_app_says_so_and_plays_by_itself(phone):
    ana = with_door(phone, service_workers="allow")
    ana.context.set_default_timeout(ENGINE_WITHIN_MS)
    ana.set_up(nmbr9.GAME)
    ana.until("() => navigator.serviceWorker.controller")
    rest(ana)
    ana.tap("Open a table")
    ana.sees("It has reached its spending limit")
    expect(ana.button("Make available offline")).to_be_visible()
    expect(ana.button("Play on this phone")).to_have_count(0)
    ana.tap("Make available offline")
    ana.button("Play on this phone").wait_for()
    ana.check_screen()
    ana.tap("Play on this phone", "Start")
    ana.page.locator(".nmbr-loose").wait_for()
    assert nmbr9.take_turn(ana)
    assert "/local/" in ana.page.url


class Disk:
    """While it is `full`, whatever would be saved gets the answer that the server then gives."""

    def __init__(self, phone):
        self.full = False
        phone.context.route_web_socket("**/socket", self._stand_between)

    def _stand_between(self, page):
        server = page.connect_to_server()

        def pass_on(text):
            command = json.loads(text)
            if not self.full or command["type"] in ("clock", "ping", "look", "survey"):
                return server.send(text)
            refusal = {"code": "unavailable", "key": "cannot_save", "reason": ""}
            return page.send(json.dumps({"type": "refused", "v": 1, "id": command["id"]} | refusal))

        page.on_message(pass_on)


@pytest.mark.slow
def test_a_server_that_cannot_save_says_so_at_every_step_and_the_seat_is_kept(phone):
    ana, words = phone(), "The server cannot save just now."
    disk = Disk(ana)
    ana.set_up(tower.GAME)
    disk.full = True
    ana.tap("Open a table")
    expect(ana.page.get_by_role("alert")).to_contain_text(words)
    disk.full = False
    ana.tap("Open a table")
    expect(ana.button("Add a bot")).to_be_visible()

    disk.full = True
    ana.tap("Add a bot")
    expect(ana.page.locator(".toast")).to_contain_text(words)
    ana.set_hidden(True)
    ana.set_hidden(False)
    expect(ana.page.locator(".offline")).to_contain_text(words)
    ana.page.reload()
    expect(ana.page.locator(".message")).to_contain_text(words)
    ana.check_screen()
    disk.full = False
    ana.sees("you · host")

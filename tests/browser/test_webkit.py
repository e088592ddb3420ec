"""Each game in WebKitGTK, which stands in for Safari."""

import os
import signal
import socket
import subprocess
import time
from pathlib import Path

import pytest
import requests

from testkit.server import Server
from tests.support.sockets import Socket

pytestmark = pytest.mark.slow

# What to press for a first move: each control that is there, in this order.
FIRST_MOVES = {
    "fuji-flush": (".fuji-hand [aria-disabled=false]", ".fuji-play:enabled"),
    "nmbr9": (".nmbr-skip", ".nmbr-place[aria-disabled=false]"),
    "tower": (".tower-hand .usable", ".tower-choices:not(:has(.move)) button", ".move"),
    "link-o": (".link-hand [aria-disabled=false]", ".link-spot.place", ".link-confirm"),
}


def eventually(attempt):
    deadline = time.monotonic() + 40
    while True:
        try:
            return attempt()
        except requests.RequestException:
            if time.monotonic() > deadline:
                raise
            time.sleep(0.1)


class WebKit:
    """The few WebDriver calls that these tests take."""

    def __init__(self, port, browser):
        self.url = f"http://127.0.0.1:{port}/session"
        options = {"webkitgtk:browserOptions": {"binary": str(browser), "args": ["--automation"]}}
        session = eventually(lambda: self.post("", capabilities={"alwaysMatch": options}))
        self.url += f"/{session['sessionId']}"

    def post(self, path, **body):
        response = requests.post(self.url + path, json=body, timeout=60)
        response.raise_for_status()
        return response.json()["value"]

    def find(self, selector):
        using = "xpath" if selector.startswith("/") else "css selector"
        found = eventually(lambda: self.post("/element", using=using, value=selector))
        return f"/element/{next(iter(found.values()))}"

    def click(self, selector):
        eventually(lambda: self.post(f"{self.find(selector)}/click"))

    def read(self, expression):
        return self.post("/execute/sync", script=f"return {expression}", args=[])


@pytest.fixture
def webkit():
    browser = next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser"), None)
    assert browser, "WebKitGTK is not installed. make test-webkit installs it, or says how to."
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    command = ["xvfb-run", "-a", "dbus-run-session", "WebKitWebDriver", f"--port={port}"]
    with subprocess.Popen(command, start_new_session=True) as driver:
        try:
            yield WebKit(port, browser)
        finally:
            os.killpg(driver.pid, signal.SIGTERM)


def test_a_level_in_webkit(server, webkit):
    with Socket(server.socket_url) as ben:
        ben.ask("create", game="the-mind", name="Ben")
        webkit.post("/url", url=f"{server.url}/t/{ben.table}")
        webkit.post(f"{webkit.find('//input')}/value", text="Ana")
        webkit.click("//button[.='Join the table']")
        webkit.find("//*[@class='code']")
        ben.ask("start")
        ben.move("ready")
        webkit.click("//button[.='Ready']")
        ben.wait(lambda: ben.view["phase"] == "playing")

        playable = ".mind-play[aria-disabled=false]"
        webkit.find(playable)
        label = webkit.read("document.querySelector('.mind-play').getAttribute('aria-label')")
        hers, (his,) = int(label.removeprefix("Play ")), ben.view["hand"]
        if hers < his:
            webkit.click(playable)
            ben.wait(lambda: ben.view["pile"])
        assert ben.move("play", his)["type"] == "done"
        if hers > his:
            webkit.click(playable)
        webkit.find("//h2[.='Level 1 cleared']")
        ben.wait(lambda: ben.view["level"] == 2)
        assert ben.view["lives"] == 2


@pytest.mark.parametrize("game", FIRST_MOVES)
def test_a_move_in_webkit(server, webkit, game):
    webkit.post("/url", url=f"{server.url}/new/{game}")
    webkit.post(f"{webkit.find('//input')}/value", text="Ana")
    webkit.click("//label[contains(b, 'passed round')]")
    for number in range(2, 4 if game == "fuji-flush" else 3):
        field = webkit.find(f"//input[@id=//label[.='Player {number}']/@for]")
        webkit.post(f"{field}/value", text=f"Guest {number}")
    webkit.click("//button[.='Start']")
    webkit.click(".cover .button:enabled")
    webkit.find(FIRST_MOVES[game][0])
    version = webkit.read("document.querySelector('.table').dataset.version")
    for control in FIRST_MOVES[game]:
        if webkit.read(f"document.querySelector('.screen:not([inert]) {control}') !== null"):
            webkit.click(control)
    webkit.find(f".table:not([data-version='{version}']) .cover")


def test_a_game_is_saved_and_resumed_in_webkit_with_the_server_stopped(webkit):
    with Server() as server:
        webkit.post("/url", url=server.url)
        webkit.click("//button[@aria-label='Settings']")
        webkit.click("//button[.='Make available offline']")
        webkit.find("//h2[.='Available offline']")
    webkit.post("/url", url=f"{server.url}/new/the-mind")
    webkit.post(f"{webkit.find('//input')}/value", text="Ana")
    webkit.click("//label[b='With bots']")
    webkit.click("//button[.='Start']")
    webkit.click("//button[.='Ready']")
    webkit.find(".mind-play")
    label = webkit.read("document.querySelector('.mind-play').getAttribute('aria-label')")
    webkit.post("/refresh")
    webkit.find(f".mind-play[aria-label$=' {int(label.split()[-1])}']")

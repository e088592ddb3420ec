"""`make test-webkit`: a level in WebKitGTK, which stands in for Safari."""

import os
import shutil
import signal
import socket
import subprocess
import time
from pathlib import Path

import pytest
import requests

from tests.support.sockets import Socket

HOW = (
    "This needs WebKit's driver and a virtual screen. "
    "On Debian or Ubuntu: sudo apt-get install webkit2gtk-driver xvfb xauth dbus"
)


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
    """The few WebDriver calls that a level takes."""

    def __init__(self, port, browser):
        self.url = f"http://127.0.0.1:{port}/session"
        options = {"webkitgtk:browserOptions": {"binary": str(browser), "args": ["--automation"]}}
        session = eventually(lambda: self.post("", capabilities={"alwaysMatch": options}))
        self.url += f"/{session['sessionId']}"

    def post(self, path, **body):
        response = requests.post(self.url + path, json=body, timeout=60)
        response.raise_for_status()
        return response.json()["value"]

    def find(self, xpath):
        found = eventually(lambda: self.post("/element", using="xpath", value=xpath))
        return f"/element/{next(iter(found.values()))}"

    def click(self, xpath):
        eventually(lambda: self.post(f"{self.find(xpath)}/click"))

    def read(self, expression):
        return self.post("/execute/sync", script=f"return {expression}", args=[])


@pytest.fixture
def webkit():
    browser = next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser"), None)
    if not (
        browser and all(map(shutil.which, ("WebKitWebDriver", "xvfb-run", "dbus-run-session")))
    ):
        pytest.fail(HOW, pytrace=False)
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

        playable = "//button[@class='mind-play'][@aria-disabled='false']"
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

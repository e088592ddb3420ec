"""Firefox and WebKitGTK as Debian ships them, which Playwright cannot drive."""

import os
import re
import signal
import socket
import subprocess
import time
from contextlib import contextmanager
from pathlib import Path
from unittest.mock import patch

import requests
from marionette_driver.errors import MarionetteException
from marionette_driver.marionette import Marionette

from scripts.find_browser import installed_firefox

_PATIENCE_S = 40
# Marionette's own preferences turn off telemetry, updates, push and the like. With these, Firefox
# also looks up no name, and would sooner end than connect beyond loopback.
_NO_NAMES = {"network.dns.disabled": True, "network.trr.mode": 5}
_ONLY_LOOPBACK = {"MOZ_DISABLE_NONLOCAL_CONNECTIONS": "1"}


def _eventually(attempt):
    deadline = time.monotonic() + _PATIENCE_S
    while True:
        try:
            return attempt()
        except (requests.RequestException, MarionetteException):
            if time.monotonic() > deadline:
                raise
            time.sleep(0.1)


def _locator(selector):
    return "xpath" if selector.startswith("/") else "css selector", selector


class Firefox:
    """A selector is XPath if it starts with a slash, and otherwise CSS. Each is waited for."""

    def __init__(self, marionette):
        self.marionette = marionette

    def open(self, url):
        self.marionette.navigate(url)

    def reload(self):
        """Its `refresh` is a hard one, which would pass the service worker by."""
        self.open(self.marionette.get_url())

    def find(self, selector):
        return _eventually(lambda: self.marionette.find_element(*_locator(selector)))

    def click(self, selector):
        _eventually(lambda: self.find(selector).click())

    def type(self, selector, text):
        self.find(selector).send_keys(text)

    def read(self, selector, name):
        return self.find(selector).get_property(name)


class WebKit:
    """The same, by WebDriver."""

    def __init__(self, port, browser):
        self._url = f"http://127.0.0.1:{port}/session"
        options = {"webkitgtk:browserOptions": {"binary": str(browser), "args": ["--automation"]}}
        session = _eventually(lambda: self._post("", capabilities={"alwaysMatch": options}))
        self._url += f"/{session['sessionId']}"

    def open(self, url):
        self._post("/url", url=url)

    def reload(self):
        self._post("/refresh")

    def find(self, selector):
        using, value = _locator(selector)
        found = _eventually(lambda: self._post("/element", using=using, value=value))
        return f"/element/{next(iter(found.values()))}"

    def click(self, selector):
        _eventually(lambda: self._post(f"{self.find(selector)}/click"))

    def type(self, selector, text):
        self._post(f"{self.find(selector)}/value", text=text)

    def read(self, selector, name):
        return self._ask("GET", f"{self.find(selector)}/property/{name}")

    def _post(self, path, **body):
        return self._ask("POST", path, json=body)

    def _ask(self, method, path, **body):
        response = requests.request(method, self._url + path, timeout=60, **body)
        response.raise_for_status()
        return response.json()["value"]


@contextmanager
def firefox(folder):
    """With a new profile in that folder. An error that a page has not caught fails it."""
    program, log = installed_firefox(), folder / "firefox.log"
    assert program, "Firefox is not installed. make test-firefox installs it, or says how to."
    files = {"workspace": str(folder), "gecko_log": str(log)}
    with patch.dict(os.environ, _ONLY_LOOPBACK):
        marionette = Marionette(
            port=0, app="fxdesktop", bin=program, headless=True, prefs=_NO_NAMES, **files
        )
    try:
        marionette.start_session()
        yield Firefox(marionette)
    finally:
        marionette.cleanup()
        marionette.instance = None  # Left until Python ends, its profile prints tracebacks.
    errors = re.findall(r"JavaScript error: (?:http|blob).*", log.read_text())
    assert not errors, errors


@contextmanager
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

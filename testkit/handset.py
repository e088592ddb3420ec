"""Chromium with a profile that outlives it, as a phone's storage outlives its browser."""

import os
import signal
from contextlib import suppress
from pathlib import Path

from playwright.sync_api import BrowserContext, BrowserType, Page

from scripts.find_browser import CHROMIUM_ARGS, find_chromium

ENGINE_WITHIN_MS = 90_000
"""For a download or a start, on a busy machine."""


def switch_on(chromium: BrowserType, profile: Path) -> BrowserContext:
    return chromium.launch_persistent_context(
        profile,
        executable_path=find_chromium(),
        args=CHROMIUM_ARGS,
        viewport={"width": 390, "height": 844},
        has_touch=True,
    )


def kill(context: BrowserContext) -> None:
    """End every process of this browser, with no chance to write anything."""
    assert context.browser is not None
    processes = context.browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")
    for process in processes["processInfo"]:
        with suppress(ProcessLookupError):
            os.kill(process["id"], signal.SIGKILL)
    context.close()


def wait_for_engine(page: Page) -> None:
    """On the home screen, whose settings tell of it. They are left closed."""
    if not page.get_by_role("dialog").count():
        page.get_by_role("button", name="Settings").click()
    page.get_by_role("heading", name="Available offline").wait_for(timeout=ENGINE_WITHIN_MS)
    page.get_by_role("button", name="Close").click()

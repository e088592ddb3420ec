"""What the benchmarks of the screen share: a slow phone, and the time of a frame."""

import json
from collections.abc import Iterator
from contextlib import contextmanager

from playwright.sync_api import Browser, Page, sync_playwright

from scripts.find_browser import CHROMIUM_ARGS, lean_chromium
from testkit.handset import ENGINE_WITHIN_MS

SLOWDOWN = 4
AFTER_PAINT = """(then) => requestAnimationFrame(() =>
    scheduler.postTask(() => then(performance.now()), { priority: "user-blocking" }))"""
"""Calls back once the page has laid out and painted its next frame."""
_WATCH = """(selectors, afterPaint) => {
    window.shown = {};
    new MutationObserver(() => {
        for (const selector of selectors)
            if (!(selector in shown) && document.querySelector(selector)) {
                shown[selector] = 0;
                afterPaint((now) => { shown[selector] = now; });
            }
    }).observe(document, { subtree: true, childList: true, attributes: true });
}"""


@contextmanager
def chromium() -> Iterator[Browser]:
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=lean_chromium(), args=CHROMIUM_ARGS)


@contextmanager
def slow_phone(browser: Browser) -> Iterator[Page]:
    """With nothing in its cache or its storage."""
    with browser.new_context(viewport={"width": 390, "height": 844}, has_touch=True) as context:
        page = context.new_page()
        context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
        yield page


def watch_for(page: Page, *selectors: str) -> None:
    page.add_init_script(f"({_WATCH})({json.dumps(selectors)}, {AFTER_PAINT})")


def seconds_until(page: Page, selector: str) -> float:
    """From the start of the navigation to the first frame that had this in it."""
    shown = page.wait_for_function(
        "(selector) => shown[selector]", arg=selector, polling=500, timeout=ENGINE_WITHIN_MS
    )
    return float(shown.json_value()) / 1000

"""The offline engine: its size, its start in Chromium with the server stopped, and its bots."""

import inspect
import tempfile
from functools import partial
from pathlib import Path
from statistics import median
from urllib.parse import urljoin

from playwright.sync_api import BrowserType, sync_playwright

from bench.screen import seconds_until, watch_for
from bench.size import Size
from testkit import timed_play
from testkit.handset import ENGINE_WITHIN_MS, switch_on, wait_for_engine
from testkit.pyodide import engine_files, in_pyodide
from testkit.server import Server

_TAKES_TAPS = ".mind-ready[aria-disabled=false]"
_LIVE = ".table[data-live=true]"
_HOME = ".home"
_BOTS = """
import js

def process_time():  # Pyodide's own is the clock on the wall.
    used = js.process.cpuUsage()
    return (used.user + used.system) / 1e6

def measure(decks, games):
    figures = measure_sprawl()
    for game in FOR_A_SCORE:
        alone = [play_alone(game, "hard", seed) for seed in range(decks)]
        figures |= think_figures(f"{key_of(game)}_bot", alone)
    others = [play_one_against(g, "hard", "medium", n) for g in FOR_A_WIN for n in range(games)]
    return figures | think_figures("other_bots", others)
"""


def measure(size: Size) -> dict[str, float]:
    sizes = {path.stem: path.stat().st_size for path in engine_files()}
    with sync_playwright() as playwright, tempfile.TemporaryDirectory() as profile:
        url = _save_a_game(playwright.chromium, Path(profile))
        opening = partial(_open_s, playwright.chromium, Path(profile))
        starts = [
            (*opening(url, _TAKES_TAPS, _LIVE), *opening(urljoin(url, "/"), _HOME))
            for _ in range(size.pick(5, quick=1))
        ]
    view, engine, home = map(median, zip(*starts, strict=True))
    return {
        "offline_download_mb": sum(sizes.values()) / 1e6,
        "offline_core_mb": sizes["core.zip"] / 1e6,
        "offline_first_view_s": view,
        "offline_home_s": home,
        "offline_engine_up_s": engine,
        **_bots(size),
    }


def _bots(size: Size) -> dict[str, float]:
    decks, games = size.pick((3, 2), quick=(1, 1))
    figures = in_pyodide(inspect.getsource(timed_play) + _BOTS, f"measure({decks}, {games})")
    return {f"offline_{key}": figure for key, figure in figures.items()}


def _save_a_game(chromium: BrowserType, profile: Path) -> str:
    with Server() as server, switch_on(chromium, profile) as context:
        page = context.new_page()
        page.goto(server.url)
        page.get_by_role("button", name="Settings").click()
        page.get_by_role("button", name="Make available offline").click()
        wait_for_engine(page)
        page.goto(f"{server.url}/new/the-mind")
        page.get_by_label("Your name").fill("Ana")
        page.get_by_role("radio", name="With bots").click()
        page.get_by_role("button", name="Start").click()
        page.wait_for_url("**/local/*", timeout=ENGINE_WITHIN_MS)
        return page.url


def _open_s(chromium: BrowserType, profile: Path, url: str, *selectors: str) -> list[float]:
    """From opening the page, in a browser just started, to each of these being drawn."""
    with switch_on(chromium, profile) as context:
        page = context.new_page()
        watch_for(page, *selectors)
        page.goto(url)
        return [seconds_until(page, selector) for selector in selectors]

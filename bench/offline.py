"""The offline engine: its size, its start in Chromium with the server stopped, and its bots."""

import tempfile
from pathlib import Path
from statistics import median

from playwright.sync_api import BrowserType, sync_playwright

from bench.screen import seconds_until, watch_for
from testkit.handset import ENGINE_WITHIN_MS, switch_on, wait_for_engine
from testkit.pyodide import engine_files, in_pyodide
from testkit.server import Server

STARTS = 5
DECKS = 3
GAMES = 2
_TAKES_TAPS = ".mind-ready[aria-disabled=false]"
_LIVE = ".table[data-live=true]"
_BOTS = f"""
import js
from tacit.games import fuji_flush, link_o, tower

def process_time():  # Pyodide's own is the clock on the wall.
    used = js.process.cpuUsage()
    return (used.user + used.system) / 1e6

alone = [play(nmbr9.GAME, ["hard"], seed) for seed in range({DECKS})]
games = fuji_flush.GAME, link_o.GAME, tower.GAME
others = [play_one_against(g, "hard", "medium", n) for g in games for n in range({GAMES})]
figures = think_figures("nmbr9_bot", alone) | think_figures("other_bots", others) | measure_sprawl()
"""


def measure() -> dict[str, float]:
    sizes = {path.stem: path.stat().st_size for path in engine_files()}
    with sync_playwright() as playwright, tempfile.TemporaryDirectory() as profile:
        url = _save_a_game(playwright.chromium, Path(profile))
        starts = [_resume_s(playwright.chromium, Path(profile), url) for _ in range(STARTS)]
    return {
        "offline_download_mb": sum(sizes.values()) / 1e6,
        "offline_core_mb": sizes["core.zip"] / 1e6,
        "offline_first_view_s": median(view for view, _ in starts),
        "offline_engine_up_s": median(engine for _, engine in starts),
        **measure_bots(),
    }


def measure_bots() -> dict[str, float]:
    figures = in_pyodide(Path(__file__).with_name("playing.py").read_text() + _BOTS, "figures")
    return {f"offline_{key}": figure for key, figure in figures.items()}


def _save_a_game(chromium: BrowserType, profile: Path) -> str:
    with Server() as server, switch_on(chromium, profile) as context:
        page = context.new_page()
        page.goto(server.url)
        page.get_by_role("button", name="Make available offline").click()
        wait_for_engine(page)
        page.goto(f"{server.url}/new/the-mind")
        page.get_by_label("Your name").fill("Ana")
        page.get_by_role("radio", name="With bots").click()
        page.get_by_role("button", name="Start").click()
        page.wait_for_url("**/local/*", timeout=ENGINE_WITHIN_MS)
        return page.url


def _resume_s(chromium: BrowserType, profile: Path, url: str) -> tuple[float, float]:
    """From opening the page, in a browser just started: to taking taps, and to the engine."""
    with switch_on(chromium, profile) as context:
        page = context.new_page()
        watch_for(page, _TAKES_TAPS, _LIVE)
        page.goto(url)
        return seconds_until(page, _TAKES_TAPS), seconds_until(page, _LIVE)

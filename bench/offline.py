"""The offline engine: its size, its start in Chromium with the server stopped, and its bots."""

import tempfile
from pathlib import Path
from statistics import median

from playwright.sync_api import BrowserType, sync_playwright

from testkit.handset import ENGINE_WITHIN_MS, switch_on, wait_for_engine
from testkit.pyodide import engine_files, in_pyodide
from testkit.server import Server

STARTS = 5
DECKS = 20
GAMES = 20
_FIRST_VIEW = """() =>
    document.querySelector(".table[data-live=true]:not(:has(.fetching))") && performance.now()"""
_SLOWEST_BOT = f"""
def slowest_ms(game):
    times, bot = [], game.bot
    def timed(view, rng):
        started = perf_counter()
        move = bot(view, rng)
        times.append(_ms_since(started))
        return move
    game.bot = timed
    measure_against_random(game, {GAMES})
    return max(times)
"""


def measure() -> dict[str, float]:
    sizes = {path.stem: path.stat().st_size for path in engine_files()}
    with sync_playwright() as playwright, tempfile.TemporaryDirectory() as profile:
        url = _save_a_game(playwright.chromium, Path(profile))
        starts = [_resume_s(playwright.chromium, Path(profile), url) for _ in range(STARTS)]
    nmbr9, others = in_pyodide(
        Path(__file__).with_name("bots.py").read_text() + _SLOWEST_BOT,
        f"[measure_nmbr9({DECKS}), max(slowest_ms(g.GAME) for g in (fuji_flush, tower, link_o))]",
    )
    return {
        "offline_download_mb": sum(sizes.values()) / 1e6,
        "offline_core_mb": sizes["core.zip"] / 1e6,
        "offline_first_view_s": median(starts),
        "offline_nmbr9_bot_think_ms_p50": nmbr9["nmbr9_bot_think_ms_p50"],
        "offline_nmbr9_bot_think_ms_max": nmbr9["nmbr9_bot_think_ms_max"],
        "offline_other_bots_think_ms_max": others,
    }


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


def _resume_s(chromium: BrowserType, profile: Path, url: str) -> float:
    """From opening the page, in a browser just started, to a table that takes taps."""
    with switch_on(chromium, profile) as context:
        page = context.new_page()
        page.goto(url)
        shown = page.wait_for_function(_FIRST_VIEW, timeout=ENGINE_WITHIN_MS)
        return float(shown.json_value()) / 1000

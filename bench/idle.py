"""What a board costs while it waits for its player and nothing happens."""

import time

from playwright.sync_api import Browser

from bench.frames import traced
from bench.screen import chromium
from bench.size import Size
from bench.touching import seated
from tacit.games.registry import GAME_IDS
from testkit.server import Server

SETTLING_S = 13
"""Longer than any tip or pointing finger lasts."""


def measure(size: Size) -> dict[str, float]:
    with Server() as server, chromium() as browser:
        busy, frames = zip(*(_wait(browser, server, game, size) for game in GAME_IDS), strict=True)
    return {"idle_cpu_share": max(busy), "idle_frames": max(frames)}


def _wait(browser: Browser, server: Server, game: str, size: Size) -> tuple[float, int]:
    """The share of the time that the page's main thread worked, and the frames that it drew."""
    with seated(browser, server, server.url, game, "") as player:
        turns = player.turns()
        player.move(next(turns))
        next(turns)
        device = player.page.context.new_cdp_session(player.page)
        device.send("Performance.enable")

        def worked_s() -> float:
            metrics = device.send("Performance.getMetrics")["metrics"]
            return float(next(each["value"] for each in metrics if each["name"] == "TaskDuration"))

        player.wait(SETTLING_S)
        with traced(player.page) as trace:
            before, start = worked_s(), time.monotonic()
            player.wait(size.pick(5, quick=1))
            share = (worked_s() - before) / (time.monotonic() - start)
    return share, len(trace.frames)

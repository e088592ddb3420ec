"""Whole games at full tables, by touch on a slow phone: how soon and how smoothly it draws."""

import time
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import pairwise
from math import ceil, cos, inf, sin, tau
from statistics import mean, median
from typing import Any, NamedTuple

from playwright.sync_api import Browser

from bench.frames import Frame, Trace, traced
from bench.screen import chromium, slow_phone
from bench.size import Size
from bench.touching import BETWEEN_TAPS_S, WATCHED_MS, Finger, Player, seated
from tacit.games.registry import GAME_IDS
from testkit.server import Server
from tests.support.games import folder_of

LEAST_REPORTED_MS = 16
DRAG = [(195 + 100 * cos(n * tau / 90), 420 + 100 * sin(n * tau / 90)) for n in range(180)]

_RECORD = f"""
    window.noted = {{ touches: [], events: [], moves: [] }};
    addEventListener("pointerdown", (event) => noted.touches.push(event.timeStamp), true);
    new PerformanceObserver((list) => {{
        for (const {{ interactionId, startTime, duration }} of list.getEntries())
            if (interactionId) noted.events.push([startTime, duration]);
    }}).observe({{ type: "event", durationThreshold: {LEAST_REPORTED_MS} }});
    window.WebSocket = class extends WebSocket {{
        send(text) {{
            super.send(text);
            const {{ move }} = JSON.parse(text);
            if (move && !["seen", "behind"].includes(move[0]))
                noted.moves.push(noted.touches.at(-1));
        }}
    }};
"""
_BUTTON = """<button style="width: 100vw; height: 90vh"
    onclick="style.background = `hsl(${performance.now()} 50% 50%)`">"""


class Tap(NamedTuple):
    touched_ms: float
    painted_ms: float
    """From the touch or its release, whichever waited longer, to the frame that answered it."""
    with_hold_ms: float
    """The same, with the time for which DevTools kept it from the page."""


@dataclass
class Timings:
    taps: list[Tap] = field(default_factory=list)
    after_moves: list[Frame] = field(default_factory=list)
    in_drags: list[Frame] = field(default_factory=list)


def measure(size: Size) -> dict[str, float]:
    games, floor = {game: Timings() for game in GAME_IDS}, []
    taps = size.pick(200, quick=10)
    with Server() as server, chromium() as browser:
        for game, timings in games.items():
            floor += _floor(browser, server, taps // len(games))
            while len(timings.taps) < taps:
                _play(browser, server, game, timings, taps, size.pick(20, quick=2))
    worst = max(_p95(tap.painted_ms for tap in each.taps) for each in games.values())
    worst_held = max(_p95(tap.with_hold_ms for tap in each.taps) for each in games.values())
    least = _p95(tap.painted_ms for tap in floor)
    figures = {
        "tap_to_paint_ratio_p95": worst / least,
        "tap_to_paint_ms_p95": worst,
        "tap_to_paint_ms_p95_floor": least,
        "tap_to_paint_ms_p95_with_hold": worst_held,
        "tap_to_paint_ms_p95_floor_with_hold": _p95(tap.with_hold_ms for tap in floor),
        "dropped_frames_busiest": max(_dropped(each.after_moves) for each in games.values()),
        "dropped_frames_nmbr9_drag": mean(not frame.whole for frame in games["nmbr9"].in_drags),
        "frames_nmbr9_drag": len(games["nmbr9"].in_drags),
    }
    for game, each in games.items():
        key = folder_of(game)
        figures[f"taps_{key}"] = len(each.taps)
        figures[f"tap_to_paint_ms_p50_{key}"] = median(tap.painted_ms for tap in each.taps)
        figures[f"tap_to_paint_ms_p95_{key}"] = _p95(tap.painted_ms for tap in each.taps)
        figures[f"frames_{key}"] = len(each.after_moves)
        figures[f"dropped_frames_{key}"] = _dropped(each.after_moves)
    return figures


def _play(
    browser: Browser, server: Server, game: str, timings: Timings, taps: int, drag_at: int
) -> None:
    """One game, or as much of it as makes up the taps. NMBR 9's tile `drag_at` is dragged."""
    drag = (0.0, 0.0)
    with seated(browser, server, server.url, game, _RECORD) as player, traced(player.page) as trace:
        page = player.page
        for turn, version in enumerate(player.turns(), 1):
            if game == "nmbr9" and turn == drag_at:
                drag = _drag(player)
            player.move(version)
            if len(timings.taps) + page.evaluate("noted.touches.length") > taps:
                break
        page.wait_for_timeout(WATCHED_MS)
        noted = page.evaluate("noted")
    timings.taps += [tap for tap in _taps(noted, trace) if not drag[0] <= tap.touched_ms < drag[1]]
    timings.in_drags += trace.between(*drag)
    for touched in noted["moves"]:
        timings.after_moves += trace.between(touched, touched + WATCHED_MS)


def _floor(browser: Browser, server: Server, taps: int) -> list[Tap]:
    """The same taps on a page that has only a button, which changes its colour."""
    with slow_phone(browser) as page:
        page.route(server.url, lambda route: route.fulfill(body=_BUTTON, content_type="text/html"))
        page.add_init_script(_RECORD)
        page.goto(server.url)
        finger = Finger(page)
        with traced(page) as trace:
            for _ in range(taps):
                time.sleep(BETWEEN_TAPS_S)
                finger.tap((100, 100))
            page.wait_for_timeout(WATCHED_MS)
        return list(_taps(page.evaluate("noted"), trace))


def _taps(noted: dict[str, Any], trace: Trace) -> Iterator[Tap]:
    """The browser does not report the very quickest, which count as the least that it does."""
    for touched, next_touched in pairwise([*noted["touches"], inf]):
        own = [(at, ms) for at, ms in noted["events"] if touched <= at + 0.5 < next_touched]
        painted = max([LEAST_REPORTED_MS, *(ms - trace.held_ms(at) for at, ms in own)])
        yield Tap(touched, painted, max([LEAST_REPORTED_MS, *(ms for _, ms in own)]))


def _drag(player: Player) -> tuple[float, float]:
    """Carries the last tile round and round over a full board."""
    player.page.wait_for_timeout(1000)
    began = player.page.evaluate("performance.now()")
    player.finger.drag(DRAG)
    return began, player.page.evaluate("performance.now()")


def _dropped(frames: list[Frame]) -> float:
    return mean(frame.dropped for frame in frames)


def _p95(values: Iterable[float]) -> float:
    ordered = sorted(values)
    return ordered[ceil(0.95 * len(ordered)) - 1]

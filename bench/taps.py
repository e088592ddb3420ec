"""Whole games at full tables, by touch on a slow phone: how soon and how smoothly it draws."""

import time
from dataclasses import dataclass, field, replace
from itertools import pairwise
from math import ceil, cos, sin, tau
from statistics import median

from playwright.sync_api import Browser, Page

from bench.screen import AFTER_PAINT, chromium, slow_phone
from bench.seats import Seats
from tacit.games.registry import GAME_IDS, find_game
from tacit.tables.storing import write_table
from testkit.server import Server

CONTROLS = {
    "the-mind": [".mind-ready[aria-disabled=false]", ".mind-play[aria-disabled=false]"],
    "nmbr9": [".nmbr-place[aria-disabled=false]", ".nmbr-skip"],
    "fuji-flush": [".fuji-play:enabled", ".fuji.mine .fuji-hand [aria-disabled=false]"],
    "tower": [".tower-choices .move", ".tower-choices button", ".tower-hand .usable"],
    "link-o": [
        ".link-scoring .button",
        ".link-confirm:enabled",
        ".link-spot.place",
        "button.link-bag",
        ".link-hand [aria-disabled=false]",
    ],
}
"""The first of these that is on top is touched, again and again, until a move is made."""
LEAST_TAPS = 20
BETWEEN_TAPS_S = 0.2
WATCHED_MS = 400
FRAME_MS = 1000 / 60
LEAST_REPORTED_MS = 16
MIND_FROM_LEVEL = 5
DRAG_STEPS = 180

_RECORD = f"""
    window.noted = {{ touches: [], answers: {{}}, handled: {{}},
        moves: [], versions: [], frames: [] }};
    addEventListener("pointerdown", (event) => noted.touches.push(event.timeStamp), true);
    new PerformanceObserver((list) => {{
        for (const {{ interactionId, startTime, duration, processingEnd }} of list.getEntries()) {{
            const touch = noted.touches.findLastIndex((time) => time <= startTime + 0.5);
            if (!interactionId) continue;
            noted.answers[touch] = Math.max(noted.answers[touch] ?? 0, duration);
            noted.handled[touch] = Math.max(noted.handled[touch] ?? 0, processingEnd - startTime);
        }}
    }}).observe({{ type: "event", durationThreshold: {LEAST_REPORTED_MS} }});
    window.WebSocket = class extends WebSocket {{
        send(text) {{
            super.send(text);
            const {{ id, move }} = JSON.parse(text), touch = noted.touches.length - 1;
            if (!move || ["seen", "behind"].includes(move[0])) return;
            this.addEventListener("message", ({{ data }}) => {{
                const version = data.includes(id) && JSON.parse(data).version;
                if (version) noted.moves.push([touch, version]);
            }});
        }}
    }};
    new MutationObserver(([{{ target }}]) => {{
        const version = Number(target.dataset.version);
        ({AFTER_PAINT})((now) => noted.versions.push([version, now]));
    }}).observe(document, {{ subtree: true, attributeFilter: ["data-version"] }});
    requestAnimationFrame(function tick(now) {{
        noted.frames.push(now);
        requestAnimationFrame(tick);
    }});
"""
_BUTTON = """<button style="width: 100vw; height: 90vh"
    onclick="style.background = `hsl(${performance.now()} 50% 50%)`">"""
_COUNTED_IN = """() => !document.querySelector(".mind-play[aria-label^=Wait]")"""
_POINT = """([selectors, version]) => {
    if (!(document.querySelector(".table")?.dataset.version >= version)) return;
    for (const selector of selectors)
        for (const control of document.querySelectorAll(selector)) {
            const { x, y, width, height } = control.getBoundingClientRect();
            const point = [x + width / 2, y + height / 2];
            if (control.contains(document.elementFromPoint(...point))) return point;
        }
}"""


@dataclass
class Timings:
    answered_ms: list[float] = field(default_factory=list)
    handled_ms: list[float] = field(default_factory=list)
    moved_ms: list[float] = field(default_factory=list)
    dropped_after_move: list[float] = field(default_factory=list)
    dropped_in_drag: list[float] = field(default_factory=list)


def measure() -> dict[str, float]:
    games = {game: Timings() for game in GAME_IDS}
    with Server() as server, chromium() as browser:
        for game, timings in games.items():
            while len(timings.answered_ms) < LEAST_TAPS:
                _play(browser, server, game, timings)
        floor = _floor(browser, server)
    figures = {
        "tap_to_paint_ms_p95_floor": _p95(floor),
        "tap_to_paint_ms_p95": max(_p95(each.answered_ms) for each in games.values()),
        "tap_to_move_ms_p95": max(_p95(each.moved_ms) for each in games.values()),
        "dropped_frames_nmbr9_drag": max(games["nmbr9"].dropped_in_drag),
        "dropped_frames_busiest": max(median(each.dropped_after_move) for each in games.values()),
    }
    for game, each in games.items():
        key = game.replace("-", "_")
        figures[f"taps_{key}"] = len(each.answered_ms)
        figures[f"tap_to_paint_ms_p95_{key}"] = _p95(each.answered_ms)
        figures[f"tap_to_paint_ms_p50_{key}"] = median(each.answered_ms)
        figures[f"tap_handled_ms_p95_{key}"] = _p95(each.handled_ms)
        figures[f"tap_to_move_ms_p95_{key}"] = _p95(each.moved_ms)
        figures[f"dropped_frames_{key}"] = median(each.dropped_after_move)
        figures[f"dropped_frames_max_{key}"] = max(each.dropped_after_move)
    return figures


def _play(browser: Browser, server: Server, game: str, timings: Timings) -> None:
    mine = find_game(game).info.max_seats - 1
    with Seats(server, game, mine) as seats, slow_phone(browser) as page:
        page.add_init_script(_RECORD)
        _sit_down(page, f"{server.url}/t/{seats.code}")
        seats.ask(0, "start")
        if game == "the-mind":
            _skip_levels(seats)
        dragged = None
        while True:
            version, table = seats.look()
            if not table.playing:
                break
            seat, move = seats.next_move(table)
            if game == "the-mind" and move[0] == "play":
                _wait_until_shown(page, version)
                page.wait_for_function(_COUNTED_IN)
            if seat != mine:
                seats.move(table, seat, move)
                continue
            _wait_until_shown(page, version)
            if game == "nmbr9" and not dragged and page.evaluate("noted.moves.length") == 19:
                dragged = page.evaluate("noted.touches.length")
                timings.dropped_in_drag.append(_drag(page))
            time.sleep(BETWEEN_TAPS_S)
            while seats.look()[0] == version:
                point = page.wait_for_function(_POINT, arg=[CONTROLS[game], version], polling=100)
                page.touchscreen.tap(*point.json_value())
                time.sleep(BETWEEN_TAPS_S)
            time.sleep(WATCHED_MS / 1000 - BETWEEN_TAPS_S)
        page.wait_for_timeout(WATCHED_MS)
        noted = page.evaluate("noted")

    timings.answered_ms += [
        noted["answers"].get(str(touch), LEAST_REPORTED_MS)
        for touch in range(len(noted["touches"]))
        if touch != dragged
    ]
    timings.handled_ms += [ms for touch, ms in noted["handled"].items() if int(touch) != dragged]
    for touch, version in noted["moves"]:
        touched = noted["touches"][touch]
        shown = min(when for drawn, when in noted["versions"] if drawn >= version)
        timings.moved_ms.append(shown - touched)
        timings.dropped_after_move.append(_dropped(noted["frames"], touched, touched + WATCHED_MS))


def _floor(browser: Browser, server: Server) -> list[float]:
    """The same taps on a page that has only a button, which changes its colour."""
    with slow_phone(browser) as page:
        page.route(server.url, lambda route: route.fulfill(body=_BUTTON, content_type="text/html"))
        page.add_init_script(_RECORD)
        page.goto(server.url)
        for _ in range(2 * LEAST_TAPS):
            page.touchscreen.tap(100, 100)
            time.sleep(BETWEEN_TAPS_S)
        answers = page.evaluate("noted.answers")
    return [answers.get(str(touch), LEAST_REPORTED_MS) for touch in range(2 * LEAST_TAPS)]


def _sit_down(page: Page, url: str) -> None:
    page.goto(url)
    page.get_by_label("Your name").fill("Ana")
    page.keyboard.press("Enter")
    page.get_by_role("button", name="Table menu").wait_for()


def _skip_levels(seats: Seats) -> None:
    """Each level begins with a count-in, and the early ones have few cards."""
    stored, (_, table) = seats.store.load(seats.code), seats.look()
    assert stored is not None
    assert table.match is not None
    table.match.live.state = replace(table.match.live.state, level=MIND_FROM_LEVEL)
    changed = stored._replace(version=stored.version + 1, text=write_table(table))
    seats.store.save(seats.code, changed)


def _wait_until_shown(page: Page, version: int) -> None:
    shown = "(version) => document.querySelector('.table')?.dataset.version >= version"
    page.wait_for_function(shown, arg=version)


def _drag(page: Page) -> float:
    """Carries the last tile round and round over a full board, with a touch for each frame."""
    device = page.context.new_cdp_session(page)
    page.wait_for_timeout(1000)
    began, start = page.evaluate("performance.now()"), time.monotonic()
    for step in range(DRAG_STEPS):
        point = {"x": 195 + 100 * cos(step * tau / 90), "y": 420 + 100 * sin(step * tau / 90)}
        kind = "touchMove" if step else "touchStart"
        device.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [point]})
        time.sleep(max(0, start + (step + 1) * FRAME_MS / 1000 - time.monotonic()))
    ended, frames = page.evaluate("[performance.now(), noted.frames]")
    device.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    return _dropped(frames, began, ended)


def _dropped(frames: list[float], start: float, end: float) -> float:
    """The share of the frames due in this time, at 60 a second, that the page did not draw."""
    gaps = [round((b - a) / FRAME_MS) for a, b in pairwise(frames) if b > start and a < end]
    return sum(max(gap - 1, 0) for gap in gaps) / sum(gaps)


def _p95(values: list[float]) -> float:
    return sorted(values)[ceil(0.95 * len(values)) - 1]

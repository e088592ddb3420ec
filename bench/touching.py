"""A slow phone with a full history, which plays its seat at a full table by touch."""

import json
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

from playwright.sync_api import Browser, Page

from bench.screen import slow_phone
from bench.seats import Seats
from tacit.games.registry import GAME_IDS, find_game
from tacit.tables.storing import write_table
from testkit.server import Server
from tests.browser.games import controls

Point = tuple[float, float]

PRESSED_FRAMES = 3
BETWEEN_TAPS_S = 0.2
WATCHED_MS = 400
"""After a tap that moves, nobody else moves for this long."""
MOST_TAPS = 20
MIND_FROM_LEVEL = 5
RESULTS_KEPT = 2000
# Playwright otherwise asks at every frame, and so would call for frames itself.
POLL_MS = 50

_SHOWN = "(version) => document.querySelector('.table')?.dataset.version >= version"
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


class Finger:
    """Unlike Playwright's, it stays down for a moment, and does not wait for the page."""

    def __init__(self, page: Page) -> None:
        self._device = page.context.new_cdp_session(page)
        self._device.send("Emulation.setEmitTouchEventsForMouse", {"enabled": True})

    def tap(self, point: Point) -> None:
        self.drag([point] * PRESSED_FRAMES)

    def drag(self, points: list[Point]) -> None:
        """A point a frame, however far behind the page falls."""
        start = time.monotonic()
        for step, point in enumerate(points):
            if not step or point != points[step - 1]:
                self._send("mouseMoved" if step else "mousePressed", point)
            time.sleep(max(0, start + (step + 1) / 60 - time.monotonic()))
        self._send("mouseReleased", points[-1])

    def _send(self, kind: str, point: Point) -> None:
        touch = {"type": kind, "x": round(point[0]), "y": round(point[1]), "button": "left"}
        self._device.send("Input.emulateTouchFromMouseEvent", touch)


class Player:
    def __init__(self, page: Page, seats: Seats, game: str) -> None:
        self.page, self._seats, self._game = page, seats, game
        self.finger = Finger(page)

    def turns(self) -> Iterator[int]:
        """Plays the other seats at once, and yields the version at each of the phone's turns."""
        while True:
            version, table = self._seats.look()
            if not table.playing:
                return
            seat, move = self._seats.next_move(table)
            mine, timed = seat == self._seats.count, self._game == "the-mind" and move[0] == "play"
            if mine or timed:
                self.page.wait_for_function(_SHOWN, arg=version, polling=POLL_MS)
            if timed:
                self.page.wait_for_function(_COUNTED_IN, polling=POLL_MS)
            if mine:
                yield version
            else:
                self._seats.move(table, seat, move)

    def move(self, version: int) -> None:
        time.sleep(BETWEEN_TAPS_S)
        for _ in range(MOST_TAPS):
            wanted = [controls(self._game), version]
            point = self.page.wait_for_function(_POINT, arg=wanted, polling=POLL_MS)
            self.finger.tap(point.json_value())
            time.sleep(BETWEEN_TAPS_S)
            if self._seats.look()[0] != version:
                return time.sleep(WATCHED_MS / 1000 - BETWEEN_TAPS_S)
        raise RuntimeError(f"{MOST_TAPS} taps made no move in {self._game}.")

    def wait(self, seconds: int) -> None:
        """Nobody moves, but the other seats keep up their heartbeats."""
        for _ in range(seconds):
            time.sleep(1)
            self._seats.look()


@contextmanager
def seated(browser: Browser, server: Server, url: str, game: str, script: str) -> Iterator[Player]:
    """In the last seat of a game just begun. `script` runs before the app, which is at `url`."""
    others = find_game(game).info.max_seats - 1
    with Seats(server, game, others) as seats, slow_phone(browser) as page:
        page.add_init_script(f"localStorage['tacit.results'] = {json.dumps(_full_history())}")
        page.add_init_script(script)
        page.goto(f"{url}/t/{seats.code}")
        page.get_by_label("Your name").fill("Ana")
        page.keyboard.press("Enter")
        page.get_by_role("button", name="Table menu").wait_for()
        seats.ask(0, "start")
        if game == "the-mind":
            _skip_levels(seats)
        page.locator(".playfield").wait_for()
        yield Player(page, seats, game)


def _full_history() -> str:
    """As many results as a phone keeps, all from tables like those that are played here."""
    results = []
    for number in range(RESULTS_KEPT):
        game = GAME_IDS[number % len(GAME_IDS)]
        info = find_game(game).info
        names = [f"Player {seat + 1}" for seat in range(info.max_seats)]
        result = {"id": f"OLD/{number}", "when": RESULTS_KEPT - number, "dated": True}
        result |= {"game": game, "mode": info.modes[0], "names": names, "seat": 0}
        results.append(result | {"won": True, "winners": names[:1], "score": number % 97})
    return json.dumps({"format": 1, "data": results})


def _skip_levels(seats: Seats) -> None:
    """Each level begins with a count-in, and the early ones have few cards."""
    stored, (_, table) = seats.store.load(seats.code), seats.look()
    assert stored is not None
    assert table.match is not None
    table.match.live.state = replace(table.match.live.state, level=MIND_FROM_LEVEL)
    changed = stored._replace(version=stored.version + 1, text=write_table(table))
    seats.store.save(seats.code, changed)

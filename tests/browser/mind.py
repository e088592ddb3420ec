"""The Mind, as a phone's screen shows it."""

import time
from dataclasses import replace
from weakref import WeakKeyDictionary

from playwright.sync_api import expect

from tacit.games.the_mind.live import Live, Stop
from testkit.people import Habits
from tests.browser.phone import catch_up, gather
from tests.browser.rig import rigged
from tests.support.mind import played_with

GAME = "the-mind"
CHOOSE = []
HAND = ".mind-controls .card"
KEEP_THE_HAND = ["seen", "behind", "ready"]
CONTROLS = [".mind-ready[aria-disabled=false]", ".mind-play[aria-disabled=false]"]
HAS_TIPS = True
NAMES = ("Ana", "Ben", "Cleo", "Dev")
_DELIBERATE_S = 0.17
"""A phone takes two touches any closer than this for a double tap."""
_touched = WeakKeyDictionary()


class Thumbs:
    """Touches on a phone's glass, at shares of its width and height. Their times are given."""

    def __init__(self, phone):
        self._page, self._device = phone.page, phone.context.new_cdp_session(phone.page)
        self._down, self.now = [], time.time()

    def lay(self, *spots):
        size = self._page.viewport_size
        self._down = [[x * size["width"], y * size["height"]] for x, y in spots]
        self.now = max(self.now, time.time())
        return self._send("touchStart")

    def rest(self, seconds=2):
        self.now += seconds
        return self

    def slide(self, across, down):
        for _ in range(5):
            self._down = [[x + across / 5, y + down / 5] for x, y in self._down]
            self._send("touchMove")
        return self

    def push(self):
        self.now = max(self.now, time.time())
        return self.slide(10, -70)

    def lift(self):
        self._down = []
        return self._send("touchEnd")

    def _send(self, kind):
        self.now += 0.016
        points = [{"id": n, "x": x, "y": y} for n, (x, y) in enumerate(self._down)]
        touch = {"type": kind, "touchPoints": points, "timestamp": self.now}
        self._device.send("Input.dispatchTouchEvent", touch)
        return self


def control(phone):
    return phone.page.locator(".mind-play")


def hand(phone):
    expect(control(phone)).to_be_visible()
    labels = phone.page.locator(".mind-controls .numeral").evaluate_all(
        "(numerals) => numerals.map((numeral) => numeral.ariaLabel)"
    )
    return sorted(map(int, labels))


def wait_to_play(phone, card):
    phone.until(
        "(name) => document.querySelector('.mind-play[aria-disabled=false]')?.ariaLabel === name",
        f"Play {card}",
    )


def touch(phone):
    box = control(phone).bounding_box()
    phone.page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    _touched[phone] = time.monotonic()


def play(phone, card):
    """Touch the card, and wait for the table to have it."""
    wait_to_play(phone, card)
    version = phone.version
    time.sleep(max(0, _touched.get(phone, 0) + _DELIBERATE_S - time.monotonic()))
    touch(phone)
    phone.wait_until_live(version + 1)


def play_in_order(phones):
    for card, seat in sorted((c, seat) for seat, p in enumerate(phones) for c in hand(p)):
        play(phones[seat], card)
        catch_up(phones)


def get_ready(phones):
    for phone in phones:
        phone.tap("Ready")


def shows(phone, label):
    """Such as "2 lives" or "The pile: 40 on top"."""
    expect(phone.page.get_by_label(label, exact=True)).to_be_visible()


def deal(server, phones, *hands, recaps=(), **state):
    """Put these hands in play, with the count-in over."""
    now = int(time.time() * 1000)
    # The count-in comes first, since a phone that holds cards objects to one that is already over.
    for held in [()] * len(hands), hands:
        with rigged(server, phones) as table:
            live = table.match.live
            fresh = {"phase": "playing", "hands": tuple(map(tuple, held)), "ready": (), "pile": ()}
            dealt = replace(live.state, **{**fresh, "face_up": (), "mistakes": (), **state})
            table.match.live = Live(dealt, turn=live.turn + 1, stops=[Stop(now - 3000, now - 1000)])
            table.match.live.recaps = list(recaps)


def lose_at(server, phones, level):
    deal(server, phones, *([10 * seat] for seat in range(1, len(phones) + 1)), level=level, lives=1)
    play(phones[1], 20)
    for phone in phones:
        phone.skip_to_result()


def earlier_levels(people, levels):
    """The recaps of modelled people who keep much the same time."""
    habits = [Habits(500, noise=0.1)] * people
    world, app, *_ = played_with(*habits, levels=levels, bots=0)
    return world.table(app.table).match.live.recaps


def table_with(server, phone, *hands, **state):
    """A phone for each hand, in the middle of a level."""
    phones = [phone(name) for name in NAMES[: len(hands)]]
    gather(GAME, *phones)
    deal(server, phones, *hands, **state)
    return phones


def make(phone, move):
    """Make this move, and do not wait for what comes of it."""
    if move[0] == "play":
        wait_to_play(phone, move[1])
        touch(phone)
    else:
        phone.tap({"ready": "Ready", "propose": "Shuriken", "pause": "Pause"}[move[0]])

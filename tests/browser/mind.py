"""The Mind, as a phone's screen shows it."""

import time
from dataclasses import replace
from weakref import WeakKeyDictionary

from playwright.sync_api import expect

from tacit.games.the_mind.live import Live, Stop
from tests.browser.phone import catch_up, gather
from tests.browser.rig import rigged

GAME = "the-mind"
NAMES = ("Ana", "Ben", "Cleo", "Dev")
_DELIBERATE_S = 0.17
"""A phone takes two touches any closer than this for a double tap."""
_touched = WeakKeyDictionary()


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


def deal(server, phones, *hands, **state):
    """Put these hands in play, with the count-in over."""
    now = int(time.time() * 1000)
    # The count-in comes first, since a phone that holds cards objects to one that is already over.
    for held in [()] * len(hands), hands:
        with rigged(server, phones) as table:
            live = table.match.live
            fresh = {"phase": "playing", "hands": tuple(map(tuple, held)), "ready": (), "pile": ()}
            dealt = replace(live.state, **{**fresh, "face_up": (), "mistakes": (), **state})
            table.match.live = Live(dealt, turn=live.turn + 1, stops=[Stop(now - 3000, now - 1000)])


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

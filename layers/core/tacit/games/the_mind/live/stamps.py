"""When a card was tapped, and which phones have answered it. Changes `taps` and `seen`.

- A stamp is clamped to the 1.5 s before its arrival. One seat's taps keep their order.
- A tap is shown at once and judged later, so it looks the same whether or not it skipped anything.
- A tap made before a stop counts, however late it arrives.
"""

from tacit.games.referee import Call, Scene
from tacit.games.the_mind import rules
from tacit.games.the_mind.events import Played
from tacit.games.the_mind.live import Live, Tap
from tacit.games.the_mind.view import LiveMove
from tacit.refusal import Refusal, stale

OLDEST_STAMP_MS = 1500
CLOCK_ERROR_MS = 250


def stamp(call: Call[LiveMove]) -> int:
    return min(max(call.tapped, call.arrived - OLDEST_STAMP_MS), call.arrived)


def hear_play(live: Live, call: Call[LiveMove], card: int, scene: Scene) -> None:
    seat, shown, is_bot = call.seat, live.shown(), scene.sitters[call.seat].bot
    if any(held[:2] == (seat, card) for held in shown.face_up):
        raise stale(f"Your {card} is already face up.")
    rules.check_lowest(shown.hands[seat], card)

    # A card that fits under one already shown is always taken: refusing it would cost a life.
    rescues = not shown.blind and any(tap.card > card for tap in live.unjudged())
    moment = scene.now if is_bot else min(call.tapped, call.arrived + CLOCK_ERROR_MS)
    if not rescues and (live.stopped_at(moment) or moment <= live.stops[0].start):
        if live.agreed:
            raise Refusal("stopped", "Everyone must answer the shuriken question first.")
        raise Refusal("stopped", "The game is paused." if live.pause else "Wait for the count-in.")

    at, earliest = scene.now if is_bot else stamp(call), min(call.tapped, call.arrived)
    if not live.stopped_at(moment) and live.stopped_at(earliest) and not is_bot:
        at = earliest = moment  # A clock a little ahead does not make the tap cross the count-in.
    for before in live.taps:
        if before.seat == seat:
            at, earliest = max(at, before.at), max(earliest, before.earliest)
    live.taps.append(Tap(seat, card, at, earliest, scene.now))
    scene.events.append(Played("played", seat, None if shown.blind else card))


def hear_seen(live: Live, seat: int, card: int) -> None:
    if any(tap.card == card for tap in live.taps) and not live.state.blind:
        live.seen[seat] = max(card, live.seen.get(seat, 0))


def end_level(live: Live) -> None:
    live.taps, live.seen = [], {}

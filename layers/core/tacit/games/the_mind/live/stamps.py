"""When a card was tapped, and which phones have answered it. Changes `taps` and `seen`.

- A tap was truly made between its `earliest` and its `latest`. Whatever makes its time less sure
  moves those apart, so it can only help. One seat's taps keep their order.
- A tap is shown at once and judged later, so it looks the same whether or not it skipped anything.
- A tap is refused only if it was surely made during a stop.
"""

from typing import NamedTuple

from tacit.games.referee import Call, Scene
from tacit.games.the_mind import rules
from tacit.games.the_mind.events import Played
from tacit.games.the_mind.live import Live, Tap
from tacit.games.the_mind.view import LiveMove
from tacit.refusal import Refusal, stale

OLDEST_STAMP_MS = 1500
CLOCK_ERROR_MS = 250


class Stamp(NamedTuple):
    at: int
    earliest: int
    latest: int


def stamp(live: Live, call: Call[LiveMove]) -> Stamp:
    """What the phone says, as far as it can be believed."""
    arrived, oldest = call.arrived, call.arrived - OLDEST_STAMP_MS
    if _impossible(live, call):
        times = arrived, oldest, arrived
    elif call.tapped < oldest:  # A stalled message or a stopped clock: there is no telling which.
        times = oldest, _earliest(call), arrived
    else:
        times = call.tapped, _earliest(call), _latest(call)
    return Stamp(*(min(max(time, live.stops[0].start), arrived) for time in times))


def hear_play(live: Live, call: Call[LiveMove], card: int, scene: Scene) -> None:
    seat, shown = call.seat, live.shown()
    if any(held[:2] == (seat, card) for held in shown.face_up):
        raise stale("Your {card} is already face up.", "already_face_up", card=card)
    rules.check_lowest(shown.hands[seat], card)

    # A card that fits under one already shown is always taken: refusing it would cost a life.
    rescues = not shown.blind and any(tap.card > card for tap in live.unjudged())
    if not rescues and _surely_stopped(live, call):
        if live.agreed:
            raise Refusal(
                "stopped", "Everyone must answer the shuriken question first.", "question_open"
            )
        if live.pause:
            raise Refusal("stopped", "The game is paused.", "paused")
        raise Refusal("stopped", "Wait for the count-in.", "count_in")

    before = next((tap for tap in reversed(live.taps) if tap.seat == seat), None)
    by_bot = scene.sitters[seat].bot
    at, earliest, latest = _bots_stamp(call) if by_bot else _plays_stamp(live, call)
    if live.may_have_lost(seat, card):
        earliest = 0
    if before:
        at, earliest = max(at, before.at), max(earliest, before.earliest)
    live.taps.append(Tap(seat, card, at, earliest, scene.now, max(at, latest), by_bot))
    scene.events.append(Played("played", seat, None if shown.blind else card))


def hear_seen(live: Live, seat: int, card: int) -> None:
    if any(tap.card == card for tap in live.taps) and not live.state.blind:
        live.seen[seat] = max(card, live.seen.get(seat, 0))


def end_level(live: Live) -> None:
    live.taps, live.seen = [], {}


def _earliest(call: Call[LiveMove]) -> int:
    """A stamp without bounds is out by as much as its link is lopsided, which nobody knows."""
    earliest = call.bounds[0]
    return min(call.tapped, call.arrived) - OLDEST_STAMP_MS if earliest is None else earliest


def _latest(call: Call[LiveMove]) -> int:
    latest = call.bounds[1]
    return max(call.tapped, call.arrived) if latest is None else latest


def _impossible(live: Live, call: Call[LiveMove]) -> bool:
    """From before the deal or from the future: the phone's clock is wrong."""
    return _latest(call) < live.stops[0].start or _earliest(call) > call.arrived + CLOCK_ERROR_MS


def _surely_stopped(live: Live, call: Call[LiveMove]) -> bool:
    if (live.pause and call.turn >= live.check_turn) or (
        live.agreed and call.turn >= live.asked_turn
    ):
        return True  # The phone knew.
    if _impossible(live, call):
        return live.stops[-1].lasts_past(call.arrived)
    if call.tapped < call.arrived - OLDEST_STAMP_MS and not live.stopped_at(call.arrived):
        return False
    latest = min(_latest(call), call.arrived + CLOCK_ERROR_MS)
    return any(
        (stop is live.stops[0] or stop.start < _earliest(call)) and stop.lasts_past(latest)
        for stop in live.stops
    )


def _plays_stamp(live: Live, call: Call[LiveMove]) -> Stamp:
    """Clamping a stamp never moves it into a stop, or out of one."""
    clamped, said = stamp(live, call), min(call.tapped, call.arrived + CLOCK_ERROR_MS)
    if _impossible(live, call) or live.stopped_at(said) == live.stopped_at(clamped.at):
        return clamped
    return clamped._replace(at=said)


def _bots_stamp(call: Call[LiveMove]) -> Stamp:
    """It counts from when it was due, but against others only from when they could see it."""
    return Stamp(call.arrived, _earliest(call), call.arrived)

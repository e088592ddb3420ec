"""When no card may be played: pauses and count-ins.

Changes `stops`, `pause`, `ready`, `resting`, `unhurried`, `check_turn` and `dropped_at`.

- Stops are in order of time and never overlap. Only the last can be open.
- Every stop ends with a count-in, at one server time for all, and not while a pause or a question
  still holds the table.
- A holder of cards who is away holds a pause open, and is not ready.
- A bot's Ready is kept from the rules until all are ready, so that it can be taken back.
- Concentrating is a pause. A thumb that lifts is a Ready, if every other was down or is ready.
"""

from dataclasses import replace

from tacit.games.referee import Call, Scene
from tacit.games.the_mind.events import Dealt, Declined, Event, Excused, Mistake, Thrown
from tacit.games.the_mind.live import Live, Ruling, Stop
from tacit.games.the_mind.live.stamps import Stamp
from tacit.games.the_mind.view import LiveMove, Pause
from tacit.refusal import illegal, stale

RESUME_MS = 2000
AFTER_THUMBS_MS = 1000
"""Just enough for every phone to hear of it."""
READING_MS = 400
"""After a deal, for each card of a hand but the first."""
COUNT_IN_MS: dict[type[Event], int] = {
    Dealt: 2000,
    Mistake: 5500,
    Excused: 3000,
    Thrown: 3000,
    Declined: 2000,
}


def stop(live: Live, when: Stamp) -> None:
    """No card may be played from then until a count-in has ended."""
    start, earliest = when.latest, when.earliest
    while live.stops and (live.go_at is None or start <= live.go_at):
        last = live.stops.pop()
        start, earliest = min(start, last.start), min(earliest, last.earliest or last.start)
    live.stops.append(Stop(start, None, earliest if earliest < start else None))


def count_in_after(live: Live, event: Event, now: int) -> None:
    if live.state.concentration and isinstance(event, Dealt | Mistake):
        pause(live, Stamp(now, now, now))
    elif wait := COUNT_IN_MS.get(type(event)):
        reading = READING_MS * (event.level - 1) if isinstance(event, Dealt) else 0
        end = max(now + wait + reading, live.go_at or 0)
        stop(live, Stamp(now, now, now))
        _count_in(live, end)


def pause(live: Live, when: Stamp, by: int | None = None) -> Pause:
    if live.pause is None:
        live.pause = Pause(by)
        live.check_turn = live.next_turn()
    stop(live, when)
    return live.pause


def pause_for(live: Live, seat: int, now: int) -> None:
    """The seat's phone has gone, and taps of its may have been lost with it."""
    paused, live.unhurried = pause(live, Stamp(now, now, now)), True
    if seat not in paused.dropped:
        live.pause = replace(paused, dropped=tuple(sorted((*paused.dropped, seat))))
        if live.state.blind:
            live.dropped_at[seat] = now


def notice_absence(live: Live, scene: Scene) -> None:
    if live.state.phase != "playing":
        return
    for seat, sitter in enumerate(scene.sitters):
        if sitter.away:
            if live.shown().hands[seat]:
                pause_for(live, seat, scene.now)
            take_back_ready(live, seat)


def hear_ready(live: Live, call: Call[LiveMove], by_bot: bool) -> list[Ruling]:
    """The rules know nothing of pauses, and hear only a Ready between levels."""
    if call.turn < live.check_turn:
        raise stale("That ready check is over.", "ready_check_over")
    if not live.pause and not by_bot:
        return [(call.seat, ("ready",))]
    if call.seat in live.ready:
        raise illegal("You are already ready.", "already_ready")
    take_back_ready(live, call.seat)
    live.ready.append(call.seat)
    return []


def hear_thumb(live: Live, call: Call[LiveMove]) -> None:
    if not live.state.concentration:
        raise illegal("This table does not concentrate with thumbs.", "no_thumbs")
    if not live.pause or call.turn < live.check_turn:
        raise stale("That ready check is over.", "ready_check_over")
    if call.seat in live.ready:
        return
    all_down = len(live.resting + live.ready) == live.state.seats
    take_back_ready(live, call.seat)
    if call.move[0] == "rest":
        live.resting.append(call.seat)
    elif all_down:
        live.ready.append(call.seat)


def take_back_ready(live: Live, seat: int) -> None:
    live.ready = [other for other in live.ready if other != seat]
    live.resting = [other for other in live.resting if other != seat]


def deal_if_ready(live: Live) -> list[Ruling]:
    """The bots' Readies, once only those are missing."""
    if live.state.phase != "ready" or len(live.shown().ready) < live.state.seats:
        return []
    seats, live.ready = live.ready, []
    return [(seat, ("ready",)) for seat in seats]


def resume_if_ready(live: Live, now: int) -> None:
    if live.pause and len(live.ready) == live.state.seats:
        live.pause, live.ready = None, []
        brief = live.state.concentration and not live.unhurried
        _count_in(live, now + (AFTER_THUMBS_MS if brief else RESUME_MS))


def end_level(live: Live) -> None:
    live.stops, live.pause, live.ready, live.resting, live.dropped_at = [], None, [], [], {}
    live.check_turn = live.next_turn()


def _count_in(live: Live, end: int) -> None:
    if not live.pause and not live.agreed:
        live.stops[-1] = live.stops[-1]._replace(end=end)

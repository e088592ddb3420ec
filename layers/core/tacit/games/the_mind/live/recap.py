"""A level's recap, made from the live table. Changes `laid_at` and `recaps`.

- One is kept as each level ends, and holds only what is by then face up.
- Its times leave the stops out.
"""

from dataclasses import replace
from itertools import pairwise

from tacit.games.referee import Scene
from tacit.games.the_mind.live import Live, learning
from tacit.games.the_mind.recaps import CloseCall, Mark, Recap
from tacit.games.the_mind.runs import Run, runs

CLOSE_CALL_MS = range(10, 401)
"""Any shorter, and the first card may have been forgiven. Any longer, and it had been seen."""


def note_face_up(live: Live, now: int) -> None:
    for _, card, _ in live.state.face_up:
        live.laid_at.setdefault(card, now)


def end_level(live: Live, scene: Scene) -> None:
    recap = so_far(live)
    recap = replace(recap, closest=_closest(live, recap), runs=runs(live.state, recap.bots))
    live.recaps.append(learning.learn_from(live, recap, scene))
    live.laid_at = {}


def so_far(live: Live) -> Recap:
    state = live.state
    moments = live.laid_at | {tap.card: tap.at for tap in live.taps}
    ms = {card: live.play_time(moment) for card, moment in moments.items()}
    marks: list[Mark] = [(seat, card, ms[card], "played") for seat, card in state.pile]
    marks += [(seat, card, ms[card], why) for seat, card, why in state.face_up]
    return Recap(
        level=state.level - 1 if state.phase == "ready" else state.level,
        marks=tuple(marks),
        mistakes=state.mistakes,
        restarts=tuple(live.play_time(stop.start) for stop in live.stops[1:]),
        bots=_bots(live),
    )


def run_on_top(live: Live) -> Run:
    """The one that the newest card is part of, if that is settled and was played face up."""
    state = live.state
    if state.blind or live.unjudged():
        return ()
    bots = live.recaps[-1].bots if live.recaps and state.phase != "playing" else _bots(live)
    return next((run for run in runs(state, bots)[-1:] if run[-1] == state.pile[-1]), ())


def _bots(live: Live) -> tuple[int, ...]:
    return tuple(sorted({tap.seat for tap in live.taps if tap.by_bot}))


def _closest(live: Live, recap: Recap) -> CloseCall | None:
    """A bot that answers a card at once was in no danger, and nor was anyone across a stop."""
    ms = {card: at for _, card, at, _ in recap.marks}
    wrong = {mistake.card for mistake in recap.mistakes}
    wrong |= {card for mistake in recap.mistakes for _, card in mistake.skipped}
    calls = [
        CloseCall(first, second, ms[second[1]] - ms[first[1]])
        for first, second in pairwise(live.state.pile)
        if first[0] != second[0]
        and second[0] not in recap.bots
        and wrong.isdisjoint((first[1], second[1]))
        and not any(ms[first[1]] <= restart <= ms[second[1]] for restart in recap.restarts)
    ]
    return min((c for c in calls if c.ms in CLOSE_CALL_MS), key=lambda c: c.ms, default=None)

"""A level's recap, made from the live table. Changes `laid_at` and `recaps`.

- One is kept as each level ends, and holds only what is by then face up.
- Its times leave the stops out.
"""

from dataclasses import replace
from itertools import pairwise

from tacit.games.referee import Scene
from tacit.games.the_mind.live import Live, learning
from tacit.games.the_mind.recaps import CloseCall, Mark, Recap
from tacit.games.the_mind.runs import runs

CLOSE_CALL_MS = 400
"""Any longer, and the second player had time to see the first card."""


def note_face_up(live: Live, now: int) -> None:
    for _, card, _ in live.state.face_up:
        live.laid_at.setdefault(card, now)


def end_level(live: Live, scene: Scene) -> None:
    recap = so_far(live)
    recap = replace(recap, closest=_closest(live, recap), runs=runs(live.state))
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
        bots=tuple(sorted({tap.seat for tap in live.taps if tap.by_bot})),
    )


def _closest(live: Live, recap: Recap) -> CloseCall | None:
    """A bot that answers a card at once was in no danger, and nor was anyone across a stop."""
    ms = {card: at for _, card, at, _ in recap.marks}
    wrong = {mistake.card for mistake in recap.mistakes}
    wrong |= {card for mistake in recap.mistakes for _, card in mistake.skipped}
    calls = [
        CloseCall(first, second, max(0, ms[second[1]] - ms[first[1]]))
        for first, second in pairwise(live.state.pile)
        if first[0] != second[0]
        and second[0] not in recap.bots
        and wrong.isdisjoint((first[1], second[1]))
        and not any(ms[first[1]] <= restart <= ms[second[1]] for restart in recap.restarts)
    ]
    return min((c for c in calls if c.ms <= CLOSE_CALL_MS), key=lambda c: c.ms, default=None)

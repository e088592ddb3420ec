"""A finished level, laid out in time for the table to talk about. Changes `laid_at` and `recaps`.

- A recap is made once, as its level ends, and holds only what is by then face up.
- Its times leave the stops out.
"""

from itertools import pairwise

from tacit.games.the_mind.live import Live
from tacit.games.the_mind.view import CloseCall, Mark, Recap


def note_face_up(live: Live, now: int) -> None:
    for _, card, _ in live.state.face_up:
        live.laid_at.setdefault(card, now)


def end_level(live: Live) -> None:
    live.recaps.append(_recap(live))
    live.laid_at = {}


def _recap(live: Live) -> Recap:
    state = live.state
    moments = live.laid_at | {tap.card: tap.at for tap in live.taps}
    ms = {card: live.play_time(moment) for card, moment in moments.items()}
    marks: list[Mark] = [(seat, card, ms[card], "played") for seat, card in state.pile]
    marks += [(seat, card, ms[card], why) for seat, card, why in state.face_up]

    wrong = {mistake.card for mistake in state.mistakes}
    wrong |= {card for mistake in state.mistakes for _, card in mistake.skipped}
    calls = [
        CloseCall(first, second, max(0, ms[second[1]] - ms[first[1]]))
        for first, second in pairwise(state.pile)
        if first[0] != second[0] and wrong.isdisjoint((first[1], second[1]))
    ]
    return Recap(
        level=state.level - 1 if state.phase == "ready" else state.level,
        marks=tuple(marks),
        mistakes=state.mistakes,
        closest=min(calls, key=lambda call: call.ms, default=None),
    )

"""A finished game's best moments, and what is true and kind of how the team keeps time."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations, groupby
from math import log, sqrt
from statistics import fmean, median, stdev
from typing import Literal

from tacit.games.the_mind import habit
from tacit.games.the_mind.events import Held
from tacit.games.the_mind.recaps import CloseCall, Recap, waits
from tacit.games.the_mind.runs import Run

Timing = Literal["closer", "together", "steady", "patient", "brisk"]

_LONG_WAIT_MS = 10_000
_TELLING_GAP = 4
_FEWEST_WAITS = 4
_SURE = 2.0
"""Standard errors by which a claim must hold."""
_TOGETHER = _STEADY = 0.2
_UNUSUAL = 0.35
_SLIP = 0.6
"""No wait counts as further than this from its maker's usual, so that one slip hides no habit."""


@dataclass(frozen=True)
class Patience:
    """A card that was held back for this long, and then came at the right time."""

    card: Held
    ms: int


@dataclass(frozen=True)
class Highlights:
    run: Run = ()
    closest: CloseCall | None = None
    patience: Patience | None = None
    flawless: int = 0
    """The most levels in a row that cost no life, if that is several."""
    timing: Timing | None = None


def highlights(recaps: Sequence[Recap], seats: int, blind: bool) -> Highlights:
    clean = groupby(not recap.mistakes for recap in recaps)
    flawless = max((len(list(levels)) for is_clean, levels in clean if is_clean), default=0)
    runs = (run for recap in recaps for run in recap.runs)
    calls = (recap.closest for recap in recaps if recap.closest)
    held = () if blind else (found for recap in recaps for found in _patience(recap, seats))
    return Highlights(
        run=max(runs, key=lambda run: (len(run), run[0][1] - run[-1][1]), default=()),
        closest=min(calls, key=lambda call: call.ms, default=None),
        patience=max(held, key=lambda each: each.ms, default=None),
        flawless=flawless if flawless > 1 else 0,
        timing=_timing([_paces(recaps, seat, blind) for seat in range(seats)]),
    )


def _patience(recap: Recap, seats: int) -> Iterator[Patience]:
    wrong = {mistake.card for mistake in recap.mistakes}
    for seat in range(seats):
        for (size, top, _), ms, played in waits(recap, seat, blind=False):
            if played and ms >= _LONG_WAIT_MS and top + size not in wrong:
                yield Patience((seat, top + size), ms)


def _paces(recaps: Sequence[Recap], seat: int, blind: bool) -> list[float]:
    """The logarithm of each of a person's waits, against what a bot expects of a stranger."""
    usual = habit.recall(())
    paces = [
        log(wait.ms / usual.wait_ms(wait.gap))
        for recap in recaps
        for wait in waits(recap, seat, blind)
        if wait.played and wait.gap.size >= _TELLING_GAP
    ]
    middle = median(paces or [0])
    return [min(max(pace, middle - _SLIP), middle + _SLIP) for pace in paces]


def _timing(seats: Sequence[list[float]]) -> Timing | None:
    """Each claim is of every person who has played, so all of them must have played enough."""
    people = [paces for paces in seats if paces]
    if not people or min(map(len, people)) < _FEWEST_WAITS:
        return None
    if len(people) > 1 and min(map(len, people)) >= 2 * _FEWEST_WAITS:
        early = [paces[: len(paces) // 2] for paces in people]
        late = [paces[len(paces) // 2 :] for paces in people]
        if _apart(late, _SURE / 2) < _apart(early, -_SURE):
            return "closer"
    if len(people) > 1 and _apart(people, _SURE) < _TOGETHER:
        return "together"
    if all(stdev(paces) * (1 + _SURE / sqrt(2 * len(paces))) < _STEADY for paces in people):
        return "steady"
    if all(fmean(paces) - _SURE * _error(paces) > _UNUSUAL for paces in people):
        return "patient"
    if all(fmean(paces) + _SURE * _error(paces) < -_UNUSUAL for paces in people):
        return "brisk"
    return None


def _apart(people: Sequence[list[float]], errors: float) -> float:
    """How far apart the two furthest are, give or take so many standard errors."""
    return max(
        abs(fmean(one) - fmean(other)) + errors * sqrt(_error(one) ** 2 + _error(other) ** 2)
        for one, other in combinations(people, 2)
    )


def _error(paces: list[float]) -> float:
    return stdev(paces) / sqrt(len(paces))

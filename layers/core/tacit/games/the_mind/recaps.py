"""A level laid out in time, and what it shows of how each player waits. It is all public."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from tacit.games.the_mind.events import Held, Mistake
from tacit.games.the_mind.habit import Gap, Wait
from tacit.games.the_mind.rules import Why

Mark = tuple[int, int, int, Literal["played", Why]]
"""A seat, its card, the ms of play (stops left out) at which it left the hand, and how."""
Adaptation = Literal["same", "slower", "quicker", "slower_when_far", "quicker_when_far"]

_SOONEST_ANSWER_MS = 150
"""A card that follows another any sooner was already on its way."""


@dataclass(frozen=True)
class CloseCall:
    """Two players' cards that came in the right order with very little time to spare."""

    first: Held
    second: Held
    ms: int


@dataclass(frozen=True)
class Recap:
    level: int
    marks: tuple[Mark, ...]
    mistakes: tuple[Mistake, ...] = ()
    closest: CloseCall | None = None
    runs: tuple[tuple[Held, ...], ...] = ()
    """Of close cards, from several hands."""
    restarts: tuple[int, ...] = ()
    """The ms of play at which a stop broke everyone's wait."""
    bots: tuple[int, ...] = ()
    """The seats for which a bot played."""
    adapted: tuple[tuple[int, Adaptation], ...] = ()
    """How the bots now wait for each person whom they saw play, if the table has any."""


def waits(recap: Recap, seat: int, blind: bool, others_hold: bool = False) -> Iterator[Wait]:
    """Each time that the seat waited with a card which has since been seen.

    `others_hold` is whether others have cards that the recap lacks. With the pile face down,
    people count on from the start of the level. Someone who alone holds cards need not wait.
    """
    seen = [mark for mark in recap.marks if mark[3] in ("played", "skipped")]
    top = since = 0
    for place, (player, card, ms, how) in enumerate(seen if seat not in recap.bots else ()):
        held = [mark for mark in seen[place:] if mark[1] > top]
        own = min((mark[1] for mark in held if mark[0] == seat), default=None)
        if how != "played" or own is None:
            return
        rivals = others_hold or any(mark[0] != seat for mark in held)
        if not blind:
            since = max([since, *(restart for restart in recap.restarts if restart <= ms)])
        if rivals and ms - since >= _SOONEST_ANSWER_MS and (player == seat or not blind):
            yield Wait(Gap(own - top, top, recap.level), ms - since, player == seat)
        if not blind:
            top, since = card, ms

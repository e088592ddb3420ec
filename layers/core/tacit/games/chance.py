"""Chance enters a game only through a Shuffle, so that a record can hold all of it."""

from collections.abc import Sequence
from random import Random
from typing import Any, Final, Protocol, TypeVar

Card = TypeVar("Card")

UNRECORDED: Final = object()
"""Stands in a replayed deck for each card below the last one that the record lists."""


class BadShuffle(Exception):
    """A record's shuffle is missing, too short or of the wrong cards."""


class Shuffle(Protocol):
    def __call__(self, cards: Sequence[Card], keep: int | None = None) -> tuple[Card, ...]:
        """The cards in a new order, top first; only the top `keep` if the rest is never used."""


def draw(deck: tuple[Card, ...], count: int) -> tuple[tuple[Card, ...], tuple[Card, ...]]:
    """The top cards and the rest. Games take cards from a shuffled deck in no other way."""
    drawn = deck[:count]
    if any(card is UNRECORDED for card in drawn):
        raise BadShuffle("a shuffle is too short: the game draws past its last card")
    return drawn, deck[count:]


def deal(
    deck: tuple[Card, ...], seats: int, each: int
) -> tuple[tuple[tuple[Card, ...], ...], tuple[Card, ...]]:
    """A sorted hand per seat, dealt in blocks from the top, and the rest of the deck."""
    drawn, rest = draw(deck, seats * each)
    cards: list[Any] = list(drawn)
    return tuple(tuple(sorted(cards[s * each : (s + 1) * each])) for s in range(seats)), rest


class LoggedShuffle:
    """Shuffles with `rng`, unless given an `order`, and keeps each result for the record."""

    def __init__(self, rng: Random, order: Sequence[Any] = ()) -> None:
        self._rng, self._order = rng, tuple(order)
        self.results: list[tuple[Any, ...]] = []

    def __call__(self, cards: Sequence[Card], keep: int | None = None) -> tuple[Card, ...]:
        count = len(cards) if keep is None else keep
        result = self._order or tuple(self._rng.sample(cards, count))
        self.results.append(result)
        return result

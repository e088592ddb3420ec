"""The hard bot of Fuji Flush plays out one round in imagined deals, and weighs the hands left."""

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from random import Random

from tacit.games.fuji_flush.bot import AVERAGE_CARD, chance_to_last, worth
from tacit.games.fuji_flush.rules import (
    CARDS,
    COPIES,
    HAND_SIZES,
    Move,
    State,
    Table,
    playing,
    strength,
)
from tacit.games.fuji_flush.view import View, moves
from tacit.games.game import put
from tacit.games.search import Trial, chance_of_winning, try_out

PIP = 0.11
BURDEN = {card: 1 - PIP * (card - AVERAGE_CARD) for card in COPIES}
"""How far a card in hand keeps its owner from winning, in average cards."""
PLAYS, SLICE = 2400, 320
"""Imagined cards played."""


def think(view: View, rng: Random) -> Iterator[Move]:
    seats = len(view.cards)

    def imagined() -> Trial[Move]:
        state = imagine(view, rng)
        return lambda move: play_round(state, move[1])

    leanings = dict.fromkeys(moves(view), 0.0)
    return try_out(
        leanings, imagined, most=len(leanings), trials=PLAYS // seats, per_slice=SLICE // seats
    )


def imagine(view: View, rng: Random) -> State:
    """A deal that agrees with the view of the seat whose turn it is.

    People shed low cards first, so a short hand is the highest cards of a full one.
    """
    assert view.turn is not None
    unseen = list(_unseen(view.hand, view.table))
    rng.shuffle(unseen)
    hands, shed = [], []
    for seat, count in enumerate(view.cards):
        if seat == view.seat:
            hands.append(view.hand)
            continue
        dealt = sorted(unseen.pop() for _ in range(HAND_SIZES[len(view.cards)]))
        shed += dealt[: len(dealt) - count]
        hands.append(tuple(dealt[len(dealt) - count :]))
    rest = (*unseen, *shed)
    return State(view.turn, tuple(hands), view.table, rest[: view.deck], rest[view.deck :])


@lru_cache(maxsize=1)
def _unseen(hand: tuple[int, ...], table: Table) -> tuple[int, ...]:
    return tuple((Counter(CARDS) - Counter(hand) - Counter(filter(None, table))).elements())


def play_round(state: State, card: int) -> float:
    """The player's chance of winning, once each of the others has answered like the medium bot."""
    table, hands, seats = state.table, [list(hand) for hand in state.hands], len(state.hands)
    burdens = [sum([BURDEN[held] for held in hand]) for hand in hands]
    deck, seat = iter(state.deck + state.discards), state.turn
    for step in range(seats):
        hand = hands[seat]
        if step:
            sizes = tuple([min(len(its), 2 if its is hand else 1) for its in hands])
            card = max(hand, key=_likings(table, seat, sizes).__getitem__)
        hand.remove(card)
        burdens[seat] -= BURDEN[card]
        table, flushed, pushed = after_play(table, seat, card)
        for other in flushed:
            hands[other].append(next(deck))
            # An average card, not the one drawn, whose luck would only blur the comparison.
            burdens[other] += 1
        if winners := [other for other in pushed if not hands[other]]:
            return float(state.turn in winners)
        seat = (seat + 1) % seats
    leads = [-burden - risk for burden, risk in zip(burdens, _risks(table, seat), strict=True)]
    return chance_of_winning(leads, seat)


class _Likings(dict[int, float]):
    """The medium bot's worth for each card, at one table."""

    def __init__(self, table: Table, seat: int, sizes: tuple[int, ...]) -> None:
        self._table, self._seat, self._sizes = table, seat, sizes

    def __missing__(self, card: int) -> float:
        self[card] = worth(self._seat, self._sizes, playing(self._table, self._seat, card))
        return self[card]


_likings = lru_cache(maxsize=1024)(_Likings)


@lru_cache(maxsize=2048)
def after_play(
    table: Table, seat: int, card: int
) -> tuple[Table, tuple[int, ...], tuple[int, ...]]:
    """The table at the next turn, the seats flushed, and those whose cards pushed through."""
    flushed = playing(table, seat, card).flushed
    left = [None if other in flushed else its for other, its in enumerate(put(table, seat, card))]
    lasted = left[(seat + 1) % len(table)]
    pushed = tuple(other for other, its in enumerate(left) if its and its == lasted)
    return tuple(None if its == lasted else its for its in left), flushed, pushed


@lru_cache(maxsize=1024)
def _risks(table: Table, turn: int) -> tuple[float, ...]:
    """Per seat, the chance that its card on the table will be flushed."""
    in_turn = table[turn:] + table[:turn]
    return tuple(
        1 - chance_to_last(strength(table, card), in_turn.index(card)) if card else 0.0
        for card in table
    )

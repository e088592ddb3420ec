"""Fuji Flush, by Friedemann Friese: be the first to get rid of every card."""

from collections import Counter
from dataclasses import dataclass, replace
from typing import Literal

from tacit.games.chance import Shuffle, deal, draw
from tacit.games.fuji_flush.events import (
    Drew,
    Ended,
    Event,
    Flushed,
    Played,
    PushedThrough,
    Reshuffled,
)
from tacit.games.game import put, without
from tacit.refusal import illegal

COPIES = dict(enumerate((16, 12, 9, 8, 6, 6, 5, 4, 4, 4, 3, 3, 3, 2, 1, 1, 1, 1, 1), start=2))
CARDS = tuple(Counter(COPIES).elements())
HAND_SIZES = {3: 6, 4: 6, 5: 6, 6: 6, 7: 5, 8: 5}

Move = tuple[Literal["play"], int]
Table = tuple[int | None, ...]
"""The card in front of each seat."""


@dataclass(frozen=True)
class State:
    turn: int
    hands: tuple[tuple[int, ...], ...]
    table: Table
    deck: tuple[int, ...]
    discards: tuple[int, ...] = ()


@dataclass(frozen=True)
class Play:
    """What playing a card does."""

    card: int
    strength: int
    joined: tuple[int, ...]
    """The other seats with this number in front of them."""
    flushed: tuple[int, ...]
    """The seats whose cards are weaker, in turn order after the player."""


Applied = tuple[State, list[Event]]


def setup(seats: int, shuffle: Shuffle) -> State:
    hands, deck = deal(shuffle(CARDS), seats, HAND_SIZES[seats])
    return State(0, hands, (None,) * seats, deck)


def apply(state: State, seat: int, move: Move, shuffle: Shuffle) -> Applied:
    _, card = move
    if seat != state.turn:
        raise illegal("It is not your turn.", "not_your_turn")
    if card not in state.hands[seat]:
        raise illegal("That card is not in your hand.", "card_not_held")
    play = playing(state.table, seat, card)
    state = replace(
        state,
        turn=(seat + 1) % len(state.hands),
        hands=put(state.hands, seat, without(state.hands[seat], card)),
        table=put(state.table, seat, card),
    )
    state, flush = _flush(state, seat, play.flushed, shuffle)
    state, push = _push_through(state)
    return state, [Played("played", seat, card, play.strength, play.joined), *flush, *push]


def strength(table: Table, card: int) -> int:
    return card * table.count(card)


def playing(table: Table, seat: int, card: int) -> Play:
    """Only the card just played attacks, and it flushes only what is strictly weaker."""
    table = put(table, seat, card)
    mine = strength(table, card)
    others = _in_turn_order(table, seat)[1:]
    joined = tuple(other for other, lying in others if lying == card)
    flushed = tuple(other for other, lying in others if strength(table, lying) < mine)
    return Play(card, mine, joined, flushed)


def _flush(state: State, by: int, seats: tuple[int, ...], shuffle: Shuffle) -> Applied:
    """The cards are all discarded first. Then each owner draws."""
    if not seats:
        return state, []
    lost = tuple(held for held in _in_turn_order(state.table, by) if held[0] in seats)
    state = _discard(state, seats)
    events: list[Event] = [Flushed("flushed", by, lost)]
    for seat in seats:
        if not state.deck:
            state = replace(state, deck=shuffle(state.discards), discards=())
            events.append(Reshuffled("reshuffled", len(state.deck)))
        card, deck = draw(state.deck, 1)
        hand = tuple(sorted(state.hands[seat] + card))
        state = replace(state, deck=deck, hands=put(state.hands, seat, hand))
        events.append(Drew("drew", seat))
    return state, events


def _push_through(state: State) -> Applied:
    """A card that lasts until its owner's turn is gone for good, with all of the same number."""
    card = state.table[state.turn]
    if card is None:
        return state, []
    seats = tuple(seat for seat, lying in _in_turn_order(state.table, state.turn) if lying == card)
    state = _discard(state, seats)
    pushed = PushedThrough("pushed_through", card, seats)
    won = winners(state)
    return state, [pushed, Ended("ended", won)] if won else [pushed]


def winners(state: State) -> tuple[int, ...]:
    """Whoever has no card, in hand or on the table."""
    seats = enumerate(zip(state.hands, state.table, strict=True))
    return tuple(seat for seat, (hand, card) in seats if not hand and card is None)


def _discard(state: State, seats: tuple[int, ...]) -> State:
    gone = tuple(card for seat, card in _in_turn_order(state.table, 0) if seat in seats)
    table = tuple(None if seat in seats else card for seat, card in enumerate(state.table))
    return replace(state, table=table, discards=state.discards + gone)


def _in_turn_order(table: Table, first: int) -> list[tuple[int, int]]:
    """Each seat that has a card in front of it, with the card."""
    seats = (*range(first, len(table)), *range(first))
    return [(seat, card) for seat in seats if (card := table[seat]) is not None]

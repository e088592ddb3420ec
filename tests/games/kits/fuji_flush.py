"""What the tests that every game passes need to know about Fuji Flush."""

from collections import Counter
from dataclasses import replace

from tacit.games.fuji_flush.rules import CARDS
from tests.games.kits.hands import redeal_hands

ALL_PIECES = Counter(CARDS)


def pieces(state):
    on_table = [card for card in state.table if card is not None]
    return Counter(sum(state.hands, (*state.deck, *state.discards, *on_table)))


def redeal(state, seat, rng):
    hands, deck = redeal_hands(state.hands, state.deck, seat, rng)
    return replace(state, hands=hands, deck=deck)


def candidates(state, rng):
    return [("play", card) for card in (*range(-1, 23), 10**30)]

from collections import Counter
from dataclasses import replace

ALL_PIECES = Counter(range(1, 101))


def in_play(state):
    held = [card for hand in state.hands for card in hand]
    return held + [card for _, card, *_ in state.pile + state.face_up]


def pieces(state):
    """The undealt cards are not kept, so they count as there if the dealt ones add up."""
    cards = Counter(in_play(state))
    level = state.level - (state.phase == "ready")
    return cards | ALL_PIECES if cards.total() == level * state.seats else cards


def redeal(state, seat, rng):
    if state.phase != "playing":
        hidden_pile = []
    else:
        hidden_pile = [card for s, card in state.pile if state.blind and s != seat]
    hidden = hidden_pile + [c for s, hand in enumerate(state.hands) if s != seat for c in hand]
    unseen = sorted(set(ALL_PIECES) - set(in_play(state)) | set(hidden))
    swap = dict(zip(hidden, rng.sample(unseen, len(hidden)), strict=True))
    return replace(
        state,
        hands=tuple(tuple(sorted(swap.get(card, card) for card in hand)) for hand in state.hands),
        pile=tuple((s, swap.get(card, card)) for s, card in state.pile),
    )


def candidates(state, rng):
    cards = [card for hand in state.hands for card in hand[:2]] + [0, 101, rng.randint(1, 100)]
    return [("ready",), ("propose",), ("vote", True), ("vote", False)] + [
        ("play", c) for c in cards
    ]

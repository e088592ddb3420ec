"""The medium bot of Fuji Flush sheds low cards, above all by joining, and ends with high ones."""

from functools import cache
from random import Random

from tacit.games.fuji_flush.rules import CARDS, COPIES, Move, Play
from tacit.games.fuji_flush.view import View

AVERAGE_CARD = sum(CARDS) / len(CARDS)
PUSH_THROUGH = 12.0
"""What being rid of a card is worth, against one pip more on a card in hand."""
STOPPING_A_WIN = 10.0
FLUSH = 1.0


def bot(view: View, rng: Random) -> Move:
    seat = view.seat
    assert seat is not None
    best = max(view.plays, key=lambda play: (worth(seat, view.cards, play), rng.random()))
    return ("play", best.card)


def worth(seat: int, cards: tuple[int, ...], play: Play) -> float:
    """A card that is flushed is traded for an average one. One that lasts is gone for good."""
    seats = len(cards)
    attackers = min(((ally - seat) % seats for ally in play.joined), default=seats) - 1
    lasts = chance_to_last(play.strength, attackers)
    if cards[seat] > 1 and any(cards[ally] == 0 for ally in play.joined):
        return -STOPPING_A_WIN * lasts - play.card
    harm = sum(STOPPING_A_WIN if cards[other] == 0 else FLUSH for other in play.flushed)
    return lasts * PUSH_THROUGH + (1 - lasts) * AVERAGE_CARD - play.card + harm


@cache
def chance_to_last(strength: int, attackers: int) -> float:
    stronger = sum(copies for card, copies in COPIES.items() if card > strength)
    return (1 - stronger / len(CARDS)) ** attackers

"""A bot for Fuji Flush. It sheds low cards, above all by joining, and keeps high ones to finish."""

from random import Random

from tacit.games.fuji_flush.rules import CARDS, COPIES, Move, Play
from tacit.games.fuji_flush.view import View

AVERAGE_CARD = sum(CARDS) / len(CARDS)
PUSH_THROUGH = 12.0
"""What being rid of a card is worth, against one pip more on a card in hand."""
STOPPING_A_WIN = 10.0
FLUSH = 1.0


def bot(view: View, rng: Random) -> Move:
    return ("play", max(view.plays, key=lambda play: (_worth(view, play), rng.random())).card)


def _worth(view: View, play: Play) -> float:
    """A card that is flushed is traded for an average one. One that lasts is gone for good."""
    assert view.seat is not None
    seats = len(view.cards)
    attackers = min(((ally - view.seat) % seats for ally in play.joined), default=seats) - 1
    stronger = sum(copies for card, copies in COPIES.items() if card > play.strength)
    lasts = (1 - stronger / len(CARDS)) ** attackers
    if len(view.hand) > 1 and any(view.cards[ally] == 0 for ally in play.joined):
        return -STOPPING_A_WIN * lasts - play.card
    harm = sum(STOPPING_A_WIN if view.cards[seat] == 0 else FLUSH for seat in play.flushed)
    return lasts * PUSH_THROUGH + (1 - lasts) * AVERAGE_CARD - play.card + harm

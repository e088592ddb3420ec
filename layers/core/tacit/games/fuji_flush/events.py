"""What happens in Fuji Flush, for everyone to see, and how it is told.

One move gives, in order: Played, Flushed, a Drew for each card flushed (after Reshuffled if the
deck is empty), PushedThrough and Ended, each but the first only if it happens.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from tacit.games.game import listed


@dataclass(frozen=True)
class Played:
    type: Literal["played"]
    seat: int
    card: int
    strength: int
    joined: tuple[int, ...]
    """The other seats with this number in front of them."""


@dataclass(frozen=True)
class Flushed:
    type: Literal["flushed"]
    by: int
    cards: tuple[tuple[int, int], ...]
    """Each seat and the card it lost, in the order that they draw."""


@dataclass(frozen=True)
class Reshuffled:
    type: Literal["reshuffled"]
    cards: int
    """The size of the new deck."""


@dataclass(frozen=True)
class Drew:
    type: Literal["drew"]
    seat: int


@dataclass(frozen=True)
class PushedThrough:
    type: Literal["pushed_through"]
    card: int
    seats: tuple[int, ...]
    """Everyone who is rid of this number, starting with the seat whose turn it is."""


@dataclass(frozen=True)
class Ended:
    type: Literal["ended"]
    winners: tuple[int, ...]


Event = Played | Flushed | Reshuffled | Drew | PushedThrough | Ended


def tell(event: Event, names: Sequence[str]) -> str:
    def named(seats: Sequence[int]) -> str:
        return listed([names[seat] for seat in seats])

    match event:
        case Played(joined=()):
            return f"{names[event.seat]} played {event.card}."
        case Played():
            joining = f"joining {named(event.joined)} to make {event.strength}"
            return f"{names[event.seat]} played {event.card}, {joining}."
        case Flushed():
            lost = listed([f"{names[seat]}'s {card}" for seat, card in event.cards])
            return f"{names[event.by]} flushed {lost}."
        case Reshuffled():
            return "The discards were shuffled into a new deck."
        case Drew():
            return f"{names[event.seat]} drew a card."
        case PushedThrough():
            return f"{named(event.seats)} pushed {event.card} through."
        case Ended():
            return f"{named(event.winners)} had no card left, and won."

"""What happens in The Mind, for everyone to see, and how it is told."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from tacit.games.game import listed

Reward = Literal["life", "shuriken"]
Held = tuple[int, int]
"""A seat and a card."""


@dataclass(frozen=True)
class Dealt:
    type: Literal["dealt"]
    level: int


@dataclass(frozen=True)
class Played:
    type: Literal["played"]
    seat: int
    card: int | None
    """None when it is played face down."""


@dataclass(frozen=True)
class Mistake:
    """A card that cost a life, and the lower ones that it skipped."""

    type: Literal["mistake"]
    seat: int
    card: int
    skipped: tuple[Held, ...]


@dataclass(frozen=True)
class Excused:
    type: Literal["excused"]
    seat: int
    card: int


@dataclass(frozen=True)
class Proposed:
    type: Literal["proposed"]
    seat: int


@dataclass(frozen=True)
class Declined:
    type: Literal["declined"]
    seat: int


@dataclass(frozen=True)
class Thrown:
    type: Literal["thrown"]
    cards: tuple[Held, ...]


@dataclass(frozen=True)
class Turned:
    type: Literal["turned"]
    pile: tuple[Held, ...]


@dataclass(frozen=True)
class Cleared:
    type: Literal["cleared"]
    level: int
    reward: Reward | None


@dataclass(frozen=True)
class Ended:
    type: Literal["ended"]
    won: bool


Event = Dealt | Played | Mistake | Excused | Proposed | Declined | Thrown | Turned | Cleared | Ended


def tell(event: Event, names: Sequence[str]) -> str:
    def owned(cards: Sequence[Held]) -> str:
        return listed([f"{names[seat]}'s {card}" for seat, card in cards])

    match event:
        case Dealt():
            return f"Level {event.level} was dealt."
        case Played():
            return f"{names[event.seat]} played {event.card or 'a card face down'}."
        case Mistake():
            return (
                f"{names[event.seat]}'s {event.card} skipped {owned(event.skipped)}: a life lost."
            )
        case Excused():
            return f"{names[event.seat]}'s {event.card} went face up at no cost."
        case Proposed():
            return f"{names[event.seat]} proposed a shuriken."
        case Declined():
            return f"{names[event.seat]} said no."
        case Thrown():
            return f"The shuriken took {owned(event.cards)}."
        case Turned():
            return f"The pile was turned over: {owned(event.pile) if event.pile else 'empty'}."
        case Cleared():
            reward = f", which earned a {event.reward}" if event.reward else ""
            return f"Level {event.level} was cleared{reward}."
        case Ended():
            return "That was the last level." if event.won else "That was the last life."

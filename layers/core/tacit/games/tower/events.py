"""What happens in Tower Climb, for everyone to see, and how it is told."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from tacit.games.game import listed


@dataclass(frozen=True)
class Shift:
    """One climber's way from one story to another."""

    seat: int
    start: int
    end: int


@dataclass(frozen=True)
class Played:
    type: Literal["played"]
    seat: int
    card: str
    moved: tuple[Shift, ...]
    """One climber; in a swap, the player's and then the opponent's; in a discard, none."""
    knocked: tuple[Shift, ...]
    """The climbers that then fall to the ground, lowest first."""


@dataclass(frozen=True)
class Reshuffled:
    type: Literal["reshuffled"]
    cards: int
    """The size of the new deck."""


@dataclass(frozen=True)
class Ended:
    type: Literal["ended"]
    winner: int


Event = Played | Reshuffled | Ended


def tell(event: Event, names: Sequence[str]) -> str:
    match event:
        case Played():
            fallen = [f"{names[fall.seat]} off story {fall.start}" for fall in event.knocked]
            knocking = f", knocking {listed(fallen)}" if fallen else ""
            return f"{names[event.seat]} {_deed(event, names)}{knocking}."
        case Reshuffled():
            return "The discards were shuffled into a new deck."
        case Ended():
            return f"{names[event.winner]} had all four climbers home, and won."


def _deed(played: Played, names: Sequence[str]) -> str:
    if not played.moved:
        return f"could play no card, and discarded the {played.card}"
    first, last = played.moved[0], played.moved[-1]
    way = f"from {_story(first.start)} to {_story(first.end)}"
    match played.card:
        case "swap":
            return f"swapped with {names[last.seat]}, going {way}"
        case "lift":
            whose = "their own" if first.seat == played.seat else f"{names[first.seat]}'s"
            return f"took {whose} climber by lift {way}"
        case "rampage":
            return f"rampaged {way}"
        case "grapple":
            return f"grappled {way}"
    return f"climbed {way}"


def _story(story: int) -> str:
    return f"story {story}" if story else "the ground"

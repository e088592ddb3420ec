"""What happens in Link-O, for everyone to see, and how it is told."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from tacit.games.game import listed
from tacit.games.link_o.board import COLOURS, WILD


@dataclass(frozen=True)
class Laid:
    type: Literal["laid"]
    seat: int
    tile: str
    """Its colour, back end and front end."""
    space: int
    """On the ring of the tile's colour."""


@dataclass(frozen=True)
class Closed:
    type: Literal["closed"]
    seat: int
    ring: str
    points: int


@dataclass(frozen=True)
class Drew:
    type: Literal["drew"]
    seat: int
    tiles: int
    """How many."""


@dataclass(frozen=True)
class Passed:
    type: Literal["passed"]
    seat: int


@dataclass(frozen=True)
class Scored:
    """A round is over. `View.last_round` has it tile by tile."""

    type: Literal["scored"]
    round: int
    blocked: bool
    """Everyone passed. Otherwise the winner laid their last tile."""
    winners: tuple[int, ...]
    points: int
    """For each winner."""


@dataclass(frozen=True)
class Dealt:
    type: Literal["dealt"]
    round: int
    starter: int


@dataclass(frozen=True)
class Ended:
    type: Literal["ended"]
    winners: tuple[int, ...]
    score: int
    """The winners' total."""


Event = Laid | Closed | Drew | Passed | Scored | Dealt | Ended


def tell(event: Event, names: Sequence[str]) -> str:
    def named(seats: Sequence[int]) -> str:
        return listed([names[seat] for seat in seats])

    match event:
        case Laid(tile=tile):
            ends = "wild" if WILD in tile else f"{tile[1]}-{tile[2]}"
            return f"{names[event.seat]} laid the {COLOURS[tile[0]]} {ends}."
        case Closed():
            return f"{names[event.seat]} closed the {COLOURS[event.ring]} ring for {event.points}."
        case Drew():
            tiles = "a tile" if event.tiles == 1 else f"{event.tiles} tiles"
            return f"{names[event.seat]} drew {tiles}."
        case Passed():
            return f"{names[event.seat]} passed."
        case Scored():
            how = "held the least when all had passed" if event.blocked else "laid their last tile"
            return f"{named(event.winners)} {how}, and won round {event.round} for {event.points}."
        case Dealt():
            return f"Round {event.round} was dealt, with {names[event.starter]} to start."
        case Ended():
            return f"{named(event.winners)} won the game with {event.score}."

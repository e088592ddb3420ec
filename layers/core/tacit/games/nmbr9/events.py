"""What happens in NMBR 9, and how it is told."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from tacit.games.game import listed
from tacit.games.nmbr9.tiles import Tile


@dataclass(frozen=True)
class Placed:
    type: Literal["placed"]
    seat: int
    tile: Tile
    points: int
    round: int | None = None
    """Given at one's own pace, where only those who have placed as many tiles are told."""


@dataclass(frozen=True)
class Turned:
    """The next card is turned up: everyone has placed, or at one's own pace someone has."""

    type: Literal["turned"]
    round: int
    card: int


@dataclass(frozen=True)
class Ended:
    type: Literal["ended"]
    winners: tuple[int, ...]
    score: int
    """The winners' total."""


Event = Placed | Turned | Ended


def tell(event: Event, names: Sequence[str]) -> str:
    match event:
        case Placed(tile=tile):
            where = f"level {tile.level}, scoring {event.points}" if tile.level else "the table"
            return f"{names[event.seat]} placed the {tile.number} on {where}."
        case Turned():
            return f"Card {event.round} was turned up: the {event.card}."
        case Ended():
            how = "finished" if len(names) == 1 else "won"
            return f"{listed([names[seat] for seat in event.winners])} {how} with {event.score}."

"""What a kept table tells of its past."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple


@dataclass
class TeamBest:
    """The best score of one line-up, in a cooperative game."""

    game: str
    mode: str
    names: tuple[str, ...]
    score: int


@dataclass
class Podium:
    """One evening, by the games that count."""

    at: int
    """When its first game ended."""
    games: int
    wins: dict[str, int] = field(default_factory=dict)
    """By name, most first."""
    teams: tuple[TeamBest, ...] = ()
    """The best at each cooperative game and mode."""


@dataclass
class PastGame:
    game: str
    mode: str
    names: tuple[str | None, ...]
    """By seat. A bot has none, nor has someone who has left the table."""
    winners: tuple[int, ...]
    scores: tuple[int | None, ...] | None = None
    counts: bool = True


@dataclass
class PastEvening:
    podium: Podium
    games: tuple[PastGame, ...]


@dataclass
class Evenings:
    """Past evenings, newest first."""

    type: Literal["evenings"]
    v: int
    id: str
    evenings: tuple[PastEvening, ...]
    earlier: bool = False
    """There are more before these."""


@dataclass
class Regular:
    name: str
    came: bool = False
    """Is among the table's seats or watchers."""


class Tally(NamedTuple):
    """`member` is a place in the book's `members`, as in a `Pair`."""

    member: int
    played: int
    won: int
    best: int | None


class Pair(NamedTuple):
    """Of the games in which both played, how many each won and the other did not."""

    member: int
    other: int
    won: int
    lost: int


@dataclass
class BookFrame:
    """The members and their standings."""

    type: Literal["book"]
    v: int
    id: str
    members: tuple[Regular, ...]
    season: int
    """The one that `standings` and `pairs` are of, counted from 1."""
    seasons: int
    standings: dict[str, list[Tally]]
    """By game, most wins first."""
    pairs: tuple[Pair, ...]
    teams: tuple[TeamBest, ...]
    """Of all seasons: the best few line-ups, and the best few of yours."""


@dataclass
class Scores:
    """The members' scores on a day's deck."""

    type: Literal["scores"]
    v: int
    id: str
    played: int
    """How many members have shown a score for that day."""
    scores: dict[str, int] = field(default_factory=dict)
    """By name, best first. Only once you have shown yours."""
    you: str | None = None

"""A kept table's two papers: the roll of its members, and the book of its games.

- They are shelved apart from the table, so that a move neither reads nor writes them.
- A paper is never changed where it lies. A new one is shelved under a new key, and then the table
  is saved with that key. So the table's conditional write decides for its papers too.
"""

from collections.abc import Callable
from dataclasses import dataclass, field
from random import Random
from typing import Any, NamedTuple

from tacit import limits
from tacit.codec import adapter, to_json
from tacit.tables.member import Member
from tacit.tables.table import Filed, Table

_SPARE_MS = 30 * limits.TABLE_IDLE_MS
"""A paper outlasts its table by up to this, so that not every visit has to shelve it again."""


@dataclass
class Roll:
    at_home: list[Member] = field(default_factory=list)
    """The members who are not at the table, longest gone first."""
    scores: dict[str, dict[int, int]] = field(default_factory=dict)
    """For each recent day's deck, by member's id."""

    def member(self, key: str) -> Member | None:
        return next((each for each in self.at_home if each.device.key == key), None)


class Game(NamedTuple):
    """It has ids and no names, so a name that leaves the roll has left the book."""

    game: str
    mode: str
    players: tuple[int | None, ...]
    winners: tuple[int, ...]
    scores: tuple[int | None, ...] | None
    """None for a seat that resigned, or that a bot played."""
    counts: bool

    @property
    def top_score(self) -> int | None:
        return max((score for score in self.scores or () if score is not None), default=None)


@dataclass
class Evening:
    number: int
    season: int
    at: int
    games: list[Game]


@dataclass
class Book:
    season: int = 1
    evenings: list[Evening] = field(default_factory=list)


class Shelving(NamedTuple):
    key: str
    text: str
    expires: int


_KINDS: dict[str, type] = {"roll": Roll, "book": Book}


class Papers:
    """Each is fetched when it is first wanted. Those of a table that is not kept are blank."""

    def __init__(self, table: Table, fetch: Callable[[str], str | None]) -> None:
        self._table, self._fetch = table, fetch
        self._read: dict[str, tuple[str, Any]] = {}
        self._first_keys = self._keys()

    @property
    def roll(self) -> Roll:
        roll: Roll = self._open("roll")[1]
        return roll

    @property
    def book(self) -> Book:
        book: Book = self._open("book")[1]
        return book

    @property
    def people(self) -> list[Member]:
        """All who belong to the table, whether or not they have come."""
        return self._table.people + self.roll.at_home

    def file(self, rng: Random) -> list[Shelving]:
        """Point the table at new copies of those that have changed, or would expire before it."""
        table, copies = self._table, list[Shelving]()
        if table.kept is None:
            return copies
        needed, filed = table.closes + limits.CLOSED_KEPT_MS, table.kept.papers
        expiring = [name for name in filed if filed[name].until < needed]
        for name in dict.fromkeys([*self._read, *expiring]):
            was, paper = self._open(name)
            if (text := to_json(_KINDS[name], paper)) != was or name in expiring:
                key = f"{table.code}#{name}#{rng.getrandbits(48):x}"
                filed[name] = Filed(key, needed + _SPARE_MS)
                copies.append(Shelving(key, text, filed[name].until))
        return copies

    def replaced(self) -> set[str]:
        """The keys that the table has let go of."""
        return self._first_keys - self._keys()

    def _keys(self) -> set[str]:
        kept = self._table.kept
        return {filed.key for filed in kept.papers.values()} if kept else set()

    def _open(self, name: str) -> tuple[str, Any]:
        if name not in self._read:
            filed = self._table.kept.papers.get(name) if self._table.kept else None
            text, kind = filed and self._fetch(filed.key), _KINDS[name]
            self._read[name] = (text, adapter(kind).validate_json(text)) if text else ("{}", kind())
        return self._read[name]

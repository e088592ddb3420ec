"""What a table sends. A field at its default is left out; clients ignore unknown fields."""

from dataclasses import dataclass
from typing import Any, Literal

from tacit.games.game import Outcome


@dataclass
class SeatView:
    name: str
    """Unique at the table, among seats and watchers."""
    away: bool = False
    bot: bool = False
    """A bot is playing the seat."""
    reserved: bool = False
    """The bot only stands in: the seat's player can take it back."""


@dataclass
class WatcherView:
    name: str
    away: bool = False
    queued: bool = False
    """Wants a seat in the next game."""
    claims: str | None = None
    """The name of the seat that this watcher asks to take over."""


@dataclass
class Cover:
    """One phone passed round: the hand stays on the server until `uncover`."""

    seat: int
    since: tuple[str, ...] = ()
    """What has happened since that seat last moved, a sentence each."""


@dataclass
class MatchView:
    number: int
    """Counts the games started at this table."""
    turn: int
    view: Any
    moves: Any = ()
    events: Any = ()
    """What made this version, for animation and sound. Left out when an update is sent again."""
    awaited: tuple[int, ...] = ()
    """The seats that the game is waiting for."""
    cover: Cover | None = None
    outcome: Outcome | None = None
    encore: str | None = None
    """The mode in which this finished game can be continued."""


@dataclass
class Update:
    """The whole table as one connection may see it. Drop it if `version` is not newer."""

    type: Literal["update"]
    v: int
    table: str
    version: int
    game: str
    mode: str
    seats: tuple[SeatView, ...]
    host: int | None = None
    """The seat that acts as host: the first whose player is there."""
    seat: int | None = None
    """Your seat. On a phone passed round, that of whoever has uncovered it."""
    watcher: int | None = None
    """Your place in `watchers`, if you have no seat."""
    watchers: tuple[WatcherView, ...] = ()
    locked: bool = False
    one_phone: bool = False
    match: MatchView | None = None
    """Left out in the lobby."""


@dataclass
class Done:
    """The command is saved. Its effect shows in updates from `version` on."""

    type: Literal["done"]
    v: int
    id: str
    table: str
    version: int


@dataclass
class Refused:
    type: Literal["refused"]
    v: int
    code: str
    reason: str
    id: str | None = None
    """Left out only when the message had no readable id."""


@dataclass
class Pong:
    type: Literal["pong"]
    v: int
    id: str
    received: int
    """When the gateway got the message, in ms since 1970."""
    sent: int


@dataclass
class RecordFrame:
    type: Literal["record"]
    v: int
    id: str
    record: dict[str, Any]


@dataclass
class Dismissed:
    """This connection is no longer at the table, and should not return by itself."""

    type: Literal["dismissed"]
    v: int
    table: str
    code: Literal["replaced", "removed", "seat_moved"]
    reason: str


Frame = Update | Done | Refused | Pong | RecordFrame | Dismissed

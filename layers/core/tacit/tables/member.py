"""Someone at a table, and the device that they are there on."""

import hashlib
from dataclasses import dataclass
from typing import Literal

from tacit.games.referee import Habit
from tacit.protocol.frames import Declined
from tacit.tables.subscriber import Subscriber

_REMEMBERED_IDS = 24

Parting = Literal["left", "removed", "seat_moved"]


@dataclass
class Device:
    key: str
    """The hash of its token."""
    slot: int
    """Small, and unique at the table. Its heartbeats are kept under this, apart from the table."""
    heard: int
    """When its last saved command arrived."""
    connection: str | None = None
    tab: str | None = None
    answers: bool = False
    paced: bool = False
    speaks: bool = False
    link: Literal["good", "poor", "silent"] = "good"
    presence: Literal["here", "hidden", "silent"] = "here"
    away_since: int | None = None
    done: str = ""
    """The ids of its latest saved commands, separated by spaces."""
    subscriber: Subscriber | None = None

    def has_done(self, command_id: str) -> bool:
        return command_id in self.done.split()

    def note_done(self, command_id: str) -> None:
        self.done = " ".join([*self.done.split(), command_id][-_REMEMBERED_IDS:])


@dataclass(eq=False)
class Member:
    """A person, seated or watching, or a display."""

    id: int
    """Never given to anyone else. It outlasts their name, their seat and their device."""
    name: str
    device: Device
    display: int = 0
    """Its number, if it is one."""
    read: int = 0
    """How far in the log they have been shown."""
    gone: Parting | None = None
    until: int | None = None
    """For one who has gone, how far the log had got."""

    queued: bool = False
    resting: bool = False
    """Has a seat, and gives it up before the next game."""
    last_game: int = 0
    streak: int = 0
    """The number of the last finished game that they played, and how many in a row that made."""

    awaited_since: int | None = None
    nudged: int | None = None
    idle: bool = False
    """They were passed over while the table counted on them, and have done nothing since."""

    habit: Habit = ()

    claims: str | None = None
    declined: Declined | None = None
    reacted: int = 0

    tie: Literal["new", "met", "regular"] = "new"
    """At a kept table, how far they are known: see `roll.note_company`."""

    @property
    def away(self) -> bool:
        return self.device.connection is None or self.device.presence != "here"

    def has_been_away(self, ms: int, now: int) -> bool:
        return self.away and now - (self.device.away_since or now) >= ms


def key_of(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()[:32]

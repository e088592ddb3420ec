"""A table, and the text in which it is stored. It has no wire form: see `updates`."""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Literal

from pydantic_core import from_json

from tacit import limits
from tacit.codec import adapter, to_data, to_json
from tacit.games.game import Outcome, Strength
from tacit.games.referee import AnyReferee
from tacit.games.registry import AnyGame, find_game
from tacit.games.turns import AnyTurnReferee, TurnReferee
from tacit.protocol.commands import TablePace
from tacit.protocol.frames import Declined, Departure, Night, Reaction
from tacit.refusal import Refusal
from tacit.tables.match import Match
from tacit.tables.subscriber import Subscriber

FORMAT = 1
_REMEMBERED_IDS = 24


@dataclass
class Member:
    """A device at the table, seated, watching or a display."""

    key: str
    """The hash of its token."""
    number: int
    """Small, and unique among the present members. Seats and heartbeats refer to it."""
    name: str
    heard: int
    """When its last saved command arrived. Heartbeats are kept apart from the table."""
    connection: str | None = None
    tab: str | None = None
    answers: bool = False
    paced: bool = False
    link: Literal["good", "poor", "silent"] = "good"
    presence: Literal["here", "hidden", "silent"] = "here"
    done: str = ""
    """The ids of its latest saved commands, separated by spaces."""
    queued: bool = False
    claims: str | None = None
    declined: Declined | None = None
    idle: bool = False
    """A bot stood in while the table counted on them, and they have done nothing since."""
    display: bool = False
    leads: bool = False
    """Was made the host, or was the host when they had to sit out."""
    resting: bool = False
    """Has a seat, and gives it up before the next game."""
    last_game: int = 0
    streak: int = 0
    """The number of the last finished game that they played, and how many in a row that made."""
    reacted: int = 0
    subscriber: Subscriber | None = None

    @property
    def away(self) -> bool:
        return self.connection is None or self.presence != "here"

    @property
    def active(self) -> bool:
        return not self.away and not self.idle

    def has_done(self, command_id: str) -> bool:
        return command_id in self.done.split()

    def note_done(self, command_id: str) -> None:
        self.done = " ".join([*self.done.split(), command_id][-_REMEMBERED_IDS:])


@dataclass
class Seat:
    name: str
    owner: int | None = None
    """The number of the member whose seat this is."""
    bot: bool = False
    vacated: bool = False
    """Its player has left for good. The seat goes when this game does."""
    awaited_since: int | None = None
    nudged: int | None = None
    strength: Strength = "medium"
    """Of the bot that plays it."""


@dataclass
class Table:
    format: int
    code: str
    created: int
    """A host that closes for a while moves this to when it will open, and so keeps the table.
    A change of pace moves it too."""
    game_id: str
    mode: str
    seats: list[Seat] = field(default_factory=list)
    members: list[Member] = field(default_factory=list)
    options: dict[str, bool] = field(default_factory=dict)
    locked: bool = False
    one_phone: bool = False
    matches: int = 0
    match: Match | None = None
    """None in the lobby. While there is one, finished or not, the seats keep their places."""
    due: int | None = None
    """When the table next needs a wake."""
    superseded: list[int] = field(default_factory=list)
    """The wakes still to come for times that were due once, and may be again."""
    night: Night = field(default_factory=Night)
    turn_seconds: int = 0
    code_hidden: bool = False
    reaction: Reaction | None = None
    starts: int = 0
    """How many games with a first player have begun."""
    departed: dict[str, Departure] = field(default_factory=dict)
    """The keys of the last few who were sent away, so that one who was offline learns why."""
    pace: TablePace = "live"
    moved: int = 0
    """At a slow table, when the last move was made, or the last game began."""

    @property
    def game(self) -> AnyGame:
        return find_game(self.game_id)

    @property
    def referee(self) -> AnyReferee:
        return self.game.referee

    @property
    def turns(self) -> AnyTurnReferee | None:
        """The referee, if the game is played in turns."""
        referee = self.referee
        return referee if isinstance(referee, TurnReferee) else None

    @property
    def slow(self) -> bool:
        """Played over days, so that being away is normal."""
        return self.pace == "days"

    @property
    def outcome(self) -> Outcome | None:
        return self.game.outcome(self.match.live.state) if self.match else None

    @property
    def playing(self) -> bool:
        return self.match is not None and self.outcome is None

    @property
    def awaited(self) -> Sequence[int]:
        return self.referee.awaited(self.match.live) if self.match and self.playing else ()

    @property
    def passed_round(self) -> bool:
        return self.one_phone and sum(not seat.bot for seat in self.seats) > 1

    @property
    def watchers(self) -> list[Member]:
        owners = {seat.owner for seat in self.seats}
        return [member for member in self.people if member.number not in owners]

    @property
    def people(self) -> list[Member]:
        return [member for member in self.members if not member.display]

    @property
    def names(self) -> list[str]:
        return [seat.name for seat in self.seats] + [member.name for member in self.watchers]

    @property
    def host(self) -> int | None:
        """The leader's seat, else the first, of those who are there. So no one phone is needed."""
        owned = [
            (owner.away and not self.slow, owner.idle, not owner.leads, number)
            for number, seat in enumerate(self.seats)
            if (owner := self.owner(seat))
        ]
        return min(owned)[-1] if owned else None

    @property
    def players(self) -> list[Member]:
        return [owner for seat in self.seats if (owner := self.owner(seat))]

    @property
    def deserted(self) -> bool:
        """No seated person is there, so it falls to the watchers to keep the table going."""
        return not any(map(self.counts_on, self.players))

    @property
    def left_to_bots(self) -> bool:
        """A game that no person is playing, so a watcher harms nobody by joining or ending it."""
        return self.playing and self.deserted and all(seat.bot for seat in self.seats)

    def counts_on(self, member: Member) -> bool:
        """Whether they are taking part, which at a slow table they can from afar."""
        return not member.idle if self.slow else member.active

    def expires(self, changed: int) -> int:
        if self.slow:
            return max(self.moved, self.created) + limits.SLOW_TABLE_IDLE_MS
        idle = max(changed, self.created) + limits.TABLE_IDLE_MS
        return min(idle, self.created + limits.TABLE_LIFETIME_MS)

    def hosted_by(self, member: Member) -> bool:
        seat = self.seat_of(member)
        return member.leads or self.deserted if seat is None else seat == self.host

    def person_named(self, name: str) -> Member:
        person = next((person for person in self.people if person.name == name), None)
        if person is None:
            raise Refusal("no_such_player", "Nobody of that name is at the table.")
        return person

    def member(self, key: str) -> Member | None:
        return next((member for member in self.members if member.key == key), None)

    def owner(self, seat: Seat) -> Member | None:
        for member in self.members:
            if member.number == seat.owner:
                return member
        return None

    def is_away(self, seat: Seat) -> bool:
        owner = self.owner(seat)
        return owner is not None and owner.away

    def seat_named(self, name: str) -> Seat:
        seat = next((seat for seat in self.seats if seat.name == name), None)
        if seat is None:
            raise Refusal("no_such_player", "Nobody of that name is at the table.")
        return seat

    def seat_of(self, member: Member) -> int | None:
        for number, seat in enumerate(self.seats):
            if seat.owner == member.number:
                return number
        return None


def key_of(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()[:32]


def read_table(text: str) -> Table:
    data = from_json(text, cache_strings="keys")
    if data["format"] > FORMAT:
        raise Refusal(
            "server_too_old", "This table was saved by a newer version of Tacit.", "table_too_new"
        )
    table: Table = adapter(Table).validate_python(data)
    if table.match:
        table.match.live = adapter(table.referee.live_type).validate_python(table.match.live)
    return table


def write_table(table: Table) -> str:
    record_bytes = 0
    if match := table.match:
        record_bytes = match.record_bytes
        live = to_data(table.referee.live_type, match.live)
        table = replace(table, match=replace(match, live=live))
    text = to_json(Table, table)
    if record_bytes > limits.RECORD_BYTES or len(text.encode()) > limits.TABLE_BYTES:
        raise Refusal("table_too_big", "This game has grown too long to store. Please end it.")
    return text

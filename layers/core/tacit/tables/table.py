"""A table, and the facts that follow from it. It has no wire form: see `updates`."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import count
from typing import Any, Generic, Literal, NamedTuple

from tacit import limits
from tacit.games.abilities import Encore, HasEncore
from tacit.games.game import Outcome, Strength
from tacit.games.referee import AgainstTheClock, AnyReferee
from tacit.games.registry import AnyGame, find_game
from tacit.games.turns import AnyTurnReferee, TurnReferee, outcome_of
from tacit.protocol.frames import Happening, Offer, Played, Reaction, Result
from tacit.protocol.kept import Podium
from tacit.tables.kinds import KINDS, Kind, KindName
from tacit.tables.match import Live, Match
from tacit.tables.member import Member


@dataclass(eq=False)
class Seat:
    id: int
    """Of whoever wins with it: its person, a guest on a shared phone, or a bot."""
    name: str
    owner: int | None = None
    """The id of the member whose seat this is."""
    bot: bool = False
    strength: Strength = "medium"
    """Of the bot that plays it."""
    vacated: Literal["left", "removed"] | None = None
    """Its player has gone for good. The seat goes when this game does."""
    moved: int = 0
    forgotten: int = 0
    """Where its person's own last move is in the log, and how many after that it has dropped."""


class Who(NamedTuple):
    id: int
    name: str


@dataclass(eq=False)
class Entry:
    """One thing that happened. `log` keeps them, and `news` says who is told."""

    what: Happening = "move"
    at: int = 0
    game: str | None = None
    by: Who | None = None
    whom: Who | None = None

    seat: int | None = None
    events: list[dict[str, Any]] = field(default_factory=list)
    quiet: bool = False
    """The move revealed nothing."""

    result: Result | None = None
    players: list[int | None] = field(default_factory=list)
    """The id of each seat's owner, in that result."""
    counts: bool = False
    """Toward a kept table's standings."""
    helped: list[int] = field(default_factory=list)
    """In a game that counts, the seats whose scores are partly a bot's."""
    held: list[int] = field(default_factory=list)
    """The ids of those who went home from a kept table, and had yet to read it."""


@dataclass
class Wins:
    id: int
    name: str
    count: int


class Filed(NamedTuple):
    """Where a paper is shelved, and until when."""

    key: str
    until: int


@dataclass
class Summons:
    by: Who
    at: int
    sent: bool = False


@dataclass
class Kept:
    """What a kept table needs at every move. The rest is in its papers."""

    key: str
    visited: int
    """When a person last came, or did anything."""
    regular_visited: int
    evening: int = 0
    """How many have ended."""
    booked: int = 0
    """How far in the log the book has got."""
    papers: dict[str, Filed] = field(default_factory=dict)
    host_home: int | None = None
    """Since when the holder of the host's role has been at home."""
    probation: int = 0
    """Someone was reclaimed on a newcomer's word, so until then nothing can be destroyed."""
    summons: Summons | None = None
    podium: Podium | None = None


@dataclass
class Table(Generic[Live]):
    format: int
    code: str
    game_id: str
    mode: str
    renewed: int
    """When its life last began: at its opening, a change of pace, and over days at each move."""
    changed: int
    kept_until: int = 0
    """It does not close before this, since its server was resting."""
    resting_since: int | None = None
    """While its server rests. That time will not count toward any wait."""
    warned_of: int = 0
    """The time of closing that its members have been warned of."""
    opener: int = 0
    """A mark of the address that opened it, which its bots' thinking counts against."""
    kind_name: KindName = "live"
    options: dict[str, bool] = field(default_factory=dict)
    level: int = 1
    """The one at which its games begin."""
    locked: bool = False
    turn_seconds: int = 0
    code_hidden: bool = False
    lesson: int = 0
    """The step that the displays show, counted from 1."""
    title: str = ""
    kept: Kept | None = None

    seats: list[Seat] = field(default_factory=list)
    members: list[Member] = field(default_factory=list)
    departed: list[Member] = field(default_factory=list)
    ids: int = 0
    """How many have been given out."""
    host_id: int | None = None
    """Whose role it is, even while another has borrowed it."""
    deputy_id: int | None = None
    """Who passed over the last host to keep the table waiting."""

    matches: int = 0
    match: Match[Live] | None = None
    """None in the lobby. While there is one, finished or not, the seats keep their places."""
    starts: int = 0
    """How many games with a first player have begun."""
    log: list[Entry] = field(default_factory=list)
    logged: int = 0
    """The time of its newest entry, even if that is no longer kept."""
    reaction: Reaction | None = None

    finished: int = 0
    wins: list[Wins] = field(default_factory=list)
    bests: list[Played] = field(default_factory=list)

    due: int | None = None
    """When the table next needs a wake."""
    superseded: list[int] = field(default_factory=list)
    """The wakes still to come for times that were due once, and may be again."""
    receipt: int = 0
    """Drawn for each notice sent. Without it, two copies of a wake would write the same table, and
    each would take the other's write for its own."""

    def __post_init__(self) -> None:
        self.offered: tuple[object, dict[int, tuple[Offer, ...]]] = None, {}
        """The last offers, and the situation that they were made in. It is not stored."""

    @property
    def kind(self) -> Kind:
        return KINDS[self.kind_name]

    @property
    def closes(self) -> int:
        if self.kept:
            return max(self.kept_until, self.kept.visited + limits.KEPT_TABLE_MS)
        return max(self.kept_until, self.kind.closes(self.renewed, self.changed))

    def closes_soon(self, now: int) -> bool:
        warning = limits.KEPT_CLOSING_WARNING_MS if self.kept else self.kind.closing_warning_ms
        return self.closes - now <= warning

    # The game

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
    def outcome(self) -> Outcome | None:
        match = self.match
        return (
            outcome_of(self.game, match.live.state, match.resigned, match.conceded)
            if match
            else None
        )

    @property
    def playing(self) -> bool:
        return self.match is not None and self.outcome is None

    @property
    def stage(self) -> Literal["lobby", "playing", "over"]:
        return "playing" if self.playing else "over" if self.match else "lobby"

    @property
    def encore(self) -> Encore | None:
        game, match = self.game, self.match
        return game.encore(match.live.state) if match and isinstance(game, HasEncore) else None

    @property
    def awaited(self) -> Sequence[int]:
        return self.referee.awaited(self.match.live) if self.match and self.playing else ()

    @property
    def awaited_people(self) -> list[int]:
        return [seat for seat in self.awaited if not self.seats[seat].bot]

    @property
    def hushed(self) -> bool:
        referee, match = self.referee, self.match
        if match is None or not isinstance(referee, AgainstTheClock):
            return False
        return referee.forbids_signals(match.live)

    # The people

    @property
    def people(self) -> list[Member]:
        return [member for member in self.members if not member.display]

    @property
    def displays(self) -> int:
        """How many are there."""
        return sum(not member.away for member in self.members if member.display)

    @property
    def players(self) -> list[Member]:
        return [owner for seat in self.seats if (owner := self.person(seat.owner))]

    @property
    def watchers(self) -> list[Member]:
        owners = {seat.owner for seat in self.seats}
        return [member for member in self.people if member.id not in owners]

    @property
    def names(self) -> list[str]:
        return [seat.name for seat in self.seats] + [member.name for member in self.watchers]

    @property
    def passed_round(self) -> bool:
        return not self.kind.several_phones and len(self.players) > 1

    @property
    def host(self) -> Member | None:
        """The one who has the host's powers now. While its holder is missed, they are lent."""
        holder, counts_on = self.person(self.host_id), self.kind.counts_on
        if holder and counts_on(holder):
            return holder
        others = [self.person(self.deputy_id), *self.players, *self.watchers]
        there = (other for other in others if other and counts_on(other))
        return next(there, holder or next(iter(self.players), None))

    @property
    def speaker(self) -> Member | None:
        """One voice is enough for a room, and a display's is the best placed."""
        willing = (member for member in self.members if member.device.speaks and not member.away)
        return max(willing, key=lambda member: bool(member.display), default=None)

    @property
    def deserted(self) -> bool:
        """No seated person is there, so it falls to the watchers to keep the table going."""
        return not any(map(self.kind.counts_on, self.players))

    @property
    def attended(self) -> bool:
        return any(not person.away for person in self.people)

    def goes_on_without(self, person: Member) -> bool:
        """A bot has their seat. Between games that is not enough, if they are back."""
        seat = self.seat_of(person)
        stood_in = seat is not None and self.seats[seat].bot
        return stood_in and (self.playing or not self.kind.counts_on(person))

    def has_resigned(self, seat: int | None) -> bool:
        return self.match is not None and seat in self.match.resigned

    def note_visit(self, member: Member, now: int) -> None:
        if (kept := self.kept) and not member.display:
            kept.visited = now
            kept.regular_visited = now if member.tie == "regular" else kept.regular_visited

    def new_id(self) -> int:
        self.ids += 1
        return self.ids - 1

    def free_slot(self) -> int:
        slots = {member.device.slot for member in self.members}
        return next(slot for slot in count() if slot not in slots)

    def person(self, person_id: int | None) -> Member | None:
        for member in self.members:
            if member.id == person_id:
                return member
        return None

    def member(self, key: str) -> Member | None:
        return next((member for member in self.members if member.device.key == key), None)

    def former(self, key: str) -> Member | None:
        return next((member for member in self.departed if member.device.key == key), None)

    def person_named(self, name: str | None) -> Member | None:
        return next((person for person in self.people if person.name == name), None)

    def seat_named(self, name: object) -> Seat | None:
        return next((seat for seat in self.seats if seat.name == name), None)

    def seat_of(self, member: Member) -> int | None:
        for number, seat in enumerate(self.seats):
            if seat.owner == member.id:
                return number
        return None

    # For a command that the authority has let through, and that so names what is there

    @property
    def the_match(self) -> Match:
        assert self.match
        return self.match

    @property
    def the_kept(self) -> Kept:
        assert self.kept
        return self.kept

    def the_person(self, name: str) -> Member:
        return next(person for person in self.people if person.name == name)

    def the_seat(self, name: str | None) -> Seat:
        return next(seat for seat in self.seats if seat.name == name)

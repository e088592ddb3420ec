"""What a table sends. A field at its default is left out; clients ignore unknown fields."""

from dataclasses import dataclass, field
from typing import Any, Literal, Required

from typing_extensions import TypedDict

from tacit.games.game import Outcome, Strength
from tacit.games.moves import AnyMove
from tacit.protocol import VERSION
from tacit.protocol.commands import Gesture, TablePace, TurnClock
from tacit.protocol.kept import BookFrame, Evenings, Podium, Scores
from tacit.refusal import Refusal


@dataclass
class SeatView:
    name: str
    """Unique at the table, among seats and watchers."""
    away: bool = False
    """Its player's socket has closed, their page is hidden, or they have been silent for 14 s."""
    bot: bool = False
    """A bot is playing the seat."""
    reserved: bool = False
    """The bot only stands in: the seat's player can take it back."""
    idle: bool = False
    """It stood in while the player's page was open, and they have done nothing since."""
    awaited_since: int | None = None
    """Since when the table has waited for this person: to move, or as host to start a game."""
    nudged: int | None = None
    """When they were last nudged during that wait."""
    resigned: bool = False
    """A bot plays it out, and it cannot win."""
    resting: bool = False
    """Sits out the next game."""
    deadline: int | None = None
    """When its turn clock runs out."""
    claims: str | None = None
    """Between games, the name of another seat that this person asks to move to."""
    link: Literal["poor", "silent"] | None = None
    """Its phone's heartbeats are slow, or have just stopped. It changes nothing in the game."""
    strength: Strength = "medium"
    """Of its bot, in a turn game."""


@dataclass
class WatcherView:
    name: str
    away: bool = False
    queued: bool = False
    """Wants a seat in the next game. Those who do are listed in the order that they asked."""
    claims: str | None = None
    """The name of the seat that this watcher asks to take over."""
    host: bool = False
    awaited_since: int | None = None
    nudged: int | None = None
    """As for a seat, while the table waits for this host to start a game."""


class Offer(TypedDict, total=False):
    """Commands that you may send. Each field that it lists may have any of those values."""

    type: Required[str]
    opens: int
    """When they may be sent, if they have had to wait."""
    name: tuple[str, ...]
    seat: tuple[int | str, ...]
    allow: tuple[bool, ...]
    encore: tuple[bool, ...]
    game: tuple[str, ...]
    pace: tuple[TablePace, ...]
    turn_seconds: tuple[TurnClock, ...]
    code_hidden: tuple[bool, ...]
    display: tuple[int, ...]
    title: tuple[bool, ...]
    """True stands for any title."""


@dataclass
class Request:
    """The person called `name` asks for a seat."""

    name: str
    seat: str


@dataclass
class Declined:
    """How a claim to a seat came to nothing."""

    seat: str
    why: Literal["refused", "gone", "taken", "started"]
    """Someone said no; the seat is no more; another got it; a game began with the asker seated."""
    at: int


@dataclass
class Played:
    """One finished game of the night."""

    game: str
    mode: str
    winners: list[str]
    score: int | None = None
    """The highest, in a game that keeps scores."""


@dataclass
class Night:
    """The score of the games at this table, or of this evening at a kept one."""

    games: int = 0
    latest: list[Played] = field(default_factory=list)
    """The last few, oldest first."""
    wins: dict[str, int] = field(default_factory=dict)
    """By name, most first."""
    bests: list[Played] = field(default_factory=list)
    """The team's best at each cooperative game and mode."""


@dataclass
class Reaction:
    name: str
    reaction: Gesture
    at: int


@dataclass
class Undoing:
    """A request to take a move back. It lasts until the next move."""

    seat: int
    state: Literal["asked", "refused", "done"]
    awaited: list[int] = field(default_factory=list)
    """The seats that have yet to agree."""


@dataclass
class Result:
    """How a game ended."""

    match: int
    """Its number, for `get_record`."""
    mode: str
    names: tuple[str, ...]
    outcome: Outcome
    deck: str | None = None
    hinted: bool = False
    level: int = 1
    """If it is above 1, the game was practice from there."""
    strength: Strength | None = None
    """Of the strongest bot that had a seat of its own, in a turn game."""


Happening = Literal[
    "move", "finished", "ended", "resigned", "invited", "joined", "left", "removed", "benched",
    "host", "stand_in", "passed_over", "claimed", "seat_moved", "days", "live", "closing",
    "called", "deleted",
]  # fmt: skip


@dataclass
class News:
    """Something that happened at a table, as one member is told of it."""

    at: int
    """When. No two at a table have the same time, so this is also its place in the log."""
    what: Happening
    """`move`: one that your seat has missed. `finished`, `ended`: a game reached its result, or
    was given up. `benched`: was made to sit out. `host`: was given that role. `stand_in`,
    `passed_over`: the table went on without a player, or without a host who has no seat. `days`,
    `live`: the pace changed. `called`: a member calls the others to a kept table. Only at a slow
    table: `joined`, `claimed` (a seat was asked for), `invited` (a game began with your seat back
    from its bot) and `closing`."""
    game: str
    by: str | None = None
    whom: str | None = None
    """The names of who did it, and of whom it was done to."""
    yours: bool = False
    """It was done to you."""
    events: Any = ()
    """Of a move."""
    result: Result | None = None
    seats: tuple[int, ...] = ()
    """Yours, in that result. Only a phone passed round has several."""


Departure = Literal["replaced", "removed", "seat_moved", "deleted"]


@dataclass
class Cover:
    """One phone passed round: the hand stays on the server until `uncover`."""

    seat: int
    events: tuple[Any, ...] = ()
    """What has happened since that seat last moved."""


@dataclass
class MatchView:
    number: int
    """Counts the games started at this table."""
    turn: int
    """Names the question that a move answers, so that a late one is harmless."""
    view: Any
    """What you may see of the game."""
    moves: Any = ()
    """Those that you may make: send one as it stands. NMBR 9 has `view.places` instead."""
    events: Any = ()
    """What made this version, for animation and sound. Left out when an update is sent again."""
    recent: Any = ()
    """The events of each of the last few moves, oldest first, in a game that is played in turns."""
    awaited: tuple[int, ...] = ()
    """The seats that the game is waiting for."""
    cover: Cover | None = None
    outcome: Outcome | None = None
    ended: int | None = None
    """When, once there is an outcome."""
    best: int | None = None
    """The same team's best at this table before this game: from its start, if the table is kept."""
    encore: str | None = None
    """The mode in which this finished game can be continued."""
    again: str | None = None
    """The mode that a plain `start` would begin, if it is not that of this finished game."""
    may_take_back: bool = False
    take_back: Undoing | None = None
    may_hint: bool = False
    hint: AnyMove | None = None
    """The move that you asked to be shown for this turn. It is empty while a bot thinks."""
    hinted: bool = False
    """A hint has been asked for in this game."""
    deck: str | None = None
    """The name that deals this game again: from the start if it was asked for, else once over."""
    since: Any = ()
    """At a slow table, the events of each move since your own last one, oldest first."""
    forgotten: int = 0
    """How many moves came before those, which the table had no room to keep."""


@dataclass
class Update:
    """The whole table as one connection may see it. Drop it if `version` is not newer."""

    type: Literal["update"]
    v: int
    table: str
    """Its code."""
    version: int
    game: str
    mode: str
    seats: tuple[SeatView, ...]
    options: dict[str, bool] = field(default_factory=dict)
    """The game's options that are on."""
    host: int | None = None
    """The host's seat. A host who has none is marked among the `watchers`."""
    deserted: bool = False
    """No seated person is there."""
    seat: int | None = None
    """Your seat. On a phone passed round, that of whoever has uncovered it."""
    watcher: int | None = None
    """Your place in `watchers`, if you have no seat."""
    watchers: tuple[WatcherView, ...] = ()
    locked: bool = False
    """Newcomers are kept out."""
    one_phone: bool = False
    match: MatchView | None = None
    """Left out in the lobby."""
    offers: tuple[Offer, ...] = ()
    """Every command that you may send, but for moves. Any other is refused."""
    requests: tuple[Request, ...] = ()
    """The claims that you can grant."""
    declined: Declined | None = None
    """How your last claim ended, until you next ask for a seat."""
    display: bool = False
    """You are a display."""
    display_number: int = 0
    """Yours, by which the host can send you away."""
    displays: int = 0
    """How many are there."""
    code_hidden: bool = False
    """The displays are not to show the code."""
    lesson: int = 0
    """The step of the game's lesson that the displays show, counted from 1."""
    left_out: dict[str, tuple[str, ...]] = field(default_factory=dict)
    """Between games: for each game that has too few seats, who would sit it out if it began now."""
    turn_seconds: int = 0
    """The turn clock, if there is one."""
    night: Night | None = None
    """During a game, only a display is sent it."""
    speaks: bool = False
    """Of those who have offered to, you are the one to speak."""
    habit: tuple[int, ...] = ()
    """What The Mind's bots have learned of you, unless a level is in play. Keep it as it is."""
    subscribed: bool = False
    """The table has a subscription for your notices."""
    may_react: bool = False
    reaction: Reaction | None = None
    """The latest, if it was a moment ago."""
    pace: TablePace = "live"
    closes: int | None = None
    """When a slow table closes, unless someone moves."""
    logged: int | None = None
    """The time of the newest entry in the table's log, if you have not read that far."""
    news: int | None = None
    """The time of the newest that is news to you, moves apart."""
    title: str = ""
    """A table that has one is kept."""
    key: str | None = None
    """Of a kept table's link, `/t/CODE#KEY`. A display is not sent it."""
    podium: Podium | None = None
    """Of the evening that the host has just ended."""


@dataclass
class Glimpse:
    """What an invitation says."""

    type: Literal["glimpse"]
    v: int
    id: str
    table: str
    game: str
    mode: str
    host: str | None
    players: tuple[str, ...]
    """The people with seats, the host among them."""
    playing: bool = False
    title: str = ""


@dataclass
class Standing:
    table: str
    game: str
    stage: Literal["lobby", "playing", "over"]
    names: tuple[str, ...]
    """By seat."""
    closes: int
    closed: bool = False
    """It did close then."""
    pace: TablePace = "live"
    one_phone: bool = False
    seat: int | None = None
    awaited: tuple[int, ...] = ()
    """The seats of the people whose turn it is."""
    closing: bool = False
    """It closes soon."""
    waits: bool = False
    """For you: to move, to see to a friend who has joined, or to keep it from closing."""
    news: News | None = None
    """Of what you have not read, the entry that matters most."""
    result_at: int | None = None
    """The time of the newest result of yours that you have not read."""
    title: str = ""
    here: tuple[str, ...] = ()
    """The others who are at a kept table now."""


@dataclass
class Standings:
    """Of the tables in a survey, those at which its tokens have a place."""

    type: Literal["standings"]
    v: int
    id: str
    tables: tuple[Standing, ...]
    former: tuple[Standing, ...] = ()
    """Those at which a token has lost its place, and has news."""


@dataclass
class NewsFrame:
    """What has happened since you last read the table's log."""

    type: Literal["news"]
    v: int
    id: str
    news: tuple[News, ...]
    """Oldest first."""
    logged: int
    """Send this as `read` once the player has been shown them."""
    forgotten: int = 0
    """How many moves came before these, which the table had no room to keep."""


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
    """The command changed nothing. The socket stays open."""

    type: Literal["refused"]
    v: int
    code: str
    """For a program to branch on. The protocol's page says what to do about each."""
    reason: str
    """An English sentence for the player."""
    id: str | None = None
    """Left out only when the message had no readable id."""
    key: str | None = None
    values: dict[str, str | int] = field(default_factory=dict)
    """`key` names the sentence that `reason` is in English, and `values` fill its blanks."""


@dataclass
class Pong:
    """A reading of the server's clock."""

    type: Literal["pong"]
    v: int
    id: str
    received: int
    """When the gateway got the message, in ms since 1970."""
    sent: int
    next: int | None = None
    """When a `paced` client's next heartbeat is due, if sooner than usual."""
    closes: int | None = None
    """When the table closes, if that is soon."""


@dataclass
class RecordFrame:
    """A finished game, in the format of a record's file."""

    type: Literal["record"]
    v: int
    id: str
    record: dict[str, Any]


@dataclass
class Par:
    """The strongest bot's score on a day's deck."""

    type: Literal["par"]
    v: int
    id: str
    game: str
    deck: str
    score: int | None = None
    """Left out while it is being worked out: ask again in a moment."""


@dataclass
class Dismissed:
    """This connection is no longer at the table, and should not return by itself."""

    type: Literal["dismissed"]
    v: int
    table: str
    code: Departure
    reason: str


def refused(refusal: Refusal, command_id: str | None) -> Refused:
    return Refused(
        "refused", VERSION, refusal.code, refusal.reason, command_id, refusal.key, refusal.values
    )


_Answer = Glimpse | Standings | Done | Refused | Pong | RecordFrame | NewsFrame | Par
Frame = Update | Dismissed | _Answer | BookFrame | Evenings | Scores

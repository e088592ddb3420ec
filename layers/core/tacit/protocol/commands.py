"""What a phone sends. Each command gets exactly one answer, which carries its `id`."""

from typing import Annotated, Any, Literal, Self, get_args

from pydantic import BaseModel, ConfigDict, Field, model_validator

from tacit import limits
from tacit.games.game import Strength

ID_PATTERN = r"^[A-Za-z0-9_-]{1,40}$"
Id = Annotated[str, Field(pattern=ID_PATTERN)]
Token = Annotated[str, Field(pattern=r"^[A-Za-z0-9_-]{22,64}$")]
Count = Annotated[int, Field(ge=0, lt=2**53)]
Gesture = Literal["applause", "laugh", "wow", "ouch", "thinking", "thanks"]
TablePace = Literal["live", "days"]
TurnClock = Literal[0, 15, 30, 60, 120]
TURN_CLOCKS = get_args(TurnClock)
Habit = Annotated[list[Annotated[int, Field(ge=-(2**15), lt=2**15)]], Field(max_length=16)]
MoveData = Annotated[list[str | int | bool], Field(min_length=1, max_length=8)]


class Strict(BaseModel):
    model_config = ConfigDict(strict=True, extra="forbid", frozen=True, defer_build=True)


class Message(Strict):
    v: int
    """The protocol's version, which is 1."""
    id: Id
    """New for each command. Sending a command again with its id is safe."""


class Clock(Message):
    """Ask the time. Needs no table, and touches none. Answered by `pong`."""

    type: Literal["clock"]


class Look(Message):
    """See who is at a table, before joining it. Answered by `glimpse`."""

    type: Literal["look"]
    table: str
    key: Annotated[str | None, Field(repr=False)] = None
    """As for `join`."""


class GetPar(Message):
    """Ask the strongest bot's score on a day's deck. Needs no table. Answered by `par`."""

    type: Literal["get_par"]
    game: str
    deck: str
    """A day, from 2020-01-01 until tomorrow anywhere on Earth."""


class Ticket(Strict):
    table: str
    token: Token


class Survey(Message):
    """See how this phone's tables stand, without coming to any. Answered by `standings`."""

    type: Literal["survey"]
    tables: Annotated[list[Ticket], Field(max_length=limits.SURVEYED_TABLES)]


class Arrival(Message):
    token: Token
    """A secret that the phone makes up, one per table. The seat belongs to it."""
    tab: Id | None = None
    """Made up at each page load, to tell a second tab from a reconnection."""
    display: bool = False
    """A big screen for the room. It needs no name, takes no seat and sees no hand."""
    answers: bool = False
    """This client makes at once any move that a referee asks of it (The Mind's `seen`)."""
    paced: bool = False
    """This client sends each heartbeat when the last `pong` asks for it."""
    speaks: bool = False
    """This client will say The Mind's numbers aloud, if the table picks it."""
    habit: Habit = []
    """The last that any table sent this person, so that its bots know them."""


BotNames = Annotated[list[str], Field(max_length=16)]
"""A bot takes the first of these that is free, or else an English name."""


class Create(Arrival):
    """Open a table and take its first seat."""

    type: Literal["create"]
    game: str
    mode: str | None = None
    options: dict[str, bool] = {}
    name: str | None = None
    """Needed by all but a display."""
    one_phone: bool = False
    """Nobody else can join, and the game starts at once."""
    guests: Annotated[list[str], Field(max_length=16)] = []
    """The other people who share this phone. Needs `one_phone`."""
    bots: Annotated[int, Field(ge=0, le=16)] = 0
    """How many."""
    strength: Strength = "medium"
    """Of those bots."""
    bot_names: BotNames = []
    deck: str | None = None
    """Deal the first game from this day's deck, or a `match.deck`. Needs `one_phone`."""
    level: Annotated[int, Field(ge=1, le=99)] = 1
    """Practise from this level, until another game is chosen. Needs `one_phone`."""
    pace: TablePace = "live"
    """`days` opens a slow table, where each takes their turn when they can."""
    passphrase: Annotated[str | None, Field(repr=False)] = None
    """If the server has one. Its case, spaces, punctuation and accents are ignored."""


class Join(Arrival):
    """Come to a table, or back to it. A newcomer gets a seat, or a place in the queue for one."""

    type: Literal["join"]
    table: str
    """A code or a link, as typed or pasted."""
    name: str | None = None
    """Needed only by a token that the table does not know yet."""
    resume: bool = False
    """An automatic reconnection: it never takes the seat from another tab, nor adds a newcomer."""
    watch: bool = False
    """A newcomer who wants no seat."""
    key: Annotated[str | None, Field(repr=False)] = None
    """From a kept table's link, unless `table` is that link. It admits between evenings."""


class AtTable(Message):
    table: str
    """Its code."""
    token: Token
    read: Count | None = None
    """How far in the table's log the player has been shown. It is kept if the command is."""


class Ping(AtTable):
    """The heartbeat: every 10 s, and whenever the page is hidden or shown. Answered by `pong`."""

    type: Literal["ping"]
    version: Count
    """Of the newest update that the phone has. A newer one is sent again."""
    hidden: bool = False
    """The player is not looking."""
    due: Count | None = None
    """The `next` of the pong that asked for this heartbeat, if one did."""


class Tap(Strict):
    id: Id
    match: Count
    """The `match.number` of the update that offered the move."""
    turn: Count
    """Its `match.turn`."""
    move: MoveData
    at: Count | None = None
    """When the player tapped, by the server's clock, in ms."""
    earliest: Count | None = None
    latest: Count | None = None
    """Hard bounds on the true time of the tap. Without them, `at` is only a guess."""

    @model_validator(mode="after")
    def _bounds_hold_the_stamp(self) -> Self:
        given = [time for time in (self.earliest, self.at, self.latest) if time is not None]
        if given != sorted(given) or (given and self.at is None):
            raise ValueError('"earliest" and "latest" need an "at" that lies between them')
        return self


class Move(AtTable, Tap):
    """Make a move in the game."""

    type: Literal["move"]
    unanswered: Annotated[list[Tap], Field(max_length=limits.CARRIED_MOVES)] = []
    """This socket's earlier moves that have no answer yet, oldest first. They are applied first."""


class Start(AtTable):
    """Host: start from the lobby, or play again after a finished game."""

    type: Literal["start"]
    encore: bool = False
    """Continue the finished game in the mode that its update offers."""


class Choose(AtTable):
    """Host: set the game, mode and options. After a game this returns everyone to the lobby."""

    type: Literal["choose"]
    game: str
    mode: str | None = None
    options: dict[str, bool] | None = None
    """If left out, those of the same game stay as they are."""


class End(AtTable):
    """Give up the game and return to the lobby: the host, or any player while one is absent."""

    type: Literal["end"]
    match: Count


class Resign(AtTable):
    """Give up a turn game. A bot plays out the seat if others can go on."""

    type: Literal["resign"]
    match: Count


class Lock(AtTable):
    """Host: keep newcomers out, or let them in again."""

    type: Literal["lock"]
    locked: bool


class AddBot(AtTable):
    """Host, in the lobby: give a seat to a bot."""

    type: Literal["add_bot"]
    strength: Strength = "medium"
    bot_names: BotNames = []


class SetStrength(AtTable):
    """Host, between games: choose how well the bot of this name plays."""

    type: Literal["set_strength"]
    name: str
    strength: Strength


class Hint(AtTable):
    """Against bots: ask for the strongest bot's move. It comes in an update, and marks the game."""

    type: Literal["hint"]
    match: Count
    turn: Count


class Remove(AtTable):
    """Host: send away a person, a bot or a display. In a game, a bot plays out a player's seat."""

    type: Literal["remove"]
    name: str | None = None
    display: Count | None = None

    @model_validator(mode="after")
    def _names_one(self) -> Self:
        if (self.name is None) == (self.display is None):
            raise ValueError('give either "name" or "display"')
        return self


class StandIn(AtTable):
    """Have a bot play the seat of a player who is away or long awaited, until they `sit` again."""

    type: Literal["stand_in"]
    name: str


class Nudge(AtTable):
    """Call the attention of a player whom the table has been waiting for."""

    type: Literal["nudge"]
    name: str


class Sit(AtTable):
    """Take one's seat back from a bot; or, for a watcher, a seat now or a place in the queue."""

    type: Literal["sit"]


class SitOut(AtTable):
    """Give up one's seat from the next game on, or one's place in the queue, and watch."""

    type: Literal["sit_out"]


class Place(AtTable):
    """Host, in the lobby: give this person a seat in the next game, or have them sit it out."""

    type: Literal["place"]
    name: str
    playing: bool


class HandOver(AtTable):
    """Host: make this person the host."""

    type: Literal["hand_over"]
    name: str


class Configure(AtTable):
    """Host: change the settings that are given."""

    type: Literal["configure"]
    turn_seconds: TurnClock | None = None
    """The turn clock of the turn games. 0 is none."""
    code_hidden: bool | None = None
    """Keeps the code and the QR code off the displays."""
    pace: TablePace | None = None
    """A table can become slow at any time, and live again between games."""
    title: str | None = None
    """A table with a title is kept."""


class Teach(AtTable):
    """Host, in the lobby: show a step of the game's lesson on the displays."""

    type: Literal["teach"]
    step: Annotated[int, Field(ge=0, le=99)]
    """Counted from 1. With 0, the lesson is over."""


class TakeBack(AtTable):
    """Ask to undo one's last move. With `allow`, answer a request, or withdraw one's own."""

    type: Literal["take_back"]
    match: Count
    allow: bool | None = None


class React(AtTable):
    """Show everyone a reaction, while `may_react` allows it."""

    type: Literal["react"]
    reaction: Gesture


class Subscribe(AtTable):
    """Ask for notices by Web Push, in place of any asked for before. Keys are in base64url."""

    type: Literal["subscribe"]
    endpoint: Annotated[str, Field(max_length=limits.ENDPOINT_LENGTH)]
    p256dh: Annotated[str, Field(pattern=r"^B[A-Za-z0-9_-]{86}=?$")]
    auth: Annotated[str, Field(pattern=r"^[A-Za-z0-9_-]{22}(==)?$")]


class Unsubscribe(AtTable):
    """Turn this table's notices off."""

    type: Literal["unsubscribe"]


class Claim(AtTable):
    """Ask to move the seat of this name to this device. No name withdraws the request."""

    type: Literal["claim"]
    name: str | None = None


class Approve(AtTable):
    """Answer the claim that the person of this name makes to that seat."""

    type: Literal["approve"]
    name: str
    seat: str
    allow: bool


class Uncover(AtTable):
    """One phone passed round: the player in this seat now holds it."""

    type: Literal["uncover"]
    seat: Count


class Leave(AtTable):
    """Give up one's place for good. In a game, a bot plays out the seat."""

    type: Literal["leave"]


class GetRecord(AtTable):
    """Ask for a finished game's record. Answered by `record`."""

    type: Literal["get_record"]
    match: Count | None = None
    """If left out, that of the game on the table."""


class GetNews(AtTable):
    """Ask what has happened that the player has not read. Answered by `news`."""

    type: Literal["get_news"]


class Call(AtTable):
    """At a kept table: send a notice to the members who are not there."""

    type: Literal["call"]


class Adjourn(AtTable):
    """Host of a kept table: end the evening, and show its podium."""

    type: Literal["adjourn"]


class NewSeason(AtTable):
    """Host of a kept table: end the evening, and begin the standings again."""

    type: Literal["new_season"]


class NewLink(AtTable):
    """Host of a kept table: replace its `key`. Its members keep their places."""

    type: Literal["new_link"]


class Reclaim(AtTable):
    """At a kept table: claim to be this member, who is away. It is answered by `approve`."""

    type: Literal["reclaim"]
    member: str


class Strike(AtTable):
    """Host of a kept table: remove a member who has not come, and take their name off it."""

    type: Literal["strike"]
    member: str


class Delete(AtTable):
    """Host of a kept table: delete it, and all that it remembers."""

    type: Literal["delete"]


class GetBook(AtTable):
    """Ask for a kept table's members and standings. Answered by `book`."""

    type: Literal["get_book"]
    season: Count | None = None
    """If left out, this one."""


class GetEvenings(AtTable):
    """Ask for a few of a kept table's evenings, newest first. Answered by `evenings`."""

    type: Literal["get_evenings"]
    before: Count | None = None
    """The `at` of the oldest that you have."""


class Daily(AtTable):
    """Compare a day's deck with a kept table's other members. Answered by `scores`."""

    type: Literal["daily"]
    game: str
    deck: str
    record: dict[str, Any] | None = None
    """Your first game on it. The server works out the score, and shows it to the others."""


Arrangement = (
    Start
    | Choose
    | Lock
    | AddBot
    | SetStrength
    | Remove
    | Place
    | HandOver
    | Configure
    | Teach
    | End
    | Resign
    | StandIn
    | Nudge
    | Sit
    | Claim
    | Approve
    | Uncover
    | Leave
    | SitOut
    | TakeBack
    | React
    | Hint
    | Subscribe
    | Unsubscribe
    | Call
    | Adjourn
    | NewSeason
    | NewLink
    | Reclaim
    | Strike
    | Delete
)
TableCommand = Move | Arrangement
Question = GetRecord | GetNews | GetBook | GetEvenings
Command = Clock | Create | Join | Look | Survey | Ping | Question | Daily | GetPar | TableCommand

"""What a rule is asked, and the answers that several of them give."""

from collections.abc import Callable
from typing import NamedTuple

from tacit.protocol.commands import TablePace
from tacit.refusal import Bar
from tacit.tables import one_phone
from tacit.tables.member import Member
from tacit.tables.table import Table

NOT_HOST = Bar("not_host", "Only the host can do that.")
ONLY_LENT = Bar("not_host", "You are only filling in for the host, and cannot do that.", "lent")
NEEDS_SEAT = Bar("not_seated", "Only a player with a seat can do that.", "needs_seat")
NOBODY = Bar("no_such_player", "Nobody of that name is at the table.")
RUNNING = Bar("game_running", "A game is being played. Finish or end it first.")
NOT_PLAYING = Bar("stale", "That game is not being played.", "match_over")
ANSWERED = Bar("stale", "That request has been answered or withdrawn.", "claim_closed")
OWN_SEAT = Bar("not_allowed", "That is your own seat.", "own_seat")
RESIGNED = Bar("not_allowed", "You have resigned from this game.", "resigned")
DISPLAY_ONLY = Bar("not_allowed", "A big screen only shows the table.", "display_only")
ONE_PHONE = Bar("locked", "This table is played on one phone.", "one_phone")


class Wish(NamedTuple):
    """The fields of a command that bear on whether it is allowed."""

    type: str
    match: int | None = None
    name: str | None = None
    seat: int | str | None = None
    allow: bool | None = None
    encore: bool | None = None
    game: str | None = None
    pace: TablePace | None = None
    turn_seconds: int | None = None
    code_hidden: bool | None = None
    display: int | None = None
    title: bool | None = None
    """Whether one is given."""


class Asker:
    """A member at a table, with what most rules want to know of the two."""

    def __init__(self, table: Table, member: Member) -> None:
        self.table, self.member = table, member
        self.playing = table.playing
        self.seated = table.seat_of(member) is not None
        self.hosts = table.host is member
        self.holds_role = table.host_id == member.id
        self.has_say = self.seated or self.holds_role
        self.bar_to_moving = _bar_to_moving(table, member) if self.playing else NOT_PLAYING


Rule = Callable[[Asker, Wish], Bar | None]


def _bar_to_moving(table: Table, member: Member) -> Bar | None:
    seat = one_phone.playing_seat(table, member)
    if seat is None and table.passed_round:
        return Bar("covered", "Pass the phone on, and let the next player uncover it.")
    if seat is None:
        return Bar("not_seated", "You are watching this game.")
    if table.has_resigned(seat):
        return RESIGNED
    if table.seats[seat].bot:
        return Bar("bot_playing", "A bot is playing your seat. Take it back first.")
    return None

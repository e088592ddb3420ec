"""A few fixed signs, for friends who are not in one room."""

from tacit import limits
from tacit.games.referee import AgainstTheClock
from tacit.protocol.commands import Gesture
from tacit.protocol.frames import Reaction
from tacit.refusal import Refusal
from tacit.tables.table import Member, Table


def react(table: Table, member: Member, gesture: Gesture, now: int) -> None:
    if hushed(table):
        raise Refusal("not_allowed", "No signals just now: they are against the rules.", "hushed")
    if now - member.reacted < limits.REACT_EVERY_MS:
        raise Refusal("too_fast", "One reaction at a time. Wait a moment.", "reacting_too_fast")
    member.reacted, table.reaction = now, Reaction(member.name, gesture, now)


def fade(table: Table, now: int) -> None:
    if table.reaction and (hushed(table) or now - table.reaction.at >= limits.REACT_EVERY_MS):
        table.reaction = None


def hushed(table: Table) -> bool:
    referee, match = table.referee, table.match
    return bool(
        match and isinstance(referee, AgainstTheClock) and referee.forbids_signals(match.live)
    )

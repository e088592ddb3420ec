"""Where each command goes, once the authority has let it through."""

from contextlib import suppress
from typing import assert_never

from tacit.protocol import commands as c
from tacit.protocol.frames import Reaction
from tacit.refusal import Refusal
from tacit.tables import (
    arriving,
    claims,
    line_up,
    lobby,
    news,
    notices,
    play,
    presence,
    results,
    seating,
    take_back,
    waiting,
)
from tacit.tables.authority import guard
from tacit.tables.authority.keeping import NOT_KEPT
from tacit.tables.authority.wish import DISPLAY_ONLY
from tacit.tables.kept import evenings, life, roll, summons
from tacit.tables.member import Member, key_of
from tacit.tables.step import Step, sent_away
from tacit.tables.table import Table


def not_at_table() -> Refusal:
    """The same for a wrong code as for a wrong token, so only `join` and `look` test a code."""
    return Refusal("not_at_table", "You have no place at that table. It may have closed.")


def member_for(step: Step, token: str, or_at_home: bool = False) -> Member:
    table, key = step.table, key_of(token)
    if member := table.member(key):
        return member
    if (member := step.papers.roll.member(key)) is None:
        raise _why_sent_away(table, key) or not_at_table()
    if not or_at_home:
        raise presence.not_joined()
    return member


def kept_member_for(step: Step, token: str) -> Member:
    """A person who belongs to a kept table, whether or not they have come."""
    member = member_for(step, token, or_at_home=True)
    if member.display:
        raise DISPLAY_ONLY.refusal()
    if step.table.kept is None:
        raise NOT_KEPT.refusal()
    return member


def _why_sent_away(table: Table, key: str) -> Refusal | None:
    former = table.former(key)
    return sent_away(former.gone) if former and former.gone and former.gone != "left" else None


def refuse_if_sent_away(table: Table, command: c.Join) -> None:
    """Unless they ask to join afresh."""
    why = _why_sent_away(table, key_of(command.token))
    if why and (command.resume or (command.name is None and not command.display)):
        raise why


def join(step: Step, command: c.Join | c.Create, connection: str) -> bool:
    """False if it is a repeat."""
    table, key = step.table, key_of(command.token)
    resume = isinstance(command, c.Join) and command.resume
    member = table.member(key)
    if member is None and (member := step.papers.roll.member(key)):
        arriving.welcome_back(step, member, command)
        resume = False
    elif member is None:
        if resume:
            raise not_at_table()
        arriving.check_open(table)
        member = arriving.admit(step, command)
    elif member.device.has_done(command.id) and member.device.connection == connection:
        return False
    presence.attach(step, member, connection, command, resume)
    member.device.note_done(command.id)
    if not resume:
        table.note_visit(member, step.now)
    if isinstance(command, c.Create) and not table.kind.several_phones and not table.matches:
        play.begin(step, deck=command.deck)
    return True


def obey(step: Step, command: c.TableCommand, connection: str, arrived: int) -> bool:
    """Apply a command. False if it is a repeat of one already applied."""
    member = member_for(step, command.token, isinstance(command, c.Subscribe))
    device = member.device
    if device.has_done(command.id):
        return False
    if isinstance(command, c.Subscribe) and device.connection != connection:
        # A phone passes a renewed subscription to all its tables, which says nothing of its player.
        guard(step.table, member, vars(command), step.now)
        notices.subscribe(step.table, member, command)
        device.note_done(command.id)
        return True
    # With no connection at all, this command was merely overtaken by its own socket's closing.
    if device.connection is not None:
        presence.check_attached(member, connection)
    news.mark_read(step.table, member, command.read)
    if isinstance(command, c.Move):
        _move(step, member, command, arrived)
    else:
        # Judged on the table as it was offered, before the command shows that its sender is there.
        guard(step.table, member, vars(command), step.now)
        waiting.hear_from(step, member)
        _arrange(step, member, command)
        device.note_done(command.id)
    return True


def _move(step: Step, member: Member, command: c.Move, arrived: int) -> None:
    def make(tap: c.Tap) -> None:
        guard(step.table, member, {"type": "move", "match": tap.match}, step.now)
        waiting.hear_from(step, member, moving=True)
        play.move(step, member, tap, arrived)
        member.device.note_done(tap.id)

    carried = False
    for tap in command.unanswered:
        if not member.device.has_done(tap.id) and tap.id != command.id:
            with suppress(Refusal):  # Its own message gets the answer.
                make(tap)
                carried = True
    try:
        make(command)
    except Refusal as refusal:
        if not carried:
            raise
        step.refusal = refusal


def _arrange(step: Step, member: Member, command: c.Arrangement) -> None:
    table = step.table
    match command:
        case c.Start():
            lobby.start(step, member, command.encore)
        case c.Choose():
            lobby.choose(step, command)
        case c.End():
            lobby.end(step, member)
        case c.Resign():
            results.resign(step, member)
        case c.Configure():
            lobby.configure(step, member, command)
        case c.Teach():
            table.lesson = command.step
        case c.Lock():
            table.locked = command.locked
        case c.HandOver():
            seating.hand_over(step, member, table.the_person(command.name))
        case c.AddBot():
            seating.add_bot(table, command.strength, command.bot_names)
        case c.SetStrength():
            table.the_seat(command.name).strength = command.strength
        case c.Remove():
            seating.remove(step, member, command.name, command.display)
        case c.Sit():
            claims.sit(step, member)
        case c.Leave():
            seating.leave(step, member)
        case c.SitOut():
            line_up.sit_out(table, member)
        case c.Place():
            line_up.place(step, member, table.the_person(command.name), command.playing)
        case c.Nudge():
            table.the_person(command.name).nudged = step.now
        case c.StandIn():
            waiting.stand_in(step, member, table.the_person(command.name))
        case c.Claim():
            claims.claim(step, member, command.name)
        case c.Approve():
            claims.answer(step, member, table.the_person(command.name), command.allow)
        case c.Uncover():
            table.the_match.holder = command.seat
        case c.Hint():
            play.ask_for_hint(table, member, command.turn)
        case c.TakeBack():
            take_back.hear(table, member, command.allow)
        case c.React():
            member.reacted = step.now
            table.reaction = Reaction(member.name, command.reaction, step.now)
        case c.Subscribe():
            notices.subscribe(table, member, command)
        case c.Unsubscribe():
            member.device.subscriber = None
        case c.Call():
            summons.call(step, member)
        case c.Adjourn():
            evenings.adjourn(step)
        case c.NewSeason():
            evenings.new_season(step)
        case c.NewLink():
            life.new_link(step)
        case c.Reclaim():
            claims.reclaim(step, member, command.member)
        case c.Strike():
            roll.strike(step, member, command.member)
        case c.Delete():
            life.delete(step, member)
        case _:
            assert_never(command)

"""Who may do what at a table, and where each command goes."""

from contextlib import suppress
from typing import assert_never

from tacit.protocol import commands as c
from tacit.refusal import Refusal
from tacit.tables import (
    bots,
    claims,
    line_up,
    lobby,
    notices,
    one_phone,
    play,
    presence,
    reactions,
    seating,
    take_back,
    waiting,
)
from tacit.tables.step import Step, sent_away
from tacit.tables.table import Member, Table, key_of


def not_at_table() -> Refusal:
    """The same for a wrong code as for a wrong token, so only `join` and `look` test a code."""
    return Refusal("not_at_table", "You have no place at that table. It may have closed.")


def member_for(table: Table, token: str) -> Member:
    key = key_of(token)
    member = table.member(key)
    if member is None:
        raise _no_place(table, key)
    return member


def _no_place(table: Table, key: str) -> Refusal:
    return sent_away(table.departed[key]) if key in table.departed else not_at_table()


def join(step: Step, command: c.Join | c.Create, connection: str) -> None:
    table = step.table
    resume = isinstance(command, c.Join) and command.resume
    key = key_of(command.token)
    member = table.member(key)
    if member is None:
        if resume or (command.name is None and not command.display and key in table.departed):
            raise _no_place(table, key)
        member = lobby.admit(table, command, step.now)
    elif member.has_done(command.id) and member.connection == connection:
        return
    presence.attach(step, member, connection, command, resume)
    member.note_done(command.id)
    if isinstance(command, c.Create) and table.one_phone and not table.matches:
        play.begin(step, deck=command.deck)


def obey(step: Step, command: c.TableCommand, connection: str, arrived: int) -> bool:
    """Apply a command. False if it is a repeat of one already applied."""
    member = member_for(step.table, command.token)
    if member.has_done(command.id):
        return False
    # With no connection at all, this command was merely overtaken by its own socket's closing.
    if member.connection is not None:
        presence.check_attached(member, connection)
    if member.display and not isinstance(command, c.Leave):
        raise Refusal("not_allowed", "A big screen only shows the table.", "display_only")
    if member.presence == "silent":
        member.presence = "here"
    member.heard = step.now
    waiting.hear_from(step.table, member, moving=isinstance(command, c.Move))

    carried = False
    for tap in command.unanswered if isinstance(command, c.Move) else ():
        if not member.has_done(tap.id) and tap.id != command.id:
            with suppress(Refusal):  # Its own message gets the answer.
                play.move(step, member, tap, arrived)
                member.note_done(tap.id)
                carried = True
    try:
        if isinstance(command, c.Move):
            play.move(step, member, command, arrived)
        else:
            _arrange(step, member, command)
        member.note_done(command.id)
    except Refusal as refusal:
        if not carried:
            raise
        step.refusal = refusal
    return True


def _arrange(step: Step, member: Member, command: c.Arrangement) -> None:
    table = step.table
    if isinstance(command, c.HostCommand) and not table.hosted_by(member):
        raise Refusal("not_host", "Only the host can do that.")

    match command:
        case c.Uncover():
            one_phone.uncover(table, command.seat)
        case c.Start():
            lobby.start(step, member, command.encore)
        case c.Choose():
            lobby.choose(table, command)
        case c.End():
            lobby.end(step, member, command.match)
        case c.Lock():
            table.locked = command.locked
        case c.AddBot():
            seating.add_bot(table, command.strength)
        case c.SetStrength():
            bots.set_strength(table, command.name, command.strength)
        case c.Hint():
            match = play.running(table, command.match)
            bots.ask_for_hint(table, match, play.acting_seat(table, member), command.turn)
        case c.Remove():
            seating.remove(step, command.name, member)
        case c.StandIn():
            waiting.stand_in(table, member, command.name, step.now)
        case c.Nudge():
            waiting.nudge(table, member, command.name, step.now)
        case c.Sit():
            seating.sit(table, member)
        case c.Claim():
            claims.claim(table, member, command.name)
        case c.Approve():
            claims.approve(step, member, command.name, command.seat, command.allow)
        case c.Leave():
            seating.leave(table, member)
        case c.SitOut():
            line_up.sit_out(table, member)
        case c.Place():
            line_up.place(table, command.name, command.playing)
        case c.HandOver():
            line_up.hand_over(table, command.name)
        case c.Configure():
            lobby.configure(table, command, step.now)
        case c.TakeBack(allow=None):
            take_back.ask(
                table, play.running(table, command.match), play.acting_seat(table, member)
            )
        case c.TakeBack():
            match = play.running(table, command.match)
            take_back.answer(match, play.acting_seat(table, member), bool(command.allow))
        case c.React():
            reactions.react(table, member, command.reaction, step.now)
        case c.Subscribe():
            notices.subscribe(table, member, command)
        case c.Unsubscribe():
            member.subscriber = None
        case _:
            assert_never(command)

"""What a member can ask of a table without coming to it: how it stands, its news and its past.

- Nothing is saved, so it takes no seat and marks nobody present.
- It is answered for as long as the table is stored, though that has closed or sent them away.
- A wrong token looks the same as a wrong code, so it tests no code.
"""

import json
from dataclasses import replace

from tacit import limits
from tacit.ports import Stored
from tacit.protocol import VERSION
from tacit.protocol.commands import AtTable, GetBook, GetNews, GetRecord, Question, Survey, Ticket
from tacit.protocol.frames import Frame, NewsFrame, RecordFrame, Standing, Standings
from tacit.refusal import Refusal
from tacit.service.exchange import Exchange
from tacit.tables import commands, log, news, results, wakes
from tacit.tables.codes import read_code
from tacit.tables.kept import evenings, standings, summons
from tacit.tables.member import Member, key_of
from tacit.tables.step import Step
from tacit.tables.storing import read_table
from tacit.tables.table import Table


def survey(exchange: Exchange, command: Survey) -> Standings:
    places, former = [], []
    for ticket in {read_code(each.table): each for each in command.tables}.values():
        if not (found := _find(exchange, ticket)):
            continue
        stored, step, member = found
        table, now, closed = step.table, step.now, exchange.has_closed(stored)
        standing = _standing(table, member, stored.expires, closed, now)
        if not member.gone:
            places.append(standing)
        elif standing.news:
            former.append(standing)
        # With everyone away, no heartbeat would notice that the bots have stopped.
        if table.due and wakes.lost(table, now) and not closed:
            exchange.set_wake(table.code, table.due)
    return Standings("standings", VERSION, command.id, tuple(places), tuple(former))


def answer(exchange: Exchange, question: Question) -> Frame:
    if not (found := _find(exchange, question)):
        raise commands.not_at_table()
    _, step, member = found
    exchange.report.table = step.table.code
    match question:
        case GetNews():
            return _news(step.table, member, question)
        case GetRecord():
            return _record(exchange, step, member, question)
    commands.kept_member_for(step, question.token)
    if isinstance(question, GetBook):
        return standings.book_for(step, member, question)
    return standings.evenings_before(step, question)


def _news(table: Table, member: Member, command: GetNews) -> NewsFrame:
    news.mark_read(table, member, command.read)
    told, seat = tuple(news.all_told(table, member)), table.seat_of(member)
    missed_all = all(entry.at > member.read for entry in log.moves(table))
    forgotten = table.seats[seat].forgotten if seat is not None and missed_all else 0
    return NewsFrame("news", VERSION, command.id, told, table.logged, forgotten)


def _record(exchange: Exchange, step: Step, member: Member, command: GetRecord) -> RecordFrame:
    table = step.table
    number = table.matches if command.match is None else command.match
    entry = log.result_of(table, number)
    if member.gone and not (
        entry and member.id in entry.players and news.concerns(table, member, entry)
    ):
        commands.member_for(step, command.token)
    if entry is None and number >= table.matches:
        raise Refusal("no_record", "A record can be saved only when a game has finished.")
    if entry and table.match and number == table.matches:
        return RecordFrame("record", VERSION, command.id, results.record(table, entry))
    if entry and (text := exchange.runtime.store.shelved(log.shelf_key(table, entry))):
        return RecordFrame("record", VERSION, command.id, json.loads(text))
    raise Refusal("no_record", "The table has no record of that game.", "record_gone")


def _find(exchange: Exchange, ticket: Ticket | AtTable) -> tuple[Stored, Step, Member] | None:
    if stored := exchange.runtime.store.load(read_code(ticket.table)):
        step, key = exchange.step_at(table := read_table(stored.text)), key_of(ticket.token)
        if member := table.member(key) or table.former(key) or step.papers.roll.member(key):
            return stored, step, member
    return None


def _standing(table: Table, member: Member, closes: int, closed: bool, now: int) -> Standing:
    unread = [e for e in news.unread(table, member) if not (closed and e.what == "closing")]
    if table.kept and table.seat_of(member) is None:
        unread = [entry for entry in unread if news.is_theirs(member, entry)]
    headline = news.headline(member, unread)
    standing = Standing(
        table=table.code,
        game=table.game_id,
        stage=table.stage,
        names=tuple(seat.name for seat in table.seats),
        closes=closes,
        closed=closed,
        pace=table.kind.pace,
        one_phone=not table.kind.several_phones,
        seat=None if member.gone else table.seat_of(member),
        awaited=tuple(table.awaited_people),
        closing=not closed and table.closes_soon(now),
        waits=not closed and news.waits_for(table, member),
        news=news.tell(member, headline) if headline else None,
        result_at=max((entry.at for entry in unread if member.id in entry.players), default=None),
        title=table.title,
    )
    return _of_kept_table(standing, table, member, now) if table.kept and not closed else standing


def _of_kept_table(standing: Standing, table: Table, member: Member, now: int) -> Standing:
    if member.gone or evenings.is_over(table, now):
        standing = replace(standing, stage="lobby", names=(), seat=None, awaited=(), waits=False)
    if call := summons.unanswered(table, member, now):
        standing = replace(standing, news=call, waits=True)
    if not member.gone and now - table.the_kept.visited < limits.GONE_HOME_MS:
        others = (each for each in table.people if each is not member and not each.away)
        standing = replace(standing, here=tuple(each.name for each in others))
    return standing

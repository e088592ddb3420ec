"""What ends every step, whatever began it."""

from tacit import limits
from tacit.tables import (
    claims,
    log,
    news,
    notices,
    play,
    results,
    seating,
    take_back,
    waiting,
    wakes,
)
from tacit.tables.kept import book, roll, summons
from tacit.tables.step import Step


def end_step(step: Step) -> None:
    table, now = step.table, step.now
    claims.review(step)
    seating.find_host(step)
    results.concede_if_decided(step)
    take_back.grant_if_agreed(table)
    play.settle(step)
    if table.reaction and (table.hushed or now - table.reaction.at >= limits.REACT_EVERY_MS):
        table.reaction = None
    waiting.keep_time(table, now)
    news.warn_of_closing(step)
    notices.review(step)
    roll.note_company(step)
    summons.forget_if_stale(table, now)
    book.catch_up_if_behind(step)
    log.trim(step)
    times = (play.due(step), notices.due(table), summons.due(table))
    wanted = min((time for time in times if time is not None), default=None)
    wakes.plan(table, wanted, now, step.woken_for)
    table.changed = now

"""What ends every step, whatever began it."""

from tacit.tables import claims, notices, play, reactions, take_back, waiting, wakes
from tacit.tables.step import Step


def end_step(step: Step) -> None:
    claims.review(step)
    take_back.grant_if_agreed(step.table)
    play.settle(step)
    reactions.fade(step.table, step.now)
    waiting.keep_time(step.table, step.now)
    notices.review(step.table, step.now)
    times = (play.due(step.table), notices.due(step.table))
    wanted = min((time for time in times if time is not None), default=None)
    wakes.plan(step.table, wanted, step.now, step.woken_for)

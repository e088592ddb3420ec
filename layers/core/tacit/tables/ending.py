"""What ends every step, whatever began it."""

from tacit.tables import claims, play, waiting, wakes
from tacit.tables.step import Step


def end_step(step: Step) -> None:
    claims.review(step)
    play.settle(step)
    waiting.keep_time(step.table, step.now)
    wakes.plan(step.table, play.due(step.table), step.now, step.woken_for)

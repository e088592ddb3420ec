"""What ends every step, whatever began it."""

from tacit.tables import claims, play, reactions, take_back, waiting, wakes
from tacit.tables.step import Step


def end_step(step: Step) -> None:
    claims.review(step)
    take_back.grant_if_agreed(step.table)
    play.settle(step)
    reactions.fade(step.table, step.now)
    waiting.keep_time(step.table, step.now)
    wakes.plan(step.table, play.due(step.table), step.now, step.woken_for)

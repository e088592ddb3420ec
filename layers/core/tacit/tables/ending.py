"""What ends every step, whatever began it."""

from tacit.tables import play, wakes
from tacit.tables.step import Step


def end_step(step: Step) -> None:
    play.settle(step)
    wakes.plan(step.table, play.due(step.table), step.now, step.woken_for)

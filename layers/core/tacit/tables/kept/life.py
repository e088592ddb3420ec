"""Keeping a table, replacing its link, and deleting it."""

from tacit import limits
from tacit.names import clean_title
from tacit.tables import log
from tacit.tables.codes import new_key
from tacit.tables.member import Device, Member
from tacit.tables.step import Step
from tacit.tables.table import Kept, Table


def keep(step: Step, title: str) -> None:
    table = step.table
    table.title = clean_title(title)
    if table.kept is None:
        table.kept = Kept(new_key(step.rng), step.now, step.now)
        for person in table.people:
            person.tie = "regular"


def new_link(step: Step) -> None:
    """A display that is not there must be let in again too."""
    table = step.table
    table.the_kept.key = new_key(step.rng)
    table.members = [each for each in table.members if not (each.display and each.away)]


def delete(step: Step, host: Member) -> None:
    """What is left is a closed table, which knows its members' tokens so as to tell them why."""
    table, long_ago = step.table, step.now - limits.TABLE_LIFETIME_MS
    for member in table.members:
        step.dismiss(member, "deleted")
    log.drop(step, table.log)
    members = [Member(each.id, "", Device(each.device.key, 0, 0)) for each in step.papers.people]
    step.papers.roll.at_home.clear()
    step.table = Table(table.format, table.code, table.game_id, table.mode, long_ago, step.now)
    step.table.title, step.table.members, table.kept = table.title, members, None
    log.note(step, "deleted", host)

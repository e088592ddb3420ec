"""Calling the others to a kept table. A call that a push service turns away is not tried again."""

from tacit import limits
from tacit.ports import Pushed
from tacit.protocol.frames import News
from tacit.push import Notice
from tacit.tables.member import Member
from tacit.tables.step import Step
from tacit.tables.table import Summons, Table, Who


def call(step: Step, caller: Member) -> None:
    step.table.the_kept.summons = Summons(Who(caller.id, caller.name), step.now)


def due(table: Table) -> int | None:
    summons = table.kept and table.kept.summons
    return summons.at if summons and not summons.sent else None


def unanswered(table: Table, member: Member, now: int) -> News | None:
    """The call, for someone who has not come since, for as long as it is fresh."""
    summons = table.kept and table.kept.summons
    if not summons or now - summons.at >= limits.CALL_EVERY_MS or member.gone:
        return None
    if not member.away or max(member.device.heard, member.device.away_since or 0) >= summons.at:
        return None
    return News(summons.at, "called", table.game_id, summons.by.name)


def collect(step: Step) -> None:
    """On a wake: move the call into the step's notices."""
    table = step.table
    if not (table.kept and (summons := table.kept.summons) and not summons.sent):
        return
    summons.sent, table.receipt = True, step.rng.getrandbits(32)
    there = tuple(person.name for person in table.people if not person.away)
    for member in step.papers.people:
        if (subscriber := member.device.subscriber) and (
            news := unanswered(table, member, step.now)
        ):
            notice = Notice(
                "news", table.code, table.game.info.name, there, True, news, table.title
            )
            step.notices.append((subscriber.subscription, notice))


def hear_back(step: Step, pushed: Pushed) -> bool:
    """Forget the dead subscriptions of those who are at home. Whether there were any."""
    devices = [member.device for member in step.papers.roll.at_home] if pushed.gone else []
    dead = [
        each for each in devices if each.subscriber and each.subscriber.subscription in pushed.gone
    ]
    for device in dead:
        device.subscriber = None
    return bool(dead)


def forget_if_stale(table: Table, now: int) -> None:
    if (kept := table.kept) and kept.summons and now - kept.summons.at >= limits.CALL_EVERY_MS:
        kept.summons = None

"""Who should be told what: that their turn has come, that they are nudged, or the result.

- A step only notes that a notice is owed. A wake takes it out of the table, and sends it once that
  is saved. So no move waits for a notice, and none is sent twice.
- A turn lasts for as long as its seat is awaited, however many moves that takes.
- Nothing is owed to someone who was looking. A phone that has gone dark still seems to be there,
  so its notice waits for as long as a sign of life may take.
"""

from collections.abc import Collection, Mapping

from tacit import limits
from tacit.protocol.commands import Subscribe
from tacit.push import Notice, NoticeKind, Subscription, address_of
from tacit.refusal import Refusal
from tacit.tables.member import Member
from tacit.tables.step import Step
from tacit.tables.subscriber import Owed, Situation, Subscriber
from tacit.tables.table import Table


def subscribe(table: Table, member: Member, command: Subscribe) -> None:
    if address_of(command.endpoint) is None:
        raise Refusal(
            "unknown_push_service",
            "Tacit sends notices only through Apple, Google, Microsoft and Mozilla, "
            "and this browser uses another service.",
        )
    subscription = Subscription(command.endpoint, command.p256dh, command.auth)
    member.device.subscriber = Subscriber(subscription, _situation(table, member))
    subscribers = [person for person in table.players + table.watchers if person.device.subscriber]
    for sitting_out in subscribers[limits.SUBSCRIPTIONS :]:
        sitting_out.device.subscriber = None


def forget(table: Table, gone: Collection[Subscription]) -> bool:
    """Whether the table had any of them."""
    members = [
        m for m in table.members if m.device.subscriber and m.device.subscriber.subscription in gone
    ]
    for member in members:
        member.device.subscriber = None
    return bool(members)


def review(step: Step) -> None:
    """Note what this step has made owing, and drop what is owed no more."""
    table, now = step.table, step.now
    for member in table.members:
        if not (subscriber := member.device.subscriber):
            continue
        before, subscriber.situation = subscriber.situation, _situation(table, member)
        if kind := _news(before, subscriber.situation):
            subscriber.owed = Owed(kind, now, seemed_there=not member.away)
        elif (owed := subscriber.owed) and (
            not subscriber.situation.bears_out(owed.kind)
            or (member.device.heard > owed.since and not member.away)
        ):
            subscriber.owed = None


def due(table: Table) -> int | None:
    debts = (
        m.device.subscriber.owed
        for m in table.members
        if m.device.subscriber and m.device.subscriber.owed
    )
    return min((owed.due for owed in debts), default=None)


def collect(step: Step, heartbeats: Mapping[int, int]) -> None:
    """On a wake, once silence has been noticed: move the notices that are due into the step."""
    table = step.table
    for member in table.members:
        subscriber = member.device.subscriber
        if not (subscriber and (owed := subscriber.owed) and owed.due <= step.now):
            continue
        subscriber.owed = None
        if not _has_seen(
            member, owed, max(member.device.heard, heartbeats.get(member.device.slot, 0))
        ):
            subscriber.receipt = step.rng.getrandbits(32)
            others = tuple(player.name for player in table.players if player is not member)
            notice = Notice(owed.kind, table.code, table.game.info.name, others)
            step.notices.append((subscriber.subscription, notice))


def _situation(table: Table, member: Member) -> Situation:
    number = table.seat_of(member)
    if number is None:
        return Situation()
    seat = table.seats[number]
    return Situation(number in table.awaited and not seat.bot, member.nudged, bool(table.outcome))


def _news(before: Situation, after: Situation) -> NoticeKind | None:
    if after.over and not before.over:
        return "result"
    if after.awaited and not before.awaited:
        return "turn"
    return "nudge" if after.nudged not in (None, before.nudged) else None


def _has_seen(member: Member, owed: Owed, last_sign: int) -> bool:
    if not member.away:
        return True
    left_since = member.device.presence != "silent" and owed.since - last_sign <= limits.SILENCE_MS
    return owed.seemed_there and (last_sign > owed.since or left_since)

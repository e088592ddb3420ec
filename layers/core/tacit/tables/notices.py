"""Who should be told what: that their turn has come, that they are nudged, or news from the log.

- A step only notes that a notice is owed. A wake takes it out of the table, and sends it once that
  is saved. So no move waits for a notice, and none is sent twice.
- A turn lasts for as long as its seat is awaited, however many moves that takes.
- Nothing is owed to someone who was looking. A phone that has gone dark still seems to be there,
  so its notice waits for as long as a sign of life may take.
- A notice that its service turns away is owed again, unless it is stale, seen or superseded.
"""

from collections.abc import Mapping
from dataclasses import replace

from tacit import limits
from tacit.games.registry import find_game
from tacit.ports import Pushed
from tacit.protocol.commands import Subscribe
from tacit.push import Notice, NoticeKind, Subscription, address_of
from tacit.refusal import Refusal
from tacit.tables import news
from tacit.tables.member import Member
from tacit.tables.step import Step
from tacit.tables.subscriber import Owed, Sent, Situation, Subscriber
from tacit.tables.table import Entry, Table

_FOR_ALL = ("ended", "resigned", "joined", "claimed", "days", "live", "closing")

RETRY_MS = (30_000, 120_000, 600_000, 3_600_000)
"""The wait after each failure. A service may ask for a longer one, up to the last of these."""
ANSWERED_WITHIN_MS = 30_000
"""How long the subscription of someone who has gone outlasts their last notice."""


def subscribe(table: Table, member: Member, command: Subscribe) -> None:
    if address_of(command.endpoint) is None:
        raise Refusal(
            "unknown_push_service",
            "Tacit sends notices only through Apple, Google, Microsoft and Mozilla, "
            "and this browser uses another service.",
        )
    subscription = Subscription(command.endpoint, command.p256dh, command.auth)
    if member.device.subscriber:
        member.device.subscriber.subscription = subscription
    else:
        # Someone who is away may have lost the notice of their turn with their last subscription.
        known = Situation() if member.away else _situation(table, member)
        member.device.subscriber = Subscriber(subscription, known)
    subscribers = [person for person in table.players + table.watchers if person.device.subscriber]
    # A kept table can call all of its members.
    for sitting_out in () if table.kept else subscribers[limits.SUBSCRIPTIONS :]:
        sitting_out.device.subscriber = None


def hear_back(step: Step, pushed: Pushed) -> bool:
    """Act on what the push services said. Whether that changes the table."""
    changed, waits = False, dict(pushed.later)
    for member, subscriber in _subscribers(step.table):
        if subscriber.subscription in pushed.gone:
            member.device.subscriber, changed = None, True
        elif (sent := subscriber.sent) and sent.receipt in waits:
            subscriber.owed = _again(sent.owed, waits[sent.receipt], step.now)
            subscriber.sent, changed = None, True
    return changed


def review(step: Step) -> None:
    """Note what this step has made owing, and drop what is owed no more."""
    table = step.table
    for member, subscriber in _subscribers(table):
        before, subscriber.situation = subscriber.situation, _situation(table, member)
        worth = (
            e for e in step.logged if news.concerns(table, member, e) and _is_worth_one(member, e)
        )
        kind, entry = _wanted(before, subscriber.situation), news.headline(member, worth)
        if entry and (kind is None or news.is_about(member, entry)):
            kind = "result" if entry.result else "news"
            subscriber.owed = Owed(kind, step.now, not member.away, entry.at)
        elif kind:
            subscriber.owed = Owed(kind, step.now, not member.away)
        elif (owed := subscriber.owed) and (
            not subscriber.situation.bears_out(owed.kind)
            or (member.device.heard > owed.since and not member.away)
        ):
            subscriber.owed = None
        if (sent := subscriber.sent) and (
            subscriber.owed or not member.away or not subscriber.situation.bears_out(sent.owed.kind)
        ):
            subscriber.sent = None
        if member.gone and not subscriber.owed and (_due(member, subscriber) or 0) <= step.now:
            member.device.subscriber = None


def due(table: Table) -> int | None:
    return min(filter(None, (_due(*each) for each in _subscribers(table))), default=None)


def collect(step: Step, heartbeats: Mapping[int, int]) -> None:
    """On a wake, once silence has been noticed: move the notices that are due into the step."""
    table = step.table
    for member, subscriber in _subscribers(table):
        if not ((owed := subscriber.owed) and owed.due <= step.now):
            continue
        subscriber.owed = None
        last_sign = max(member.device.heard, heartbeats.get(member.device.slot, 0))
        entry = next((e for e in news.unread(table, member) if e.at == owed.entry), None)
        if (entry or not owed.entry) and not _has_seen(member, owed, last_sign):
            table.receipt = step.rng.getrandbits(32)
            subscriber.sent = Sent(owed, step.now, table.receipt)
            step.notices.append((subscriber.subscription, _notice(table, member, owed.kind, entry)))


def _due(member: Member, subscriber: Subscriber) -> int | None:
    if subscriber.owed:
        return subscriber.owed.due
    return subscriber.sent.at + ANSWERED_WITHIN_MS if member.gone and subscriber.sent else None


def _again(owed: Owed, asked_for: int, now: int) -> Owed | None:
    if owed.failures >= len(RETRY_MS):
        return None
    wait = min(max(RETRY_MS[owed.failures], asked_for), RETRY_MS[-1])
    return replace(owed, since=now, seemed_there=False, failures=owed.failures + 1, wait=wait)


def _subscribers(table: Table) -> list[tuple[Member, Subscriber]]:
    everyone = table.members + table.departed
    return [(each, each.device.subscriber) for each in everyone if each.device.subscriber]


def _situation(table: Table, member: Member) -> Situation:
    awaited = not member.gone and table.seat_of(member) in table.awaited_people
    return Situation(awaited, member.nudged)


def _wanted(before: Situation, after: Situation) -> NoticeKind | None:
    if after.awaited and not before.awaited:
        return "turn"
    return "nudge" if after.nudged not in (None, before.nudged) else None


def _is_worth_one(member: Member, entry: Entry) -> bool:
    return entry.what in _FOR_ALL or news.is_theirs(member, entry)


def _notice(table: Table, member: Member, kind: NoticeKind, entry: Entry | None) -> Notice:
    game = find_game(entry.game) if entry and entry.game else table.game
    others = tuple(player.name for player in table.players if player.id != member.id)
    told = news.tell(member, entry) if entry else None
    waits = news.waits_for(table, member)
    return Notice(kind, table.code, game.info.name, others, waits, told, table.title, table.receipt)


def _has_seen(member: Member, owed: Owed, last_sign: int) -> bool:
    if not member.away:
        return True
    left_since = member.device.presence != "silent" and owed.since - last_sign <= limits.SILENCE_MS
    return owed.seemed_there and (last_sign > owed.since or left_since)

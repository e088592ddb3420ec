"""Who is there. A member is away when its socket has closed, its page is hidden or it is silent."""

from collections.abc import Collection, Mapping

from tacit import limits
from tacit.protocol.commands import Arrival
from tacit.refusal import Refusal
from tacit.tables import clock, play
from tacit.tables.member import Member
from tacit.tables.step import Step, sent_away
from tacit.tables.table import Table


def attach(step: Step, member: Member, connection: str, arrival: Arrival, resume: bool) -> None:
    table, device = step.table, member.device
    if device.connection not in (None, connection):
        if arrival.tab is None or arrival.tab != device.tab:
            if resume:
                raise sent_away("replaced")
            step.dismiss(member, "replaced")
        # Taps may have died with the old socket, so the game must know that it was gone.
        device.connection = None
        play.settle(step)
    detach(table, [connection])
    device.connection, device.tab, device.answers = connection, arrival.tab, arrival.answers
    device.presence, device.heard = "here", step.now
    device.paced, device.link = arrival.paced, "good"
    device.speaks, member.habit = arrival.speaks, tuple(arrival.habit) or member.habit
    member.idle = member.idle and resume
    if table.match:
        table.match.holder = None


def detach(table: Table, connections: Collection[str], unnoticed: bool = False) -> bool:
    """Whether any of them was at the table. `unnoticed` is if they closed some time ago."""
    closed = [member for member in table.members if member.device.connection in connections]
    for member in closed:
        member.device.connection = None
        if unnoticed:
            member.device.presence = "silent"
    return bool(closed)


def not_joined() -> Refusal:
    return Refusal("not_joined", "This connection is not at the table. Join it again.")


def check_attached(member: Member, connection: str) -> None:
    if member.device.connection != connection:
        raise not_joined()


def hear_heartbeat(member: Member, hidden: bool, now: int) -> bool:
    """Whether that changes the table. An ordinary heartbeat does not."""
    if member.device.presence == ("hidden" if hidden else "here"):
        return False
    member.device.presence, member.device.heard = "hidden" if hidden else "here", now
    return True


def notice_silence(table: Table, heartbeats: Mapping[int, int], now: int) -> bool:
    """Whether anyone has newly fallen silent."""
    # One from the future was noted before the clock stepped back.
    heartbeats = {slot: at for slot, at in heartbeats.items() if at <= now + clock.SKEW_MS}
    silent = [
        member
        for member in table.members
        if not member.away
        and now - max(member.device.heard, heartbeats.get(member.device.slot, 0))
        > limits.SILENCE_MS
    ]
    for member in silent:
        member.device.presence = "silent"
    return bool(silent)

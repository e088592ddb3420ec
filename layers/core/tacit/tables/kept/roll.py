"""Going home and coming back. A member is either at the table or on the roll, never both."""

from dataclasses import replace

from tacit import limits
from tacit.names import unique_name
from tacit.refusal import Refusal
from tacit.tables import log, news, seating
from tacit.tables.member import Device, Member
from tacit.tables.step import Step
from tacit.text import plain


def note_company(step: Step) -> None:
    """Whoever has met a regular becomes one: on finishing a game with one, or on going home."""
    table = step.table
    if table.kept is None:
        return
    there = [person for person in table.people if not person.away]
    if any(person.tie == "regular" for person in there):
        for person in there:
            person.tie = "met" if person.tie == "new" else person.tie
    played = table.players if any(entry.counts for entry in step.logged) else []
    if any(player.tie == "regular" for player in played):
        for player in played:
            player.tie = "regular"


def send_home(step: Step, member: Member) -> None:
    table, device = step.table, member.device
    for entry in news.unread(table, member):
        if news.is_theirs(member, entry):
            entry.held.append(member.id)
    if table.host_id == member.id:
        table.the_kept.host_home = device.away_since or step.now
    table.members.remove(member)
    seating.vacate(table, member, "left")
    at_home = Member(member.id, member.name, Device(device.key, 0, device.heard), read=member.read)
    at_home.habit, at_home.device.subscriber = member.habit, device.subscriber
    at_home.tie = "new" if member.tie == "new" else "regular"
    step.papers.roll.at_home.append(at_home)


def take_off(step: Step, member: Member) -> None:
    """Off the roll, whether to come to the table or to go for good."""
    table = step.table
    step.papers.roll.at_home.remove(member)
    for entry in table.log:
        entry.held = [each for each in entry.held if each != member.id]
    if table.host_id == member.id:
        table.the_kept.host_home = None


def fetch(step: Step, member: Member) -> None:
    """From home to the table, where a bot may have been given their name."""
    table = step.table
    take_off(step, member)
    for seat in table.seats:
        if seat.owner is None and plain(seat.name) == plain(member.name):
            seat.name = unique_name(seat.name, table.names)
    member.name = unique_name(member.name, table.names)
    member.device = replace(member.device, slot=table.free_slot(), heard=step.now)
    table.members.append(member)


def named(step: Step, name: str | None) -> Member | None:
    """Among those who are at home."""
    return next((each for each in step.papers.roll.at_home if each.name == name), None)


def make_room(step: Step, namesake: bool) -> None:
    """For a newcomer. Only one who never met a regular gives way."""
    if len(step.papers.people) < limits.REGULARS + limits.NAMESAKES * namesake:
        return
    if stranger := next((each for each in step.papers.roll.at_home if each.tie == "new"), None):
        take_off(step, stranger)
        return
    raise Refusal(
        "table_full",
        "This table already has {most} members. Its host can take a name off it.",
        "too_many_members",
        most=limits.REGULARS,
    )


def strike(step: Step, host: Member, name: str) -> None:
    if member := named(step, name):
        take_off(step, member)
        log.note(step, "removed", host, member)
        seating.part(step.table, member, "removed")

"""What each member is offered: every command there is, put to the authority."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from tacit.games.registry import GAME_IDS
from tacit.protocol.commands import TURN_CLOCKS
from tacit.protocol.frames import Offer
from tacit.tables.authority import Asker, Wish, bar, bar_to_all
from tacit.tables.member import Member
from tacit.tables.table import Table

_PLAIN = (
    "start", "end", "lock", "add_bot", "sit", "sit_out", "claim", "leave", "hint", "take_back",
    "resign", "react", "subscribe", "unsubscribe",
)  # fmt: skip


class Family(NamedTuple):
    """Commands that differ only in one `field`, and so can share an offer."""

    type: str
    field: str | None = None
    values: Sequence[Any] = (None,)
    fixed: tuple[tuple[str, Any], ...] = ()


class Offers:
    def __init__(self, table: Table) -> None:
        self._table, self._families = table, list(_families(table))

    def to(self, member: Member) -> tuple[Offer, ...]:
        asker = Asker(self._table, member)
        return tuple(
            offer
            for family in self._families
            if not bar_to_all(asker, family.type)
            for offer in _open(asker, family)
        )


def _open(asker: Asker, family: Family) -> Iterator[Offer]:
    kind, field, values, fixed = family
    by_time = defaultdict(list)
    for value in values:
        barred = bar(asker, Wish(kind, **dict(fixed), **({field: value} if field else {})))
        if barred is None or barred.until is not None:
            by_time[(barred and barred.until) or None].append(value)
    for opens, allowed in by_time.items():
        listed: dict[str, Any] = {name: (value,) for name, value in fixed}
        yield Offer(kind, opens, **listed, **({field: tuple(allowed)} if field else {}))


def _families(table: Table) -> Iterator[Family]:
    names, people = table.names, [person.name for person in table.people]
    seats = [seat.name for seat in table.seats]
    yield from map(Family, _PLAIN)
    yield Family("start", "encore", (True,))
    yield Family("choose", "game", GAME_IDS)
    yield Family("configure", "pace", ("live", "days"))
    yield Family("configure", "turn_seconds", TURN_CLOCKS)
    yield Family("configure", "code_hidden", (True, False))
    yield Family("remove", "name", names)
    yield Family("remove", "display", [each.display for each in table.members if each.display])
    for kind in ("hand_over", "place", "nudge", "stand_in"):
        yield Family(kind, "name", people)
    for kind in ("set_strength", "claim"):
        yield Family(kind, "name", seats)
    for asker in table.members:
        if asker.claims is not None:
            claim = ("name", asker.name), ("seat", asker.claims)
            yield Family("approve", "allow", (True, False), claim)
    yield Family("take_back", "allow", (True, False))
    yield Family("uncover", "seat", table.awaited)

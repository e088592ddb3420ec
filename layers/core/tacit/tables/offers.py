"""What each member is offered: every command there is, put to the authority."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import Any, NamedTuple, cast

from tacit.games.registry import GAME_IDS
from tacit.protocol.commands import TURN_CLOCKS
from tacit.protocol.frames import Offer
from tacit.tables.authority import bar_to_all, bar_to_this
from tacit.tables.authority.wish import Asker, Wish
from tacit.tables.storing import shape
from tacit.tables.table import Table

_PLAIN = (
    "start", "end", "lock", "add_bot", "sit", "sit_out", "claim", "leave", "hint", "take_back",
    "resign", "react", "subscribe", "unsubscribe", "teach", "call", "adjourn", "new_season",
    "new_link", "reclaim", "strike", "delete",
)  # fmt: skip


class Family(NamedTuple):
    """Commands that differ in one field at most, and so can share an offer."""

    type: str
    wishes: tuple[Wish, ...]


@lru_cache(maxsize=1024)
def _family(kind: str, field: str, *values: Any, **fixed: Any) -> Family:
    return Family(kind, tuple(Wish(kind, **fixed, **{field: value}) for value in values))


_AT_EVERY_TABLE = (
    *(Family(kind, (Wish(kind),)) for kind in _PLAIN),
    _family("start", "encore", True),
    _family("choose", "game", *GAME_IDS),
    _family("configure", "pace", "live", "days"),
    _family("configure", "turn_seconds", *TURN_CLOCKS),
    _family("configure", "code_hidden", True, False),
    _family("configure", "title", True),
    _family("take_back", "allow", True, False),
)


def _at_this_table(table: Table) -> Iterator[Family]:
    people, seats = [person.name for person in table.people], [seat.name for seat in table.seats]
    missing = [
        person.name
        for person in table.people
        if person.awaited_since or table.kind.misses(person) or table.goes_on_without(person)
    ]
    yield _family("remove", "name", *table.names)
    yield _family("remove", "display", *(each.display for each in table.members if each.display))
    for kind in ("hand_over", "place"):
        yield _family(kind, "name", *people)
    for kind in ("nudge", "stand_in"):
        yield _family(kind, "name", *missing)
    for kind in ("set_strength", "claim"):
        yield _family(kind, "name", *seats)
    for asker in table.members:
        if asker.claims is not None:
            yield _family("approve", "allow", True, False, name=asker.name, seat=asker.claims)
    yield _family("uncover", "seat", *table.awaited)


def offers(table: Table) -> dict[int, tuple[Offer, ...]]:
    """To each member who has a connection, by id.

    Against the clock, people wait for every update, and one play after another changes nothing
    that the authority goes by. So a table that is held in memory keeps its last offers.
    """
    situation = _situation(table) if table.hushed and table.playing else None
    if situation is None or situation != table.offered[0]:
        families = [each for each in (*_AT_EVERY_TABLE, *_at_this_table(table)) if each.wishes]
        connected = (member for member in table.members if member.device.connection)
        table.offered = situation, {m.id: _to(Asker(table, m), families) for m in connected}
    return table.offered[1]


_CHANGED_BY_A_PLAY: Any = {
    **dict.fromkeys(["changed", "log", "logged", "due", "superseded"], True),
    "kept": {"visited"},
    "match": {"live", "moves", "shuffles"},
    "members": {"__all__": {"read": True, "device": {"heard", "done"}}},
    "seats": {"__all__": {"moved", "forgotten"}},
}


def _situation(table: Table) -> object:
    rest = shape(table.game_id).serializer.to_json(table, exclude=_CHANGED_BY_A_PLAY)
    return rest, tuple(table.awaited)


def _to(asker: Asker, families: Iterable[Family]) -> tuple[Offer, ...]:
    offered = []
    for kind, wishes in families:
        if bar_to_all(asker, kind):
            continue
        by_time: dict[int | None, tuple[Wish, ...]] = {}
        for wish in wishes:
            barred = bar_to_this(asker, wish)
            if (opens := barred.until if barred else 0) is not None:
                by_time[opens] = (*by_time.get(opens, ()), wish)
        for opens, allowed in by_time.items():
            offered.append(_offer(allowed, opens or None))
    return tuple(offered)


@lru_cache(maxsize=1024)
def _offer(wishes: tuple[Wish, ...], opens: int | None) -> Offer:
    """Most are the same from one update to the next, and for every member."""
    given = [field for field in Wish._fields[1:] if getattr(wishes[0], field) is not None]
    listed = {field: tuple(dict.fromkeys(getattr(w, field) for w in wishes)) for field in given}
    return cast(Offer, {"type": wishes[0].type, **({"opens": opens} if opens else {}), **listed})

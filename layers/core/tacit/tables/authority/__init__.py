"""Who may do what at a table. `bar` guards every command, and makes every offer.

It reads a table, and neither changes it nor knows the time: what will open by itself says when.

- There is one host. Powers that are only lent cannot be used to keep them.
- A hand goes to another device only if its holder agrees, has left, or has outstayed the wait.
- While a holder is there, only they can give their seat away.
- Whoever is there can go on without whoever is not.
"""

from typing import Any

from tacit.refusal import Bar
from tacit.tables.authority import absence, arranging, keeping, playing, seats
from tacit.tables.authority.wish import DISPLAY_ONLY, NOT_HOST, NOT_PLAYING, RUNNING, Asker, Wish
from tacit.tables.member import Member
from tacit.tables.table import Table


def guard(table: Table, member: Member, fields: dict[str, Any], now: int) -> None:
    """Refuse a command, given by its fields, that is not open to this member now."""
    wish = Wish._make(map(fields.get, Wish._fields))
    wish = wish._replace(title=wish.title is not None or None)
    if (barred := bar(Asker(table, member), wish)) and (barred.until is None or now < barred.until):
        raise barred.refusal()


def bar(asker: Asker, wish: Wish) -> Bar | None:
    """What stands in the way, if anything."""
    return bar_to_all(asker, wish.type) or bar_to_this(asker, wish)


def bar_to_this(asker: Asker, wish: Wish) -> Bar | None:
    """The part of `bar` that is left once `bar_to_all` has found nothing."""
    if wish.match not in (None, asker.table.matches):
        return NOT_PLAYING
    rule = _RULES.get(wish.type)
    return rule(asker, wish) if rule else None


def bar_to_all(asker: Asker, kind: str) -> Bar | None:
    """The part of `bar` that needs no more than a command's type."""
    if asker.member.display and kind != "leave":
        return DISPLAY_ONLY
    if kind in _THE_HOSTS and not asker.hosts:
        return NOT_HOST
    if kind in keeping.RULES and not asker.table.kept:
        return keeping.NOT_KEPT
    if kind in ("start", "choose") and asker.playing:
        return RUNNING
    return asker.bar_to_moving if kind in ("move", "resign", "hint", "take_back") else None


_THE_HOSTS = {
    "start", "choose", "configure", "lock", "add_bot", "set_strength", "remove", "place",
    "hand_over", "teach", "adjourn", "new_season", "new_link", "strike", "delete",
}  # fmt: skip
_RULES = absence.RULES | arranging.RULES | keeping.RULES | playing.RULES | seats.RULES
"""A command that is not here needs no more than `bar_to_all`."""

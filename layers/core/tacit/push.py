"""Web Push as the core knows it: where a notice may go, and what it says."""

import re
from dataclasses import dataclass, field
from typing import Annotated, Literal, NamedTuple

from pydantic import Field

from tacit.protocol.frames import News

NoticeKind = Literal["turn", "nudge", "result", "news"]

# An address comes from a stranger. It is matched whole, in the one spelling that browsers give,
# so there is no user-info, port, capital or trailing dot for a parser to read in another way.
_ENDPOINT = re.compile(
    r"https://("
    r"fcm\.googleapis\.com"
    r"|jmt17\.google\.com"
    r"|updates\.push\.services\.mozilla\.com"
    r"|(?:[a-z0-9-]{1,63}\.)+(?:push\.apple\.com|notify\.windows\.com)"
    r")(/[A-Za-z0-9_.~%:/?=&+-]+)"
)


@dataclass(frozen=True)
class Subscription:
    """Whoever has one can track a phone, so it is never sent to a phone, nor logged."""

    endpoint: str = field(repr=False)
    p256dh: str = field(repr=False)
    auth: str = field(repr=False)


@dataclass(frozen=True)
class Notice:
    """Facts that any watcher could see. The phone puts them into words."""

    kind: NoticeKind
    table: str
    game: str
    """Its name, so that a phone needs no list of games to show it."""
    others: tuple[str, ...]
    """The other people who are playing."""
    waits: bool = False
    """The table now waits for them."""
    news: News | None = None
    """What a `result` or `news` tells of."""
    title: str = ""
    """Of a kept table."""
    receipt: Annotated[int, Field(exclude=True)] = field(default=0, compare=False)
    """Tells this sending from any other, when its service answers. The phone is not given it."""


class Address(NamedTuple):
    host: str
    path: str


def address_of(endpoint: str) -> Address | None:
    """None unless it is at a known push service."""
    found = _ENDPOINT.fullmatch(endpoint)
    return Address(*found.groups()) if found else None

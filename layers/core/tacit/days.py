"""The days that name daily decks. Each begins and ends at another moment in each time zone."""

from pydantic import AwareDatetime, ValidationError

from tacit.codec import adapter

_HOUR_MS = 3_600_000
_DEALT_BEFORE_MS = (14 + 24) * _HOUR_MS
"""It is tomorrow where the clocks are furthest ahead."""
_OVER_AFTER_MS = (24 + 12 + 3) * _HOUR_MS
"""It is three the next morning where they are furthest behind."""


def is_dealt(day: str, now: int) -> bool:
    """False of a name that is no day."""
    begins = _begins(day)
    return begins is not None and now >= begins - _DEALT_BEFORE_MS


def is_over(day: str, now: int) -> bool:
    return now >= (_begins(day) or 0) + _OVER_AFTER_MS


def _begins(day: str) -> int | None:
    try:
        return int(adapter(AwareDatetime).validate_python(f"{day}T00:00Z").timestamp() * 1000)
    except ValidationError:
        return None

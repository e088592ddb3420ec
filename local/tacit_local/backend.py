"""What `tacit serve` runs its handlers on: SQLite by default, or moto."""

from collections.abc import AsyncIterator
from typing import NamedTuple

from tacit.service import Host


class Backend(NamedTuple):
    host: Host
    wakes: AsyncIterator[str]
    """The message of each wake that the host's timer was given, as it comes due."""

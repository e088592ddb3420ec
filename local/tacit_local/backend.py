"""What `tacit serve` runs its handlers on: SQLite by default, or moto."""

from collections.abc import AsyncIterator
from typing import NamedTuple

from tacit.service import Runtime


class Backend(NamedTuple):
    runtime: Runtime
    wakes: AsyncIterator[str]
    """The message of each wake that the runtime's timer was given, as it comes due."""

"""Waiting in real time for a condition. The deadline only ends a wait that would never end."""

import asyncio
import time
from collections.abc import Callable
from typing import TypeVar

_T = TypeVar("_T")
PATIENCE_S = 120
_BETWEEN_LOOKS_S = 0.02


def wait_until(
    happened: Callable[[], _T | None],
    explain: Callable[[], object] = lambda: "",
    pause: Callable[[], object] = lambda: time.sleep(_BETWEEN_LOOKS_S),
) -> _T:
    """The first true result of `happened`. `explain` says how things stood if there is none."""
    deadline = time.monotonic() + PATIENCE_S
    while not (result := happened()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"It did not happen within {PATIENCE_S} s. {explain()}")
        pause()
    return result


async def until(happened: Callable[[], object]) -> None:
    """The same, for what the running event loop brings about."""
    async with asyncio.timeout(PATIENCE_S):
        while not happened():
            await asyncio.sleep(_BETWEEN_LOOKS_S)

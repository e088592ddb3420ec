"""A wake as a message, and the clock that it is due by."""

import json
import time
from collections.abc import Callable

_LONGEST_SLEEP_MS = 1100


def now_ms() -> int:
    return time.time_ns() // 1_000_000


def wake_message(code: str, due: int) -> str:
    return json.dumps({"format": 1, "table": code, "due": due})


def read_wake(body: str) -> tuple[str, int]:
    wake = json.loads(body)
    return wake["table"], wake["due"]


def sleep_until(due: int, clock: Callable[[], int]) -> None:
    """A wake that is earlier than rounding explains does not sleep: the service sets it again."""
    early = due - clock()
    if 0 < early <= _LONGEST_SLEEP_MS:
        time.sleep((early + 1) / 1000)

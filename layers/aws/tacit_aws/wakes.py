"""A wake as a message, and the clock that it is due by."""

import json
import time


def now_ms() -> int:
    return time.time_ns() // 1_000_000


def wake_message(code: str, due: int) -> str:
    return json.dumps({"format": 1, "table": code, "due": due})


def read_wake(body: str) -> tuple[str, int]:
    wake = json.loads(body)
    return wake["table"], wake["due"]

"""The server's log, in files of bounded size, and its totals. Never a token, a card or a name."""

import json
import logging
import sys
import time
import traceback
from collections import Counter
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from datetime import UTC, datetime
from logging.handlers import RotatingFileHandler
from pathlib import Path

from tacit_local.failure import Failure

LOG_NAME = "server.log"
_FILE_BYTES = 10_000_000
_OLDER_FILES = 3
_REPEAT_AFTER_S = 60

logger = logging.getLogger("tacit.serve")
untallied: Counter[str] = Counter()
"""What has happened since the totals of `tacit stats` were last saved."""
_last_told: dict[str, float] = {}


def note(message: str, facts: Mapping[str, object] | None = None, level: str = "INFO") -> None:
    line = {"timestamp": datetime.now(UTC).isoformat(), "level": level, "message": message}
    given = {name: fact for name, fact in (facts or {}).items() if fact is not None}
    write(json.dumps(line | given, separators=(",", ":")))


def fault(kind: str, cause: str, stack: list[str] | None = None) -> None:
    """Count it, and tell the operator once a minute: on the console too, as a disk can fill."""
    untallied[kind] += 1
    told = f"{kind}: {cause}"
    if time.monotonic() >= _last_told.get(told, -_REPEAT_AFTER_S) + _REPEAT_AFTER_S:
        _last_told[told] = time.monotonic()
        note(kind, {"cause": cause, "stack": stack}, "ERROR")
        with suppress(OSError):
            print(f"tacit: {told}", file=sys.stderr, flush=True)


def crash(error: BaseException) -> None:
    """Without the error's own words, which could quote a hand."""
    fault("Crashes", type(error).__name__, traceback.format_tb(error.__traceback__))


def write(line: str) -> None:
    logger.handle(logging.LogRecord(logger.name, logging.INFO, "", 0, line, None, None))


@contextmanager
def logging_to(data: Path) -> Iterator[None]:
    try:
        file = RotatingFileHandler(data / LOG_NAME, "a", _FILE_BYTES, _OLDER_FILES, "utf-8")
    except OSError as error:
        raise Failure(f"Cannot write to {data}: {error.strerror}. Choose another --data.") from None
    logging.raiseExceptions = False  # Or a full disk would print a traceback for every line.
    logger.propagate = False
    logger.addHandler(file)
    try:
        yield
    finally:
        logger.removeHandler(file)
        with suppress(OSError):
            file.close()

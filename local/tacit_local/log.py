"""The server's log: what Lambda would send to CloudWatch, in a file of bounded size."""

import io
import logging
from collections.abc import Iterator
from contextlib import closing, contextmanager, redirect_stdout
from logging.handlers import RotatingFileHandler
from pathlib import Path

from tacit_aws.telemetry import logger
from tacit_local.failure import Failure

LOG_NAME = "server.log"
_FILE_BYTES = 10_000_000
_OLDER_FILES = 3


class _Lines(io.TextIOBase):
    """Takes a whole line at each write, so that no two threads' lines are mixed."""

    def __init__(self, file: logging.Handler) -> None:
        self._file = file

    def write(self, text: str) -> int:
        if line := text.rstrip():
            self._file.handle(logging.makeLogRecord({"msg": line}))
        return len(text)


@contextmanager
def logging_to(data: Path) -> Iterator[None]:
    try:
        data.mkdir(parents=True, exist_ok=True, mode=0o700)
        file = RotatingFileHandler(data / LOG_NAME, "a", _FILE_BYTES, _OLDER_FILES, "utf-8")
    except OSError as error:
        raise Failure(f"Cannot write to {data}: {error.strerror}. Choose another --data.") from None
    handler = logger.registered_handler
    assert isinstance(handler, logging.StreamHandler)
    with closing(file), redirect_stdout(_Lines(file)) as lines:  # Metrics are printed.
        handler.setStream(lines)
        yield

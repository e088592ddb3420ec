"""The folder that holds every hand and the push key: one server's, and only its owner's."""

import os
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from tacit_local.failure import Failure
from tacit_local.log import LOG_NAME
from tacit_local.sqlite_store import FILE_NAME


@contextmanager
def claimed(data: Path) -> Iterator[None]:
    os.umask(0o077)
    with ExitStack() as held:
        try:
            data.mkdir(parents=True, exist_ok=True)
            if sys.platform != "win32":
                import fcntl

                folder = os.open(data, os.O_RDONLY)
                held.callback(os.close, folder)
                fcntl.flock(folder, fcntl.LOCK_EX | fcntl.LOCK_NB)
            _make_private(data)
        except BlockingIOError:
            raise Failure(
                f"Another tacit serve is using {data}. Stop it, or choose another --data."
            ) from None
        except OSError as error:
            raise Failure(
                f"Cannot use {error.filename or data}: {error.strerror}. Choose another --data."
            ) from None
        yield


def _make_private(data: Path) -> None:
    files = list(data.iterdir())
    ours = [file for file in files if file.name.startswith((FILE_NAME, LOG_NAME))]
    for file in ours:
        file.chmod(0o600)
    # A folder with other things in it may be shared on purpose, and a volume may be root's.
    if ours == files:
        with suppress(PermissionError):
            data.chmod(0o700)

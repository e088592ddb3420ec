"""`tacit backup`: the push key, and every table as it was at one moment. The server may be up."""

import sqlite3
import sys
from contextlib import closing
from pathlib import Path

from tacit_local.failure import Failure
from tacit_local.salvage import is_sound, salvage
from tacit_local.sqlite_store import FILE_NAME


def backup(data: Path, copy: Path) -> None:
    source = data / FILE_NAME
    try:
        if not source.is_file():
            raise Failure(f"There is no {source}. Give the --data that the server has.")
        copy.touch(mode=0o600, exist_ok=False)  # It holds every hand, and the key.
    except FileExistsError:
        raise Failure(f"{copy} already exists, and is left alone. Name a new file.") from None
    except OSError as error:
        raise Failure(f"Cannot use {error.filename}: {error.strerror}.") from None
    try:
        if is_sound(source):
            with closing(sqlite3.connect(source)) as database:
                database.execute("VACUUM INTO ?", [str(copy.absolute())])
        else:
            tables = salvage(source, copy)
            print(f"tacit: {source} is damaged. {tables} tables could be read.", file=sys.stderr)
    except (sqlite3.Error, OSError) as error:
        copy.unlink()
        raise Failure(f"Cannot copy {source} to {copy}: {error}.") from None
    print(f"Copied the tables of {data} to {copy}")

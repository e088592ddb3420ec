"""Getting what can still be read out of a damaged data file.

A query stops at the first bad page, and the schema or a b-tree's root may be the bad one. So the
rows are found without them: a copy is given a new first page, whose one table is pointed at each
page of rows in turn. A row's shape says where it belongs.
"""

import shutil
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import closing, suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from tacit_local.sqlite_store import SqliteStore, is_damage

_PAGE_BYTES = 4096
_ROWS_PAGE = 13
_PAGE_COUNT = slice(28, 32)


def is_sound(path: Path) -> bool:
    """SQLite checks its own structure. That leaves the texts, whose pages have none."""
    with closing(sqlite3.connect(path)) as db:
        try:
            if db.execute("PRAGMA integrity_check(1)").fetchone() != ("ok",):
                return False
            holders = "SELECT name FROM sqlite_master WHERE name IN ('tables', 'records')"
            return not any(
                db.execute(f"SELECT 1 FROM {name} WHERE NOT json_valid(text)").fetchone()
                for (name,) in db.execute(holders).fetchall()
            )
        except sqlite3.DatabaseError as error:
            if is_damage(error):
                return False
            raise


def mend(path: Path) -> str | None:
    """Put a sound file in a damaged one's place. Returns what the operator must be told."""
    if is_sound(path):
        return None
    kept = path.with_name(f"{path.name}.damaged-{datetime.now(UTC):%Y%m%d-%H%M%S}")
    with tempfile.TemporaryDirectory(dir=path.parent) as scratch:
        mended = Path(scratch, "mended")
        tables = salvage(path, mended)
        for suffix in ("", "-wal"):
            with suppress(FileNotFoundError):
                shutil.copy(f"{path}{suffix}", f"{kept}{suffix}")
        for suffix in ("-wal", "-shm"):
            Path(f"{path}{suffix}").unlink(missing_ok=True)
        mended.replace(path)
    return f"{path} was damaged. The {tables} tables that could be read go on. It is kept as {kept}"


def salvage(damaged: Path, into: Path) -> int:
    """Make a new file of whatever can be read. Returns how many tables that is."""
    rows = list(_rows(damaged))
    if not rows:
        raise sqlite3.DatabaseError("it is not a database, or nothing in it can be read")
    SqliteStore(into).close()
    with closing(sqlite3.connect(into)) as db, db:
        for row in rows:
            match row:
                case str(), int(), str(), int():
                    db.execute(_KEEP_LATEST_TABLE, row)
                case str(), int(), str(), None:
                    db.execute("REPLACE INTO records SELECT ?, ?, ?3 WHERE json_valid(?3)", row[:3])
                case str(), str(), None, None:
                    db.execute("REPLACE INTO secrets VALUES (?, ?)", row[:2])
                case int(), str(), int(), None:
                    db.execute("REPLACE INTO totals VALUES (?, ?, ?)", row[:3])
        return int(db.execute("SELECT count(*) FROM tables").fetchone()[0])


# A page that is no longer in use may still hold an earlier state of a table.
_KEEP_LATEST_TABLE = """
REPLACE INTO tables SELECT ?, ?, ?3, ?4 WHERE json_valid(?3)
AND NOT EXISTS (SELECT 1 FROM tables WHERE code = ?1 AND (expires, version) > (?4, ?2))
"""


def _rows(damaged: Path) -> Iterator[tuple[Any, ...]]:
    pages = _with_new_first_page(_with_latest_writes(damaged))
    with closing(sqlite3.connect(":memory:", isolation_level=None)) as db:
        db.deserialize(pages)
        for number, kind in enumerate(pages[::_PAGE_BYTES], 1):
            if kind != _ROWS_PAGE:
                continue
            with suppress(sqlite3.DatabaseError):
                db.execute("PRAGMA writable_schema = ON")
                db.execute("UPDATE sqlite_master SET rootpage = ?", [number])
                db.execute("PRAGMA writable_schema = RESET")
                for rowid in db.execute("SELECT rowid FROM page").fetchall():
                    with suppress(sqlite3.DatabaseError):
                        yield from db.execute("SELECT * FROM page WHERE rowid = ?", rowid)


def _with_latest_writes(damaged: Path) -> bytes:
    """Those that are still in the write-ahead log."""
    with tempfile.TemporaryDirectory() as scratch:
        copy = Path(scratch, "copy")
        copy.write_bytes(_with_new_first_page(damaged.read_bytes()))
        with suppress(FileNotFoundError, sqlite3.DatabaseError):
            shutil.copy(f"{damaged}-wal", f"{copy}-wal")
            with closing(sqlite3.connect(copy)) as db:
                db.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        return copy.read_bytes()


def _with_new_first_page(pages: bytes) -> bytes:
    with closing(sqlite3.connect(":memory:")) as db:
        db.execute("CREATE TABLE page (a, b, c, d)")
        first = bytearray(db.serialize()[:_PAGE_BYTES])
    first[_PAGE_COUNT] = (len(pages) // _PAGE_BYTES).to_bytes(4)
    return bytes(first) + pages[_PAGE_BYTES:]

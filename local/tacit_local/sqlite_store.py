"""Tables in a SQLite file. A write is on the disk before it returns, so a power cut loses none."""

import sqlite3
from collections import Counter
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from math import inf
from pathlib import Path
from typing import Any

from tacit.ports import CannotSave, Conflict, Stored

FILE_NAME = "tables.sqlite3"
DAY_MS = 86_400_000
_FORMAT = 1
_PROBE_BYTES = 32 * 1024
_SCHEMA = f"""
PRAGMA journal_mode = WAL;
PRAGMA synchronous = FULL;
PRAGMA fullfsync = ON;
PRAGMA secure_delete = ON;
PRAGMA temp_store = MEMORY;
CREATE TABLE IF NOT EXISTS tables (code TEXT PRIMARY KEY, version INT, text TEXT, expires INT);
CREATE TABLE IF NOT EXISTS records (key TEXT PRIMARY KEY, expires INT, text TEXT);
CREATE TABLE IF NOT EXISTS counters (name TEXT PRIMARY KEY, total INT, expires INT);
CREATE TABLE IF NOT EXISTS secrets (name TEXT PRIMARY KEY, value TEXT);
CREATE TABLE IF NOT EXISTS totals (day INT, name TEXT, total INT, PRIMARY KEY (day, name));
CREATE TABLE IF NOT EXISTS probe (bytes BLOB);
DROP TABLE IF EXISTS links;
PRAGMA user_version = {_FORMAT};
"""


class SqliteStore:
    """For one thread. What tells of sockets is in memory, since they end with the server."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._links: dict[str, str] = {}
        self._beats: dict[str, dict[int, int]] = {}
        self._together = False
        self._failure: CannotSave | None = None
        self.open()

    def open(self) -> None:
        self._db = sqlite3.connect(self.path, isolation_level=None, timeout=1)
        if self._db.execute("PRAGMA user_version").fetchone()[0] > _FORMAT:
            raise sqlite3.DatabaseError("it was written by a newer version of Tacit")
        self._db.executescript(_SCHEMA)
        self.is_damaged = False

    def close(self) -> None:
        self._db.close()

    @contextmanager
    def together(self) -> Iterator[None]:
        """The writes inside wait for the disk once, at the end. If that raises, none was made."""
        self._together, self._failure = True, None
        try:
            yield
            self._commit()
        finally:
            self._together = False
            with suppress(sqlite3.Error):
                self._db.rollback()

    def load(self, code: str) -> Stored | None:
        rows = self._run("SELECT version, text, expires FROM tables WHERE code = ?", code)
        return Stored(*rows[0]) if rows else None

    def save(self, code: str, stored: Stored) -> None:
        statement = (
            "INSERT OR IGNORE INTO tables (version, text, expires, code) VALUES (?, ?, ?, ?)"
            if stored.version == 1
            else "UPDATE tables SET version = ?1, text = ?2, expires = ?3"
            " WHERE code = ?4 AND version = ?1 - 1"
        )
        if not self._write(statement, *stored, code):
            raise Conflict(self.load(code))

    def shelve(self, key: str, record: str, expires: int) -> None:
        self._write("REPLACE INTO records VALUES (?, ?, ?)", key, expires, record)

    def shelved(self, key: str) -> str | None:
        rows = self._run("SELECT text FROM records WHERE key = ?", key)
        return str(rows[0][0]) if rows else None

    def unshelve(self, key: str) -> None:
        self._write("DELETE FROM records WHERE key = ?", key)

    def link(self, connection: str, code: str, expires: int) -> str | None:
        before, self._links[connection] = self._links.get(connection), code
        return before

    def unlink(self, connection: str) -> str | None:
        return self._links.pop(connection, None)

    def beat(self, code: str, member: int, now: int, expires: int) -> Mapping[int, int]:
        beats = self._beats[code] = {**self.beats(code), member: now}
        return beats

    def beats(self, code: str) -> Mapping[int, int]:
        return self._beats.get(code, {})

    def add(self, counter: str, expires: int, amount: int = 1) -> int:
        total = self.total(counter) + amount
        self._write("REPLACE INTO counters VALUES (?, ?, ?)", counter, total, expires)
        return total

    def total(self, counter: str) -> int:
        rows = self._run("SELECT total FROM counters WHERE name = ?", counter)
        return int(rows[0][0]) if rows else 0

    def keep_secret(self, name: str, value: str) -> str:
        """Store this value unless there is one. Returns the one that is there."""
        self._write("INSERT OR IGNORE INTO secrets VALUES (?, ?)", name, value)
        return str(self._run("SELECT value FROM secrets WHERE name = ?", name)[0][0])

    def tally(self, now: int, counts: Counter[str]) -> None:
        """Add to the day's totals."""
        for name, count in counts.items():
            self._write(
                "INSERT INTO totals VALUES (?, ?, ?) ON CONFLICT DO UPDATE SET total = total + ?3",
                *(now // DAY_MS, name, count),
            )

    def probe(self) -> None:
        """Look for a table, and write as much as a large one does."""
        self.load("")
        self._write("REPLACE INTO probe (rowid, bytes) VALUES (1, randomblob(?))", _PROBE_BYTES)

    def codes(self, closing_after: int, until: float = inf) -> list[str]:
        """Of the tables that close between these times."""
        query = "SELECT code FROM tables WHERE expires > ? AND expires <= ?"
        return [code for (code,) in self._run(query, closing_after, until)]

    def sweep(self, now: int, closed_kept_ms: int = 0) -> None:
        """Delete what has expired."""
        self._beats = {code: self._beats[code] for code in self.codes(now) if code in self._beats}
        self._write("DELETE FROM tables WHERE expires <= ?", now - closed_kept_ms)
        for name in ("records", "counters"):
            self._write(f"DELETE FROM {name} WHERE expires <= ?", now)

    def _commit(self) -> None:
        if self._failure:
            raise self._failure
        if self._db.in_transaction:
            self._run("COMMIT")

    def _write(self, statement: str, *values: object) -> int:
        """Returns how many rows that changed."""
        if self._together and not self._db.in_transaction:
            self._run("BEGIN IMMEDIATE")
        before = self._db.total_changes
        self._run(statement, *values)
        return self._db.total_changes - before

    def _run(self, statement: str, *values: object) -> list[Any]:
        try:
            return self._db.execute(statement, values).fetchall()
        except sqlite3.DatabaseError as error:
            self.is_damaged |= is_damage(error)
            self._failure = CannotSave(str(error))
            raise self._failure from error


def is_damage(error: sqlite3.Error) -> bool:
    return getattr(error, "sqlite_errorname", "").startswith(("SQLITE_CORRUPT", "SQLITE_NOTADB"))

"""Tables in a SQLite file, which outlives the server however that ends."""

import sqlite3
from collections.abc import Mapping
from pathlib import Path
from threading import RLock
from typing import Any

from tacit.ports import Conflict, Stored, Unavailable

FILE_NAME = "tables.sqlite3"
_FORMAT = 1
_SCHEMA = f"""
PRAGMA journal_mode = WAL;
PRAGMA synchronous = NORMAL;
PRAGMA temp_store = MEMORY;
CREATE TABLE IF NOT EXISTS tables (code TEXT PRIMARY KEY, version INT, text TEXT, expires INT);
CREATE TABLE IF NOT EXISTS records (key TEXT PRIMARY KEY, expires INT, text TEXT);
CREATE TABLE IF NOT EXISTS links (connection TEXT PRIMARY KEY, code TEXT, expires INT);
-- Heartbeats tell of sockets, which end with the server. Only they are not worth the disk.
CREATE TEMP TABLE beats (code TEXT, member INT, at INT, expires INT, PRIMARY KEY (code, member));
CREATE TABLE IF NOT EXISTS counters (name TEXT PRIMARY KEY, total INT, expires INT);
CREATE TABLE IF NOT EXISTS secrets (name TEXT PRIMARY KEY, value TEXT);
PRAGMA user_version = {_FORMAT};
"""


class SqliteStore:
    def __init__(self, path: Path) -> None:
        self._db = sqlite3.connect(path, isolation_level=None, check_same_thread=False)
        self._lock = RLock()
        if self._db.execute("PRAGMA user_version").fetchone()[0] > _FORMAT:
            raise sqlite3.DatabaseError("it was written by a newer version of Tacit")
        self._db.executescript(_SCHEMA)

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
        with self._lock:
            before = self._db.total_changes
            self._run(statement, *stored, code)
            if self._db.total_changes == before:
                raise Conflict(self.load(code))

    def shelve(self, key: str, record: str, expires: int) -> None:
        self._run("REPLACE INTO records VALUES (?, ?, ?)", key, expires, record)

    def shelved(self, key: str) -> str | None:
        rows = self._run("SELECT text FROM records WHERE key = ?", key)
        return str(rows[0][0]) if rows else None

    def link(self, connection: str, code: str, expires: int) -> str | None:
        with self._lock:
            before = self.unlink(connection)
            self._run("INSERT INTO links VALUES (?, ?, ?)", connection, code, expires)
        return before

    def unlink(self, connection: str) -> str | None:
        with self._lock:
            rows = self._run("SELECT code FROM links WHERE connection = ?", connection)
            self._run("DELETE FROM links WHERE connection = ?", connection)
        return str(rows[0][0]) if rows else None

    def beat(self, code: str, member: int, now: int, expires: int) -> Mapping[int, int]:
        self._run("REPLACE INTO beats VALUES (?, ?, ?, ?)", code, member, now, expires)
        return self.beats(code)

    def beats(self, code: str) -> Mapping[int, int]:
        return dict(self._run("SELECT member, at FROM beats WHERE code = ?", code))

    def add(self, counter: str, expires: int) -> int:
        with self._lock:
            total = self.total(counter) + 1
            self._run("REPLACE INTO counters VALUES (?, ?, ?)", counter, total, expires)
        return total

    def total(self, counter: str) -> int:
        rows = self._run("SELECT total FROM counters WHERE name = ?", counter)
        return int(rows[0][0]) if rows else 0

    def keep_secret(self, name: str, value: str) -> str:
        """Store this value unless there is one. Returns the one that is there."""
        self._run("INSERT OR IGNORE INTO secrets VALUES (?, ?)", name, value)
        return str(self._run("SELECT value FROM secrets WHERE name = ?", name)[0][0])

    def texts(self, open_at: int = 0) -> list[str]:
        """Of every table that has not closed by then."""
        return [text for (text,) in self._run("SELECT text FROM tables WHERE expires > ?", open_at)]

    def closing(self, after: int, until: int) -> list[str]:
        """The codes of the tables that close between these times."""
        rows = self._run("SELECT code FROM tables WHERE expires > ? AND expires <= ?", after, until)
        return [code for (code,) in rows]

    def sweep(self, now: int, closed_kept_ms: int = 0) -> None:
        """Delete what has expired, as DynamoDB's TTL does."""
        self._run("DELETE FROM tables WHERE expires <= ?", now - closed_kept_ms)
        for name in ("records", "links", "beats", "counters"):
            self._run(f"DELETE FROM {name} WHERE expires <= ?", now)
        self._run("PRAGMA shrink_memory")

    def close(self) -> None:
        with self._lock:
            self._db.close()

    def _run(self, statement: str, *values: object) -> list[Any]:
        try:
            with self._lock:
                return self._db.execute(statement, values).fetchall()
        except sqlite3.OperationalError as error:
            raise Unavailable(str(error)) from error

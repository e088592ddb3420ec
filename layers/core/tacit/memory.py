"""A store in memory, for a phone that plays offline. It keeps everything until it is dropped."""

from collections import Counter
from collections.abc import Mapping
from threading import Lock

from tacit.ports import Conflict, Stored


class MemoryStore:
    def __init__(self) -> None:
        self.tables: dict[str, Stored] = {}
        self.records: dict[str, str] = {}
        self._links: dict[str, str] = {}
        self._beats: dict[str, dict[int, int]] = {}
        self._counters: Counter[str] = Counter()
        self._lock = Lock()

    def load(self, code: str) -> Stored | None:
        return self.tables.get(code)

    def save(self, code: str, stored: Stored) -> None:
        with self._lock:
            current = self.tables.get(code)
            if (current.version if current else 0) != stored.version - 1:
                raise Conflict(current)
            self.tables[code] = stored

    def shelve(self, key: str, record: str, expires: int) -> None:
        self.records[key] = record

    def shelved(self, key: str) -> str | None:
        return self.records.get(key)

    def unshelve(self, key: str) -> None:
        self.records.pop(key, None)

    def link(self, connection: str, code: str, expires: int) -> str | None:
        before = self._links.get(connection)
        self._links[connection] = code
        return before

    def unlink(self, connection: str) -> str | None:
        return self._links.pop(connection, None)

    def beat(self, code: str, member: int, now: int, expires: int) -> Mapping[int, int]:
        self._beats.setdefault(code, {})[member] = now
        return self.beats(code)

    def beats(self, code: str) -> Mapping[int, int]:
        return dict(self._beats.get(code, {}))

    def add(self, counter: str, expires: int, amount: int = 1) -> int:
        with self._lock:
            self._counters[counter] += amount
            return self._counters[counter]

    def total(self, counter: str) -> int:
        return self._counters[counter]

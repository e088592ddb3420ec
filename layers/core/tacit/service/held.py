"""Tables kept parsed between steps, for a host that runs one step at a time.

A table is held under the very text that it was stored as, so it cannot be stale. A step takes it
out and puts it back only if it ends well, so one that is refused halfway leaves nothing behind.
"""

from tacit.tables.storing import read_table
from tacit.tables.table import Table


class HeldTables:
    def __init__(self) -> None:
        self._recent: dict[str, Table] = {}
        self._older: dict[str, Table] = {}

    def take(self, text: str) -> Table:
        return self._recent.pop(text, None) or self._older.pop(text, None) or read_table(text)

    def hold(self, text: str, table: Table) -> None:
        self._recent[text] = table

    def let_go(self) -> None:
        """Of those that have not been used since the last call."""
        self._recent, self._older = {}, self._recent

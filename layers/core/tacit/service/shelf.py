"""Tables that this process has just used, kept so that the next move need not parse them again."""

from collections import OrderedDict
from threading import Lock

from tacit.tables.table import Table, read_table


class Shelf:
    """Only the store says what a table is: one is reused if its text is the very text just loaded.

    A table is taken off the shelf to be used, so no two steps share one, and a step that fails
    leaves nothing half changed behind.
    """

    def __init__(self, size: int) -> None:
        self._size = size
        self._tables: OrderedDict[str, Table] = OrderedDict()
        self._lock = Lock()

    def take(self, text: str) -> Table:
        with self._lock:
            table = self._tables.pop(text, None)
        return table or read_table(text)

    def clear(self) -> None:
        with self._lock:
            self._tables.clear()

    def put(self, text: str, table: Table) -> None:
        with self._lock:
            self._tables[text] = table
            if len(self._tables) > self._size:
                self._tables.popitem(last=False)

"""The default runtime: a SQLite file, the gateway's own sockets and the event loop's timer."""

import asyncio
import sqlite3
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, closing, suppress
from pathlib import Path
from random import Random

from tacit import limits
from tacit.ports import Notifier, Unavailable
from tacit.refusal import Refusal
from tacit.service import Runtime
from tacit.tables.storing import read_table
from tacit.tables.wakes import pending
from tacit_aws.push.keys import new_key
from tacit_aws.wakes import now_ms, wake_message
from tacit_local.backend import Backend
from tacit_local.failure import Failure
from tacit_local.sockets import Sockets
from tacit_local.sqlite_store import FILE_NAME, SqliteStore

_SWEEP_S = 30


class LoopTimer:
    def __init__(self) -> None:
        self._loop = asyncio.get_running_loop()
        self._due: asyncio.Queue[str] = asyncio.Queue()

    def set(self, code: str, due: int) -> None:
        delay = (due - now_ms() + 1) / 1000
        self._loop.call_soon_threadsafe(
            self._loop.call_later, delay, self._due.put_nowait, wake_message(code, due)
        )

    async def wakes(self) -> AsyncIterator[str]:
        while True:
            yield await self._due.get()


def push_key(data: Path) -> str:
    """Made at the first start. It is in the tables' file, so that every backup has it."""
    with closing(_open(data)) as store:
        try:
            return store.keep_secret("push_key", new_key())
        except Unavailable as error:
            raise Failure(f"Cannot write to {data / FILE_NAME}: {error}.") from None


def _open(data: Path) -> SqliteStore:
    try:
        return SqliteStore(data / FILE_NAME)
    except sqlite3.Error as error:
        raise Failure(f"Cannot keep tables in {data / FILE_NAME}: {error}.") from None


@asynccontextmanager
async def sqlite_runtime(
    sockets: Sockets, rng: Random, data: Path, notifier: Notifier | None = None
) -> AsyncIterator[Backend]:
    store = _open(data)
    timer = LoopTimer()
    sweeper = asyncio.create_task(_sweep(store, timer))
    try:
        _set_wakes_again(store, timer)
        yield Backend(Runtime(store, sockets, timer, now_ms, rng, notifier=notifier), timer.wakes())
    finally:
        sweeper.cancel()
        store.close()


def _set_wakes_again(store: SqliteStore, timer: LoopTimer) -> None:
    """The timers of the last run ended with it."""
    for text in store.texts(now_ms()):
        with suppress(Refusal, ValueError):  # One table that cannot be read must not stop the rest.
            table = read_table(text)
            for due in pending(table):
                timer.set(table.code, due)


async def _sweep(store: SqliteStore, timer: LoopTimer) -> None:
    """It also wakes each table that has come near its closing, so that its players are warned."""
    warned_until = now_ms()
    while True:
        now = now_ms()
        with suppress(Unavailable):
            store.sweep(now, limits.CLOSED_KEPT_MS)
            for code in store.closing(warned_until, now + limits.SLOW_CLOSING_WARNING_MS):
                timer.set(code, now)
            warned_until = now + limits.SLOW_CLOSING_WARNING_MS
        await asyncio.sleep(_SWEEP_S)

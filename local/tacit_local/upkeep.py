"""What the server does for its data file, unasked."""

import asyncio
import sqlite3
from contextlib import suppress
from pathlib import Path

from tacit import limits
from tacit.ports import Timer, Unavailable
from tacit.service.held import HeldTables
from tacit.tables.storing import read_table
from tacit.tables.wakes import pending
from tacit_aws.wakes import now_ms
from tacit_local import log
from tacit_local.desk import Desk
from tacit_local.failure import Failure
from tacit_local.salvage import mend
from tacit_local.sqlite_store import FILE_NAME, SqliteStore

_SWEEP_S = 30
_WATCH_S = 1


def open_store(data: Path) -> SqliteStore:
    try:
        _mend(data / FILE_NAME)
        return SqliteStore(data / FILE_NAME)
    except (sqlite3.Error, OSError) as error:
        raise Failure(f"Cannot keep tables in {data / FILE_NAME}: {error}.") from None


async def set_wakes_again(store: SqliteStore, timer: Timer) -> None:
    """The timers of the last run ended with it."""
    for code in store.codes(now_ms()):
        with suppress(Exception):  # One table that cannot be read must not stop the rest.
            if stored := store.load(code):
                for due in pending(read_table(stored.text)):
                    timer.set(code, due)
        await asyncio.sleep(0)


async def sweep(store: SqliteStore, desk: Desk, timer: Timer, held: HeldTables) -> None:
    """It also wakes each table that has come near its closing, so that its players are warned."""
    warned_until = now_ms()
    while True:
        held.let_go()
        now = now_ms()
        if store.is_damaged:
            _reopen(store)
        with suppress(Unavailable):
            for code in store.codes(warned_until, now + limits.SLOW_CLOSING_WARNING_MS):
                timer.set(code, now)
            warned_until = now + limits.SLOW_CLOSING_WARNING_MS
        await desk.do(lambda: store.sweep(now_ms(), limits.CLOSED_KEPT_MS))
        await asyncio.sleep(_SWEEP_S)


async def keep_watch(desk: Desk) -> None:
    """Save the totals, and notice when a store that failed works again."""
    while True:
        await asyncio.sleep(_WATCH_S)
        if desk.trouble:
            await desk.check()
        with suppress(Unavailable):  # They wait in memory until there is room.
            desk.tally()


def _reopen(store: SqliteStore) -> None:
    store.close()
    try:
        _mend(store.path)
        store.open()
    except (sqlite3.Error, OSError) as error:
        log.fault("CannotSave", f"{store.path} is damaged, and cannot be mended: {error}")


def _mend(path: Path) -> None:
    if told := mend(path):
        log.fault("DamagedFiles", told)

"""The default local host: a SQLite file, the gateway's own sockets and the event loop's timer."""

import asyncio
import sqlite3
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from pathlib import Path
from random import SystemRandom

from tacit.ports import Unavailable
from tacit.service import Host, Service
from tacit_aws import wiring
from tacit_aws.timer import wake_message
from tacit_aws.wiring import now_ms
from tacit_local.events import queue_event
from tacit_local.failure import Failure
from tacit_local.gateway import Gateway
from tacit_local.sqlite_store import SqliteStore
from tacit_local.template import Template

FILE_NAME = "tables.sqlite3"
_SWEEP_S = 30


class LoopTimer:
    def __init__(self, gateway: Gateway, template: Template) -> None:
        self._gateway = gateway
        self._wake = template.queue_function()
        self._loop = asyncio.get_running_loop()

    def set(self, code: str, due: int) -> None:
        delay, event = (due - now_ms() + 1) / 1000, queue_event(wake_message(code, due))
        self._loop.call_soon_threadsafe(
            self._loop.call_later, delay, self._gateway.invoke, self._wake, event
        )


@asynccontextmanager
async def sqlite_host(gateway: Gateway, template: Template, data: Path) -> AsyncIterator[None]:
    try:
        store = SqliteStore(data / FILE_NAME)
    except sqlite3.Error as error:
        raise Failure(f"Cannot keep tables in {data / FILE_NAME}: {error}.") from None
    timer = LoopTimer(gateway, template)
    wiring.use(Service(Host(store, gateway, timer, now_ms, SystemRandom())))
    sweeper = asyncio.create_task(_sweep(store))
    try:
        yield
    finally:
        sweeper.cancel()
        await gateway.finish()
        store.close()


async def _sweep(store: SqliteStore) -> None:
    while True:
        with suppress(Unavailable):
            store.sweep(now_ms())
        await asyncio.sleep(_SWEEP_S)

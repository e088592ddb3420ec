"""`tacit serve` as a host of the core: sockets in, the service, SQLite out."""

import asyncio
from collections.abc import AsyncIterator, Collection, Coroutine
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager, suppress
from functools import partial
from random import Random

from aiohttp import web

from tacit.games.referee import Thought
from tacit.ports import Notifier, Unavailable
from tacit.service import Runtime, Service
from tacit.service.answers import apology, refusal_of
from tacit.service.held import HeldTables
from tacit.tables.bots import Problem
from tacit_aws.wakes import now_ms
from tacit_local import log, upkeep
from tacit_local.desk import Desk, Notices
from tacit_local.sockets import Sockets, new_connection
from tacit_local.sqlite_store import SqliteStore
from tacit_local.thinkers import Thinkers

_RETRY_S = 2
_PUSHES_AT_ONCE = 16


class Host:
    """It is also the service's timer."""

    def __init__(
        self,
        store: SqliteStore,
        sockets: Sockets,
        notifier: Notifier,
        rng: Random,
        origins: Collection[str],
        passphrase: str,
    ) -> None:
        self._store, self._sockets = store, sockets
        self._notifier, self._origins = notifier, origins
        self._desk = desk = Desk(store, sockets, lambda notices: self._begin(self._push(notices)))
        self._held, self._thinkers = HeldTables(), Thinkers()
        self._service = Service(
            Runtime(
                store,
                desk,
                self,
                now_ms,
                rng,
                notifier=desk,
                held=self._held,
                passphrase=passphrase,
            )
        )
        self._pushers = ThreadPoolExecutor(_PUSHES_AT_ONCE, "push")
        self._tasks: set[asyncio.Task[None]] = set()
        self._behind_thought: dict[tuple[str, bool], list[int]] = {}
        """The wakes that came while their table was already waiting to think."""
        self._stopped = False

    @asynccontextmanager
    async def running(self) -> AsyncIterator["Host"]:
        self._begin(self._desk.work())
        self._begin(self._sockets.close_when_stale())
        self._begin(upkeep.set_wakes_again(self._store, self))
        self._begin(upkeep.sweep(self._store, self._desk, self, self._held))
        self._begin(upkeep.keep_watch(self._desk))
        try:
            yield self
        finally:
            self._stopped = True
            for task in self._tasks:
                task.cancel()
            await asyncio.gather(*self._tasks, return_exceptions=True)
            await self._thinkers.end()
            with suppress(Unavailable):
                self._desk.tally()

    async def serve_socket(self, request: web.BaseRequest, address: str) -> web.StreamResponse:
        own_pages = self._origins or [f"http://{request.host}"]
        if request.headers.get("Origin") not in (None, *own_pages):
            log.note("connect", {"result": "wrong_origin"})
            raise web.HTTPForbidden
        connection, service = new_connection(), self._service
        async with self._sockets.accepted(request, connection) as socket:
            while (text := await socket.read()) is not None:
                job = partial(service.receive, connection, text, now_ms(), address)
                if isinstance(await self._desk.do(job, address), Exception):
                    await socket.write(refusal_of(text, apology()).encode())
        await self._desk.do(partial(service.disconnect, connection), address)
        return socket.response

    async def trouble(self) -> str | None:
        await self._desk.check("health")  # Anyone can ask, so they all share one turn.
        return self._desk.trouble

    def set(self, code: str, due: int) -> None:
        delay_s = (due - now_ms() + 1) / 1000
        asyncio.get_running_loop().call_later(delay_s, lambda: self._begin(self._wake(code, due)))

    async def _wake(self, code: str, due: int) -> None:
        problem = self._problem(code)
        if problem is None:
            await self._finish_wake(code, due)
        elif (asked := (code, problem.attended)) in self._behind_thought:
            self._behind_thought[asked].append(due)
        else:
            self._behind_thought[asked] = []
            try:
                await self._finish_wake(code, due, *await self._think(code, problem))
            finally:
                for other in self._behind_thought.pop(asked):
                    self.set(code, other)

    async def _think(self, code: str, queued: Problem) -> tuple[Thought | None, int]:
        async with self._thinkers.turn(queued) as thinker:
            # Again, since the table or its share of time may have moved on in the queue.
            if (problem := self._problem(code)) is None:
                return None, 0
            if solved := await thinker.solve(problem.puzzle):
                return problem.answered(solved[0]), solved[1]
        await asyncio.sleep(_RETRY_S)
        return None, 0

    async def _finish_wake(
        self, code: str, due: int, thought: Thought | None = None, took_ms: int = 0
    ) -> None:
        job = partial(self._service.wake_with, code, due, thought, took_ms)
        if isinstance(await self._desk.do(job), Unavailable):
            await asyncio.sleep(_RETRY_S)
            while self._desk.trouble:
                await asyncio.sleep(_RETRY_S)
            self.set(code, due)

    def _problem(self, code: str) -> Problem | None:
        with suppress(Unavailable):  # The wake meets it again, and reports it.
            return self._service.problem(code)
        return None

    async def _push(self, notices: Notices) -> None:
        loop, code = asyncio.get_running_loop(), notices[0][1].table
        pushed = await loop.run_in_executor(self._pushers, self._notifier.push, notices)
        await self._desk.do(partial(self._service.hear_back, code, pushed))

    def _begin(self, work: Coroutine[None, None, None]) -> None:
        if self._stopped:  # A timer has gone off since. The next start sets it again.
            work.close()
            return
        self._tasks.add(task := asyncio.create_task(work))
        task.add_done_callback(self._ended)

    def _ended(self, task: asyncio.Task[None]) -> None:
        self._tasks.discard(task)
        if not task.cancelled() and (error := task.exception()):
            log.crash(error)

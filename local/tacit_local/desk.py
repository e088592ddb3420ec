"""Where `tacit serve` does the service's work: one job at a time, and saved before it is sent.

- Addresses take turns, so a busy one lengthens only its own queue.
- Jobs that are waiting share one write to the disk. What they post is held back until it is done.
- If that write fails, nothing of them has happened. Each is then run again alone, so that those
  which write nothing go on, and the others are refused with the cause.
"""

import asyncio
from collections import OrderedDict, deque
from collections.abc import Callable, Sequence
from time import monotonic

from tacit.ports import Delivery, Pushed, Unavailable
from tacit.push import Notice, Subscription
from tacit.service import Report
from tacit_aws.wakes import now_ms
from tacit_local import log
from tacit_local.sockets import Sockets
from tacit_local.sqlite_store import SqliteStore

Job = Callable[[], Report | None]
End = Report | Exception | None
Notices = Sequence[tuple[Subscription, Notice]]

_Asked = tuple[Job, asyncio.Future[End]]

_GROUP_S = 0.005


class Desk:
    """The service's sender and notifier."""

    def __init__(
        self, store: SqliteStore, sockets: Sockets, deliver: Callable[[Notices], None]
    ) -> None:
        self._store, self._sockets, self._deliver = store, sockets, deliver
        self._waiting: OrderedDict[str, deque[_Asked]] = OrderedDict()
        self._has_work = asyncio.Event()
        self._posts: list[tuple[str, str]] = []
        self._notices: list[Notices] = []
        self.trouble: str | None = None
        """Why the store last failed, until `check` finds that it works."""

    def do(self, job: Job, address: str = "") -> asyncio.Future[End]:
        """Gives what it returned or raised, once that is saved and sent."""
        done: asyncio.Future[End] = asyncio.Future()
        self._waiting.setdefault(address, deque()).append((job, done))
        self._has_work.set()
        return done

    def send(self, posts: Sequence[tuple[str, str]]) -> Delivery:
        self._posts += posts
        return Delivery(frozenset(to for to, _ in posts if to not in self._sockets))

    def push(self, notices: Notices) -> Pushed:
        self._notices.append(notices)
        return Pushed()

    async def work(self) -> None:
        while await self._has_work.wait():
            ends = self._run_group()
            await self._release()
            await asyncio.sleep(0)  # So that what has come since is read, and takes its turn.
            for (_, done), end in ends:
                self._write_up(end)
                if not done.cancelled():
                    done.set_result(end)

    async def check(self, address: str = "") -> None:
        works = await self.do(self._store.probe, address) is None
        if works and self.trouble and not self._store.is_damaged:
            self.trouble = None
            log.note("saving_again")

    def tally(self) -> None:
        with self._store.together():
            self._store.tally(now_ms(), log.untallied)
        log.untallied.clear()

    def _run_group(self) -> list[tuple[_Asked, End]]:
        ends, until = [], monotonic() + _GROUP_S
        try:
            with self._store.together():
                while self._waiting and monotonic() < until:
                    ends.append((asked := self._next(), _run(asked[0])))
        except Unavailable as error:
            self._posts, self._notices, self.trouble = [], [], str(error)
            log.fault("CannotSave", f"{self._store.path}: {error}")
            return [(asked, _run(asked[0])) for asked, _ in ends]
        return ends

    def _next(self) -> _Asked:
        address, jobs = self._waiting.popitem(last=False)
        asked = jobs.popleft()
        if jobs:
            self._waiting[address] = jobs
        elif not self._waiting:
            self._has_work.clear()
        return asked

    async def _release(self) -> None:
        posts, notices, self._posts, self._notices = self._posts, self._notices, [], []
        for connection, text in posts:
            if socket := self._sockets.get(connection):
                await socket.write(text.encode())
        for each in notices:
            self._deliver(each)

    def _write_up(self, end: End) -> None:
        if isinstance(end, Report):
            if line := end.line():
                log.note(end.action, line)
            log.untallied.update(end.counts)
            if started := end.counts["GamesStarted"]:
                log.untallied[f"GamesStarted {end.game}"] += started
        elif end and not isinstance(end, Unavailable):
            log.crash(end)


def _run(job: Job) -> End:
    try:
        return job()
    except Exception as error:
        return error

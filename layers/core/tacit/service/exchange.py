"""The I/O of one invocation: changing a table safely, and telling its members.

- Nothing is sent before it is saved. The wake is set in between, so it waits for no post.
- A write is conditional on the version that was read. The loser of a race is judged again, on the
  winner's table, so the result is always that of some one-at-a-time order.
- Whatever fails after the save is repaired by a heartbeat: it resends a missed update and sets a
  lost wake again.
"""

from collections import Counter
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from random import Random
from typing import NamedTuple

from tacit.codec import to_json
from tacit.games.moves import AnyMove
from tacit.games.thinking import Puzzle, solve
from tacit.ports import Conflict, Notifier, Pushed, Sender, Store, Stored, Timer, Unavailable
from tacit.protocol.frames import Frame
from tacit.refusal import Refusal
from tacit.service import saving
from tacit.service.held import HeldTables
from tacit.tables import clock, notices, presence, wakes
from tacit.tables.ending import end_step
from tacit.tables.kept import evenings, summons
from tacit.tables.member import Member
from tacit.tables.step import Step
from tacit.tables.storing import read_table
from tacit.tables.table import Table
from tacit.tables.updates import updates

ATTEMPTS = 12
"""Each lost attempt is someone else's won one, so this outlasts a full table acting at once."""

Post = tuple[str, str]


@dataclass(frozen=True)
class Runtime:
    store: Store
    sender: Sender
    timer: Timer
    clock: Callable[[], int]
    rng: Random
    tables_expire: bool = True
    solve: Callable[[Puzzle], AnyMove] = solve
    """Where bots think. It is called on a wake, with nothing held."""
    notifier: Notifier | None = None
    held: HeldTables | None = None
    passphrase: str = ""
    """What opening a table needs, if anything."""


@dataclass
class Report:
    """What an invocation did, fit for logs and metrics: no token, card or name."""

    action: str
    table: str | None = None
    game: str | None = None
    version: int | None = None
    result: str = "done"
    counts: Counter[str] = field(default_factory=Counter)
    causes: list[str] = field(default_factory=list)

    def fault(self, kind: str, cause: str) -> None:
        self.counts[kind] += 1
        self.causes.append(cause)

    def line(self) -> dict[str, object] | None:
        """For the log. Heartbeats, which are most of the traffic, seldom have one."""
        uneventful = self.result == "done" and not (self.version or self.counts)
        if uneventful and self.action in ("ping", "clock"):
            return None
        facts = {"table": self.table, "table_version": self.version, "result": self.result}
        return {**facts, **self.counts, "cause": "; ".join(self.causes) or None}


class Change(NamedTuple):
    step: Step
    version: int
    saved: bool
    closes: int

    def resent(self, members: Sequence[Member]) -> list[Post]:
        """The table as it stands, for members who may have missed it. A save tells them anyway."""
        return [] if self.saved else updates(self.step.table, self.version, members)


class NoTable(Exception):
    """There is no such table, or it has expired."""

    def __init__(self, remains: Stored | None = None) -> None:
        super().__init__()
        self.remains = remains


def too_busy() -> Refusal:
    return Refusal("unavailable", "The table is very busy. Try again.", "table_busy")


def post(connection: str, frame: Frame) -> Post:
    return connection, to_json(type(frame), frame)


class Exchange:
    def __init__(self, runtime: Runtime, action: str) -> None:
        self.runtime = runtime
        self.report = Report(action)

    def has_closed(self, stored: Stored) -> bool:
        return self.runtime.tables_expire and stored.expires <= self.runtime.clock()

    def open(self, stored: Stored | None) -> Table:
        if stored is None or self.has_closed(stored):
            raise NoTable(stored)
        held = self.runtime.held
        table = held.take(stored.text) if held else read_table(stored.text)
        self.report.table = self.report.table or table.code
        return table

    def put_back(self, text: str, table: Table) -> None:
        if self.runtime.held:
            self.runtime.held.hold(text, table)

    def step_at(self, table: Table) -> Step:
        """Reading a paper in it raises Conflict, if another step has replaced that meanwhile."""
        store = self.runtime.store

        def fetch(key: str) -> str | None:
            text = store.shelved(key)
            if text is None and (latest := store.load(table.code)) and key not in latest.text:
                raise Conflict(latest)
            return text

        return Step(table, self.runtime.clock(), self.runtime.rng, fetch)

    def review(self, step: Step) -> bool:
        return evenings.review(step, partial(self.signs_of_life, step))

    def signs_of_life(self, step: Step) -> Mapping[int, int]:
        """The time of each device's last, by its slot."""
        return self.runtime.store.beats(step.table.code)

    def change(
        self,
        stored: Stored | None,
        act: Callable[[Step], bool],
        opening: Callable[[Stored | None], Table] | None = None,
    ) -> Change:
        """Run `act` on the table, save the result and set its wake.

        `act` returns False if it did nothing.
        """
        for _ in range(ATTEMPTS):
            table = (opening or self.open)(stored)
            version, text, closes = stored or (0, "", 0)
            already_set = wakes.pending(table)
            step = self.step_at(table)
            try:
                time_told = clock.follow_back(table, step.now) | self.review(step)
                if not act(step) and not time_told and not wakes.lost(table, step.now):
                    self.put_back(text, table)
                    return Change(step, version, saved=False, closes=closes)
                end_step(step)
                written = saving.save(self.runtime.store, step, version)
            except Conflict as conflict:
                self.report.counts["Conflicts"] += 1
                stored = conflict.current
                continue
            table = step.table
            self.put_back(written.text, table)
            self.report.counts.update(step.counts)
            self.report.version, self.report.game = written.version, table.game_id
            for due in wakes.pending(table) - already_set:
                self.set_wake(table.code, due)
            return Change(step, written.version, saved=True, closes=written.expires)
        raise too_busy()

    def set_wake(self, code: str, due: int) -> None:
        try:
            self.runtime.timer.set(code, due)
        except Unavailable as error:
            self.report.fault("Unavailable", str(error))

    def publish(self, change: Change, *posts: Post) -> None:
        """Send what was saved, then `posts`, then notices. Drop whatever turns out to be gone."""
        step, table = change.step, change.step.table
        members = table.members if change.saved else ()
        gone = self.send(
            [
                *updates(table, change.version, members, step.events),
                *(post(connection, frame) for connection, frame in step.dismissals),
                *posts,
            ]
        )
        notifier = self.runtime.notifier if change.saved and step.notices else None
        pushed = notifier.push(step.notices) if notifier else Pushed()
        try:
            if any(member.device.connection in gone for member in table.members):
                self.drop(table.code, gone, unnoticed=True)
            self.hear_back(table.code, pushed)
        except (Unavailable, Refusal) as error:
            self.report.fault("Unavailable", str(error))  # The command has had its answer.

    def send(self, posts: Sequence[Post]) -> Collection[str]:
        """Returns the connections that have closed."""
        if not posts:
            return ()
        delivery = self.runtime.sender.send(posts)
        if delivery.failed:
            self.report.counts["FailedPosts"] += delivery.failed
        return delivery.gone

    def drop(self, code: str, connections: Collection[str], unnoticed: bool = False) -> None:
        self._amend(code, lambda step: presence.detach(step.table, connections, unnoticed))

    def hear_back(self, code: str, pushed: Pushed) -> None:
        for cause in pushed.faults:
            self.report.fault("FailedNotices", cause)
        if pushed != Pushed():
            self._amend(
                code, lambda step: notices.hear_back(step, pushed) | summons.hear_back(step, pushed)
            )

    def _amend(self, code: str, act: Callable[[Step], bool]) -> None:
        try:
            change = self.change(self.runtime.store.load(code), act)
        except NoTable:
            return
        self.publish(change)

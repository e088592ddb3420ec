"""The service, as a function from an event and some saves to what the worker must do.

Browser storage is asynchronous and shared between tabs, so the engine trusts no table that it has
seen before. The worker reads the saves, calls `handle` and writes the result in one transaction,
and only then sends the posts.
"""

import json
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from random import Random, SystemRandom
from typing import Any

from tacit.codec import adapter
from tacit.games.referee import Thought
from tacit.games.thinking import ponder
from tacit.memory import MemoryStore
from tacit.ports import Delivery, Stored
from tacit.refusal import Refusal
from tacit.service import Runtime, Service
from tacit.service.answers import refusal_of
from tacit.tables import bots
from tacit.tables.storing import read_table
from tacit_phone.saves import read_save, write_save

_ADDRESS = "this phone"


@dataclass
class _Outbox:
    """The sender and the timer, which only note what is asked of them."""

    posts: list[tuple[str, str]] = field(default_factory=list)
    wakes: dict[str, int] = field(default_factory=dict)

    def send(self, posts: Sequence[tuple[str, str]]) -> Delivery:
        self.posts += posts
        return Delivery()

    def set(self, code: str, due: int) -> None:
        self.wakes[code] = due


class _Saves(MemoryStore):
    """One that cannot be read stops no other table, and is never written over."""

    def open(self, saves: Mapping[str, Any], played: str | None) -> None:
        """The other saves only keep a new table from taking their code."""
        self.tables, self._unreadable = {}, set(saves)
        for code, save in saves.items():
            try:
                self.tables[code] = read_save(save, to_play=code == played)
                self._unreadable.remove(code)
            except Refusal:
                if code == played:
                    raise

    def save(self, code: str, stored: Stored) -> None:
        if code in self._unreadable:
            raise Refusal("bad_save", "No table code is free just now. Try again.", "no_free_code")
        super().save(code, stored)


def _now() -> int:
    return time.time_ns() // 1_000_000


class Engine:
    def __init__(self, clock: Callable[[], int] = _now, rng: Random | None = None) -> None:
        self._store, self._outbox, self._clock = _Saves(), _Outbox(), clock
        outbox, rng = self._outbox, rng or SystemRandom()
        self._service = Service(
            Runtime(self._store, outbox, outbox, clock, rng, tables_expire=False)
        )

    def handle(self, request: str) -> str:
        """JSON in and out: `Request` and `Result` in pwa/src/engine/runtime.ts."""
        asked = json.loads(request)
        event = asked["event"]
        self._outbox.posts, self._outbox.wakes = [], {}
        try:
            self._store.open(asked["saves"], event.get("table"))
        except Refusal as refusal:
            before = self._store.tables = {}
            self._refuse(event, refusal)
        else:
            before = dict(self._store.tables)
            self._run(event)
        saves = {
            code: write_save(stored, self._clock())
            for code, stored in self._store.tables.items()
            if stored != before.get(code)
        }
        return json.dumps(
            {"posts": self._outbox.posts, "wakes": self._outbox.wakes, "saves": saves}
        )

    def think(self, save: str) -> Iterator[str]:
        """The `thought` for this table's next wake, a little better after each slice of work.

        The worker handles messages between slices, so no move waits for a bot.
        """
        table = read_table(read_save(json.loads(save), to_play=False).text)
        if problem := bots.problem(table, self._clock(), self._service.runtime.rng):
            for move in ponder(problem.puzzle):
                yield json.dumps(problem.answered(move))

    def _run(self, event: Mapping[str, Any]) -> None:
        match event["type"]:
            case "message":
                self._service.receive(event["connection"], event["text"], event["at"], _ADDRESS)
            case "closed":
                self._service.disconnect(event["connection"])
            case "wake" if event.get("thought"):
                thought = adapter(Thought).validate_python(event["thought"])
                self._service.wake_with(event["table"], event["due"], thought)
            case "wake":
                self._service.wake(event["table"], event["due"])
            case "not_deleted":
                refusal = Refusal(
                    "not_deleted",
                    "It could not be deleted: this browser\u2019s storage is not working.",
                )
                self._refuse(event, refusal)
            case unknown:
                raise ValueError(f"No event is called {unknown!r}.")

    def _refuse(self, event: Mapping[str, Any], refusal: Refusal) -> None:
        if "text" in event:
            self._outbox.send([(event["connection"], refusal_of(event["text"], refusal))])

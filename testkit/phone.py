"""A phone that speaks the protocol as docs/clients/protocol.md asks of a full client."""

import json
from base64 import urlsafe_b64encode
from collections.abc import Sequence
from functools import partial
from random import Random
from typing import Any

from tacit import limits
from testkit.world import World

Frame = dict[str, Any]


def exactly(at: int | None) -> Frame:
    return {"at": at, "earliest": at, "latest": at}


class Link:
    """The way to the server and back. Each hop gives a delay per copy that gets through."""

    def __init__(self, each_way_ms: float = 0) -> None:
        self.each_way_ms = each_way_ms

    def hop(self) -> Sequence[float]:
        return (self.each_way_ms,)

    def up(self) -> Sequence[float]:
        return self.hop()

    def down(self) -> Sequence[float]:
        return self.hop()

    def work(self) -> float:
        """From reaching the gateway to being handled."""
        return 0


class Phone:
    def __init__(self, world: World, name: str, token: str | None = None) -> None:
        self.world = world
        self.name = name
        self.token = token or f"token-of-phone-{next(world.serial):08}"
        self.tab = f"tab{next(world.serial)}"
        self.address = "192.0.2.1"
        self.link = Link()
        self.answers = True
        self.silent = False
        """Sends nothing and hears nothing, though its socket stays open."""
        self.hidden = False
        self.clock_error: float = 0
        self.table = ""
        self.update: Frame = {}
        self.frames: list[Frame] = []
        self.posted_at: list[float] = []
        """When the server sent each of `frames`."""
        self.replies: dict[str, Frame] = {}
        self.handled_at: dict[str, float] = {}
        self.unanswered: dict[str, Frame] = {}
        self.connection = ""
        self._last_seen: object = None
        self.connect()

    @property
    def version(self) -> int:
        return int(self.update.get("version", 0))

    @property
    def match(self) -> Frame:
        return dict(self.update.get("match", {}))

    @property
    def view(self) -> Frame:
        return dict(self.match.get("view", {}))

    @property
    def moves(self) -> list[list[Any]]:
        return list(self.match.get("moves", []))

    @property
    def subscription(self) -> Frame:
        """The fields of `subscribe`, of the size that Chrome's are. Nothing can be sent to them."""
        noise = urlsafe_b64encode(Random(self.token).randbytes(200)).decode()
        endpoint = f"https://fcm.googleapis.com/fcm/send/{noise[:152]}"
        return {"endpoint": endpoint, "p256dh": f"B{noise[152:238]}", "auth": noise[238:260]}

    def connect(self) -> None:
        self.connection = f"socket{next(self.world.serial)}"
        self.unanswered, self._last_seen = {}, None
        self.world.sockets[self.connection] = partial(self._posted, self.connection)

    def close(self, noticed: bool = True) -> None:
        """`noticed` is whether the gateway runs $disconnect, which it does not promise."""
        del self.world.sockets[self.connection]
        if noticed:
            self.world.later(0, partial(self.world.disconnect, self.connection))

    def start_heartbeat(self) -> None:
        if self.connection in self.world.sockets:
            self.ping()
        self.world.later(limits.HEARTBEAT_MS, self.start_heartbeat)

    def ping(self) -> str:
        return self.send("ping", version=self.version, hidden=self.hidden)

    def command(self, kind: str, **fields: Any) -> Frame:
        command: Frame = {"v": 1, "type": kind, "id": f"c{next(self.world.serial)}"}
        if kind not in ("clock", "look", "survey", "get_par"):
            command["token"] = self.token
        if kind not in ("clock", "create", "survey", "get_par"):
            command["table"] = self.table
        if kind in ("create", "join"):
            command |= {"name": self.name, "tab": self.tab, "answers": self.answers}
        return command | fields

    def stamp(self) -> Frame:
        return exactly(round(self.world.now + self.clock_error))

    def stamped(self, *move: Any, **fields: Any) -> Frame:
        """A move made now, carrying those before it. It counts as unanswered from here on."""
        tap = {"match": self.match["number"], "turn": self.match["turn"], "move": move}
        tap |= self.stamp() | (exactly(fields["at"]) if "at" in fields else {}) | fields
        carried = list(self.unanswered.values())[-limits.CARRIED_MOVES :]
        command = self.command("move", **tap, unanswered=carried)
        self.unanswered[command["id"]] = tap | {"id": command["id"]}
        return command

    def send(self, kind: str, **fields: Any) -> str:
        return self.transmit(self.command(kind, **fields))

    def tap(self, *move: Any, **fields: Any) -> str:
        return self.transmit(self.stamped(*move, **fields))

    def ask(self, kind: str, **fields: Any) -> Frame:
        return self.wait(self.send(kind, **fields))

    def move(self, *move: Any, **fields: Any) -> Frame:
        return self.wait(self.tap(*move, **fields))

    def wait(self, command_id: str) -> Frame:
        self.world.run_until(lambda: command_id in self.replies)
        return self.replies[command_id]

    def transmit(self, command: Frame) -> str:
        world, connection, text = self.world, self.connection, json.dumps(command)

        def handle(arrived: int) -> None:
            self.handled_at.setdefault(command["id"], world.now)
            world.receive(connection, text, arrived, self.address)

        for delay in () if self.silent else self.link.up():
            world.later(delay + self.link.work(), partial(handle, int(world.now + delay)))
        return str(command["id"])

    def hear(self, frame: Frame) -> None:
        if frame.get("type") == "update":
            if frame["version"] > self.version:
                self.update = frame
            self._answer_referee()
        elif "id" in frame:
            self.replies[frame["id"]] = frame
            self.unanswered.pop(frame["id"], None)
            self.table = frame.get("table", self.table)

    def _answer_referee(self) -> None:
        asked = next((move for move in self.moves if move[0] == "seen"), None)
        if (
            self.answers
            and asked
            and (self.match["number"], self.match["turn"], asked) != self._last_seen
        ):
            self._last_seen = self.match["number"], self.match["turn"], asked
            self.tap(*asked)

    def _posted(self, connection: str, text: str) -> None:
        def arrive(posted_at: float) -> None:
            if not self.silent and connection == self.connection in self.world.sockets:
                self.frames.append(json.loads(text))
                self.posted_at.append(posted_at)
                self.hear(self.frames[-1])

        for delay in self.link.down():
            self.world.later(delay, partial(arrive, self.world.now))


NAMES = ("Ana", "Ben", "Cleo", "Dev", "Eli", "Fay", "Gus", "Hana")


def gather(world: World, people: int, game: str = "the-mind", **create: Any) -> list[Phone]:
    """Phones at a new table, in seat order."""
    host, *guests = phones = [Phone(world, name) for name in NAMES[:people]]
    host.ask("create", game=game, **create)
    for guest in guests:
        guest.ask("join", table=host.table)
    return phones

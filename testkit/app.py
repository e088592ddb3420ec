"""A phone that does by itself all that the app does: its clock, heartbeats and reconnecting.

It follows pwa/src/net/session.ts and The Mind's `useHand`, and never reads the world's clock but
through its own, which is offset and drifts.
"""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from tacit import limits
from testkit.clock import ServerClock
from testkit.phone import NAMES, Frame, Link, Phone
from testkit.world import START_MS, World

ANSWER_WITHIN_MS = 5000
CLOCK_BURST = 5
_RETRY_MS = 100


class App(Phone):
    def __init__(self, world: World, name: str, link: Link) -> None:
        self.bounds = True
        """False for a client that sends only its best guess."""
        self._rate = 1 + world.rng.uniform(-100e-6, 100e-6)
        self._heartbeats = 0
        self.on_update: Callable[[], object] = lambda: None
        super().__init__(world, name)
        self.link = link

    @property
    def live(self) -> bool:
        return self._joined and bool(self.clock.samples)

    @property
    def hand(self) -> list[int]:
        """As it is drawn: without the cards that are on their way to the pile."""
        sent = [tap["move"][1] for tap in self.unanswered.values() if tap["move"][0] == "play"]
        return [card for card in self.view.get("hand", ()) if card not in sent + self._landing]

    def may_play(self, card: int) -> bool:
        if not self.live or self.hand[:1] != [card]:
            return False
        offered = {move[0]: move for move in self.moves}
        overtaken = "seen" in offered and offered["seen"][1] < card and "pause" in offered
        return ("play" in offered or overtaken) and self.view["go_at"] <= self.stamp()["at"]

    def connect(self) -> None:
        super().connect()
        self.clock = ServerClock()
        self._joined = False
        self._asked: dict[str, tuple[float, Frame]] = {}
        self._landing: list[int] = []
        self._burst = CLOCK_BURST
        self._heartbeats += 1

    def arrive(self, kind: str, **fields: Any) -> str:
        sent = self.send(kind, paced=True, **fields)
        self._ask_time()
        return sent

    def stamp(self) -> Frame:
        if not self.clock.samples:
            return {}
        stamp = self.clock.stamp(self._local())
        return stamp if self.bounds else {"at": stamp["at"]}

    def transmit(self, command: Frame) -> str:
        self._asked[command["id"]] = self._local(), command
        self.world.later(ANSWER_WITHIN_MS, partial(self._check_answered, command["id"]))
        return super().transmit(command)

    def hear(self, frame: Frame) -> None:
        if frame["type"] == "update":
            if frame["version"] > self.version:
                self._hear_update(frame)
            return
        super().hear(frame)
        asked, command = self._asked.pop(frame.get("id", ""), (0, {"type": None}))
        if frame["type"] == "pong":
            self._hear_pong(asked, command, frame)
        elif frame.get("code") == "not_joined":
            self._joined = False
            self.send("join", resume=True, paced=True)
        elif frame["type"] == "done" and command["type"] in ("create", "join"):
            self._joined = True
            self.ping()
        elif frame["type"] == "done" and frame["version"] > self.version:
            self._landing += command["move"][1:] if command.get("move", [0])[0] == "play" else []
            self.world.later(600, partial(self._catch_up, frame["version"]))

    def _hear_update(self, frame: Frame) -> None:
        go_at, timed = self.view.get("go_at"), self._timed_turn()
        self.update = frame
        self._landing = [card for card in self._landing if card in self.view.get("hand", ())]
        news = self.view.get("go_at") not in (None, go_at) and ["pause"] in self.moves
        if news and self.view["hand"] and self.view["go_at"] <= self.stamp().get("at", 0):
            self.tap("behind")
        self._answer_referee()
        if self._joined and self._timed_turn() not in (None, timed):
            self.ping()
        self.on_update()

    def _timed_turn(self) -> object:
        match = self.match
        return None if "awaited" in match or "outcome" in match else match.get("turn")

    def _hear_pong(self, asked: float, command: Frame, pong: Frame) -> None:
        self.clock.sample(asked, pong["received"], pong["sent"], self._local())
        if command["type"] == "clock":
            self._ask_time()
            return
        self._heartbeats += 1
        wait = pong["next"] - pong["sent"] if "next" in pong else limits.HEARTBEAT_MS
        self.world.later(wait, partial(self._beat, self._heartbeats, pong.get("next")))

    def _beat(self, number: int, due: int | None) -> None:
        if number == self._heartbeats and self.connection in self.world.sockets:
            self.send("ping", version=self.version, hidden=self.hidden, due=due)

    def _ask_time(self) -> None:
        if self._burst:
            self._burst -= 1
            self.send("clock")

    def _catch_up(self, version: int) -> None:
        if self._joined and self.version < version:
            self.ping()

    def _check_answered(self, command_id: str) -> None:
        """The server is not told that the old socket is given up: the network is down."""
        if command_id in self._asked and self.connection in self.world.sockets:
            self.connect()
            self.world.later(_RETRY_MS, partial(self.arrive, "join", resume=True))

    def _local(self) -> float:
        return (self.world.now - START_MS) * self._rate


def sit_down(world: World, links: Sequence[Link], **create: Any) -> list[App]:
    """An app on each link, at a new table of The Mind, in seat order."""
    host, *guests = apps = [App(world, NAMES[seat], link) for seat, link in enumerate(links)]
    host.wait(host.arrive("create", game="the-mind", **create))
    for guest in guests:
        guest.wait(guest.arrive("join", table=host.table))
    world.run_until(lambda: all(app.live for app in apps))
    return apps

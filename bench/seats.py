"""A table whose other seats the benchmark plays, each through a socket."""

import json
import secrets
import time
from contextlib import ExitStack, closing
from random import Random
from typing import Any

from websockets.sync.client import connect

from tacit.games.turns import TurnGame
from tacit.tables.match import match_views
from tacit.tables.storing import read_table
from tacit.tables.table import Table
from tacit_local.sqlite_store import FILE_NAME, SqliteStore
from testkit.server import Server

_HEARTBEAT_S = 2


class Seats(ExitStack):
    """The first `count` seats of a new table. The next is the phone's."""

    def __init__(self, server: Server, game: str, count: int) -> None:
        super().__init__()
        self.store = self.enter_context(closing(SqliteStore(server.data / FILE_NAME)))
        self.count, self._rng, self._beaten = count, Random(0), time.monotonic()
        self._tokens = [secrets.token_hex(20) for _ in range(count)]
        self._sockets = [
            self.enter_context(connect(server.socket_url, max_queue=None)) for _ in range(count)
        ]
        self.code: str = self._send(0, type="create", game=game, name="Player 1")["table"]
        for seat in range(1, count):
            self.ask(seat, "join", name=f"Player {seat + 1}")

    def ask(self, seat: int, kind: str, **fields: object) -> dict[str, Any]:
        return self._send(seat, type=kind, table=self.code, **fields)

    def look(self) -> tuple[int, Table]:
        """The table's version and all its secrets. Looking also keeps the seats' heartbeats up."""
        stored = self.store.load(self.code)
        assert stored is not None
        if time.monotonic() > self._beaten + _HEARTBEAT_S:
            self._beaten = time.monotonic()
            for seat in range(self.count):
                self.ask(seat, "ping", version=stored.version)
        return stored.version, read_table(stored.text)

    def next_move(self, table: Table) -> tuple[int, Any]:
        """Whose it is, the phone's last, and a sound one."""
        assert table.match is not None
        game, state = table.game, table.match.live.state
        if isinstance(game, TurnGame):
            seat = min(table.awaited)
            return seat, game.bot(game.view(state, seat), self._rng)
        if table.awaited:
            return min(table.awaited), ["ready"]
        hands = table.match.live.shown().hands
        card, seat = min((hand[0], seat) for seat, hand in enumerate(hands) if hand)
        return seat, ["play", card]

    def move(self, table: Table, seat: int, move: object) -> None:
        assert table.match is not None
        view = match_views(table.game, table.match.live, [seat], (), table.matches)[seat]
        self.ask(seat, "move", match=view.number, turn=view.turn, move=move)

    def _send(self, seat: int, **fields: object) -> dict[str, Any]:
        socket, name = self._sockets[seat], secrets.token_hex(8)
        socket.send(json.dumps({"v": 1, "id": name, "token": self._tokens[seat], **fields}))
        while (frame := json.loads(socket.recv(20))).get("id") != name:
            pass
        if frame["type"] == "refused":
            raise RuntimeError(f"{fields} was refused: {frame['reason']}")
        return dict(frame)

"""One seat of `tacit smoke`: a plain client that gives up with the reason."""

import asyncio
import json
import secrets
import time
from collections.abc import Callable
from typing import Any

from aiohttp import ClientWebSocketResponse, WSMsgType

from tacit.protocol import VERSION
from tacit_local.failure import Failure

Frame = dict[str, Any]
PATIENCE_S = 30


class Player:
    def __init__(self, socket: ClientWebSocketResponse) -> None:
        self._socket = socket
        self._token = secrets.token_urlsafe(18)
        self.update: Frame = {"version": 0}

    @property
    def view(self) -> Frame:
        view: Frame = self.update.get("match", {}).get("view", {})
        return view

    async def ask(self, kind: str, **fields: object) -> Frame:
        """Send a command, and wait for its answer."""
        command = {"v": VERSION, "type": kind, "id": secrets.token_hex(6), **fields}
        if kind != "clock":
            command["token"] = self._token
        if kind not in ("clock", "create", "join"):
            command["table"] = self.update["table"]
        await self._socket.send_json(command)
        answer = await self._receive(f"an answer to {kind}", lambda f: f.get("id") == command["id"])
        if answer.get("code") == "passphrase_needed":
            raise Failure("This server has a passphrase. Put it in TACIT_PASSPHRASE.")
        if answer["type"] == "refused":
            raise Failure(f"The server refused {kind}: {answer['reason']} ({answer['code']})")
        if answer["type"] == "done" and kind != "leave":
            await self.catch_up(answer["version"])
        return answer

    async def move(self, *move: object) -> int:
        """Returns the version that shows the move."""
        match = self.update["match"]
        done = await self.ask("move", match=match["number"], turn=match["turn"], move=move)
        return int(done["version"])

    async def catch_up(self, version: int) -> None:
        await self.wait(f"update {version}", lambda: self.update["version"] >= version)

    async def wait(self, what: str, happened: Callable[[], bool]) -> None:
        if not happened():
            await self._receive(what, lambda _: happened())

    async def wait_for_count_in(self) -> None:
        """By the server's clock, which this machine's may be far from."""
        pong = await self.ask("clock")
        await asyncio.sleep(max(0, self.view["go_at"] - pong["sent"]) / 1000 + 0.05)

    async def _receive(self, what: str, wanted: Callable[[Frame], bool]) -> Frame:
        deadline = time.monotonic() + PATIENCE_S
        while True:
            try:
                message = await self._socket.receive(max(deadline - time.monotonic(), 0.001))
            except TimeoutError:
                raise Failure(f"Waited {PATIENCE_S} s for {what}, in vain.") from None
            if message.type != WSMsgType.TEXT:
                raise Failure(f"The socket closed while waiting for {what}.")
            try:
                frame: Frame = json.loads(message.data)
                kind = frame["type"]
            except (ValueError, TypeError, KeyError):
                # The gateway's own words, as when a function crashes or the stage throttles.
                raise Failure(f"Waiting for {what}, got {message.data[:200]!r}.") from None
            if kind == "update" and frame["version"] > self.update["version"]:
                self.update = frame
            if wanted(frame):
                return frame

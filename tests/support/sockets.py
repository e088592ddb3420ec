"""A plain client on a real WebSocket, as a script would be."""

import asyncio
import itertools
import json
import secrets
import time
from concurrent.futures import ThreadPoolExecutor

import aiohttp

from testkit.waiting import PATIENCE_S


class Socket:
    def __init__(self, url, token=None, table=None, **options):
        self.token = token or secrets.token_urlsafe(18)
        self.table = table
        self.update = None
        self.frames = []
        self._ids = (f"{secrets.token_hex(3)}{n}" for n in itertools.count())
        self._loop = asyncio.new_event_loop()
        self._session = self._run(self._open())
        try:
            self.raw = self._run(self._session.ws_connect(url, **options))
        except aiohttp.ClientError:
            self.close()
            raise

    def send_raw(self, data):
        self._run(self.raw.send_str(data) if isinstance(data, str) else self.raw.send_bytes(data))

    def receive(self):
        """The next frame, or None when the socket has closed."""
        message = self._run(self.raw.receive(PATIENCE_S))
        if message.type != aiohttp.WSMsgType.TEXT:
            return None
        frame = json.loads(message.data)
        self.frames.append(frame)
        if frame.get("type") == "update" and frame["version"] > self.version:
            self.update = frame
        return frame

    def ask(self, kind, **fields):
        command = {"v": 1, "type": kind, "id": next(self._ids)}
        if kind not in ("clock", "get_par"):
            command["token"] = self.token
        if kind not in ("clock", "create", "get_par"):
            command["table"] = self.table
        self.send_raw(json.dumps(command | fields))
        while (answer := self.receive()).get("id") != command["id"]:
            pass
        if answer["type"] == "done":
            self.table = answer["table"]
            self.wait(lambda: self.version >= answer["version"])
        return answer

    def move(self, *move):
        match = self.update["match"]
        return self.ask("move", match=match["number"], turn=match["turn"], move=move)

    def wait(self, condition):
        while not condition():
            assert self.receive() is not None, "the socket closed"

    def wait_for_clock(self, moment):
        while (now := self.ask("clock")["sent"]) < moment:
            time.sleep((moment - now) / 1000)

    @property
    def version(self):
        return self.update["version"] if self.update else 0

    @property
    def view(self):
        return self.update.get("match", {}).get("view", {})

    def close(self):
        if not self._loop.is_closed():
            self._run(self._session.close())
            self._loop.close()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.close()

    async def _open(self):
        return aiohttp.ClientSession()

    def _run(self, awaitable):
        # On a thread of its own, since Playwright may already be running a loop on this one.
        async def wait():
            return await awaitable

        with ThreadPoolExecutor(1) as pool:
            return pool.submit(self._loop.run_until_complete, wait()).result()

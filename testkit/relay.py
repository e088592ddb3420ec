"""A loopback TCP relay that behaves like a slow or failing link. Open the app at its `url`."""

import asyncio
import threading
from asyncio import StreamReader, StreamWriter, Task
from collections.abc import Coroutine
from contextlib import suppress
from math import inf
from typing import Any, Self, TypeVar

_T = TypeVar("_T")
_PACKET = 1460


class Relay:
    def __init__(self, port: int, delay_ms: float = 0, bits_per_s: float = inf) -> None:
        self.delay_ms = delay_ms
        """Each way. It can be changed at any time."""
        self.skew_ms = 0
        """Added on the way to the server, and taken off on the way back."""
        self.carried = {1: 0, -1: 0}
        """Bytes so far, to the server and back."""
        self._target = port
        self._bits_per_s = bits_per_s
        """Each way, shared by all connections. With a limit, connecting takes a round trip too."""
        self._busy_until = {1: 0.0, -1: 0.0}
        self._links: set[Task[Any]] = set()
        self._dead: set[Task[Any]] = set()
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._loop.run_forever, daemon=True)

    @property
    def url(self) -> str:
        return f"http://127.0.0.1:{self.port}"

    def cut(self) -> None:
        """Close every open connection, as the gateway does after two hours."""
        self._call(self._cut())

    def silence(self) -> None:
        """Every open connection stays open and carries nothing more. New ones work."""
        self._dead |= self._links

    def __enter__(self) -> Self:
        self._thread.start()
        self._server = self._call(asyncio.start_server(self._link, "127.0.0.1", 0))
        self.port: int = self._server.sockets[0].getsockname()[1]
        return self

    def __exit__(self, *_: object) -> None:
        self._loop.call_soon_threadsafe(self._server.close)
        self.cut()
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()

    def _call(self, coroutine: Coroutine[Any, Any, _T]) -> _T:
        return asyncio.run_coroutine_threadsafe(coroutine, self._loop).result()

    async def _cut(self) -> None:
        links = list(self._links)
        for link in links:
            link.cancel()
        await asyncio.gather(*links, return_exceptions=True)

    async def _link(self, reader: StreamReader, writer: StreamWriter) -> None:
        link, writers = asyncio.current_task(), [writer]
        assert link is not None
        self._links.add(link)
        try:
            with suppress(OSError, asyncio.CancelledError):
                if self._bits_per_s < inf:
                    await asyncio.sleep(2 * self.delay_ms / 1000)
                far_reader, far_writer = await asyncio.open_connection("127.0.0.1", self._target)
                writers.append(far_writer)
                await asyncio.gather(
                    self._carry(link, reader, far_writer, 1),
                    self._carry(link, far_reader, writer, -1),
                )
        finally:
            self._links.discard(link)
            for end in writers:
                end.close()

    async def _carry(
        self, link: Task[Any], reader: StreamReader, writer: StreamWriter, way: int
    ) -> None:
        queue: asyncio.Queue[tuple[float, bytes]] = asyncio.Queue()

        async def read() -> None:
            data = None
            while data != b"":
                try:
                    data = await reader.read(_PACKET)
                except OSError:
                    data = b""
                delay_ms = self.delay_ms + way * self.skew_ms
                self.carried[way] += len(data)
                sent = max(self._busy_until[way], self._loop.time())
                self._busy_until[way] = sent = sent + 8 * len(data) / self._bits_per_s
                queue.put_nowait((sent + delay_ms / 1000, data))

        async def write() -> None:
            data = None
            while data != b"":
                due, data = await queue.get()
                await asyncio.sleep(due - self._loop.time())
                if link not in self._dead:
                    writer.write(data) if data else writer.close()

        await asyncio.gather(read(), write())

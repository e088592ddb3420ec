"""A loopback TCP relay that behaves like a slow or failing link. Open the app at its `url`."""

import asyncio
import threading
from contextlib import suppress


class Relay:
    def __init__(self, port, delay_ms=0):
        self.delay_ms = delay_ms
        """Each way. It can be changed at any time."""
        self.skew_ms = 0
        """Added on the way to the server, and taken off on the way back."""
        self._target = port
        self._links = set()
        self._dead = set()
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._loop.run_forever, daemon=True)

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    def cut(self):
        """Close every open connection, as the gateway does after two hours."""
        self._call(self._cut())

    def silence(self):
        """Every open connection stays open and carries nothing more. New ones work."""
        self._dead |= self._links

    def __enter__(self):
        self._thread.start()
        self._server = self._call(asyncio.start_server(self._link, "127.0.0.1", 0))
        self.port = self._server.sockets[0].getsockname()[1]
        return self

    def __exit__(self, *_):
        self._loop.call_soon_threadsafe(self._server.close)
        self.cut()
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()

    def _call(self, coroutine):
        return asyncio.run_coroutine_threadsafe(coroutine, self._loop).result()

    async def _cut(self):
        links = list(self._links)
        for link in links:
            link.cancel()
        await asyncio.gather(*links, return_exceptions=True)

    async def _link(self, reader, writer):
        link, writers = asyncio.current_task(), [writer]
        self._links.add(link)
        try:
            with suppress(OSError, asyncio.CancelledError):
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

    async def _carry(self, link, reader, writer, way):
        queue = asyncio.Queue()

        async def read():
            data = None
            while data != b"":
                try:
                    data = await reader.read(65536)
                except OSError:
                    data = b""
                delay_ms = self.delay_ms + way * self.skew_ms
                queue.put_nowait((self._loop.time() + delay_ms / 1000, data))

        async def write():
            data = None
            while data != b"":
                due, data = await queue.get()
                await asyncio.sleep(due - self._loop.time())
                if link not in self._dead:
                    writer.write(data) if data else writer.close()

        await asyncio.gather(read(), write())

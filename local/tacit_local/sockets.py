"""The sockets that are open, and posting to them."""

import asyncio
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from threading import get_ident

from aiohttp import WSCloseCode, web
from websockets.frames import Frame, Opcode

from tacit.ports import Delivery

_UNREAD_BYTES = 256 * 1024


class Sockets:
    def __init__(self) -> None:
        self._loop = asyncio.get_running_loop()
        self._thread = get_ident()
        self._open: dict[str, tuple[web.WebSocketResponse, asyncio.Transport]] = {}

    @contextmanager
    def holding(
        self, connection: str, socket: web.WebSocketResponse, transport: asyncio.Transport
    ) -> Iterator[None]:
        # Posts fail well before a write would wait, so a phone that stops reading delays no other.
        transport.set_write_buffer_limits(2 * _UNREAD_BYTES)
        self._open[connection] = socket, transport
        try:
            yield
        finally:
            del self._open[connection]

    def send(self, posts: Sequence[tuple[str, str]]) -> Delivery:
        """The Sender of the default runtime, called on the event loop's thread or any other."""
        if get_ident() == self._thread:
            return self._deliver(posts)

        async def on_the_loop() -> Delivery:
            return self._deliver(posts)

        return asyncio.run_coroutine_threadsafe(on_the_loop(), self._loop).result()

    async def serve_post(self, request: web.Request) -> web.Response:
        """PostToConnection."""
        delivery = self._deliver([(request.match_info["connection"], await request.text())])
        if delivery.gone or delivery.failed:
            status, kind = (410, "Gone") if delivery.gone else (429, "LimitExceeded")
            headers = {"x-amzn-ErrorType": f"{kind}Exception"}
            return web.json_response({"message": None}, status=status, headers=headers)
        return web.Response()

    async def close(self) -> None:
        sockets = [socket for socket, _ in self._open.values()]
        await asyncio.gather(*(s.close(code=WSCloseCode.GOING_AWAY) for s in sockets))

    def _deliver(self, posts: Sequence[tuple[str, str]]) -> Delivery:
        gone, failed = set(), 0
        for connection, text in posts:
            socket, transport = self._open.get(connection, (None, None))
            if socket is None or transport is None or socket.closed or transport.is_closing():
                gone.add(connection)
            elif transport.get_write_buffer_size() > _UNREAD_BYTES:
                failed += 1
            else:
                # aiohttp can send only from a coroutine, and a handler is not one.
                transport.write(Frame(Opcode.TEXT, text.encode()).serialize(mask=False))
        return Delivery(frozenset(gone), failed)

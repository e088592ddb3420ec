"""The sockets that are open. Nothing here waits for a phone, so none can hold up another."""

import asyncio
import secrets
from collections.abc import AsyncIterator, Iterable
from contextlib import asynccontextmanager, suppress
from math import inf
from time import monotonic

from aiohttp import WSCloseCode, WSMessage, WSMsgType, web

_FRAME_BYTES = 32 * 1024
_UNREAD_BYTES = 64 * 1024
_IDLE_S = 10 * 60
_TIDY_EVERY_S = 10
_CLOSING_S = 1
_PINGS_PER_SECOND = 10


class Socket:
    def __init__(
        self, connection: str, response: web.WebSocketResponse, transport: asyncio.Transport
    ) -> None:
        self.connection, self.response, self._transport = connection, response, transport
        self.reader = asyncio.current_task()
        self.opened = self.heard = monotonic()
        self._pings = self._second = 0
        transport.set_write_buffer_limits(8 * _UNREAD_BYTES)  # So that no write waits.

    async def read(self) -> str | None:
        """The next message, or None once it has closed."""
        while True:
            kind, data, _ = await self._receive()
            self.heard = monotonic()
            if kind is WSMsgType.TEXT:
                return str(data)
            if kind is WSMsgType.BINARY:
                await self.close(WSCloseCode.UNSUPPORTED_DATA)
            if kind not in (WSMsgType.PING, WSMsgType.PONG):
                return None
            if self._pings_too_often():
                self._transport.abort()
                return None
            if kind is WSMsgType.PING:
                await self.write(data, WSMsgType.PONG)
            await asyncio.sleep(0)

    async def write(self, data: bytes, kind: WSMsgType = WSMsgType.TEXT) -> bool:
        """A phone that has stopped reading is cut off. It gets the table afresh when it is back."""
        if self._transport.get_write_buffer_size() > _UNREAD_BYTES:
            self._transport.abort()
        try:
            await self.response.send_frame(data, kind)
        except ConnectionError:
            return False
        return True

    async def close(self, code: int = WSCloseCode.GOING_AWAY) -> None:
        self._transport.resume_reading()
        with suppress(TimeoutError):
            async with asyncio.timeout(_CLOSING_S):
                await self.response.close(code=code)
        if self._transport.get_write_buffer_size():
            self._transport.abort()

    async def _receive(self) -> WSMessage:
        """More is read only once all before it is dealt with, so a flood waits with its sender."""
        if_none_is_waiting = asyncio.get_running_loop().call_soon(self._transport.resume_reading)
        message = await self.response.receive()
        if_none_is_waiting.cancel()
        self._transport.pause_reading()
        return message

    def _pings_too_often(self) -> bool:
        if int(self.heard) != self._second:
            self._pings, self._second = 0, int(self.heard)
        self._pings += 1
        return self._pings > _PINGS_PER_SECOND


class Sockets(dict[str, Socket]):
    """By connection."""

    @asynccontextmanager
    async def accepted(self, request: web.BaseRequest, connection: str) -> AsyncIterator[Socket]:
        response = web.WebSocketResponse(
            max_msg_size=_FRAME_BYTES + 1, compress=False, autoping=False, timeout=_CLOSING_S
        )
        with suppress(ConnectionResetError):
            await response.prepare(request)
        if request.transport is None or request.transport.is_closing():
            raise web.HTTPBadRequest(text="The phone has hung up.")
        socket = self[connection] = Socket(connection, response, request.transport)
        try:
            yield socket
        finally:
            del self[connection]
            await socket.close()
            # aiohttp keeps why a socket broke. That refers back to it, and would keep all its
            # buffers until a full collection.
            if broke := response.exception():
                broke.__traceback__ = broke.__context__ = None

    async def close_when_stale(self, lifetime_s: float = inf) -> None:
        while True:
            await asyncio.sleep(_TIDY_EVERY_S)
            quiet, old = monotonic() - _IDLE_S, monotonic() - lifetime_s
            await _close(each for each in self.values() if each.heard < quiet or each.opened < old)

    async def close(self, within_s: float) -> None:
        """All of them, and give their readers that long to finish."""
        readers = [socket.reader for socket in self.values() if socket.reader]
        await asyncio.wait([asyncio.create_task(_close(self.values())), *readers], timeout=within_s)


def new_connection() -> str:
    return secrets.token_urlsafe(11)


async def _close(sockets: Iterable[Socket]) -> None:
    await asyncio.gather(*(socket.close() for socket in sockets))

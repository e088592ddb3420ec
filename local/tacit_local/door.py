"""The server's connections, counted so that one address cannot take them all."""

import asyncio
import sys
from collections import Counter
from collections.abc import Awaitable, Callable, Collection
from contextlib import suppress

from aiohttp import web

from tacit_local import log
from tacit_local.addresses import Network, source_address

PER_ADDRESS = 2000
"""A hall of 300 behind one router, each loading the app over six connections."""
_MOST = 60_000
_SPARE_FILES = 128
_READ_BYTES = 2048
"""At a time. asyncio would read 256 KB, all of which is parsed before anyone else is heard."""
_UNUSED_S = 150
"""Longer than Caddy keeps a connection, so that it never sends on one that is being closed."""
_TURNED_AWAY = (
    b"HTTP/1.1 503 Too many connections\r\nContent-Length: 0\r\nConnection: close\r\n\r\n"
)


class Door(web.Server):
    def __init__(
        self,
        serve: Callable[[web.BaseRequest], Awaitable[web.StreamResponse]],
        proxies: Collection[Network],
    ) -> None:
        super().__init__(serve, access_log=None, keepalive_timeout=_UNUSED_S)
        self._proxies, self._room = proxies, _most_connections()
        self._addresses: dict[web.RequestHandler, str | None] = {}
        """None for a proxy's, until a socket is opened through it."""
        self._counts: Counter[str] = Counter()

    def connection_made(self, handler: web.RequestHandler, transport: asyncio.Transport) -> None:
        super().connection_made(handler, transport)
        transport.max_size = _READ_BYTES  # type: ignore[attr-defined]
        self._addresses[handler] = None
        peer, *_ = transport.get_extra_info("peername") or [None]
        if len(self._addresses) > self._room:
            log.fault("RefusedConnections", f"all {self._room} connections are in use")
        elif self._count(handler, source_address(peer, self._proxies)):
            return
        transport.write(_TURNED_AWAY)
        transport.close()

    def connection_lost(
        self, handler: web.RequestHandler, exc: BaseException | None = None
    ) -> None:
        super().connection_lost(handler, exc)
        if handler.transport:  # It refers to itself, and so would wait for a full collection.
            vars(handler.transport).pop("_read_ready_cb", None)
        if address := self._addresses.pop(handler, None):
            self._counts[address] -= 1
            if not self._counts[address]:
                del self._counts[address]

    def admit(self, request: web.BaseRequest) -> str:
        """The address of the player who asks for a socket, if it may have another."""
        forwarded = ",".join(request.headers.getall("X-Forwarded-For", ()))
        address = source_address(request.remote, self._proxies, forwarded) or request.remote or ""
        is_counted = self._addresses.get(request.protocol, address) is not None
        if not (is_counted or self._count(request.protocol, address)):
            raise web.HTTPServiceUnavailable(text="Too many connections from here.")
        return address

    def _count(self, handler: web.RequestHandler, address: str | None) -> bool:
        if address:
            if self._counts[address] >= (most := min(PER_ADDRESS, self._room * 3 // 4)):
                log.fault("RefusedConnections", f"one address has {most} connections")
                return False
            self._addresses[handler] = address
            self._counts[address] += 1
        return True


def _most_connections() -> int:
    """Each is an open file. A process may usually have many more than it is started with."""
    if sys.platform == "win32":
        return _MOST
    import resource

    _, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    with suppress(ValueError, OSError):
        wanted = _MOST if hard == resource.RLIM_INFINITY else min(_MOST, hard)
        resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
    files = resource.getrlimit(resource.RLIMIT_NOFILE)[0]
    return files - min(_SPARE_FILES, files // 4)

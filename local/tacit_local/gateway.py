"""A stand-in for an API Gateway WebSocket API.

Like the real one it runs each message's handler as soon as the message arrives, without waiting for
the one before, and it holds no game logic.
"""

import asyncio
import base64
import json
import secrets
import time
from collections.abc import Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import closing, suppress
from queue import SimpleQueue
from typing import Any

from aiohttp import WSCloseCode, WSMsgType, web

from tacit.ports import Delivery
from tacit_aws.telemetry import Crash, logger
from tacit_aws.wiring import now_ms
from tacit_local.events import Caller
from tacit_local.template import Event, Function, Template

_FRAME_BYTES = 32 * 1024
_IDLE_S = 10 * 60
_LIFETIME_S = 2 * 60 * 60
_CONCURRENCY = 32
_UNREAD_BYTES = 256 * 1024
_MOST_IN_FLIGHT = 64


class _Life:
    """Closes a socket that is too old or too quiet, with no timer to reset at each message."""

    def __init__(self, socket: web.WebSocketResponse) -> None:
        self._socket = socket
        self.heard = time.monotonic()

    async def end_in_time(self) -> None:
        latest = self.heard + _LIFETIME_S
        while (left := min(latest, self.heard + _IDLE_S) - time.monotonic()) > 0:
            await asyncio.sleep(left)
        await asyncio.shield(self._socket.close(code=WSCloseCode.GOING_AWAY))


class Gateway:
    def __init__(self, template: Template) -> None:
        self._routes = template.routes()
        self._named_routes = {key for key in self._routes if not key.startswith("$")}
        self._route_field = template.route_field
        self._loop = asyncio.get_running_loop()
        self._pool = ThreadPoolExecutor(_CONCURRENCY, thread_name_prefix="handler")
        self._sockets: dict[str, tuple[web.WebSocketResponse, asyncio.Transport]] = {}

    async def serve_socket(self, request: web.Request) -> web.StreamResponse:
        connection = base64.urlsafe_b64encode(secrets.token_bytes(11)).decode()
        caller = Caller(connection, request.remote or "", now_ms(), request.host)
        event = caller.connect(request.headers)
        reply = await asyncio.wrap_future(self.invoke(self._routes["$connect"], event))
        if reply is None or reply["statusCode"] != 200:
            return web.json_response({"message": "Forbidden"}, status=403)

        socket = web.WebSocketResponse(max_msg_size=_FRAME_BYTES + 1, compress=False, timeout=1)
        await socket.prepare(request)
        if (transport := request.transport) is None:
            return socket
        # Posts fail well before a write would wait, so a phone that stops reading delays no other.
        transport.set_write_buffer_limits(2 * _UNREAD_BYTES)
        self._sockets[connection] = socket, transport
        life = _Life(socket)
        ending = asyncio.create_task(life.end_in_time())
        try:
            await self._read(socket, caller, life)
            await socket.close(code=WSCloseCode.GOING_AWAY)
        finally:
            ending.cancel()
            del self._sockets[connection]
            event = caller.disconnect(socket.close_code or 1006, now_ms())
            self.invoke(self._routes["$disconnect"], event)
        return socket

    async def serve_post(self, request: web.Request) -> web.Response:
        """PostToConnection."""
        delivery = self._deliver([(request.match_info["connection"], await request.text())])
        if delivery.gone or delivery.failed:
            status, kind = (410, "Gone") if delivery.gone else (429, "LimitExceeded")
            headers = {"x-amzn-ErrorType": f"{kind}Exception"}
            return web.json_response({"message": None}, status=status, headers=headers)
        return web.Response()

    def send(self, posts: Sequence[tuple[str, str]]) -> Delivery:
        """The Sender of the default host, called on a handler's thread."""
        delivered: SimpleQueue[Delivery] = SimpleQueue()
        self._loop.call_soon_threadsafe(lambda: delivered.put(self._deliver(posts)))
        return delivered.get()

    def invoke(self, function: Function, event: Event) -> Future[Any]:
        """Its result; None if the handler crashed."""
        return self._pool.submit(self._run, function, event)

    async def close(self) -> None:
        sockets = [socket for socket, _ in self._sockets.values()]
        await asyncio.gather(*(s.close(code=WSCloseCode.GOING_AWAY) for s in sockets))

    async def finish(self) -> None:
        """Wait for the handlers that are still running."""
        await asyncio.to_thread(self._pool.shutdown)

    async def _read(self, socket: web.WebSocketResponse, caller: Caller, life: _Life) -> None:
        in_flight: set[Future[Any]] = set()
        async for message in socket:
            life.heard = time.monotonic()
            if message.type == WSMsgType.BINARY:
                await socket.close(code=WSCloseCode.UNSUPPORTED_DATA)
            elif message.type == WSMsgType.TEXT:
                route = self._route_for(message.data)
                event = caller.message(route, message.data, now_ms())
                running = self.invoke(self._routes[route], event)
                in_flight.add(running)
                running.add_done_callback(in_flight.discard)
                if len(in_flight) >= _MOST_IN_FLIGHT:
                    await asyncio.wrap_future(running)

    def _route_for(self, text: str) -> str:
        if self._named_routes:
            with suppress(ValueError, RecursionError, TypeError, KeyError):
                if (key := json.loads(text)[self._route_field]) in self._named_routes:
                    return str(key)
        return "$default"

    def _run(self, function: Function, event: Event) -> Any:
        try:
            return function.invoke(event)
        except Exception as error:
            if not isinstance(error, Crash):
                logger.exception("crashed")
            request = event.get("requestContext", {})
            if request.get("eventType") == "MESSAGE":
                ids = {name: request[name] for name in ("connectionId", "requestId")}
                text = json.dumps({"message": "Internal server error", **ids})
                self.send([(request["connectionId"], text)])
            return None

    def _deliver(self, posts: Sequence[tuple[str, str]]) -> Delivery:
        gone, failed = set(), 0
        for connection, text in posts:
            try:
                socket, transport = self._sockets[connection]
                if transport.get_write_buffer_size() > _UNREAD_BYTES:
                    failed += 1
                else:
                    _write(socket, text)
            except (KeyError, ConnectionError):
                gone.add(connection)
        return Delivery(frozenset(gone), failed)


def _write(socket: web.WebSocketResponse, text: str) -> None:
    """Below the high-water mark `send_str` never waits, so it needs no task and no turn."""
    with suppress(StopIteration), closing(socket.send_str(text)) as sending:
        sending.send(None)

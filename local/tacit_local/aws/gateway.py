"""A stand-in for an API Gateway WebSocket API.

Like the real one it holds no game logic, and runs each message's handler on a thread as soon as the
message arrives. Handlers that wait for no network can be run `in_turn` instead, on the event loop,
which saves each move two changes of thread.
"""

import asyncio
import base64
import json
import secrets
import time
from collections.abc import AsyncIterator, Collection
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any

from aiohttp import WSCloseCode, WSMsgType, web

from tacit_aws.telemetry import Crash, logger
from tacit_aws.wakes import now_ms
from tacit_local.addresses import Network, player_address
from tacit_local.aws.events import Caller, queue_event
from tacit_local.aws.template import Event, Function, Functions
from tacit_local.sockets import Sockets

_FRAME_BYTES = 32 * 1024
_IDLE_S = 10 * 60
_LIFETIME_S = 2 * 60 * 60
_CONCURRENCY = 32
_WAKES_AT_ONCE = 256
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
    def __init__(
        self,
        functions: Functions,
        sockets: Sockets,
        proxies: Collection[Network] = (),
        in_turn: bool = False,
    ) -> None:
        self._proxies, self._in_turn = proxies, in_turn
        self._functions = functions
        self._sockets = sockets
        self._pool = ThreadPoolExecutor(_CONCURRENCY, thread_name_prefix="handler")
        # Apart, since a wake waits for its bot to think, and no command may wait behind that.
        self._wakes = ThreadPoolExecutor(_WAKES_AT_ONCE, thread_name_prefix="wake")

    async def serve_socket(self, request: web.Request) -> web.StreamResponse:
        connection = base64.urlsafe_b64encode(secrets.token_bytes(11)).decode()
        caller = Caller(connection, player_address(request, self._proxies), now_ms(), request.host)
        event = caller.connect(request.headers)
        reply = await asyncio.wrap_future(self._invoke(self._functions.connect, event))
        if reply is None or reply["statusCode"] != 200:
            return web.json_response({"message": "Forbidden"}, status=403)

        socket = web.WebSocketResponse(max_msg_size=_FRAME_BYTES + 1, compress=False, timeout=1)
        try:
            await socket.prepare(request)
        except ConnectionResetError:  # The phone hung up while $connect ran.
            return web.Response()
        if (transport := request.transport) is None:
            return socket
        life = _Life(socket)
        ending = asyncio.create_task(life.end_in_time())
        try:
            with self._sockets.holding(connection, socket, transport):
                await self._read(socket, caller, life)
                await socket.close(code=WSCloseCode.GOING_AWAY)
        finally:
            ending.cancel()
            event = caller.disconnect(socket.close_code or 1006, now_ms())
            self._invoke(self._functions.disconnect, event)
        return socket

    async def serve_wakes(self, wakes: AsyncIterator[str]) -> None:
        """Lambda's trigger on the wake queue."""
        async for body in wakes:
            self._wakes.submit(self._run, self._functions.wake, queue_event(body))

    async def finish(self) -> None:
        """Wait for the handlers that are still running."""
        await asyncio.to_thread(self._pool.shutdown)
        await asyncio.to_thread(self._wakes.shutdown)

    async def _read(self, socket: web.WebSocketResponse, caller: Caller, life: _Life) -> None:
        in_flight: set[Future[Any]] = set()
        async for message in socket:
            life.heard = time.monotonic()
            if message.type == WSMsgType.BINARY:
                await socket.close(code=WSCloseCode.UNSUPPORTED_DATA)
            elif message.type == WSMsgType.TEXT:
                event = caller.message("$default", message.data, now_ms())
                if self._in_turn:
                    self._run(self._functions.command, event)
                    await asyncio.sleep(0)  # Or a socket that floods would keep the loop to itself.
                    continue
                running = self._invoke(self._functions.command, event)
                in_flight.add(running)
                running.add_done_callback(in_flight.discard)
                if len(in_flight) >= _MOST_IN_FLIGHT:
                    await asyncio.wrap_future(running)

    def _invoke(self, function: Function, event: Event) -> Future[Any]:
        """Its result; None if the handler crashed."""
        return self._pool.submit(self._run, function, event)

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
                self._sockets.send([(request["connectionId"], text)])
            return None

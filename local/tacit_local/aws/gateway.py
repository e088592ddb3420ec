"""A stand-in for an API Gateway WebSocket API.

Like the real one it holds no game logic, and runs each message's handler on a thread as soon as the
message arrives.
"""

import asyncio
import json
from collections.abc import AsyncIterator, Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any

from aiohttp import web

from tacit.ports import Unavailable
from tacit_aws.telemetry import Crash
from tacit_aws.wakes import now_ms
from tacit_local import log
from tacit_local.aws.events import Caller, queue_event
from tacit_local.aws.template import Event, Function, Functions
from tacit_local.sockets import Socket, Sockets, new_connection

LIFETIME_S = 2 * 60 * 60
_CONCURRENCY = 32
_MOST_IN_FLIGHT = 64


class Gateway:
    def __init__(self, functions: Functions, sockets: Sockets, probe: Callable[[], object]) -> None:
        """`probe` raises if the tables cannot be reached."""
        self._functions, self._sockets, self._probe = functions, sockets, probe
        self._pool = ThreadPoolExecutor(_CONCURRENCY, "handler")

    async def serve_socket(self, request: web.BaseRequest, address: str) -> web.StreamResponse:
        caller = Caller(new_connection(), address, now_ms(), request.host)
        reply = await self._invoke(self._functions.connect, caller.connect(request.headers))
        if (status := reply["statusCode"] if reply else 502) != 200:
            return web.Response(status=status)
        async with self._sockets.accepted(request, caller.connection) as socket:
            in_flight = asyncio.Semaphore(_MOST_IN_FLIGHT)
            async with asyncio.TaskGroup() as commands:
                while await in_flight.acquire() and (text := await socket.read()) is not None:
                    event = caller.message("$default", text, now_ms())
                    command = commands.create_task(self._command(socket, event))
                    command.add_done_callback(lambda _: in_flight.release())
        closed = caller.disconnect(socket.response.close_code or 1006, now_ms())
        await self._invoke(self._functions.disconnect, closed)
        return socket.response

    async def trouble(self) -> str | None:
        try:
            await asyncio.to_thread(self._probe)
        except Unavailable as error:
            return str(error)
        return None

    async def serve_wakes(self, wakes: AsyncIterator[str]) -> None:
        """Lambda's trigger on the wake queue."""
        async for body in wakes:
            self._pool.submit(_run, self._functions.wake, queue_event(body))

    async def finish(self) -> None:
        """Wait for the handlers that are still running."""
        await asyncio.to_thread(self._pool.shutdown, cancel_futures=True)

    async def _command(self, socket: Socket, event: Event) -> None:
        if await self._invoke(self._functions.command, event) is None:
            ids = {name: event["requestContext"][name] for name in ("connectionId", "requestId")}
            await socket.write(json.dumps({"message": "Internal server error", **ids}).encode())

    async def _invoke(self, function: Function, event: Event) -> Any:
        return await asyncio.wrap_future(self._pool.submit(_run, function, event))


async def serve_post(sockets: Sockets, request: web.Request) -> web.Response:
    """PostToConnection."""
    data, socket = await request.read(), sockets.get(request.match_info["connection"])
    if socket and await socket.write(data):
        return web.Response()
    headers = {"x-amzn-ErrorType": "GoneException"}
    return web.json_response({"message": None}, status=410, headers=headers)


def _run(function: Function, event: Event) -> Any:
    """Its result; None if the handler crashed."""
    try:
        return function.invoke(event)
    except Crash:  # It has logged that itself.
        return None
    except Exception as error:
        log.crash(error)
        return None

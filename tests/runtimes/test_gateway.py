import asyncio
import threading
from contextlib import asynccontextmanager

import aiohttp
import pytest
from aiohttp import web
from aiohttp.test_utils import RawTestServer, TestServer

from tacit_local.aws.gateway import Gateway
from tacit_local.aws.template import Function, Functions
from tacit_local.sockets import Sockets


@asynccontextmanager
async def gateway_with(count, seen):
    """In place of the real handlers, it notes each event's route and connection in `seen`."""

    def handler(event, context):
        seen.append(tuple(map(event["requestContext"].get, ["routeKey", "connectionId"])))
        return {"statusCode": 200}

    sockets, app = Sockets(), web.Application()
    gateway = Gateway(Functions(*[Function("any", handler)] * 4), sockets)
    app.router.add_get("/", gateway.serve_socket)
    async with TestServer(app) as server, aiohttp.ClientSession() as session:
        yield sockets, *[await session.ws_connect(server.make_url("/")) for _ in range(count)]
    await gateway.finish()


@pytest.fixture
def seen():
    return []


def test_a_phone_that_stops_reading_fails_its_own_posts_and_delays_no_other(seen):
    async def run():
        async with gateway_with(2, seen) as (sockets, _unread, listener):
            (_, deaf), (_, listening) = seen
            for _ in range(5000):
                posts = [(deaf, "x" * 30_000), (listening, "hello")]
                delivery = await asyncio.to_thread(sockets.send, posts)
                assert await listener.receive_str(timeout=30) == "hello"
                if delivery.failed:
                    break
        return delivery

    assert asyncio.run(run()) == (frozenset(), 1)


@pytest.mark.parametrize("limit", ["_IDLE_S", "_LIFETIME_S"])
def test_a_socket_that_is_too_quiet_or_too_old_is_closed(seen, limit, monkeypatch):
    monkeypatch.setattr(f"tacit_local.aws.gateway.{limit}", 0.01)

    async def run():
        async with gateway_with(1, seen) as (_, socket):
            return (await socket.receive(timeout=30)).data

    assert asyncio.run(run()) == aiohttp.WSCloseCode.GOING_AWAY
    assert [route for route, _ in seen] == ["$connect", "$disconnect"]


def test_a_phone_that_hangs_up_while_it_is_let_in_is_no_error():
    async def run():
        asked, left = asyncio.Queue(), threading.Event()
        connect = Function("connect", lambda *_: left.wait(30) and {"statusCode": 200})
        gateway = Gateway(Functions(*[connect] * 4), Sockets())

        async def serve(request):
            serving = asyncio.ensure_future(gateway.serve_socket(request))
            asked.put_nowait((request, serving))
            return await asyncio.shield(serving)

        async with RawTestServer(serve) as server, aiohttp.ClientSession() as session:
            dialling = asyncio.ensure_future(session.ws_connect(server.make_url("/")))
            request, serving = await asked.get()
            dialling.cancel()
            while request.transport:
                await asyncio.sleep(0.01)
            left.set()
            return await serving

    assert not asyncio.run(run()).prepared

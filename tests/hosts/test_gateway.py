import asyncio
from contextlib import asynccontextmanager

import aiohttp
import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer

from tacit_local.gateway import Gateway
from tacit_local.template import Function, template


@pytest.fixture
def seen(monkeypatch):
    """The route and connection of each event, in place of the real handlers."""
    events = []

    def handler(event, context):
        events.append(tuple(map(event["requestContext"].get, ["routeKey", "connectionId"])))
        return {"statusCode": 200}

    routes = dict.fromkeys(["$connect", "$disconnect"], Function("any", handler))
    monkeypatch.setattr(template(), "routes", lambda: routes)
    return events


@asynccontextmanager
async def gateway_with(sockets):
    gateway, app = Gateway(template()), web.Application()
    app.router.add_get("/", gateway.serve_socket)
    async with TestServer(app) as server, aiohttp.ClientSession() as session:
        yield gateway, *[await session.ws_connect(server.make_url("/")) for _ in range(sockets)]
    await gateway.finish()


def test_a_phone_that_stops_reading_fails_its_own_posts_and_delays_no_other(seen):
    async def run():
        async with gateway_with(2) as (gateway, _unread, listener):
            (_, deaf), (_, listening) = seen
            for _ in range(5000):
                posts = [(deaf, "x" * 30_000), (listening, "hello")]
                delivery = await asyncio.to_thread(gateway.send, posts)
                assert await listener.receive_str(timeout=30) == "hello"
                if delivery.failed:
                    break
        return delivery

    assert asyncio.run(run()) == (frozenset(), 1)


@pytest.mark.parametrize("limit", ["_IDLE_S", "_LIFETIME_S"])
def test_a_socket_that_is_too_quiet_or_too_old_is_closed(seen, limit, monkeypatch):
    monkeypatch.setattr(f"tacit_local.gateway.{limit}", 0.01)

    async def run():
        async with gateway_with(1) as (_, socket):
            return (await socket.receive(timeout=30)).data

    assert asyncio.run(run()) == aiohttp.WSCloseCode.GOING_AWAY
    assert [route for route, _ in seen] == ["$connect", "$disconnect"]

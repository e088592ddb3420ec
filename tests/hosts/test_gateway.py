import asyncio

import aiohttp
from aiohttp import web
from aiohttp.test_utils import TestServer

from tacit_local.gateway import Gateway
from tacit_local.template import Function, template


def test_a_phone_that_stops_reading_fails_its_own_posts_and_delays_no_other(monkeypatch):
    connected = []

    def handler(event, context):
        connected.append(event["requestContext"]["connectionId"])
        return {"statusCode": 200}

    routes = dict.fromkeys(["$connect", "$disconnect"], Function("any", handler))
    monkeypatch.setattr(template(), "routes", lambda: routes)

    async def run():
        gateway, app = Gateway(template()), web.Application()
        app.router.add_get("/", gateway.serve_socket)
        async with TestServer(app) as server, aiohttp.ClientSession() as session:
            sockets = [await session.ws_connect(server.make_url("/")) for _ in range(2)]
            deaf, listening = connected
            for _ in range(5000):
                posts = [(deaf, "x" * 30_000), (listening, "hello")]
                delivery = await asyncio.to_thread(gateway.send, posts)
                assert await sockets[1].receive_str(timeout=30) == "hello"
                if delivery.failed:
                    break
        await gateway.finish()
        return delivery

    assert asyncio.run(run()) == (frozenset(), 1)

"""The sockets that both of the server's back ends use."""

import asyncio
import gc
import weakref
from contextlib import asynccontextmanager

import aiohttp
import pytest
from aiohttp import web
from aiohttp.test_utils import RawTestServer

from tacit_local.sockets import Sockets, new_connection
from testkit.waiting import until


@asynccontextmanager
async def phones(count):
    sockets = Sockets()

    async def serve(request):
        async with sockets.accepted(request, new_connection()) as socket:
            while await socket.read() is not None:
                pass
        return socket.response

    async with RawTestServer(serve) as server, aiohttp.ClientSession() as session:
        url = server.make_url("/")
        yield sockets, *[await session.ws_connect(url, autoping=False) for _ in range(count)]


def test_a_phone_that_stops_reading_is_cut_off_and_delays_no_other():
    async def run():
        async with phones(2) as (sockets, _unread, listener):
            deaf, listening = sockets.values()
            for _ in range(5000):
                if not await deaf.write(b"x" * 30_000):
                    return await listening.write(b"bye"), await listener.receive_str(timeout=30)
                await listening.write(b"hello")
                assert await listener.receive_str(timeout=30) == "hello"
        return None

    assert asyncio.run(run()) == (True, "bye")


@pytest.mark.parametrize(("idle_s", "lifetime_s"), [(0, 3600), (3600, 0)], ids=["quiet", "old"])
def test_a_socket_that_is_too_quiet_or_too_old_is_closed(idle_s, lifetime_s, monkeypatch):
    monkeypatch.setattr("tacit_local.sockets._TIDY_EVERY_S", 0.01)
    monkeypatch.setattr("tacit_local.sockets._IDLE_S", idle_s)

    async def run():
        async with phones(1) as (sockets, phone):
            tidying = asyncio.create_task(sockets.close_when_stale(lifetime_s))
            closing = await phone.receive(timeout=30)
            tidying.cancel()
            return closing.data

    assert asyncio.run(run()) == aiohttp.WSCloseCode.GOING_AWAY


def test_a_ping_is_answered_and_a_flood_of_them_is_cut_off():
    async def run():
        async with phones(1) as (_, phone):
            await phone.ping(b"there?")
            assert (await phone.receive(timeout=30))[:2] == (aiohttp.WSMsgType.PONG, b"there?")
            for _ in range(2000):
                await phone.ping()
            return len([frame async for frame in phone])

    assert asyncio.run(run()) < 2000


def test_a_phone_that_hangs_up_while_it_is_let_in_gets_no_socket():
    async def run():
        sockets, asked = Sockets(), asyncio.Queue()

        async def serve(request):
            asked.put_nowait(request)
            await asyncio.Event().wait()

        async with RawTestServer(serve) as server, aiohttp.ClientSession() as session:
            dialling = asyncio.ensure_future(session.ws_connect(server.make_url("/")))
            request = await asked.get()
            dialling.cancel()
            await until(lambda: not request.transport)
            with pytest.raises(web.HTTPBadRequest):
                await sockets.accepted(request, "late").__aenter__()
            return sockets

    assert asyncio.run(run()) == {}


def test_a_socket_that_broke_is_freed_without_the_collector():
    async def run():
        async with phones(1) as (sockets, phone):
            (response,) = (weakref.ref(socket.response) for socket in sockets.values())
            phone._writer.transport.abort()
            await until(lambda: not response())
            return sockets

    gc.disable()
    try:
        assert asyncio.run(run()) == {}
    finally:
        gc.enable()

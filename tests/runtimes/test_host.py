"""The server's host of the core, in this process, where a fault can be put in its way."""

import asyncio
from contextlib import asynccontextmanager, closing
from random import Random

import aiohttp
from aiohttp.test_utils import RawTestServer

from tacit.games.thinking import solve
from tacit.service import Service
from tacit_aws.wakes import now_ms
from tacit_local import upkeep
from tacit_local.host import Host
from tacit_local.sockets import Sockets
from tacit_local.sqlite_store import FILE_NAME, SqliteStore
from tacit_local.thinkers import Thinker
from testkit.phone import gather
from testkit.waiting import PATIENCE_S, until
from testkit.world import World


def with_a_bot_to_move(data):
    with closing(SqliteStore(data / FILE_NAME)) as store:
        earlier = World(store=store)
        earlier.now = now_ms() - 5000
        (ana,) = gather(earlier, 1, "nmbr9", bots=1)
        ana.ask("start")
    return ana.table


@asynccontextmanager
async def hosting(data):
    with closing(upkeep.open_store(data)) as store:
        async with Host(store, Sockets(), World(), Random(0), (), "").running() as host:
            yield host, store


def test_a_wake_that_comes_while_its_table_thinks_is_run_afterwards(tmp_path, monkeypatch):
    code, thoughts, woken, wake_with = with_a_bot_to_move(tmp_path), [], [], Service.wake_with

    async def think(_, puzzle):
        thoughts.append(puzzle)
        await may_answer.wait()
        return solve(puzzle), 1

    def noted(service, code, due, *thought):
        woken.append(due)
        return wake_with(service, code, due, *thought)

    async def run():
        async with hosting(tmp_path) as (host, _):
            await until(lambda: thoughts)
            await host._wake(code, 123)
            may_answer.set()
            await until(lambda: 123 in woken)

    may_answer = asyncio.Event()
    monkeypatch.setattr(Thinker, "solve", think)
    monkeypatch.setattr(Service, "wake_with", noted)
    asyncio.run(run())
    assert len(thoughts) == 1


def test_a_command_that_crashes_is_still_answered(tmp_path, monkeypatch):
    async def run():
        async with (
            hosting(tmp_path) as (host, _),
            RawTestServer(lambda request: host.serve_socket(request, "")) as server,
            aiohttp.ClientSession() as session,
            session.ws_connect(server.make_url("/")) as phone,
        ):
            await phone.send_json({"v": 1, "type": "clock", "id": "a"})
            return await phone.receive_json(timeout=PATIENCE_S)

    monkeypatch.setattr(Service, "receive", lambda *_: 1 / 0)
    answer = asyncio.run(run())
    assert (answer["id"], answer["code"]) == ("a", "unavailable")


def test_damage_that_is_met_while_it_runs_fails_health_and_is_mended(tmp_path, monkeypatch):
    code = with_a_bot_to_move(tmp_path)

    async def run():
        async with hosting(tmp_path) as (host, store):
            store.close()
            with store.path.open("r+b") as file:
                file.seek(2 * 4096)
                file.write(bytes(4096))
            store.open()
            assert "malformed" in await host.trouble()
            await until(lambda: list(tmp_path.glob("*.damaged-*")))
            return await host.trouble(), store.load(code) is not None

    monkeypatch.setattr(upkeep, "_SWEEP_S", 0.05)
    monkeypatch.setattr(Host, "set", lambda *_: None)
    assert asyncio.run(run()) == (None, True)

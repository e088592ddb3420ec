"""Neither one caller nor one fault holds up everyone, on a server with little memory."""

import json
import os
import resource
import signal
import socket
from contextlib import ExitStack, suppress
from urllib.request import urlopen

import pytest

from tacit import limits
from tacit_local.door import PER_ADDRESS
from testkit.waiting import PATIENCE_S
from tests.support.capped import CappedServer, children

UPGRADE = (
    "GET /socket HTTP/1.1\r\nHost: tacit.invalid\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
    "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\nSec-WebSocket-Version: 13\r\n{}\r\n"
)


@pytest.fixture
def dial():
    """Opens a bare socket from a loopback address. Gives it, or None if it is turned away."""
    _, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(hard, 10_000), hard))
    with ExitStack() as held:

        def open_one(server, source="127.0.0.2", header=""):
            raw = socket.create_connection(("127.0.0.1", server.port), PATIENCE_S, (source, 0))
            held.enter_context(raw)
            with suppress(ConnectionError):
                raw.sendall(UPGRADE.format(header).encode())
                if raw.recv(4096).startswith(b"HTTP/1.1 101"):
                    return raw
            raw.close()
            return None

        yield open_one


def against_an_expert(server, connect):
    ana = connect(server)
    ana.ask("create", game="nmbr9", name="Ana", one_phone=True, bots=1, strength="hard")
    return ana


def wait_for_bots_tile(ana, count):
    ana.wait(lambda: len(ana.view["boards"][1].get("tiles", ())) == count)


def signal_all(processes, number):
    for process in processes:
        os.kill(process, number)


def logged(server, message):
    lines = map(json.loads, server.log.splitlines())
    return [line for line in lines if line["message"] == message]


@pytest.mark.slow
def test_someone_who_is_there_goes_before_a_crowd_of_deserted_experts(env, connect):
    with CappedServer(env=env) as server:
        hog, opened = connect(server), []
        for _ in range(limits.SLOW_TABLES_PER_ADDRESS):
            hog.close()
            hog = connect(server)
            hog.ask("create", game="nmbr9", name="Hog", pace="days", bots=3, strength="hard")
            opened.append(hog.ask("start")["table"])
        hog.close()
        server.wait_for_log("wake")

        # Thinking is held until her bot's move is due, so that it has the whole crowd before it.
        thinkers = children(server.process.pid)
        signal_all(thinkers, signal.SIGSTOP)
        ana = against_an_expert(server, connect)
        ana.wait_for_clock(ana.ask("clock")["sent"] + 3000)
        since = len(logged(server, "wake"))
        signal_all(thinkers, signal.SIGCONT)
        wait_for_bots_tile(ana, 1)
        ana.ask("clock")
        served = [line["table"] for line in logged(server, "wake")[since:]]
        assert served.index(ana.table) < len(opened) / 2
        assert server.stop() == 0
        assert logged(server, "stopped")


@pytest.mark.slow
def test_a_thinking_process_that_hangs_is_replaced_and_holds_up_no_exit(env, connect):
    with CappedServer(env=env) as server:
        ana = against_an_expert(server, connect)
        wait_for_bots_tile(ana, 1)
        (hung,) = children(server.process.pid)
        os.kill(hung, signal.SIGSTOP)
        ana.move("place", 0, 0, 0)
        server.wait_for_log("ReplacedThinkers")
        ana.ask("ping", version=ana.version)  # Or she would count as gone, and her bot would rest.
        wait_for_bots_tile(ana, 2)
        assert "gave no answer" in logged(server, "ReplacedThinkers")[0]["cause"]

        (fresh,) = children(server.process.pid)
        assert fresh != hung
        os.kill(fresh, signal.SIGSTOP)
        assert server.stop() == 0
        assert logged(server, "stopped")
        with pytest.raises(ProcessLookupError):
            os.kill(fresh, 0)


CLOCK = b'{"v":1,"type":"clock","id":"a"}'


@pytest.mark.slow
@pytest.mark.parametrize(
    "frame",
    [
        b"\x89\x80\0\0\0\0",
        b"\x89\xfd" + bytes(129),
        b"\x81%c\0\0\0\0%b" % (128 + len(CLOCK), CLOCK),
    ],
    ids=["empty pings", "pings", "commands"],
)
def test_a_client_that_floods_and_never_reads_holds_up_neither_play_nor_sigterm(
    env, connect, dial, frame
):
    with CappedServer(env=env) as server:
        flooder, mute = dial(server), dial(server)
        mute.sendall(b"\x81")
        flooder.setblocking(False)
        with suppress(BlockingIOError, ConnectionError):
            for _ in range(10_000):
                flooder.sendall(frame * 1000)
        assert connect(server).ask("create", game="tower", name="Ana")["type"] == "done"
        assert server.stop() == 0
        assert logged(server, "stopped")


@pytest.mark.slow
@pytest.mark.parametrize("size", [24, 120])
def test_a_thousand_sockets_that_flood_do_not_use_up_the_memory(env, connect, dial, size):
    flood = (b"\x81%c\0\0\0\0" % (128 + size) + b"x" * size) * (200_000 // size)
    with CappedServer(env=env) as server:
        for flooder in [dial(server) for _ in range(1000)]:
            flooder.setblocking(False)
            with suppress(BlockingIOError):
                for _ in range(3):
                    flooder.sendall(flood)
        ana = connect(server)
        assert {ana.ask("clock")["type"] for _ in range(20)} == {"pong"}
        assert server.resident_mb() < 200
        assert server.stop() == 0


@pytest.mark.slow
def test_one_address_cannot_take_every_socket(env, connect, dial):
    with CappedServer(env=env) as server:
        held = list(filter(None, (dial(server) for _ in range(5000))))
        assert len(held) == PER_ADDRESS
        assert connect(server).ask("clock")["type"] == "pong"
        (line,) = logged(server, "RefusedConnections")
        assert "one address" in line["cause"]
        assert "127.0.0.2" not in server.log

        held[0].close()
        server.wait_for_log("disconnect")
        assert dial(server)
        assert server.stop() == 0


def test_behind_a_proxy_sockets_count_against_the_players_address(env, dial):
    flags = ("--public-url", "https://tacit.invalid")
    with CappedServer(*flags, env=env | {"TEST_FILES": "256"}) as server:
        hog = [dial(server, header="X-Forwarded-For: 192.0.2.1\r\n") for _ in range(200)]
        assert 100 < len(list(filter(None, hog))) < 200
        assert dial(server, header="X-Forwarded-For: 192.0.2.2\r\n")


@pytest.mark.slow
def test_a_server_near_its_limit_on_files_says_so_and_goes_on(env, connect, dial):
    with CappedServer(env=env | {"TEST_FILES": "256"}) as server:
        ana = connect(server)
        crowd = [dial(server, f"127.0.0.{2 + n % 3}") for n in range(300)]
        assert crowd[-1] is None
        assert "connections are in use" in logged(server, "RefusedConnections")[0]["cause"]
        ana.ask("create", game="nmbr9", name="Ana", one_phone=True, bots=1)
        wait_for_bots_tile(ana, 1)
        crowd[0].close()
        server.wait_for_log("disconnect")
        urlopen(f"{server.url}/health").close()

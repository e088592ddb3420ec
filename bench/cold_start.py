"""What a fresh process takes for its first play, and for its first update to a full table.

Each program runs on Lambda's Python with only the built layers on its path, and talks to loopback
over TLS. Ours and its floors take turns, with the same settings.
"""

import json
import os
import secrets
import subprocess
import tempfile
import time
from collections.abc import Mapping, Sequence
from dataclasses import replace
from operator import truediv
from pathlib import Path
from statistics import median
from threading import Barrier
from typing import Any, NamedTuple

import boto3

from bench.size import Size
from scripts.build_layer import PACKAGES, build_layer
from scripts.lambda_python import lambda_python
from tacit.ports import Delivery
from tacit.service import Runtime, Service
from tacit_aws import wiring
from tacit_aws.wakes import now_ms
from tacit_local.aws.events import Caller
from tacit_local.aws.moto_stack import create_stack, moto_server
from tacit_local.aws.template import Event, template
from tacit_local.paths import ROOT
from testkit.tls_gateway import TlsGateway, tls_gateway

_SEATS, _FULL_TABLE = 4, 8

_FIRST_PLAY = """
import json, types, app
begin()
app.handler(json.loads(sys.argv[1]), types.SimpleNamespace(aws_request_id="cold"))
"""
# The libraries alone: two clients, a pydantic model and the Logger. It calls nothing.
_START_FLOOR = """
import boto3, pydantic
from aws_lambda_powertools import Logger
class Model(pydantic.BaseModel):
    name: str
Logger()
session = boto3.Session()
dynamodb = session.client("dynamodb")
gateway = session.client("apigatewaymanagementapi", endpoint_url=os.environ["CONNECTIONS_URL"])
"""
_POST = """
from concurrent.futures import ThreadPoolExecutor
post = lambda phone: gateway.post_to_connection(ConnectionId=str(phone), Data=b"x" * 600)
list(ThreadPoolExecutor(32).map(post, range(int(sys.argv[1]))))
"""
# The same, and then the CA bundle once and a play's calls, with no game. Like a function
# of ours, it keeps what it has loaded from the garbage collector.
_CALLS_FLOOR = f"""{_START_FLOOR}
import gc, ssl
ssl.create_default_context(cafile=os.environ["WHOLE_BUNDLE"])
gc.freeze()
table, key = os.environ["TABLE_NAME"], {{"pk": {{"S": "floor"}}}}
dynamodb.get_item(TableName=table, Key=key)
dynamodb.put_item(TableName=table, Item=key)
{_POST}
"""
_FAN_OUT = """
from tacit_aws.wiring import deployed_runtime
sender = deployed_runtime().sender
begin()
sender.send([(str(phone), "x" * 600) for phone in range(int(sys.argv[1]))])
"""
_PLAIN_FAN_OUT = f"{_START_FLOOR}\nbegin()\n{_POST}"
# Lambda freezes a process instead of ending it, so the interpreter's own exit is not timed.
_TIMED = """
import os, sys, time
marks = [0]
begin = lambda: marks.append(time.process_time())
{}
print((time.process_time() - marks[-1]) * 1000, flush=True)
os._exit(0)
"""


class _Run(NamedTuple):
    began: float
    ms: float
    """Of the whole process, by the clock."""
    cpu_ms: float
    """From its `begin()`."""


def measure(size: Size) -> dict[str, float]:
    with (
        tempfile.TemporaryDirectory() as scratch,
        moto_server() as moto,
        tls_gateway(Path(scratch), others=moto) as gateway,
    ):
        layers = [build_layer(name, Path(scratch, name), for_host=True) for name in PACKAGES]
        settings = create_stack(template(), boto3.Session()) | {"CONNECTIONS_URL": gateway.url}
        runtime = wiring.aws_runtime(wiring.Settings.model_validate(settings), boto3.Session())
        whole = settings | {
            "AWS_ENDPOINT_URL": gateway.url,
            "AWS_CA_BUNDLE": str(gateway.whole_bundle),
            "WHOLE_BUNDLE": str(gateway.whole_bundle),
            "AWS_LAMBDA_FUNCTION_NAME": "command",
            "POWERTOOLS_SERVICE_NAME": "tacit",
            "PYTHONPATH": os.pathsep.join(map(str, [ROOT / "functions" / "command", *layers])),
        }
        # With one certificate to load, a connection costs plain boto3 only its handshake.
        lean = whole | {"AWS_CA_BUNDLE": str(gateway.one_certificate)}
        figures = _first_play(gateway, runtime, whole, lean, size)
        return figures | _first_fan_out(gateway, whole, lean, size)


def _first_play(
    gateway: TlsGateway,
    runtime: Runtime,
    whole: Mapping[str, str],
    lean: Mapping[str, str],
    size: Size,
) -> dict[str, float]:
    starts, calls, plays, cpu = [], [], [], []
    for _ in range(size.pick(41, quick=3)):
        starts.append(_run(_START_FLOOR, "", whole).ms)
        floor = _run(_CALLS_FLOOR, str(_SEATS), lean)
        calls.append((gateway.updated_at - floor.began) * 1000)
        gateway.posted.clear()
        play = _run(_FIRST_PLAY, json.dumps(_Deal(runtime).first_play()), whole)
        plays.append((gateway.updated_at - play.began) * 1000)
        cpu.append(play.cpu_ms)
        posted = sorted(json.loads(frame)["type"] for frame in gateway.posted)
        if posted != ["done"] + ["update"] * _SEATS:
            raise RuntimeError(f"The play was not made. The function posted {posted}.")
    return {
        # Of neighbouring runs, since the machine's speed drifts.
        "cold_start_ratio": median(map(truediv, plays, calls)),
        "cold_start_ratio_to_imports": median(map(truediv, plays, starts)),
        "cold_start_ms": median(plays),
        "cold_start_floor_ms": median(calls),
        "cold_start_imports_ms": median(starts),
        "first_play_cpu_ms": median(cpu),
    }


def _first_fan_out(
    gateway: TlsGateway, whole: Mapping[str, str], lean: Mapping[str, str], size: Size
) -> dict[str, float]:
    programs = {
        "first_fan_out_cpu_ms": (_FAN_OUT, whole),
        "first_fan_out_floor_cpu_ms": (_PLAIN_FAN_OUT, lean),
        "first_fan_out_plain_boto3_cpu_ms": (_PLAIN_FAN_OUT, whole),
    }
    times: dict[str, list[float]] = {key: [] for key in programs}
    gateway.together = Barrier(_FULL_TABLE)  # So that no post can borrow another's connection.
    for _ in range(size.pick(11, quick=1)):
        for key, (program, settings) in programs.items():
            gateway.posted.clear()
            times[key].append(_run(program, str(_FULL_TABLE), settings).cpu_ms)
            if len(gateway.posted) != _FULL_TABLE:
                raise RuntimeError(f"{key}: {len(gateway.posted)} posts arrived.")
    return {key: median(each) for key, each in times.items()}


def _run(program: str, argument: str, settings: Mapping[str, str]) -> _Run:
    command = [str(lambda_python()), "-S", "-P", "-B", "-c", _TIMED.format(program), argument]
    began = time.perf_counter()
    printed = subprocess.check_output(command, env={**os.environ, **settings})
    return _Run(began, (time.perf_counter() - began) * 1000, float(printed.splitlines()[-1]))


class _Deal:
    """A new table of The Mind in the store, dealt long enough ago that its count-in is over."""

    def __init__(self, runtime: Runtime) -> None:
        self._then = runtime.clock() - 5000
        self._service = Service(replace(runtime, sender=self, clock=lambda: self._then))
        self._updates: dict[str, Any] = {}
        self._tokens = [secrets.token_urlsafe(18) for _ in range(_SEATS)]

    def first_play(self) -> Event:
        host, *guests = self._tokens
        self._say(host, "create", game="the-mind", name="Host")
        code = self._updates[host]["table"]
        for number, guest in enumerate(guests):
            self._say(guest, "join", table=code, name=f"Guest {number}")
        self._say(host, "start", table=code)
        for token in self._tokens:
            self._say(token, "move", **self._tap(token))
        lowest = min(self._tokens, key=lambda token: self._updates[token]["match"]["view"]["hand"])
        text = _command(lowest, "move", **self._tap(lowest))
        return Caller(lowest, "127.0.0.1", self._then).message("$default", text, now_ms())

    def send(self, posts: Sequence[tuple[str, str]]) -> Delivery:
        for connection, text in posts:
            if (frame := json.loads(text))["type"] == "update":
                self._updates[connection] = frame
        return Delivery()

    def _tap(self, token: str) -> dict[str, Any]:
        table, match = self._updates[token]["table"], self._updates[token]["match"]
        move = match["moves"][0]
        return {"table": table, "match": match["number"], "turn": match["turn"], "move": move}

    def _say(self, token: str, kind: str, **fields: object) -> None:
        """The token doubles as its connection's id."""
        self._service.receive(token, _command(token, kind, **fields), self._then, "127.0.0.1")


def _command(token: str, kind: str, **fields: object) -> str:
    return json.dumps({"v": 1, "type": kind, "id": secrets.token_hex(6), "token": token, **fields})

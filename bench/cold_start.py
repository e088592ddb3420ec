"""A fresh process handling its first play from the built layers, over the libraries' own floor.

Both run on Lambda's Python with only the layers on the path, in turns, against loopback. The floor
builds the two clients that a play needs, one pydantic model and the Logger, and calls nothing.
"""

import json
import os
import secrets
import statistics
import subprocess
import tempfile
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from operator import truediv
from pathlib import Path
from threading import Thread
from typing import Any

import boto3

from scripts.build_layer import PACKAGES, build_layer
from scripts.lambda_python import lambda_python
from tacit.ports import Delivery
from tacit.service import Host, Service
from tacit_aws import wiring
from tacit_aws.wakes import now_ms
from tacit_local.events import Caller
from tacit_local.moto_stack import create_stack, moto_server
from tacit_local.paths import ROOT
from tacit_local.template import Event, template

_ROUNDS = 41
_SEATS = 4
_FLOOR = """
import os, boto3, pydantic
from aws_lambda_powertools import Logger
class Model(pydantic.BaseModel):
    name: str
Logger()
session = boto3.Session()
session.client("dynamodb")
session.client("apigatewaymanagementapi", endpoint_url=os.environ["CONNECTIONS_URL"])
"""
_FIRST_PLAY = """
import json, sys, types, app
app.handler(json.loads(sys.argv[1]), types.SimpleNamespace(aws_request_id="cold"))
"""
# Lambda freezes a process instead of ending it, so the interpreter's own exit is not timed.
_END = "import os; os._exit(0)"


def measure() -> dict[str, float]:
    floors, plays = [], []
    with tempfile.TemporaryDirectory() as scratch, moto_server(), _gateway() as (url, posted):
        layers = [build_layer(name, Path(scratch, name), for_host=True) for name in PACKAGES]
        settings = create_stack(template(), boto3.Session(), f"cold-{secrets.token_hex(4)}")
        settings["CONNECTIONS_URL"] = url
        host = wiring.aws_host(wiring.Settings.model_validate(settings), boto3.Session())
        settings |= {
            "AWS_LAMBDA_FUNCTION_NAME": "command",
            "POWERTOOLS_SERVICE_NAME": "tacit",
            "PYTHONPATH": os.pathsep.join(map(str, [ROOT / "functions" / "command", *layers])),
        }
        for _ in range(_ROUNDS):
            event = json.dumps(_Deal(host).first_play())
            posted.clear()
            floors.append(_run_ms(_FLOOR, event, settings))
            plays.append(_run_ms(_FIRST_PLAY, event, settings))
            if sorted(posted) != ["done"] + ["update"] * _SEATS:
                raise RuntimeError(f"The play was not made. The function posted {posted}.")
    return {
        # Of neighbouring runs, since the machine's speed drifts.
        "cold_start_ratio": statistics.median(map(truediv, plays, floors)),
        "cold_start_ms": statistics.median(plays),
        "cold_start_floor_ms": statistics.median(floors),
    }


def _run_ms(program: str, event: str, settings: dict[str, str]) -> float:
    command = [str(lambda_python()), "-S", "-P", "-B", "-c", program + _END, event]
    began = time.perf_counter()
    subprocess.run(command, env=os.environ | settings, stdout=subprocess.DEVNULL, check=True)
    return (time.perf_counter() - began) * 1000


class _Deal:
    """A new table of The Mind in the store, dealt long enough ago that its count-in is over."""

    def __init__(self, host: Host) -> None:
        self._then = host.clock() - 5000
        self._service = Service(replace(host, sender=self, clock=lambda: self._then))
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


@contextmanager
def _gateway() -> Iterator[tuple[str, list[str]]]:
    """PostToConnection's address, and the type of each frame that it has been given."""
    posted: list[str] = []

    class Post(BaseHTTPRequestHandler):
        def do_POST(self) -> None:
            posted.append(json.loads(self.rfile.read(int(self.headers["Content-Length"])))["type"])
            self.send_response_only(200)
            self.end_headers()

    with ThreadingHTTPServer(("127.0.0.1", 0), Post) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}", posted
        finally:
            server.shutdown()

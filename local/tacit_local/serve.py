"""`tacit serve`: the app and its back end on this machine."""

import asyncio
import gc
import logging
import os
import signal
import sys
from collections.abc import Iterator
from contextlib import AbstractAsyncContextManager, contextmanager, redirect_stdout, suppress
from pathlib import Path
from random import Random
from typing import TextIO

import segno
from aiohttp import web

from tacit.service import Service
from tacit_aws.telemetry import logger
from tacit_local import paths
from tacit_local.backend import Backend
from tacit_local.failure import Failure
from tacit_local.gateway import Gateway
from tacit_local.lan import lan_addresses
from tacit_local.site import SOCKET_PATH, Site
from tacit_local.sockets import Sockets
from tacit_local.sqlite_host import sqlite_host
from tacit_local.template import template

if sys.platform == "win32":
    from asyncio import run
else:
    from uvloop import run

LOG_NAME = "server.log"


def serve(port: int, data: Path, lan: bool, aws: bool, rng: Random) -> int:
    if not (paths.app_dir() / "index.html").is_file():
        raise Failure(f"The app is not built: {paths.app_dir()} has no index.html. Run make setup.")
    console = sys.stdout
    with _logging_to(data), suppress(KeyboardInterrupt):
        run(_serve(port, data, lan, aws, rng, console))
    return 0


@contextmanager
def _logging_to(data: Path) -> Iterator[None]:
    """What Lambda would send to CloudWatch goes to a file, begun afresh at each start."""
    try:
        data.mkdir(parents=True, exist_ok=True, mode=0o700)
        log = (data / LOG_NAME).open("w", buffering=1, encoding="utf-8")
    except OSError as error:
        raise Failure(f"Cannot write to {data}: {error.strerror}. Choose another --data.") from None
    handler = logger.registered_handler
    assert isinstance(handler, logging.StreamHandler)
    handler.setStream(log)
    with log, redirect_stdout(log):
        yield


async def _serve(port: int, data: Path, lan: bool, aws: bool, rng: Random, console: TextIO) -> None:
    stopping = asyncio.Event()
    with suppress(NotImplementedError):  # On Windows, Ctrl-C arrives as KeyboardInterrupt.
        for number in (signal.SIGINT, signal.SIGTERM):
            asyncio.get_running_loop().add_signal_handler(number, stopping.set)

    sockets, site = Sockets(), Site(paths.app_dir(), template())
    async with _backend(sockets, rng, data, aws) as backend:
        origins = os.environ.get("APP_ORIGIN", "").split()
        gateway = Gateway(template().functions(Service(backend.host), origins), sockets)
        app = web.Application()
        app.router.add_get(SOCKET_PATH, gateway.serve_socket)
        app.router.add_get("/{path:.*}", site.serve)
        app.on_shutdown.append(lambda _: sockets.close())
        runner = web.AppRunner(app, access_log=None, shutdown_timeout=2)
        await runner.setup()
        waking = asyncio.create_task(gateway.serve_wakes(backend.wakes))
        gc.freeze()  # Else a full collection, which walks every module loaded, stalls a move.
        try:
            await _listen(runner, port, lan)
            port = runner.addresses[0][1]
            print(f"Tacit is at http://127.0.0.1:{port}", file=console)
            if lan:
                site.lan_url = _announce_lan(port, console)
            kept = "on moto, until this stops" if aws else f"in {data}"
            print(f"Tables are kept {kept}. Log: {data / LOG_NAME}", file=console, flush=True)
            await stopping.wait()
        finally:
            waking.cancel()
            await runner.cleanup()
            await gateway.finish()


def _backend(
    sockets: Sockets, rng: Random, data: Path, aws: bool
) -> AbstractAsyncContextManager[Backend]:
    if not aws:
        return sqlite_host(sockets, rng, data)
    from tacit_local.moto_host import moto_host  # Moto and boto3 take a second to import.

    return moto_host(sockets, rng)


async def _listen(runner: web.AppRunner, port: int, lan: bool) -> None:
    try:
        await web.TCPSite(runner, "0.0.0.0" if lan else "127.0.0.1", port).start()
    except OSError as error:
        why = os.strerror(error.errno) if error.errno else str(error)
        raise Failure(f"Cannot listen on port {port}: {why}. Choose another --port.") from None


def _announce_lan(port: int, console: TextIO) -> str | None:
    urls = [f"http://{address}:{port}" for address in lan_addresses()]
    if not urls:
        print("This machine is on no network, so no phone can reach it.", file=console)
        return None
    print(f"Phones on this Wi-Fi: {' or '.join(urls)}", file=console)
    segno.make_qr(urls[0]).terminal(console, compact=True, border=2)
    return urls[0]

"""`tacit serve`: the app and its back end on this machine."""

import asyncio
import gc
import os
import signal
import sys
from collections.abc import Sequence
from contextlib import AbstractAsyncContextManager, closing, suppress
from dataclasses import dataclass, replace
from errno import EACCES, EADDRINUSE
from functools import partial
from pathlib import Path
from random import Random
from typing import TextIO

import segno
from aiohttp import web
from yarl import URL

from tacit.ports import Store, Unavailable
from tacit.service import Service
from tacit_aws.push.keys import public_file
from tacit_aws.push.notifier import WebPush
from tacit_aws.telemetry import logger
from tacit_local import paths
from tacit_local.addresses import LOOPBACK, Network
from tacit_local.aws.gateway import Gateway
from tacit_local.aws.template import template
from tacit_local.backend import Backend
from tacit_local.failure import Failure
from tacit_local.lan import lan_addresses
from tacit_local.log import LOG_NAME, logging_to
from tacit_local.site import SOCKET_PATH, Site
from tacit_local.sockets import Sockets
from tacit_local.sqlite_runtime import push_key, sqlite_runtime
from tacit_local.thinkers import Thinkers

if sys.platform == "win32":
    from asyncio import run
else:
    from uvloop import run


_SWITCH_S = 0.0002
"""The longest that a move waits for a wake's thread, each time that it touches a socket or file."""
_FULL_COLLECTION_AFTER = 100
"""Lesser ones; Python's own is 10. A full one walks every socket, for 0.3 s at 1,000 tables."""


@dataclass(frozen=True)
class Options:
    """The flags of `tacit serve`."""

    host: str
    port: int
    data: Path
    lan: bool
    aws: bool
    public_url: URL | None
    trusted_proxies: Sequence[Network]
    contact: str

    @property
    def origins(self) -> list[str]:
        """The pages that may open a socket. With none, whichever has the socket's own address."""
        return [str(self.public_url)] if self.public_url else os.getenv("APP_ORIGIN", "").split()

    @property
    def proxies(self) -> Sequence[Network]:
        return self.trusted_proxies or (LOOPBACK if self.public_url else ())


def serve(options: Options, rng: Random) -> None:
    if not (paths.app_dir() / "index.html").is_file():
        raise Failure(f"The app is not built: {paths.app_dir()} has no index.html. Run make setup.")
    if not options.aws:  # Only CloudWatch reads them, and the log's lines have the same counts.
        os.environ["POWERTOOLS_METRICS_DISABLED"] = "true"
    console = sys.stdout
    with logging_to(options.data), closing(Thinkers()) as thinkers, suppress(KeyboardInterrupt):
        run(_serve(options, rng, thinkers, console))


async def _serve(options: Options, rng: Random, thinkers: Thinkers, console: TextIO) -> None:
    stopping = asyncio.Event()
    with suppress(NotImplementedError):  # On Windows, Ctrl-C arrives as KeyboardInterrupt.
        for number in (signal.SIGINT, signal.SIGTERM):
            asyncio.get_running_loop().add_signal_handler(number, stopping.set)

    sockets, site = Sockets(), Site(paths.app_dir(), template(), options.public_url)
    site.contact = options.contact
    key = push_key(options.data)
    site.push_file = public_file(key)
    async with _backend(sockets, rng, options, key) as backend:
        service = Service(
            replace(
                backend.runtime,
                solve=thinkers.solve,
                passphrase=os.getenv("TACIT_PASSPHRASE", "").strip(),
            )
        )
        functions = template().functions(service, options.origins)
        gateway = Gateway(functions, sockets, options.proxies, in_turn=not options.aws)
        app = web.Application()
        app.router.add_get(SOCKET_PATH, gateway.serve_socket)
        app.router.add_get("/health", partial(_health, backend.runtime.store))
        app.router.add_get(r"/{path:[\s\S]*}", site.serve)
        app.on_shutdown.append(lambda _: sockets.close())
        runner = web.AppRunner(app, access_log=None, shutdown_timeout=2)
        await runner.setup()
        waking = asyncio.create_task(gateway.serve_wakes(backend.wakes))
        sys.setswitchinterval(_SWITCH_S)
        gc.freeze()  # Else a full collection, which walks every module loaded, stalls a move.
        gc.set_threshold(*gc.get_threshold()[:2], _FULL_COLLECTION_AFTER)
        try:
            await _listen(runner, options)
            logger.info("started")
            _announce(options, runner.addresses[0][1], site, console)
            await stopping.wait()
        finally:
            waking.cancel()
            await runner.cleanup()
            await gateway.finish()
    logger.info("stopped")


def _backend(
    sockets: Sockets, rng: Random, options: Options, key: str
) -> AbstractAsyncContextManager[Backend]:
    contact = f"https://{options.public_url.raw_host if options.public_url else 'localhost'}"
    if not options.aws:
        return sqlite_runtime(sockets, rng, options.data, WebPush(lambda: key, contact))
    from tacit_local.aws.moto_runtime import moto_runtime  # Moto and boto3 take a second to import.

    return moto_runtime(sockets, rng, key, contact)


async def _health(store: Store, _: web.Request) -> web.Response:
    headers = {"Cache-Control": "no-store"}
    try:
        await asyncio.to_thread(store.load, "health")
    except Unavailable:
        return web.json_response({"status": "no tables"}, status=503, headers=headers)
    return web.json_response({"status": "ok"}, headers=headers)


async def _listen(runner: web.AppRunner, options: Options) -> None:
    host = "0.0.0.0" if options.lan else options.host
    try:
        await web.TCPSite(runner, host, options.port, backlog=1024).start()
    except OSError as error:
        why = os.strerror(error.errno) if error.errno else str(error)
        flag = "--port" if error.errno in (EADDRINUSE, EACCES) else "--host"
        raise Failure(
            f"Cannot listen on port {options.port} of {host}: {why}. Choose another {flag}."
        ) from None


def _announce(options: Options, port: int, site: Site, console: TextIO) -> None:
    here = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(options.host, options.host)
    print(f"Tacit is at {URL.build(scheme='http', host=here, port=port)}", file=console)
    if options.public_url:
        print(f"Players use {options.public_url}, which your proxy must pass here.", file=console)
    if options.lan:
        site.lan_url = _announce_lan(port, console)
    kept = "on moto, until this stops" if options.aws else f"in {options.data}"
    print(f"Tables are kept {kept}. Log: {options.data / LOG_NAME}", file=console, flush=True)


def _announce_lan(port: int, console: TextIO) -> str | None:
    urls = [f"http://{address}:{port}" for address in lan_addresses()]
    if not urls:
        print("This machine is on no network, so no phone can reach it.", file=console)
        return None
    print(f"Phones on this Wi-Fi: {' or '.join(urls)}", file=console)
    segno.make_qr(urls[0]).terminal(console, compact=True, border=2)
    return urls[0]

"""`tacit serve`: the app and its back end on this machine."""

import asyncio
import gc
import os
import signal
import sys
from collections.abc import Sequence
from contextlib import AbstractAsyncContextManager, closing, suppress
from dataclasses import dataclass
from errno import EACCES, EADDRINUSE
from pathlib import Path
from random import Random
from threading import Timer
from typing import TextIO

import segno
from aiohttp import web
from yarl import URL

from tacit.ports import Unavailable
from tacit_aws.push.keys import new_key, public_file
from tacit_aws.push.notifier import WebPush
from tacit_local import data_folder, log, paths, upkeep
from tacit_local.addresses import LOOPBACK, Network
from tacit_local.backend import Backend
from tacit_local.door import Door
from tacit_local.failure import Failure
from tacit_local.host import Host
from tacit_local.lan import lan_addresses
from tacit_local.log import LOG_NAME
from tacit_local.site import SOCKET_PATH, Site
from tacit_local.sockets import Sockets
from tacit_local.sqlite_store import SqliteStore

_FULL_COLLECTION_AFTER = 100
"""Lesser ones; Python's own is 10. A full one stops all play, for 0.3 s at 1,500 tables."""
_GOODBYES_S = 2
_EXIT_WITHIN_S = 4.5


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
    passphrase: str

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
    gc.set_threshold(*gc.get_threshold()[:2], _FULL_COLLECTION_AFTER)
    with data_folder.claimed(options.data), log.logging_to(options.data):
        with closing(upkeep.open_store(options.data)) as store, suppress(KeyboardInterrupt):
            asyncio.run(_serve(options, store, rng, sys.stdout))
        log.note("stopped")


async def _serve(options: Options, store: SqliteStore, rng: Random, console: TextIO) -> None:
    stopping = asyncio.Event()
    with suppress(NotImplementedError):  # On Windows, Ctrl-C arrives as KeyboardInterrupt.
        for number in (signal.SIGINT, signal.SIGTERM):
            asyncio.get_running_loop().add_signal_handler(number, stopping.set)

    async def route(request: web.BaseRequest) -> web.StreamResponse:
        if request.method not in ("GET", "HEAD"):
            raise web.HTTPMethodNotAllowed(request.method, ["GET", "HEAD"])
        if request.path == SOCKET_PATH:
            return await backend.serve_socket(request, door.admit(request))
        return await (_health(backend) if request.path == "/health" else site.serve(request))

    sockets, key, door = Sockets(), _push_key(store), Door(route, options.proxies)
    site = Site(paths.app_dir(), options.public_url, public_file(key), options.contact)
    async with _backend(options, store, sockets, key, rng) as backend:
        listener = await _listen(door, options)
        log.note("started")
        _announce(options, listener.sockets[0].getsockname()[1], site, console)
        await stopping.wait()
        _exit_soon()
        listener.close()
        await sockets.close(within_s=_GOODBYES_S)


def _exit_soon() -> None:
    """Even if a thread is waiting for a push service. All that was answered is on the disk."""
    last_resort = Timer(_EXIT_WITHIN_S, os._exit, [0])
    last_resort.daemon = True
    last_resort.start()


def _push_key(store: SqliteStore) -> str:
    """Made at the first start. It is in the tables' file, so that every backup has it."""
    try:
        return store.keep_secret("push_key", new_key())
    except Unavailable as error:
        raise Failure(f"Cannot write to {store.path}: {error}.") from None


def _backend(
    options: Options, store: SqliteStore, sockets: Sockets, key: str, rng: Random
) -> AbstractAsyncContextManager[Backend]:
    sender = f"https://{options.public_url.raw_host if options.public_url else 'localhost'}"
    if options.aws:
        from tacit_local.aws.moto_runtime import moto_runtime

        return moto_runtime(sockets, key, sender, rng, options.origins, options.passphrase)
    notifier = WebPush(lambda: key, sender)
    return Host(store, sockets, notifier, rng, options.origins, options.passphrase).running()


async def _health(backend: Backend) -> web.Response:
    headers = {"Cache-Control": "no-store"}
    if cause := await backend.trouble():
        answer = {"status": "no tables", "cause": cause}
        return web.json_response(answer, status=503, headers=headers)
    return web.json_response({"status": "ok"}, headers=headers)


async def _listen(door: Door, options: Options) -> asyncio.Server:
    host = "0.0.0.0" if options.lan else options.host
    try:
        return await asyncio.get_running_loop().create_server(
            door, host, options.port, backlog=1024
        )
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

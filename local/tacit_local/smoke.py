"""`tacit smoke`: check a running Tacit from outside, by loading its page and playing The Mind."""

import asyncio
import json
from typing import NamedTuple
from urllib.parse import urlsplit

import aiohttp

from tacit_local.failure import Failure
from tacit_local.smoke_player import PATIENCE_S, Player


class _Reply(NamedTuple):
    status: int
    body: bytes
    policy: str


def smoke(url: str, via: str | None = None, passphrase: str | None = None) -> None:
    """`via` is an address to fetch the site's files from in its place: an emulator's."""
    origin = _origin(url)
    try:
        asyncio.run(_check(origin, via, passphrase))
    except (aiohttp.ClientError, ConnectionError, TimeoutError) as error:
        raise Failure(f"Cannot talk to {origin}: {str(error) or 'it does not answer'}") from None


def _origin(url: str) -> str:
    try:
        parts = urlsplit(url)
        if parts.scheme in ("http", "https") and parts.hostname and parts.port != 0:
            return f"{parts.scheme}://{parts.netloc.lower()}"
    except ValueError:
        pass
    raise Failure(f"{url!r} is not the app's address: give it whole, from http:// or https:// on.")


async def _check(origin: str, via: str | None, passphrase: str | None) -> None:
    async with aiohttp.ClientSession(timeout=aiohttp.ClientTimeout(PATIENCE_S)) as session:
        socket_url = await _check_site(session, origin, via)
        print("ok  the page, a table's link and config.json", flush=True)
        await _check_origin(session, socket_url)
        print("ok  the socket turns other sites away", flush=True)
        async with (
            session.ws_connect(socket_url, origin=origin) as one,
            session.ws_connect(socket_url, origin=origin) as other,
        ):
            players = [Player(one), Player(other)]
            await sit_down(players, passphrase)
            await play_level(players)
            print("ok  two players cleared a level of The Mind", flush=True)
            await stay_silent(players)
            print("ok  a timer excused a silent player", flush=True)
            for player in players:
                await player.ask("leave")


async def _check_site(session: aiohttp.ClientSession, origin: str, via: str | None) -> str:
    """Returns the socket's address."""

    async def get(path: str) -> _Reply:
        host = {"Host": urlsplit(origin).netloc, "X-Forwarded-Proto": "https"} if via else None
        async with session.get((via or origin) + path, headers=host, allow_redirects=False) as got:
            policy = got.headers.get("Content-Security-Policy", "")
            return _Reply(got.status, await got.read(), policy)

    page = await get("/")
    if page.status != 200:
        raise Failure(f"{origin}/ answers {page.status}, not the page.")
    try:
        socket_url = str(json.loads((await get("/config.json")).body)["socketUrl"])
        socket = urlsplit(socket_url)
    except (ValueError, TypeError, KeyError):
        raise Failure(f"{origin}/config.json names no socketUrl. Is this Tacit?") from None
    if b'"resting":true' in (await get("/status.json")).body:
        raise Failure("The server is resting: it has reached its monthly limit. Run make reopen.")
    if (await get("/t/ABCD."))[:2] != page[:2]:
        raise Failure(f"A table's link, such as {origin}/t/ABCD, does not give the page.")
    if (await get("/assets/missing.js")).status == 200:
        raise Failure("A script that does not exist is served, so a browser would cache it.")
    # An emulator's socket is not at the address that the policy rightly gives for AWS.
    if not via and f"{socket.scheme}://{socket.netloc}" not in page.policy:
        raise Failure(f"The page's Content-Security-Policy does not name its socket, {socket_url}.")
    return socket_url


async def _check_origin(session: aiohttp.ClientSession, socket_url: str) -> None:
    try:
        async with session.ws_connect(socket_url, origin="https://elsewhere.invalid"):
            raise Failure("The socket lets in a page from another site.")
    except aiohttp.WSServerHandshakeError as error:
        if error.status != 403:
            raise Failure(f"The socket, {socket_url}, answers {error.status}.") from None


async def sit_down(players: list[Player], passphrase: str | None = None) -> None:
    host, guest = players
    given = {"passphrase": passphrase} if passphrase else {}
    done = await host.ask("create", game="the-mind", name="Smoke 1", answers=True, **given)
    await guest.ask("join", table=done["table"], name="Smoke 2", answers=True)
    await guest.catch_up((await host.ask("start"))["version"])


async def play_level(players: list[Player]) -> None:
    level, lives = players[0].view["level"], players[0].view["lives"]
    await _deal(players)
    while players[0].view["phase"] == "playing":
        lowest = min((p for p in players if p.view["hand"]), key=lambda p: p.view["hand"])
        await _move(players, lowest, "play", lowest.view["hand"][0])
    if players[0].view["level"] != level + 1 or players[0].view["lives"] < lives:
        raise Failure(f"Level {level} was played in order, but the table did not clear it.")


async def stay_silent(players: list[Player]) -> None:
    """A card is played over a lower one, and nobody says any more: only a wake can go on."""
    await _deal(players)
    silent, hasty = sorted(players, key=lambda player: player.view["hand"])
    skipped, lives = silent.view["hand"][0], silent.view["lives"]
    await hasty.move("play", hasty.view["hand"][0])
    await silent.wait("the wake that excuses a player", lambda: skipped not in silent.view["hand"])
    if silent.view["lives"] < lives:
        raise Failure("A silent player cost the table a life, instead of being excused.")


async def _deal(players: list[Player]) -> None:
    for player in players:
        await _move(players, player, "ready")
    await players[0].wait_for_count_in()


async def _move(players: list[Player], mover: Player, *move: object) -> None:
    version = await mover.move(*move)
    for player in players:
        await player.catch_up(version)

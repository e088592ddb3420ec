"""A client that joins a table by its link, and plays any turn game with random legal moves.

    pip install websockets
    python bot.py https://play.example.org/t/BCDFG [NAME]

It stays for game after game, and Ctrl-C makes it leave.
"""

import argparse
import json
import random
import secrets
import sys
import time
from typing import Any
from urllib.parse import urljoin
from urllib.request import urlopen

from websockets.exceptions import WebSocketException
from websockets.sync.client import ClientConnection, connect

Json = dict[str, Any]
TOKEN = secrets.token_urlsafe(24)  # The seat belongs to this.
TAB = secrets.token_hex(8)  # So that a reconnection is not taken for a second tab.
QUIET_S, HEARTBEAT_S = 0.3, 10


def send(socket: ClientConnection, kind: str, **fields: object) -> str:
    command = {"v": 1, "type": kind, "id": secrets.token_hex(8), "token": TOKEN, **fields}
    socket.send(json.dumps(command))
    return str(command["id"])


def legal_moves(match: Json) -> list[list[Any]]:
    """NMBR 9 has too many to list, and marks them on a grid with digits."""
    places = match["view"].get("places")
    if not places:
        return list(match.get("moves", []))
    return [
        ["place", row, column, turns]
        for turns, rows in enumerate(places["marks"])
        for row, marks in enumerate(rows, places["top"])
        for column, mark in enumerate(marks, places["left"])
        if mark.isdigit()
    ] or [["place", 0, 0, 0]]  # The first tile has no grid.


def act(socket: ClientConnection, update: Json) -> None:
    """A move that is sent twice is harmless: the second is refused as stale."""
    match = update.get("match")
    if match and update.get("seat") in match.get("awaited", []):
        if update["game"] == "the-mind":
            send(socket, "leave", table=update["table"])
            sys.exit("The Mind has no turns, so I have left.")
        if moves := legal_moves(match):
            question = {"table": update["table"], "match": match["number"], "turn": match["turn"]}
            send(socket, "move", move=random.choice(moves), **question)


def play(socket: ClientConnection, joining: Json) -> None:
    joined = send(socket, "join", **joining)
    update: Json = {}
    pinged = time.monotonic()
    while True:
        try:
            frame = json.loads(socket.recv(QUIET_S))
        except TimeoutError:
            act(socket, update)
            frame = {}
        kind = frame.get("type")
        if kind == "update" and frame["version"] > update.get("version", 0):
            update = frame
        elif kind == "done" and frame["id"] == joined:
            joining.update(table=frame["table"], resume=True)
            print(f"At table {frame['table']}.", flush=True)
        elif kind == "dismissed" or (kind == "refused" and frame.get("id") == joined):
            sys.exit(frame["reason"])
        elif frame.get("code") in ("not_joined", "not_at_table"):
            return
        if update and time.monotonic() - pinged > HEARTBEAT_S:
            send(socket, "ping", table=update["table"], version=update["version"])
            pinged = time.monotonic()


def main() -> None:
    parser = argparse.ArgumentParser(description="Plays any turn game at a table of Tacit.")
    parser.add_argument("link")
    parser.add_argument("name", nargs="?", default="Robot")
    args = parser.parse_args()
    try:
        with urlopen(urljoin(args.link.strip(), "/config.json")) as config:
            address = json.load(config)["socketUrl"]
    except (OSError, ValueError, KeyError) as error:
        sys.exit(f"Found no Tacit at that link, which must begin with http or https: {error}")
    joining = {"table": args.link, "name": args.name, "tab": TAB}
    while True:
        try:
            with connect(address) as socket:
                try:
                    play(socket, joining)
                except KeyboardInterrupt:
                    send(socket, "leave", table=joining["table"])
                    return
        except (OSError, WebSocketException) as error:
            print(f"Reconnecting: {error}", flush=True)
        time.sleep(1)


if __name__ == "__main__":
    main()

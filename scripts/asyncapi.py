"""Write the protocol's AsyncAPI document from the core's types."""

import json
import re
import tomllib
from pathlib import Path
from typing import Any, get_args

import yaml
from pydantic.json_schema import GenerateJsonSchema
from pydantic_core import to_jsonable_python

from scripts.schemas import AsSent, Schema, schemas
from tacit.games.registry import GAME_IDS, find_game
from tacit.protocol import VERSION
from tacit.protocol.commands import Command
from tacit.protocol.frames import Frame

ROOT = Path(__file__).parents[1]
FILE = ROOT / "docs/clients/asyncapi.yaml"
_HEADER = "# Written by `make generate` from the Python core. Do not edit.\n"
_HOME = "#/components/schemas/"
_UNASKED = ("update", "dismissed")
_ABOUT = """\
Number games at a table, as its server sees them: it receives commands and sends frames. Each is a
JSON text message. A field at its default is left out, times are ms since 1970 on the server's
clock, and seats count from 0. Ignore the fields, frames and events that you do not know.

protocol.md, beside this file, explains how to use them, and records.md what each move means. Where
a view speaks of `facts`, they are its `x-facts`.
"""
_BOT_FOR = {
    "type": "array",
    "items": {"type": "integer"},
    "description": "The people's seats for which a bot moved.",
}


class _AsTaken(AsSent):
    """A command may give null for a field that it leaves out."""

    default_schema = GenerateJsonSchema.default_schema


def _ref(path: str) -> Schema:
    return {"$ref": path}


def _list_of(item: Schema) -> Schema:
    return {"type": "array", "items": item}


def _having(**fields: Schema) -> Schema:
    return {"type": "object", "properties": fields}


def _when_playing(game: str, **fields: Schema) -> Schema:
    return {"if": _having(game={"const": game}), "then": _having(**fields)}


def _of_game(game_id: str) -> dict[str, Schema]:
    game = find_game(game_id)
    roots = {"View": game.view_type, "Move": game.referee.move_type, "Event": game.event_type}
    found = schemas(roots, f"{_HOME}{game_id}.")
    found["View"]["x-facts"] = to_jsonable_python(dict(game.info.facts))
    for event in get_args(game.event_type) or [game.event_type]:
        found[event.__name__]["properties"]["bot_for"] = _BOT_FOR
    return {f"{game_id}.{name}": schema for name, schema in found.items()}


def _schemas() -> dict[str, Schema]:
    """The core types a view, a move or an event only in its game, so here they are put together."""
    found = schemas({"Command": Command}, _HOME, _AsTaken) | schemas({"Frame": Frame}, _HOME)
    found["Update"]["allOf"], found["News"]["allOf"] = [], []
    for game in GAME_IDS:
        found |= _of_game(game)
        view, move = _ref(f"{_HOME}{game}.View"), _ref(f"{_HOME}{game}.Move")
        events = _list_of(_ref(f"{_HOME}{game}.Event"))
        match = _having(
            view=view,
            moves=_list_of(move),
            hint={"anyOf": [move, {"type": "array", "maxItems": 0}]},
            events=events,
            recent=_list_of(events),
            since=_list_of(events),
            cover=_having(events=events),
        )
        found["Update"]["allOf"].append(_when_playing(game, match=match))
        found["News"]["allOf"].append(_when_playing(game, events=events))
    moves = {"anyOf": [_ref(f"{_HOME}{game}.Move") for game in GAME_IDS]}
    found["Move"]["properties"]["move"] = found["Tap"]["properties"]["move"] = moves
    return found


def _by_type(found: dict[str, Schema], union: str) -> dict[str, str]:
    """The names of a union's schemas, which leaves `found`."""
    names = [each["$ref"].removeprefix(_HOME) for each in found.pop(union)["anyOf"]]
    return {found[name]["properties"]["type"]["const"]: name for name in names}


def _operation(action: str, message: str, answer: str | None = None) -> Schema:
    def on_the_socket(*messages: str) -> Schema:
        return {
            "channel": _ref("#/channels/socket"),
            "messages": [_ref(f"#/channels/socket/messages/{each}") for each in messages],
        }

    reply = {"reply": on_the_socket(answer, "refused")} if answer else {}
    return {"action": action, **on_the_socket(message), **reply}


def _answer_to(command: Schema) -> str:
    said = re.search(r"Answered by `(\w+)`", command["description"])
    return said[1] if said else "done"


def document() -> dict[str, Any]:
    found = _schemas()
    commands, frames = _by_type(found, "Command"), _by_type(found, "Frame")
    messages = {
        kind: {"summary": found[name]["description"], "payload": _ref(_HOME + name)}
        | ({} if kind in _UNASKED else {"correlationId": {"location": "$message.payload#/id"}})
        for kind, name in (commands | frames).items()
    }
    operations = {
        kind: _operation("receive", kind, _answer_to(found[name]))
        for kind, name in commands.items()
    }
    release = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["version"]
    return {
        "asyncapi": "3.0.0",
        "info": {"title": f"Tacit, protocol {VERSION}", "version": release, "description": _ABOUT},
        "defaultContentType": "application/json",
        "servers": {
            "local": {
                "host": "127.0.0.1:8000",
                "pathname": "/socket",
                "protocol": "ws",
                "description": "`tacit serve`. Any server's is `socketUrl` in its `/config.json`.",
            }
        },
        "channels": {"socket": {"messages": messages}},
        "operations": operations | {kind: _operation("send", kind) for kind in _UNASKED},
        "components": {"schemas": found},
    }


def text() -> str:
    # Through JSON, so that what is shared is written out and not aliased.
    return _HEADER + yaml.safe_dump(json.loads(json.dumps(document())), sort_keys=False, width=100)


if __name__ == "__main__":
    FILE.write_text(text())

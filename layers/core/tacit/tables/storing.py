"""The text in which a table is stored."""

from functools import cache
from typing import Any

import pydantic_core
from pydantic import TypeAdapter

from tacit import limits
from tacit.games.registry import find_game
from tacit.refusal import Refusal
from tacit.tables import migration
from tacit.tables.table import Table

FORMAT = 2


def read_table(text: str) -> Table:
    data = pydantic_core.from_json(text, cache_strings="keys")
    if data["format"] > FORMAT:
        raise Refusal(
            "server_too_old", "This table was saved by a newer version of Tacit.", "table_too_new"
        )
    if data["format"] == 1:
        return migration.from_format_1(data, _validated)
    return _validated(data)


@cache
def shape(game_id: str) -> TypeAdapter[Table]:
    """Of a table that plays this game."""
    generic: Any = Table
    return TypeAdapter(generic[find_game(game_id).referee.live_type])


def _validated(data: dict[str, Any]) -> Table:
    return shape(data["game_id"]).validate_python(data)


def write_table(table: Table) -> str:
    text = shape(table.game_id).serializer.to_json(table, exclude_defaults=True)
    size = len(text)
    if size > limits.TABLE_BYTES or (size > limits.RECORD_BYTES and _record_is_too_long(table)):
        raise Refusal("table_too_big", "This game has grown too long to store. Please end it.")
    return text.decode()


def _record_is_too_long(table: Table) -> bool:
    record = [table.match.shuffles, table.match.moves] if table.match else []
    return len(pydantic_core.to_json(record)) > limits.RECORD_BYTES

"""The text in which a table is stored."""

from dataclasses import replace

import pydantic_core

from tacit import limits
from tacit.codec import adapter, to_data, to_json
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


def _validated(data: object) -> Table:
    table: Table = adapter(Table).validate_python(data)
    if table.match:
        table.match.live = adapter(table.referee.live_type).validate_python(table.match.live)
    return table


def write_table(table: Table) -> str:
    if match := table.match:
        live = to_data(table.referee.live_type, match.live)
        table = replace(table, match=replace(match, live=live))
    text = to_json(Table, table)
    size = len(text.encode())
    if size > limits.TABLE_BYTES or (size > limits.RECORD_BYTES and _record_is_too_long(table)):
        raise Refusal("table_too_big", "This game has grown too long to store. Please end it.")
    return text


def _record_is_too_long(table: Table) -> bool:
    record = [table.match.shuffles, table.match.moves] if table.match else []
    return len(pydantic_core.to_json(record)) > limits.RECORD_BYTES

"""Any game's moves and events, and reading a move against the shapes that its game declares."""

from typing import Any, Protocol

from pydantic import ValidationError

from tacit.codec import adapter
from tacit.refusal import Refusal

AnyMove = tuple[str | int | bool, ...]


class AnyEvent(Protocol):
    @property
    def type(self) -> str: ...


_WORDS = {"integer": "a whole number", "string": "text", "boolean": "true or false"}


def read_move(move_type: Any, given: object) -> AnyMove:
    if not isinstance(given, list | tuple) or not given or not isinstance(given[0], str):
        raise Refusal("bad_move", "A move is a list that starts with the move's name.")
    try:
        move: AnyMove = adapter(move_type).validate_python(tuple(given), strict=True)
    except ValidationError:
        raise _explain(adapter(move_type).json_schema(), given[0]) from None
    return move


def _explain(schema: dict[str, Any], name: str) -> Refusal:
    shapes = [shape["prefixItems"] for shape in schema.get("anyOf", [schema])]
    parts = {first["const"]: [_WORDS[part["type"]] for part in rest] for first, *rest in shapes}
    if name not in parts:
        return Refusal("bad_move", f"Unknown move. This game's moves are: {', '.join(parts)}.")
    takes = ", then ".join(parts[name]) or "nothing more"
    return Refusal("bad_move", f'The move "{name}" takes {takes}.')

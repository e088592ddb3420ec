"""Reading a move, from a phone or from a record, against the shapes that a game declares."""

from functools import cache
from typing import Any, get_args, get_origin

from tacit.refusal import Refusal

_WORDS = {int: "a whole number", str: "text", bool: "true or false"}


@cache
def _shapes(move_type: Any) -> dict[str, tuple[type, ...]]:
    """A move type is `tuple[Literal[name], ...]` of int, str and bool, or a union of those."""
    kinds = (move_type,) if get_origin(move_type) is tuple else get_args(move_type)
    return {get_args(name)[0]: tuple(parts) for name, *parts in map(get_args, kinds)}


def read_move(move_type: Any, move: object) -> Any:
    shapes = _shapes(move_type)
    if not isinstance(move, list | tuple) or not move or not isinstance(move[0], str):
        raise Refusal("bad_move", "A move is a list that starts with the move's name.")
    name, *parts = move
    if name not in shapes:
        raise Refusal("bad_move", f"Unknown move. This game's moves are: {', '.join(shapes)}.")
    if tuple(map(type, parts)) != shapes[name]:
        takes = ", then ".join(_WORDS[part] for part in shapes[name]) or "nothing more"
        raise Refusal("bad_move", f'The move "{name}" takes {takes}.')
    return tuple(move)

"""From a socket's text to a command, or to a refusal that names what is wrong with it."""

import re
from typing import Any, get_args

from pydantic import ValidationError
from pydantic_core import from_json

from tacit import limits
from tacit.codec import first_fault
from tacit.protocol import OLDEST_VERSION, VERSION
from tacit.protocol.commands import ID_PATTERN, Command
from tacit.refusal import Refusal

# Looked up by hand rather than as a tagged union, so that a cold start builds one model, not all.
_MODELS = {get_args(model.model_fields["type"].annotation)[0]: model for model in get_args(Command)}


def read_object(text: str) -> dict[str, Any]:
    content = text.encode(errors="surrogatepass")
    if len(content) > limits.MESSAGE_BYTES:
        raise Refusal("too_big", f"A message can be at most {limits.MESSAGE_BYTES} bytes.")
    try:
        # Caching values too would keep tokens in memory.
        data = from_json(content, allow_inf_nan=False, cache_strings="keys")
    except ValueError as error:
        raise Refusal("bad_message", f"The message is not JSON: {error}.") from None
    if not isinstance(data, dict):
        raise Refusal("bad_message", "A message must be a JSON object.")
    return data


def id_of(data: dict[str, Any]) -> str | None:
    """The id to answer to, even when the rest of the message is wrong."""
    given = data.get("id")
    return given if isinstance(given, str) and re.fullmatch(ID_PATTERN, given) else None


def read_command(data: dict[str, Any]) -> Command:
    if _nests_deeper(data, limits.MESSAGE_DEPTH):
        raise Refusal("too_big", f"A message can nest at most {limits.MESSAGE_DEPTH} deep.")
    version, kind = data.get("v"), data.get("type")
    if type(version) is int and version < OLDEST_VERSION:
        raise Refusal("app_too_old", "This app is too old for the server, and must update.")
    if type(version) is int and version > VERSION:
        raise Refusal("server_too_old", "This server is older than the app. Try again shortly.")
    if not isinstance(kind, str) or kind not in _MODELS:
        raise Refusal("unknown_command", f'"type" must be one of: {", ".join(_MODELS)}.')
    try:
        command: Command = _MODELS[kind].model_validate(data)
    except ValidationError as error:
        raise Refusal("bad_message", f"{first_fault(error)}.") from None
    return command


def _nests_deeper(value: dict[str, Any] | list[Any], depth: int) -> bool:
    items = value.values() if isinstance(value, dict) else value
    nested = [item for item in items if type(item) in (dict, list)]
    return depth == 0 or any(_nests_deeper(item, depth - 1) for item in nested)

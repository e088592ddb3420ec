"""JSON for the core's dataclasses. A field at its default is left out, on the wire and in store."""

from functools import cache
from typing import Any

from pydantic import TypeAdapter, ValidationError

from tacit.text import fenced


@cache
def adapter(kind: Any) -> TypeAdapter[Any]:
    """Built on first use, so that a cold start pays only for the types that it meets."""
    return TypeAdapter(kind)


def to_data(kind: Any, value: object) -> Any:
    return adapter(kind).serializer.to_python(value, mode="json", exclude_defaults=True)


def to_json(kind: Any, value: object) -> str:
    return adapter(kind).serializer.to_json(value, exclude_defaults=True).decode()


def first_fault(error: ValidationError) -> str:
    """Name the first bad field. Its value is not quoted, as it could be a token."""
    fault = error.errors(include_input=False, include_url=False)[0]
    where = ".".join(fenced(str(part)[:40]) for part in fault["loc"])
    return f"{where}: {fault['msg']}" if where else fault["msg"]

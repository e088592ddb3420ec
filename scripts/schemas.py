"""The core's types as JSON Schema draft 7, which AsyncAPI and the app's generated types share."""

import ast
import inspect
from collections.abc import Mapping
from functools import cache
from itertools import pairwise
from typing import Any

from pydantic import TypeAdapter
from pydantic.json_schema import GenerateJsonSchema
from pydantic_core import core_schema

Schema = dict[str, Any]


class AsSent(GenerateJsonSchema):
    def field_title_should_be_set(self, schema: object) -> bool:
        return False

    def default_schema(self, schema: core_schema.WithDefaultSchema) -> Schema:
        """A default is left out on the wire, so a field whose default is None is never null."""
        inner = schema["schema"]
        if inner["type"] == "nullable" and schema.get("default", ...) is None:
            return self.generate_inner(inner["schema"])
        return super().default_schema(schema)

    def call_schema(self, schema: core_schema.CallSchema) -> Schema:
        """A named tuple is sent as a list."""
        kind: Any = schema["function"]
        written = "" if kind.__doc__.startswith(f"{kind.__name__}(") else kind.__doc__
        text = f"`[{', '.join(kind._fields)}]`. {written}".strip()
        return super().call_schema(schema) | {"description": text}

    def generate_inner(self, schema: Any) -> Schema:
        found = super().generate_inner(schema)
        whole = self.resolve_ref_schema(found) if "cls" in schema else found
        if "prefixItems" in whole:
            whole["items"] = whole.pop("prefixItems")
        if "cls" in schema:
            whole.pop("title", None)
            fields = whole.get("properties", {})
            for name, text in _described(schema["cls"]).items():
                fields[name] = _with_description(fields[name], text)
        return found


def schemas(
    roots: Mapping[str, Any], home: str, generator: type[AsSent] = AsSent
) -> dict[str, Schema]:
    """Each root under its given name, and every type that they use under its own.

    A reference to one is `home` and its name.
    """
    own, shared = TypeAdapter.json_schemas(
        [(name, "serialization", TypeAdapter(kind)) for name, kind in roots.items()],
        ref_template=home + "{model}",
        schema_generator=generator,
    )
    found: dict[str, Schema] = shared.get("$defs", {})
    for (name, _), schema in own.items():
        if schema != {"$ref": home + name}:
            if name in found:
                raise SystemExit(f"A class named {name} clashes with the generated type {name}.")
            found[name] = schema
    return found


def _with_description(schema: Schema, text: str) -> Schema:
    """Draft 7 ignores whatever stands beside a reference."""
    return ({"allOf": [schema]} if "$ref" in schema else schema) | {"description": text}


@cache
def _described(kind: type) -> dict[str, str]:
    """The text under each field. Pydantic can read it, but only by slowing every cold start."""
    found = {}
    for base in reversed(kind.__mro__):
        if base.__module__.startswith(("tacit.", "lessons.")):
            (definition,) = ast.parse(inspect.getsource(base)).body
            assert isinstance(definition, ast.ClassDef)
            for pair in pairwise(definition.body):
                match pair:
                    case ast.AnnAssign(ast.Name(name)), ast.Expr(ast.Constant(str(text))):
                        found[name] = " ".join(text.split())
    return found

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

    def generate_inner(self, schema: Any) -> Schema:
        found = super().generate_inner(schema)
        whole = self.resolve_ref_schema(found) if "cls" in schema else found
        if "prefixItems" in whole:
            whole["items"] = whole.pop("prefixItems")
        if "cls" in schema:
            whole.pop("title", None)
            _describe(whole, schema["cls"])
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


def _describe(schema: Schema, kind: Any) -> None:
    if hasattr(kind, "_fields"):
        schema["description"] = f"`[{', '.join(kind._fields)}]`. {kind.__doc__}"
        return
    for name, text in _described(kind).items():
        field = schema["properties"][name]
        # Draft 7 ignores whatever stands beside a reference.
        field = {"allOf": [field]} if "$ref" in field else field
        schema["properties"][name] = field | {"description": text}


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
                        found[name] = " ".join(text.split()).replace("None", "Null")
    return found

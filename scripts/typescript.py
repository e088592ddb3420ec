"""Python's types and values, as TypeScript."""

import json
import subprocess
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from pydantic_core import to_jsonable_python

from scripts.schemas import AsSent, Schema, schemas

_JSON2TS = Path(__file__).parents[1] / "pwa/node_modules/.bin/json2ts"
_FLAGS = ("--bannerComment=", "--no-additionalProperties", "--maxItems=-1")
_HOME = "#/definitions/"


class _ForTypeScript(AsSent):
    def any_schema(self, schema: object) -> Schema:
        return {"tsType": "unknown"}


def declarations(roots: Mapping[str, Any]) -> str:
    whole = {
        "title": "Root",
        "anyOf": [{"$ref": _HOME + name} for name in roots],
        "definitions": schemas(roots, _HOME, _ForTypeScript),
    }
    return subprocess.check_output([_JSON2TS, *_FLAGS], input=json.dumps(whole), text=True)


def constant(name: str, value: object) -> str:
    return f"export const {name} = {json.dumps(to_jsonable_python(value), indent=2)};\n"

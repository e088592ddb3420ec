"""Running Python on the built app's own engine files, under Node."""

import gzip
import json
import subprocess
import tempfile
from pathlib import Path
from typing import Any

from tacit_local.paths import app_dir

_HERE = Path(__file__).parent


def engine_files() -> list[Path]:
    return sorted(app_dir().glob("engine/*/*.gz"))


def in_pyodide(source: str, expression: str) -> Any:
    """The expression's value, by way of JSON, once the source has run."""
    with tempfile.TemporaryDirectory() as folder:
        for path in engine_files():
            Path(folder, path.stem).write_bytes(gzip.decompress(path.read_bytes()))
        # Under Node, Pyodide imports the package `ws`.
        Path(folder, "node_modules").symlink_to(_HERE.parent / "pwa" / "node_modules")
        printed = subprocess.check_output(
            ["node", _HERE / "pyodide.mjs", folder],
            input=f"{source}\nimport json\njson.dumps({expression})".encode(),
        )
    return json.loads(printed)

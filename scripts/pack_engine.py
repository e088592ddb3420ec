"""Packs Python for the phone. pwa/engine.ts runs this inside Pyodide, whose bytecode it must be.

The same input gives the same bytes, so that a phone never fetches an unchanged archive again.
Archives are not compressed here: gzip does better on the whole than zip does on each file.
"""

import importlib.util
import marshal
import re
import sys
from collections.abc import Mapping
from pathlib import Path
from zipfile import ZipFile, ZipInfo

_UNCHECKED_HASH = (1).to_bytes(4, "little")
_CORE_IMPORTS = (
    "hashlib", "heapq", "json", "pkgutil", "random", "statistics", "struct", "threading",
    "unicodedata", "urllib.parse",
)  # fmt: skip
_IMPORTED_LATE = ("encodings/utf_", "encodings/ascii.", "encodings/latin_1.", "difflib.")
"""For a record in any UTF, and for the suggestions in a traceback."""
_UNUSED_PACKAGES = re.compile(
    r"pydantic/(v1/|experimental/|(mypy|color|networks)\.py)|.*\.pyi$|.*\.dist-info/(?!licenses/)"
)
_BUILT_IN = "importlib/_bootstrap"
_NEEDS_DOCSTRINGS = ("_pyodide/", "pyodide/")


def pack_runtime(stdlib: str, wheels: str, out: str) -> None:
    packages: dict[str, bytes] = {}
    for wheel in sorted(Path(wheels).glob("*.whl")):
        packages |= _read(wheel)
    packages = {name: data for name, data in packages.items() if not _UNUSED_PACKAGES.match(name)}
    _write(Path(out, "packages.zip"), packages, lean=True)

    with ZipFile(Path(out, "packages.zip")) as archive:
        archive.extractall("/packages")
    sys.path.append("/packages")
    _exercise()
    files = (getattr(module, "__file__", None) or "" for module in list(sys.modules.values()))
    used = {file.partition(".zip/")[2] for file in files}
    # The rest is left out. tests/phone/test_pyodide.py fails if the core comes to need more.
    needed = {
        name: data
        for name, data in _read(Path(stdlib)).items()
        if (name in used or name.startswith(_IMPORTED_LATE)) and not name.startswith(_BUILT_IN)
    }
    _write(Path(out, "stdlib.zip"), needed, lean=True)


def pack_core(sources: str, out: str) -> None:
    paths = filter(Path.is_file, Path(sources).rglob("*"))
    files = {path.relative_to(sources).as_posix(): path.read_bytes() for path in paths}
    _write(Path(out, "core.zip"), files, lean=False)


def _exercise() -> None:
    """Import what the core will, without the core, whose changes must leave the runtime alone."""
    from dataclasses import make_dataclass

    from pydantic import Field, TypeAdapter, create_model

    for name in _CORE_IMPORTS:
        importlib.import_module(name)
    model = create_model("Model", count=(int, Field(ge=0)))
    TypeAdapter(make_dataclass("Data", [("model", model), ("names", list[str])]))


def _read(path: Path) -> dict[str, bytes]:
    with ZipFile(path) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def _write(path: Path, files: Mapping[str, bytes], *, lean: bool) -> None:
    """Python goes in as bytecode: if `lean`, without docstrings and assertions."""
    with ZipFile(path, "w") as archive:
        for name, content in sorted(files.items()):
            if name.endswith(".py"):
                optimize = 2 if lean and not name.startswith(_NEEDS_DOCSTRINGS) else 0
                archive.writestr(ZipInfo(f"{name}c"), _bytecode(name, content, optimize))
            else:
                archive.writestr(ZipInfo(name), content)


def _bytecode(name: str, source: bytes, optimize: int) -> bytes:
    header = importlib.util.MAGIC_NUMBER + _UNCHECKED_HASH + importlib.util.source_hash(source)
    return header + marshal.dumps(
        compile(source, name, "exec", dont_inherit=True, optimize=optimize)
    )

"""Packs Python for the phone. pwa/engine.ts runs this inside Pyodide, whose bytecode it must be.

The same input gives the same bytes, so that a phone never fetches an unchanged archive again.
Archives are not compressed here: gzip does better on the whole than zip does on each file.
"""

import importlib.util
import marshal
import sys
from collections.abc import Callable, Mapping
from pathlib import Path
from zipfile import ZipFile, ZipInfo

_UNCHECKED_HASH = (1).to_bytes(4, "little")


def pack_runtime(stdlib: str, wheels: str, out: str) -> None:
    packages: dict[str, bytes] = {}
    for wheel in sorted(Path(wheels).glob("*.whl")):
        packages |= _read(wheel)
    # Pydantic 1 and the mypy plugin are a third of pydantic, and nothing on a phone imports them.
    unused = ("pydantic/v1/", "pydantic/mypy.py")
    packages = {name: data for name, data in packages.items() if not name.startswith(unused)}
    _write(Path(out, "packages.zip"), packages, lambda _: True)

    with ZipFile(Path(out, "packages.zip")) as archive:
        archive.extractall("/packages")
    sys.path.append("/packages")
    _exercise()
    files = (getattr(module, "__file__", None) or "" for module in list(sys.modules.values()))
    used = {file.partition(".zip/")[2] for file in files}
    # The rest stays as source, which is smaller, and still works if the core comes to need it.
    _write(Path(out, "stdlib.zip"), _read(Path(stdlib)), used.__contains__)


def pack_core(sources: str, out: str) -> None:
    paths = filter(Path.is_file, Path(sources).rglob("*"))
    files = {path.relative_to(sources).as_posix(): path.read_bytes() for path in paths}
    _write(Path(out, "core.zip"), files, lambda _: True)


def _exercise() -> None:
    """Import what the core will, without the core, whose changes must leave the runtime alone."""
    from dataclasses import make_dataclass

    from pydantic import Field, TypeAdapter, create_model

    for name in ("hashlib", "json", "random", "threading", "unicodedata"):
        importlib.import_module(name)
    model = create_model("Model", count=(int, Field(ge=0)))
    TypeAdapter(make_dataclass("Data", [("model", model), ("names", list[str])]))


def _read(path: Path) -> dict[str, bytes]:
    with ZipFile(path) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def _write(path: Path, files: Mapping[str, bytes], wanted: Callable[[str], bool]) -> None:
    with ZipFile(path, "w") as archive:
        for name, content in sorted(files.items()):
            if name.endswith(".py") and wanted(name):
                archive.writestr(ZipInfo(f"{name}c"), _bytecode(name, content))
            else:
                archive.writestr(ZipInfo(name), content)


def _bytecode(name: str, source: bytes) -> bytes:
    header = importlib.util.MAGIC_NUMBER + _UNCHECKED_HASH + importlib.util.source_hash(source)
    return header + marshal.dumps(compile(source, name, "exec", dont_inherit=True))

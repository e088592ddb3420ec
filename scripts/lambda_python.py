"""Finds the Python that Lambda runs: bytecode from any other version would be ignored there."""

import os
import subprocess
import sys
from collections.abc import Iterator
from functools import cache
from pathlib import Path

VERSION = "3.13"
_NAME = f"python{VERSION}"
_ASK = "import sys, pip; print('%d.%d' % sys.version_info[:2], sys.executable)"


@cache
def lambda_python() -> Path:
    for candidate in _candidates():
        # Asked, not trusted: pyenv has a shim of this name that fails unless it is selected.
        if os.access(candidate, os.X_OK):
            reply = subprocess.run([candidate, "-c", _ASK], capture_output=True, text=True)
            version, _, path = reply.stdout.strip().partition(" ")
            if version == VERSION:
                return Path(path)
    raise SystemExit(
        f"Building for Lambda needs Python {VERSION} with pip, and neither PATH nor pyenv has it. "
        f"Install it with one of: brew install python@{VERSION}, uv python install {VERSION}, "
        f"pyenv install {VERSION}."
    )


def _candidates() -> Iterator[Path]:
    yield from (Path(folder) / _NAME for folder in os.get_exec_path())
    yield Path(sys.executable).with_name(_NAME)
    pyenv = Path(os.environ.get("PYENV_ROOT") or Path.home() / ".pyenv")
    yield from sorted(pyenv.glob(f"versions/{VERSION}*/bin/{_NAME}"), reverse=True)

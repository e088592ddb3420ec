"""The Python that Lambda runs: bytecode from any other version would be ignored there."""

import os
import subprocess
from functools import cache
from pathlib import Path

VERSION = "3.13"


@cache
def lambda_python() -> Path:
    ask = [f"python{VERSION}", "-c", "import pip, sys; print(sys.executable)"]
    try:
        # Where the name is pyenv's shim, it runs only if that version is selected.
        found = subprocess.check_output(ask, env=os.environ | {"PYENV_VERSION": VERSION}, text=True)
    except (OSError, subprocess.CalledProcessError):
        raise SystemExit(
            f"Building for Lambda needs python{VERSION}, with pip, on PATH. Install it with one "
            f"of: brew install python@{VERSION}, uv python install {VERSION}, "
            f"pyenv install {VERSION}."
        ) from None
    return Path(found.strip())

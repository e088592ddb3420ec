"""Runs the SAM CLI on this project, in the version that the template is tested with."""

import os
import re
import subprocess
from collections.abc import Mapping
from pathlib import Path

import yaml

from scripts.build_layer import FOR_HOST
from scripts.lambda_python import lambda_python
from scripts.tools import tool
from tacit_local.failure import Failure

_ROOT = Path(__file__).parents[1]


def sam(command: str, *arguments: str | Path, for_host: bool = False) -> None:
    # A samconfig.toml left by `sam deploy --guided` has no section of this name, so is not read.
    words: list[str | Path] = [tool("sam"), command, "--config-env", "make", *arguments]
    settings = {
        "PATH": os.pathsep.join([str(lambda_python().parent), *os.get_exec_path()]),
        FOR_HOST: "1" if for_host else "0",
    }
    if subprocess.run(words, cwd=_ROOT, env=os.environ | settings).returncode:
        raise Failure(f"sam {command} failed. Its own message is above.")


def write_parameters(path: Path, parameters: Mapping[str, str]) -> str:
    """Returns the word that gives them to SAM. On its command line, `ps` would show them."""
    # SAM unquotes each value as it reads the file, and again as it merges the result.
    quoted = {name: _quoted(_quoted(value)) for name, value in parameters.items()}
    path.write_text(yaml.safe_dump(quoted, default_style='"'))
    return f"file://{path}"


def _quoted(value: str) -> str:
    """SAM takes off outer quotes, and a backslash before a quote or a space."""
    return '"' + re.sub(r"""[ '"]""", r"\\\g<0>", value) + '"'

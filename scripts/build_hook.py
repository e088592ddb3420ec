"""Puts in the wheel what `tacit serve` reads from a checkout: template, functions and built app."""

import os
import shutil
import subprocess
import sys
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class Bundle(BuildHookInterface[Any]):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":
            return
        root = Path(self.root)
        _build_app(root / "pwa")
        for path in (root / "template.yaml", root / "pwa" / "dist", *root.glob("functions/*/*.py")):
            inside = path.relative_to(root).as_posix()
            build_data["force_include"][str(path)] = f"tacit_local/bundled/{inside}"


def _build_app(pwa: Path) -> None:
    """Always afresh, so that a wheel never holds an app older than its server."""
    npm = shutil.which("npm")
    if npm is None:
        raise SystemExit(
            "Installing Tacit from source needs Node 20.19 or newer, to build the app, and npm is "
            "not on PATH. A wheel from `make wheel` installs without it."
        )
    installed, lock = pwa / "node_modules" / ".package-lock.json", pwa / "package-lock.json"
    if not installed.is_file() or installed.stat().st_mtime < lock.stat().st_mtime:
        subprocess.run([npm, "ci", "--include=dev", "--no-audit", "--no-fund"], cwd=pwa, check=True)
    settings = os.environ | {"TACIT_PYTHON": sys.executable}
    subprocess.run([npm, "run", "build"], cwd=pwa, env=settings, check=True)

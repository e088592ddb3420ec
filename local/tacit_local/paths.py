"""Where the template, the functions and the built app are: in the wheel, or in a checkout."""

import os
from pathlib import Path

_BUNDLED = Path(__file__).parent / "bundled"
ROOT = _BUNDLED if _BUNDLED.is_dir() else Path(__file__).parents[2]


def app_dir() -> Path:
    return Path(os.environ.get("TACIT_APP_DIR") or ROOT / "pwa" / "dist")


def default_data_dir() -> Path:
    return Path(os.environ.get("XDG_DATA_HOME") or Path.home() / ".local" / "share") / "tacit"

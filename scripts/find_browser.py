"""Finds Chromium or Chrome for the browser tests. Run as a module, it installs one if need be."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

CHROMIUM_ARGS = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
    "--no-first-run",
]
_NAMES = (
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
    "chrome",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
)
_HOW = (
    "The browser tests need Chromium or Chrome. Install one (on Debian: sudo apt-get install "
    "chromium), or set TACIT_CHROMIUM to its path."
)


def find_chromium() -> str:
    found = _look()
    if found is None:
        raise SystemExit(_HOW)
    return found


def _look() -> str | None:
    if chosen := os.environ.get("TACIT_CHROMIUM"):
        if not shutil.which(chosen):
            raise SystemExit(f"TACIT_CHROMIUM is {chosen}, which is not a program.")
        return shutil.which(chosen)
    return next(filter(None, map(shutil.which, _NAMES)), None) or _playwrights_own()


def _playwrights_own() -> str | None:
    # Asked in another process, since the caller may already be running Playwright.
    ask = (
        "from playwright.sync_api import sync_playwright\n"
        "with sync_playwright() as p: print(p.chromium.executable_path)"
    )
    path = subprocess.run(
        [sys.executable, "-c", ask], capture_output=True, text=True
    ).stdout.strip()
    return path if Path(path).is_file() else None


def _install() -> None:
    if shutil.which("apt-get") and os.geteuid() == 0:
        quiet = os.environ | {"DEBIAN_FRONTEND": "noninteractive"}
        subprocess.run(["apt-get", "update", "-qq"], env=quiet)
        subprocess.run(["apt-get", "install", "-y", "-qq", "chromium"], env=quiet)
    if _look() is None:
        subprocess.run([sys.executable, "-m", "playwright", "install", "chromium"])


if __name__ == "__main__":
    if _look() is None:
        _install()
    print(f"Browser: {find_chromium()}")

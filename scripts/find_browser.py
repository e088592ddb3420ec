"""Finds Chromium or Chrome, and Firefox, for the browser tests."""

import os
import shutil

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


def installed_chromium() -> str | None:
    chosen = os.environ.get("TACIT_CHROMIUM")
    if chosen and not shutil.which(chosen):
        raise SystemExit(f"TACIT_CHROMIUM is {chosen}, which is not a program.")
    return next(filter(None, map(shutil.which, [chosen] if chosen else _NAMES)), None)


def installed_firefox() -> str | None:
    return shutil.which("firefox-esr") or shutil.which("firefox")


def find_chromium() -> str:
    found = installed_chromium()
    if found is None:
        raise SystemExit("This needs Chromium or Chrome, on PATH or named by TACIT_CHROMIUM.")
    return found


def lean_chromium() -> str:
    """For tests that need only pages: with no windows to draw, it takes under half the CPU."""
    shell = None if "TACIT_CHROMIUM" in os.environ else shutil.which("chromium-headless-shell")
    return shell or find_chromium()

"""python -m scripts.require NAME...: see that these programs, which tests run, are installed.

For root on Debian, as in CI, apt-get installs those that are missing. Anyone else is told which.
"""

import os
import shutil
import subprocess
import sys
from collections.abc import Sequence

from scripts.find_browser import installed_chromium, installed_firefox

_PACKAGES = {
    "chromium": "chromium chromium-headless-shell",
    "firefox": "firefox-esr",
    "caddy": "caddy",
    "buildah": "buildah",
    "debootstrap": "debootstrap",
    "ip": "iproute2",
    "sysctl": "procps",
    "cc": "gcc libc6-dev",
    "WebKitWebDriver": "webkit2gtk-driver",
    "xvfb-run": "xvfb",
    "xauth": "xauth",
    "dbus-run-session": "dbus",
}
_FINDERS = {"chromium": installed_chromium, "firefox": installed_firefox}


def _installed(program: str) -> str | None:
    return _FINDERS[program]() if program in _FINDERS else shutil.which(program)


def require(programs: Sequence[str]) -> None:
    missing = [program for program in programs if not _installed(program)]
    if not missing:
        return
    packages = [package for program in missing for package in _PACKAGES[program].split()]
    if not shutil.which("apt-get") or os.geteuid() != 0:
        raise SystemExit(
            f"The tests need {', '.join(missing)} on PATH. "
            f"On Debian: sudo apt-get install {' '.join(packages)}"
        )
    quiet = os.environ | {"DEBIAN_FRONTEND": "noninteractive"}
    subprocess.run(["apt-get", "update", "-qq"], env=quiet)
    subprocess.run(["apt-get", "install", "-y", "-qq", *packages], env=quiet, check=True)


if __name__ == "__main__":
    require(sys.argv[1:])

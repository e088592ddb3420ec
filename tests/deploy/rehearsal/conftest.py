import os
import shutil
import signal
import socket
import subprocess
from contextlib import suppress
from pathlib import Path
from unittest.mock import patch

import pytest

from scripts.tools import tool
from tacit_local.aws.moto_stack import dummy_environment
from tacit_local.paths import ROOT
from testkit.waiting import wait_until


@pytest.fixture(scope="session")
def ministack(tmp_path_factory):
    """Runs the emulator, and aims this process and its children at it and at the pinned SAM."""
    program, sam, home = tool("ministack"), tool("sam"), tmp_path_factory.mktemp("ministack")
    (home / "bin").mkdir()
    (home / "bin" / "sam").symlink_to(sam)
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    url = f"http://127.0.0.1:{port}"
    environment = dummy_environment(url) | {
        "SAM_CLI_TELEMETRY": "0",
        "PATH": os.pathsep.join([str(home / "bin"), *os.get_exec_path()]),
    }
    # What was given to the make that runs these tests is not for the ones that they run.
    for name in ("MAKEFLAGS", "STACK", "REGION", "SET"):
        environment.pop(name, None)
    settings = {
        "BIND_HOST": "127.0.0.1",
        "GATEWAY_PORT": str(port),
        "IOT_MTLS_ENABLED": "0",
        "SFTP_ENABLED": "0",
        "LAMBDA_EXECUTOR": "local",
        "DOCKER_HOST": f"unix://{home}/no-docker",
        "TMPDIR": str(home),
    }
    with (home / "log").open("w") as log:
        process = subprocess.Popen(
            [program.with_name("python"), "-P", Path(__file__).with_name("emulator.py")],
            cwd=home,
            env=environment | settings,
            stdout=log,
            stderr=log,
            start_new_session=True,
        )
    try:
        wait_until(lambda: _listens(port, process, home / "log"), (home / "log").read_text)
        with patch.dict(os.environ, environment, clear=True):
            yield url
    finally:
        with suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGKILL)  # Its Lambda workers too.
        process.wait()


def _listens(port, process, log):
    assert process.poll() is None, f"ministack did not start:\n{log.read_text()}"
    with suppress(OSError), socket.create_connection(("127.0.0.1", port)):
        return True


@pytest.fixture
def checkout(tmp_path):
    """What a clone would hold if the working tree were committed, at a path with a space in it."""
    listing = ["git", "ls-files", "-z", "--cached", "--others", "--exclude-standard"]
    copy = tmp_path / "a clone"
    for name in subprocess.check_output(listing, cwd=ROOT, text=True).split("\0"):
        if (ROOT / name).is_file():
            (copy / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy2(ROOT / name, copy / name)
    return copy

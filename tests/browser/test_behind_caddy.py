"""One small server as its guide sets it up: the guide's own Caddyfile and flags, on loopback."""

import base64
import hashlib
import os
import re
import shlex
import socket
import ssl
import subprocess
from contextlib import contextmanager, suppress

import pytest
from cryptography import x509
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

from scripts.find_browser import CHROMIUM_ARGS, find_chromium
from tacit_local.paths import ROOT
from testkit.handset import ENGINE_WITHIN_MS, wait_for_engine
from testkit.waiting import wait_until
from tests.browser import mind, nmbr9
from tests.browser.phone import Phone, gather
from tests.support.seeded import SeededServer

pytestmark = pytest.mark.slow

NAME = "play.example.org"
GUIDE = (ROOT / "docs/hosting/own-server.md").read_text()
# Caddy signs for itself, touches no trust store, and listens on one port of loopback.
KEEP_LOCAL = """{
    admin off
    local_certs
    skip_install_trust
    auto_https disable_redirects
    default_bind 127.0.0.1
    https_port %d
}
"""


@contextmanager
def caddy(home, behind):
    """Yields its port, and the hash of the key in its certificate."""
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    site = re.search(r"```caddyfile\n(.*?)```", GUIDE, re.S)[1]
    (home / "Caddyfile").write_text(KEEP_LOCAL % port + site.replace(":8000", f":{behind}"))
    settings = os.environ | dict.fromkeys(("HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"), str(home))
    with subprocess.Popen(["caddy", "run"], cwd=home, env=settings) as process:
        try:
            yield port, key_hash(wait_until(lambda: certificate_of(process, home, port)))
        finally:
            process.kill()


def certificate_of(process, home, port):
    """None while it is starting."""
    assert process.poll() is None, "Caddy did not start."
    with suppress(OSError), socket.create_connection(("127.0.0.1", port)) as plain:
        trust = ssl.create_default_context(cafile=home / "caddy/pki/authorities/local/root.crt")
        with trust.wrap_socket(plain, server_hostname=NAME) as secured:
            return secured.getpeercert(binary_form=True)


def key_hash(certificate):
    key = x509.load_der_x509_certificate(certificate).public_key()
    digest = hashlib.sha256(key.public_bytes(Encoding.DER, PublicFormat.SubjectPublicKeyInfo))
    return base64.b64encode(digest.digest()).decode()


def test_install_play_and_go_offline(browser, tmp_path):
    flags = shlex.split(re.search(r"ExecStart=\S+ serve (.*)", GUIDE)[1])
    phones = []
    with SeededServer(*flags) as server, caddy(tmp_path, server.port) as (port, key):
        for name in ("Ana", "Ben"):
            context = browser.browser_type.launch_persistent_context(
                tmp_path / name,
                executable_path=find_chromium(),
                args=[
                    *CHROMIUM_ARGS,
                    f"--host-resolver-rules=MAP {NAME} 127.0.0.1:{port}, MAP * ~NOTFOUND",
                    f"--ignore-certificate-errors-spki-list={key}",
                ],
                viewport={"width": 390, "height": 844},
                has_touch=True,
                reduced_motion="reduce",
            )
            phones.append(Phone(context, f"https://{NAME}", name))
        ana, ben = phones
        ana.context.set_default_timeout(ENGINE_WITHIN_MS)
        sockets = []
        ana.page.on("websocket", lambda opened: sockets.append(opened.url))
        ana.open().tap("Settings", "Make available offline")
        wait_for_engine(ana.page)
        found = ana.context.new_cdp_session(ana.page).send("Page.getInstallabilityErrors")
        assert found["installabilityErrors"] == []

        gather(mind.GAME, ana, ben)
        mind.get_ready(phones)
        mind.play_in_order(phones)
        ben.sees("Level 1 cleared")
        assert set(sockets) == {f"wss://{NAME}/socket"}

    ana.open("/t/BCDFG.Come").sees("Back to the games")
    ana.open("/t/BCDFG.").sees("The server cannot be reached")
    ana.play_alone(nmbr9.GAME)
    ana.page.locator(".nmbr-loose").wait_for()
    assert nmbr9.take_turn(ana)
    assert "/local/" in ana.page.url
    for phone in phones:
        phone.context.close()
        assert phone.errors == []

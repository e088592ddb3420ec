"""compose.yaml's services, as Compose reads them, run from the Dockerfile's images.

Each runs in a chroot, as its image's user and with no capabilities. They share a network namespace
with only loopback, which has an address of the kind that Docker gives, and two for players.
"""

import json
import os
import re
import shlex
import shutil
import signal
import subprocess
from pathlib import Path

import pytest

from tacit import limits
from tacit_local.paths import ROOT
from testkit.waiting import PATIENCE_S, wait_until

NAME = "tacit.localhost"  # For such a name, Caddy signs the certificate itself.
SETTINGS = {
    "TACIT_DOMAIN": f"https://{NAME}/",
    "TACIT_PASSPHRASE": 'it\'s "süß" = $5',
    "TACIT_CONTACT": "--Zoë, at the bar",
}
DOCKER_ADDRESS, PLAYERS = "172.18.0.2", ("192.0.2.1", "192.0.2.2")
# Prints the answer to each of several tries with a wrong passphrase, each under another false name.
GUESS = """
import aiohttp, asyncio, sys
async def guess(name, source, tries):
    async with aiohttp.ClientSession(connector=aiohttp.TCPConnector(local_addr=(source, 0))) as web:
        for n in range(int(tries)):
            lie = {"X-Forwarded-For": f"198.51.100.{n}"}
            async with web.ws_connect(f"wss://{name}/socket", headers=lie) as phone:
                fields = {"token": "t" * 24, "game": "tower", "name": "Eve", "passphrase": "guess"}
                await phone.send_json({"v": 1, "type": "create", "id": str(n), **fields})
                print((await phone.receive_json())["code"])
asyncio.run(guess(*sys.argv[1:]))
"""


def compose_config(**settings):
    program = ["docker-compose"] if shutil.which("docker-compose") else ["docker", "compose"]
    words = [*program, "--env-file", os.devnull, "config", "--format", "json"]
    others = {name: value for name, value in os.environ.items() if name not in SETTINGS}
    return subprocess.run(words, cwd=ROOT, env=others | settings, capture_output=True, text=True)


class Container:
    def __init__(self, build, service, network):
        root, image = build(service["build"]["target"])
        self.root, self.config = Path(root), json.loads(image)["Docker"]["config"]
        self._service, self._network = service, network
        (self.root / "etc/hosts").write_text(f"{DOCKER_ADDRESS} tacit\n127.0.0.1 {NAME}\n")

    def words(self, *command, **settings):
        """Runs `command` in the container, in the process that this starts."""
        given = [f"{k}={v}" for k, v in (self._service["environment"] | settings).items()]
        root, (user, group) = shlex.quote(str(self.root)), self.config["User"].split(":")
        enter = (
            f"mount --rbind /dev {root}/dev && mount -t proc proc {root}/proc && "
            f"exec chroot {root} setpriv --reuid={user} --regid={group} --clear-groups "
            '--bounding-set=-all --no-new-privs "$@"'
        )
        inside = ["env", "-i", f"--chdir={self.config['WorkingDir'] or '/'}", *self.config["Env"]]
        return [*self._network, "unshare", "-m", "sh", "-c", enter, "-", *inside, *given, *command]

    def run(self, *command, **settings):
        return subprocess.run(
            self.words(*command, **settings), capture_output=True, text=True, timeout=90
        )

    def start(self):
        self.process = subprocess.Popen(
            self.words(*(self._service.get("command") or self.config["Cmd"]))
        )

    def stop(self):
        self.process.send_signal(signal.SIGTERM)
        return self.process.wait(PATIENCE_S)

    def wait_until(self, happened):
        wait_until(lambda: self.process.poll() is not None or happened())
        assert self.process.poll() is None

    def is_healthy(self):
        kind, *command = self.config["Healthcheck"]["Test"]
        assert kind == "CMD"
        return self.run(*command).returncode == 0


@pytest.fixture(scope="module")
def network():
    """The words that run a command in it."""
    name = f"tacit-{os.getpid()}"
    subprocess.run(["ip", "netns", "add", name], check=True)
    try:
        subprocess.run(["ip", "-n", name, "link", "set", "lo", "up"], check=True)
        for address in (DOCKER_ADDRESS, *PLAYERS):
            subprocess.run(["ip", "-n", name, "address", "add", address, "dev", "lo"], check=True)
        yield ["ip", "netns", "exec", name]
    finally:
        subprocess.run(["ip", "netns", "delete", name], check=True)


@pytest.fixture(scope="module")
def running(build, network):
    read = compose_config(**SETTINGS)
    assert read.returncode == 0, read.stderr
    # It prints a file that could be read again, in which a dollar is doubled.
    services = json.loads(read.stdout.replace("$$", "$"))["services"]
    tacit, caddy = (Container(build, services[name], network) for name in ("tacit", "caddy"))
    for name, value in services["caddy"]["sysctls"].items():
        subprocess.run([*network, "sysctl", "--write", f"{name}={value}"], check=True)
    tacit.start()
    caddy.start()
    try:
        tacit.wait_until(tacit.is_healthy)
        caddy.wait_until(lambda: list(caddy.root.glob(f"data/caddy/certificates/*/{NAME}/*.crt")))
        shutil.copy(caddy.root / "data/caddy/pki/authorities/local/root.crt", tacit.root / "ca.crt")
        (tacit.root / "ca.crt").chmod(0o644)
        yield tacit, caddy
    finally:
        for container in (tacit, caddy):
            container.process.kill()
            container.process.wait()


def from_outside(tacit, *command, **settings):
    run = tacit.run(*command, SSL_CERT_FILE="/ca.crt", **settings)
    return run.stdout + run.stderr


def fetch(tacit, url):
    script = f"from urllib.request import urlopen; print(urlopen('{url}').read().decode())"
    return json.loads(from_outside(tacit, "python3", "-c", script))


def test_compose_asks_for_the_name_and_nothing_else():
    assert "the name that players use" in compose_config().stderr
    assert compose_config(TACIT_DOMAIN=NAME).returncode == 0


def test_a_level_is_played_over_https_and_only_with_the_passphrase(running):
    smoke = ["tacit", "smoke", f"https://{NAME}"]
    assert from_outside(running[0], *smoke).count("ok  ") == 4
    assert "has a passphrase" in from_outside(running[0], *smoke, TACIT_PASSPHRASE="")


def test_http_leads_to_https_where_the_app_is_given_the_contact(running):
    config = fetch(running[0], f"http://{NAME}/config.json")
    assert config["contact"] == SETTINGS["TACIT_CONTACT"]
    assert config["socketUrl"] == f"wss://{NAME}/socket"


def test_neither_runs_as_root_and_each_owns_its_volume(running):
    for container in running:
        user = Path(f"/proc/{container.process.pid}").stat().st_uid
        assert user == (container.root / "data").stat().st_uid != 0


def test_limits_count_the_players_own_address(running):
    def guess(source, tries):
        return from_outside(running[0], "python3", "-c", GUESS, NAME, source, str(tries)).split()

    most = limits.WRONG_PASSPHRASES_PER_ADDRESS
    assert guess(PLAYERS[0], 2 * most + 1)[-1] == "too_many_tries"  # Even across two windows.
    assert guess(PLAYERS[1], 1) == ["wrong_passphrase"]


def test_sigterm_stops_it_cleanly_and_the_guides_backup_restores_it(running):
    def guides(start):
        guide = (ROOT / "docs/hosting/docker.md").read_text()
        return shlex.split(re.search(rf"^docker compose {start} tacit ([^<\n]+)", guide, re.M)[1])

    def push_key():
        return fetch(tacit, f"https://{NAME}/push.json")["key"]

    tacit, _ = running
    key, backup = push_key(), guides("exec(?= tacit tacit backup)")
    assert tacit.run(*backup).returncode == 0
    assert tacit.stop() == 0
    assert not tacit.is_healthy()

    shutil.rmtree(tacit.root / "data" / "tacit")
    copy = (tacit.root / backup[-1].lstrip("/")).read_bytes()
    subprocess.run(tacit.words(*guides("run --rm -T")), input=copy, check=True)
    tacit.start()
    tacit.wait_until(tacit.is_healthy)
    assert push_key() == key

"""`tacit serve` as a lasting server: behind a proxy, stopped, restarted and backed up."""

import json
import shutil
import sqlite3
import tomllib
from contextlib import closing
from ipaddress import ip_network
from urllib.error import HTTPError
from urllib.request import urlopen

import aiohttp
import pytest

from tacit import limits
from tacit.ports import Stored
from tacit_aws.wakes import now_ms
from tacit_local import log
from tacit_local.addresses import LOOPBACK, read_origin, source_address
from tacit_local.cli import main
from tacit_local.failure import Failure
from tacit_local.paths import ROOT
from tacit_local.sqlite_store import FILE_NAME, SqliteStore
from testkit.phone import gather
from testkit.server import Server
from testkit.world import World

PUBLIC = "https://play.example.org"


@pytest.fixture(scope="module")
def public(env):
    with Server("--public-url", "HTTPS://Play.Example.org:443/", env=env) as server:
        yield server


def test_the_config_and_the_policy_name_the_public_socket(public):
    with urlopen(f"{public.url}/config.json") as config:
        assert json.load(config) == {"socketUrl": "wss://play.example.org/socket"}
    policy = config.headers["Content-Security-Policy"]
    assert "connect-src 'self' wss://play.example.org;" in policy
    assert config.headers["Strict-Transport-Security"] == "max-age=31536000"


def test_only_the_public_origin_is_let_in(public, connect):
    assert connect(public, origin=PUBLIC).ask("clock")["type"] == "pong"
    for other in (public.url, "http://play.example.org", f"{PUBLIC}:444", f"{PUBLIC}.invalid"):
        with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
            connect(public, origin=other)


def guess(server, connect, forwarded, times=1):
    phone = connect(server, table="BCDFG", headers={"X-Forwarded-For": forwarded})
    return [phone.ask("join", name="Ana")["code"] for _ in range(times)][-1]


def use_up_guesses(server, connect, forwarded):
    """Twice over, since the window that counts them may end halfway."""
    for _ in range(2):
        last = guess(server, connect, forwarded, limits.WRONG_CODES_PER_ADDRESS + 1)
    assert last == "too_many_tries"


def test_limits_count_each_player_behind_the_proxy(public, connect):
    use_up_guesses(public, connect, "192.0.2.1")
    assert guess(public, connect, "192.0.2.2, 192.0.2.1") == "too_many_tries"
    assert guess(public, connect, "192.0.2.2") == "no_table"


@pytest.mark.parametrize("flags", [(), ("--public-url", PUBLIC, "--trusted-proxy", "127.0.0.9")])
def test_nobody_else_can_name_their_own_address(env, connect, flags):
    with Server(*flags, env=env) as server:
        use_up_guesses(server, connect, "192.0.2.1")
        assert guess(server, connect, "192.0.2.2") == "too_many_tries"


@pytest.mark.parametrize(
    ("peer", "lines", "counted"),
    [
        ("127.0.0.1", [], None),
        ("127.0.0.1", ["unknown"], None),
        ("::1", ["192.0.2.9", "192.0.2.8,192.0.2.1"], "192.0.2.1"),
        ("198.51.100.7", ["192.0.2.1"], "192.0.2.1"),
        ("203.0.113.7", ["192.0.2.1"], "203.0.113.7"),
        ("127.0.0.1", ["::ffff:192.0.2.1"], "192.0.2.1"),
        ("127.0.0.1", ["2001:DB8:0:1:2:3:4:5"], "2001:db8:0:1::/64"),
    ],
)
def test_the_address_is_the_last_that_a_trusted_proxy_wrote(peer, lines, counted):
    proxies = [*LOOPBACK, ip_network("198.51.100.0/24")]
    assert source_address(peer, proxies, ",".join(lines)) == counted


@pytest.mark.parametrize(
    ("typed", "origin"),
    [
        (" Play.Example.org\n", PUBLIC),
        ("https://play.example.org./", PUBLIC),
        ("play.example.org:8443", f"{PUBLIC}:8443"),
        ("http://play.example.org:80", "http://play.example.org"),
        ("https://spiel.bücher.example", "https://spiel.xn--bcher-kva.example"),
        ("https://[::1]:8443/", "https://[::1]:8443"),
    ],
)
def test_an_address_is_spelt_as_a_browser_spells_its_origin(typed, origin):
    assert str(read_origin(typed)) == origin


@pytest.mark.parametrize(
    ("typed", "why"),
    [
        *((typed, "is not an address") for typed in ("", "https://", "wss://a.example", "a b")),
        *((typed, "is not an address") for typed in ("a.example:x", "a.example;b", "*.example")),
        *((f"{PUBLIC}{more}", "more than a name") for more in ("/tacit", "/?a=1", "#a")),
        ("https://me:secret@play.example.org", "more than a name"),
    ],
)
def test_anything_else_is_refused_with_the_cause(typed, why):
    with pytest.raises(Failure, match=why):
        read_origin(typed)


@pytest.mark.parametrize(
    ("flags", "why"),
    [
        (["--host", "play.example.org"], "--public-url"),
        (["--host", "127.0.0.1:8000"], "--port"),
        (["--trusted-proxy", "caddy"], "not an IP address"),
        (["--lan", "--host", "127.0.0.2"], "not allowed with"),
    ],
)
def test_a_wrong_flag_is_explained(flags, why, capsys):
    with pytest.raises(SystemExit):
        main(["serve", *flags])
    assert why in capsys.readouterr().err.splitlines()[-1]


@pytest.mark.parametrize("words", [["--version"], ["serve", "--version"]])
def test_it_tells_its_version(words, capsys):
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    with pytest.raises(SystemExit, match="0"):
        main(words)
    assert capsys.readouterr().out == f"tacit {project['version']}\n"


def test_it_listens_on_the_host_that_it_is_given_and_health_fails_with_the_tables(env):
    with Server("--host", "127.0.0.2", env=env) as server:
        health = f"http://127.0.0.2:{server.port}/health"
        urlopen(health).close()
        with pytest.raises(OSError, match="refused"):
            urlopen(server.url)
        with closing(sqlite3.connect(server.data / FILE_NAME)) as database:
            database.execute("DROP TABLE tables")
        with pytest.raises(HTTPError, match="503"):
            urlopen(health)


def test_sigterm_closes_sockets_and_the_tables_and_the_log_outlive_it(env, connect):
    with Server(env=env) as server:
        ana = connect(server)
        ana.ask("create", game="tower", name="Ana")
        server.process.terminate()
        assert (ana.receive(), ana.raw.close_code) == (None, aiohttp.WSCloseCode.GOING_AWAY)
        assert server.process.wait() == 0
        assert {path.name for path in server.data.iterdir()} == {FILE_NAME, log.LOG_NAME}
        server.stop()
        server.start()
        assert connect(server, token=ana.token, table=ana.table).ask("join")["type"] == "done"
        server.stop()
        told = [json.loads(line)["message"] for line in server.log.splitlines()]
    assert told[:5] == ["started", "create", "disconnect", "stopped", "started"]


def test_a_wake_that_an_earlier_run_set_still_comes_with_no_phone_to_ask(env, tmp_path):
    with closing(SqliteStore(tmp_path / FILE_NAME)) as store:
        store.save("BBBBB", Stored(1, '{"format": 2}', now_ms() + 60_000))
        earlier = World(store=store)
        earlier.now = now_ms() - 5000
        gather(earlier, 1, "nmbr9", bots=1)[0].ask("start")
    with Server(data=tmp_path, env=env) as server:
        server.wait_for_log("wake")
    assert '"result":"done"' in server.log


def test_the_log_is_kept_to_a_bounded_size(tmp_path, monkeypatch):
    monkeypatch.setattr(log, "_FILE_BYTES", 100)
    with log.logging_to(tmp_path):
        for number in range(100):
            log.write(f"line {number} is 100% there")
    assert [path.stat().st_size <= 100 for path in tmp_path.iterdir()] == [True] * 4
    assert (tmp_path / log.LOG_NAME).read_text().endswith("line 99 is 100% there\n")


def test_a_backup_of_a_running_server_opens_as_another(public, env, connect, tmp_path):
    ana = connect(public)
    ana.ask("create", game="tower", name="Ana")
    copy = tmp_path / "Ana's copy"
    assert main(["backup", "--data", str(public.data), str(copy)]) == 0
    assert copy.stat().st_mode & 0o077 == 0
    shutil.move(copy, tmp_path / FILE_NAME)
    with Server(data=tmp_path, env=env) as restored:
        back = connect(restored, token=ana.token, table=ana.table)
        back.ask("join")
        assert back.update["seats"] == [{"name": "Ana"}]


def test_a_backup_that_cannot_be_made_says_why_and_changes_nothing(public, tmp_path, capsys):
    def refusal(data, file):
        assert main(["backup", "--data", str(data), str(tmp_path / file)]) == 1
        return capsys.readouterr().err

    assert "Give the --data" in refusal(tmp_path, "copy")
    (tmp_path / FILE_NAME).write_text("something else")
    assert "not a database" in refusal(tmp_path, "copy")
    assert "already exists" in refusal(public.data, FILE_NAME)
    assert "No such file or directory" in refusal(public.data, "missing/copy")
    assert [path.read_text() for path in tmp_path.iterdir()] == ["something else"]

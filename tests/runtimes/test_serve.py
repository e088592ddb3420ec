"""`tacit serve` over real sockets, on both of its runtimes."""

import gzip
import json
import subprocess
import sys
import time
from urllib.error import HTTPError
from urllib.request import Request, urlopen

import aiohttp
import pytest
from aws_lambda_powertools.utilities.data_classes import APIGatewayWebSocketEvent

from tacit.games.thinking import Solo, solve
from tacit_local import lan
from tacit_local.aws.events import Caller
from tacit_local.aws.template import template
from tacit_local.cli import main
from testkit.server import Server
from testkit.waiting import wait_until
from tests.support.links import FILES, PAGES
from tests.support.sets import quick_for

PASSPHRASE = {"TACIT_PASSPHRASE": "Zoë's blue door"}


@pytest.fixture(scope="module", params=quick_for("sqlite", among=["sqlite", "aws"]))
def server(request, env):
    with Server(*["--aws"] if request.param == "aws" else [], env=env) as server:
        yield server


@pytest.fixture(scope="module")
def club(server, env):
    with Server(*server.flags, "--contact", " club@tacit.invalid ", env=env | PASSPHRASE) as club:
        yield club


def deal(server, connect):
    """Two phones, lowest card first, once the count-in is over."""
    ana = connect(server)
    ana.ask("create", game="the-mind", name="Anastasia", answers=True)
    ben = connect(server, table=ana.table)
    ben.ask("join", name="Benedikt", answers=True)
    ana.ask("start")
    for phone in (ana, ben):
        phone.wait(lambda phone=phone: phone.view)
        phone.move("ready")
    ana.wait(lambda: ana.view["hand"])
    ana.wait_for_clock(ana.view["go_at"])
    return sorted((ana, ben), key=lambda phone: phone.view["hand"])


def test_the_timer_excuses_a_silent_holder_and_the_log_keeps_no_secret(server, connect):
    low, high = deal(server, connect)
    high.move("play", high.view["hand"][0])
    high.wait(lambda: high.view["level"] == 2)
    assert (high.view["lives"], high.view["face_up"][0][2]) == (2, "excused")

    server.wait_for_log("wake")
    lines = [json.loads(line) for line in server.log.splitlines()]
    moves = [line for line in lines if line.get("message") == "move"]
    assert moves[-1]["table"] == high.table
    assert any("GamesStarted" in line for line in lines)
    assert moves[-1]["Moves"] == 1
    metrics = [line["GamesStarted"] for line in lines if {"_aws", "GamesStarted"} <= set(line)]
    assert metrics == ([[1]] if "--aws" in server.flags else [])
    for secret in (low.token, high.token, "Anastasia", "Benedikt", "hand", "play"):
        assert secret not in server.log


def test_a_bad_message_leaves_the_socket_open(server, connect):
    phone = connect(server)
    for text in ("{", '{"type": "$connect"}', '{"type": []}', "x" * 32 * 1024):
        phone.send_raw(text)
        assert phone.receive()["type"] == "refused"
    assert phone.ask("clock")["type"] == "pong"


@pytest.mark.parametrize(
    ("data", "code"), [(b"\x00", 1003), ("x" * 40_000, 1009)], ids=["binary", "big"]
)
def test_frames_that_api_gateway_would_not_take_close_the_socket(server, connect, data, code):
    phone = connect(server)
    phone.send_raw(data)
    assert (phone.receive(), phone.raw.close_code) == (None, code)


def test_a_closed_socket_shows_its_player_away(server, connect):
    ana = connect(server)
    ana.ask("create", game="tower", name="Ana")
    ben = connect(server, table=ana.table)
    ben.ask("join", name="Ben")
    ana.close()
    ben.wait(lambda: ben.update["host"] == 1)
    assert ben.update["seats"][0] == {"name": "Ana", "away": True}


def test_only_the_apps_own_origin_may_open_a_socket(server, connect):
    assert connect(server, origin=server.url).ask("clock")["type"] == "pong"
    with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
        connect(server, origin="https://elsewhere.example")


@pytest.mark.parametrize("path", ["/t/BCDFG", "/assets/a-1.js"])
def test_text_is_compressed_for_a_browser_that_asks(server, path):
    asking = Request(server.url + path, headers={"Accept-Encoding": "gzip"})
    with urlopen(server.url + path) as plain, urlopen(asking) as packed:
        assert gzip.decompress(packed.read()) == plain.read()
        assert packed.headers["Vary"] == "Accept-Encoding"


def test_it_serves_the_app_and_nothing_else(server):
    with urlopen(f"{server.url}/t/BCDFG") as page:
        assert (page.read(), page.headers["Cache-Control"]) == (b"the page", "no-cache")
        assert f"ws://127.0.0.1:{server.port};" in page.headers["Content-Security-Policy"]
    with urlopen(f"{server.url}/assets/a-1.js") as script:
        assert "immutable" in script.headers["Cache-Control"]
    with urlopen(f"{server.url}/config.json") as config:
        assert json.load(config) == {"socketUrl": server.socket_url}
    for request in (
        f"{server.url}/assets/gone.js",
        f"{server.url}/%2e%2e/private.txt",
        Request(f"{server.url}/@connections/abc", b"{}"),
    ):
        with pytest.raises(HTTPError, match=r"40[45]"):
            urlopen(request)


def test_a_link_gives_the_page_whatever_punctuation_follows_it(server):
    for path in PAGES:
        with urlopen(server.url + path) as page:
            assert page.read() == b"the page", path
    for path in FILES:
        with pytest.raises(HTTPError, match="404"):
            urlopen(server.url + path)


def test_the_policy_is_the_templates(server):
    with urlopen(server.url) as page:
        deployed = template().content_security_policy(f"ws://127.0.0.1:{server.port}")
        assert page.headers["Content-Security-Policy"] == deployed


def test_a_passphrase_is_needed_to_open_a_table_and_not_to_join_it(club, connect):
    ana = connect(club)
    assert ana.ask("create", game="tower", name="Ana")["code"] == "passphrase_needed"
    ana.ask("create", game="tower", name="Ana", passphrase="zoes blue door")
    assert connect(club, table=ana.table).ask("join", name="Ben")["type"] == "done"
    club.wait_for_log("join")
    assert "door" not in club.log + club.banner


def test_the_app_is_told_the_operators_contact(club):
    with urlopen(f"{club.url}/config.json") as config:
        assert json.load(config) == {"socketUrl": club.socket_url, "contact": "club@tacit.invalid"}


@pytest.mark.slow
def test_smoke_takes_the_passphrase_from_the_environment(club, monkeypatch, capsys):
    assert main(["smoke", club.url]) == 1
    assert "TACIT_PASSPHRASE" in capsys.readouterr().err
    monkeypatch.setenv(*next(iter(PASSPHRASE.items())))
    assert main(["smoke", club.url]) == 0


def test_a_bot_thinks_and_moves(server, connect):
    ana = connect(server)
    ana.ask("create", game="nmbr9", name="Ana", one_phone=True, bots=1, strength="hard")
    ana.wait(lambda: ana.view["boards"][1].get("tiles"))
    assert len(ana.view["boards"][1]["tiles"]) == 1


@pytest.mark.slow
def test_a_par_is_worked_out_by_wakes(server, connect):
    ana = connect(server)

    def worked_out():
        par = ana.ask("get_par", game="nmbr9", deck="2020-02-29")
        assert par["type"] == "par"
        return "score" in par and par

    par = wait_until(worked_out, pause=lambda: time.sleep(0.2))  # Within the limit on commands.
    solo = Solo("nmbr9", "2020-02-29")
    while solo.score is None:
        solo.play(solve(solo.puzzle()))
    assert par["score"] == solo.score


def test_it_says_that_it_is_healthy(server):
    with urlopen(f"{server.url}/health") as health:
        assert json.load(health) == {"status": "ok"}


@pytest.mark.slow
def test_a_game_resumes_after_sigkill_mid_level(env, connect):
    with Server(env=env) as server:
        low, high = deal(server, connect)
        card, hand = low.view["hand"][0], high.view["hand"]
        low.move("play", card)
        server.kill()
        server.start()

        low, high = phones = [connect(server, token=p.token, table=p.table) for p in (low, high)]
        for phone in phones:
            phone.ask("join")
        assert (high.view["hand"], high.view["pile"][0][1]) == (hand, card)
        for phone in phones:
            phone.wait(lambda phone=phone: "pause" in phone.view)
            phone.move("ready")
        high.wait_for_clock(high.view["go_at"])
        high.move("play", hand[0])
        assert (high.view["level"], high.view["lives"]) == (2, 2)


def test_lan_prints_a_qr_code_and_invitations_carry_its_address(env):
    with Server("--lan", env=env) as server, urlopen(f"{server.url}/config.json") as config:
        invited = json.load(config).get("appUrl")
    if addresses := lan.lan_addresses():
        assert invited == f"http://{addresses[0]}:{server.port}"
        assert invited in server.banner
        assert "█" in server.banner
    else:
        assert invited is None
        assert "no network" in server.banner


@pytest.mark.slow
def test_the_plain_server_needs_nothing_of_the_extra(env, connect, tmp_path):
    for name in ("aws_lambda_powertools", "boto3", "botocore", "flask", "moto", "yaml"):
        (tmp_path / f"{name}.py").write_text("raise ImportError")
    with Server(env=env | {"PYTHONPATH": str(tmp_path)}) as server:
        low, high = deal(server, connect)
        high.move("play", high.view["hand"][0])
        low.wait(lambda: low.view["level"] == 2)
    assert server.process.returncode == 0


def test_a_port_in_use_and_a_damaged_file_are_explained(server, env, tmp_path):
    def serve(*flags):
        command = [sys.executable, "-m", "tacit_local", "serve", "--data", tmp_path, *flags]
        ended = subprocess.run(command, env=env, capture_output=True, text=True, timeout=60)
        assert (ended.returncode, ended.stderr.count("\n")) == (1, 1)
        return ended.stderr

    assert "Choose another --port" in serve("--port", str(server.port))
    (tmp_path / "tables.sqlite3").write_text("something else")
    assert "not a database" in serve("--port", "0")
    assert (tmp_path / "tables.sqlite3").read_text() == "something else"


def test_local_events_have_the_shape_that_powertools_expects_of_api_gateway():
    event = APIGatewayWebSocketEvent(Caller("c1", "192.0.2.1", 5).message("$default", "{}", 7))
    request = event.request_context
    assert (request.connection_id, request.identity.source_ip) == ("c1", "192.0.2.1")
    assert (request.connected_at, request.request_time_epoch, event.json_body) == (5, 7, {})
    assert (request.route_key, request.event_type) == ("$default", "MESSAGE")

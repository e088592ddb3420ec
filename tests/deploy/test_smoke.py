import os
import socket
from functools import partial
from http.server import HTTPServer, SimpleHTTPRequestHandler
from threading import Thread
from urllib.request import urlopen

import pytest

from tacit_aws.ceiling.guard import Status
from tacit_local.aws.template import template
from tacit_local.cli import main
from testkit.server import Server


@pytest.fixture
def app(tmp_path):
    (tmp_path / "index.html").write_text("<!doctype html><title>Tacit</title>")
    return tmp_path


def serve(app, **settings):
    return Server(env=os.environ | {"TACIT_APP_DIR": str(app)} | settings)


@pytest.mark.slow
def test_smoke_plays_on_a_local_server(app, capsys):
    with serve(app) as server:
        assert main(["smoke", f"{server.url}/t/BCDFG"]) == 0
        server.wait_for_log("wake")
    assert capsys.readouterr().out.count("ok  ") == 4


def test_smoke_fails_when_the_socket_turns_its_own_page_away(app, capsys):
    with serve(app, APP_ORIGIN="https://app.invalid") as server:
        assert main(["smoke", server.url]) == 1
    assert "403" in capsys.readouterr().err


def smoke_files(app):
    with HTTPServer(("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=app)) as site:
        Thread(target=site.serve_forever, daemon=True).start()
        status = main(["smoke", f"http://127.0.0.1:{site.server_port}"])
        site.shutdown()
    return status


def test_smoke_says_when_a_site_is_not_tacit(app, capsys):
    assert smoke_files(app) == 1
    assert "config.json names no socketUrl" in capsys.readouterr().err


def test_smoke_says_when_nothing_listens(capsys):
    with socket.socket() as unheard:
        unheard.bind(("127.0.0.1", 0))
        assert main(["smoke", f"http://127.0.0.1:{unheard.getsockname()[1]}"]) == 1
    assert "Cannot talk to" in capsys.readouterr().err


@pytest.mark.parametrize("url", ["", "localhost", "ws://127.0.0.1/socket", "http://[", "http://:x"])
def test_smoke_says_when_an_address_is_not_one(url, capsys):
    assert main(["smoke", url]) == 1
    assert "is not the app's address" in capsys.readouterr().err


def test_a_local_server_sends_the_security_headers_that_cloudfront_does(app):
    policy = template().properties("SecurityHeaders")["ResponseHeadersPolicyConfig"]
    deployed = policy["SecurityHeadersConfig"]
    with serve(app) as server, urlopen(server.url) as page:
        csp = template().content_security_policy(f"ws://127.0.0.1:{server.port}")
    assert page.headers["Content-Security-Policy"] == csp
    assert page.headers["X-Frame-Options"] == deployed["FrameOptions"]["FrameOption"]
    assert page.headers["Referrer-Policy"] == deployed["ReferrerPolicy"]["ReferrerPolicy"]
    assert page.headers["X-Content-Type-Options"] == "nosniff"
    assert "ContentTypeOptions" in deployed


def test_smoke_says_when_the_server_is_resting(app, capsys):
    (app / "config.json").write_text('{"socketUrl": "ws://127.0.0.1/socket"}')
    (app / "status.json").write_text(Status(resting=True).model_dump_json())
    assert smoke_files(app) == 1
    assert "make reopen" in capsys.readouterr().err

import os
import uuid
from contextlib import ExitStack

import boto3
import pytest

from tacit_local.aws.moto_stack import create_stack, moto_server
from tacit_local.aws.template import template
from tests.support.sockets import Socket


@pytest.fixture(scope="module")
def moto():
    with moto_server():
        yield boto3.Session()


@pytest.fixture
def stack(moto):
    """A fresh table and queue, as the template defines them."""
    return create_stack(template(), moto, f"tacit-{uuid.uuid4()}")


@pytest.fixture(scope="module")
def dynamodb(moto):
    return moto.client("dynamodb")


@pytest.fixture(scope="module")
def env(tmp_path_factory):
    app = tmp_path_factory.mktemp("site") / "app"
    (app / "assets").mkdir(parents=True)
    (app / "index.html").write_text("the page")
    (app / "assets" / "a-1.js").write_text("the script")
    (app.parent / "private.txt").write_text("not the app")
    return os.environ | {"TACIT_APP_DIR": str(app)}


@pytest.fixture
def connect():
    with ExitStack() as sockets:
        yield lambda server, **given: sockets.enter_context(Socket(server.socket_url, **given))

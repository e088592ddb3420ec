import json
import uuid

import boto3
import pytest

from scripts.upload import read_app, upload
from tacit_local.aws.moto_stack import moto_server
from tacit_local.failure import Failure

SOCKET = "wss://socket.invalid/live"
FOREVER = "public, max-age=31536000, immutable"
SERVED = {
    "sw.js": ("text/javascript; charset=utf-8", "no-cache"),
    "index.html": ("text/html; charset=utf-8", "no-cache"),
    "manifest.webmanifest": ("application/manifest+json", "no-cache"),
    "icons/192.png": ("image/png", "no-cache"),
    "assets/app-1.js": ("text/javascript; charset=utf-8", FOREVER),
    "assets/app-1.css": ("text/css; charset=utf-8", FOREVER),
    "engine/1/pyodide.asm.wasm": ("application/wasm", FOREVER),
    "engine/1/core.zip": ("application/zip", FOREVER),
}
APP = {name: name.encode() for name in SERVED}
NEXT_APP = APP | {"index.html": b"new page", "sw.js": b"new worker", "assets/app-2.js": b"new"}
del NEXT_APP["assets/app-1.js"]


class Bucket:
    def __init__(self):
        self.name = f"app-{uuid.uuid4()}"
        self.s3 = boto3.Session().client("s3")
        self.s3.create_bucket(Bucket=self.name)
        self.history = []
        self.fails_on = None
        self.s3.meta.events.register("provide-client-params.s3.PutObject", self._began)
        self.s3.meta.events.register("after-call.s3.PutObject", self._ended)

    def upload(self, app):
        self.history.clear()
        return upload(self.s3, self.name, app, {"socketUrl": SOCKET})

    def get(self, name):
        return self.s3.get_object(Bucket=self.name, Key=name)

    def read(self, name):
        return self.get(name)["Body"].read()

    def _began(self, params, context, **_):
        if params["Key"] == self.fails_on:
            raise ConnectionError("the line dropped")
        context["name"] = params["Key"]
        self.history.append(("began", params["Key"]))

    def _ended(self, context, **_):
        self.history.append(("ended", context["name"]))


@pytest.fixture(scope="module")
def moto():
    with moto_server():
        yield


@pytest.fixture
def bucket(moto):
    return Bucket()


def test_each_file_has_its_type_and_only_hashed_ones_are_cached(bucket):
    bucket.upload(APP)
    for name, headers in (SERVED | {"config.json": ("application/json", "no-cache")}).items():
        stored = bucket.get(name)
        assert (stored["ContentType"], stored["CacheControl"]) == headers, name
    assert {name: bucket.read(name) for name in APP} == APP


def test_config_names_the_stacks_socket_whatever_the_build_left(bucket):
    bucket.upload(APP | {"config.json": b'{"socketUrl": "ws://127.0.0.1:8000/socket"}'})
    assert json.loads(bucket.read("config.json")) == {"socketUrl": SOCKET}


def test_a_file_begins_only_when_all_that_it_can_name_has_arrived(bucket):
    bucket.upload(APP)
    assert bucket.history[-4:] == [
        ("began", "index.html"),
        ("ended", "index.html"),
        ("began", "sw.js"),
        ("ended", "sw.js"),
    ]
    hashed = {name for name, (_, cache) in SERVED.items() if cache == FOREVER}
    assert {name for _, name in bucket.history[: 2 * len(hashed)]} == hashed


def test_a_new_release_keeps_old_hashed_files_and_sends_none_twice(bucket):
    bucket.upload(APP)
    bucket.upload(NEXT_APP)
    assert bucket.read("assets/app-1.js") == APP["assets/app-1.js"]
    assert bucket.read("index.html") == b"new page"
    sent = {name for _, name in bucket.history}
    assert {name for name in sent if name.startswith(("assets", "engine"))} == {"assets/app-2.js"}


def test_an_upload_that_breaks_off_leaves_the_old_release_whole(bucket):
    bucket.upload(APP)
    bucket.fails_on = "assets/app-2.js"
    with pytest.raises(ConnectionError):
        bucket.upload(NEXT_APP)
    assert {name: bucket.read(name) for name in APP} == APP


def test_an_app_that_is_not_built_is_refused(tmp_path):
    with pytest.raises(Failure, match="make setup"):
        read_app(tmp_path)

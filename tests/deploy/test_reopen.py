"""A stack that the guard has opened is not checked, or called open, before it is."""

from threading import Thread
from types import SimpleNamespace

import pytest
from websockets.sync.server import serve

from scripts import reopen
from tacit_local.failure import Failure


class Opening:
    """A stack whose site, then whose socket, stays closed for so many tries."""

    def __init__(self, site, socket):
        self.site, self.socket, self.url = site, socket, None
        self.session = SimpleNamespace(client=lambda _: self)

    def resource(self, name):
        return name

    def outputs(self):
        return {"SocketUrl": self.url}

    def get_distribution(self, **_):
        status, self.site = "InProgress" if self.site else "Deployed", max(self.site - 1, 0)
        return {"Distribution": {"Status": status}}

    def throttle(self, connection, _):
        if not self.socket:
            return None
        self.socket -= 1
        return connection.respond(429, "")

    def wait(self):
        with serve(lambda _: None, "127.0.0.1", 0, process_request=self.throttle) as server:
            Thread(target=server.serve_forever, daemon=True).start()
            self.url = f"ws://127.0.0.1:{server.socket.getsockname()[1]}"
            reopen.wait_until_open(self)


@pytest.fixture(autouse=True)
def quickly(monkeypatch):
    monkeypatch.setattr(reopen, "POLL_S", 0)
    monkeypatch.setattr(reopen, "POLLS", 10)


@pytest.mark.parametrize(("site", "socket"), [(3, 0), (0, 3), (3, 3)])
def test_it_waits_for_the_edges_and_the_throttle(site, socket):
    stack = Opening(site, socket)
    stack.wait()
    assert (stack.site, stack.socket) == (0, 0)


def test_it_gives_up_with_the_cause():
    with pytest.raises(Failure, match="still closed"):
        Opening(0, 11).wait()

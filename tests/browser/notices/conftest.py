"""A browser that shows notifications, and a server that pushes to a service on loopback."""

from contextlib import ExitStack

import pytest

from scripts.find_browser import find_chromium
from testkit.push_service import push_service
from tests.browser.phone import BROWSER_ARGS
from tests.browser.push import give_push
from tests.support.pushing import PushingServer
from tests.support.sockets import Socket


@pytest.fixture(scope="module")
def browser(browser):
    """The lean one shows no notifications."""
    whole = browser.browser_type.launch(executable_path=find_chromium(), args=BROWSER_ARGS)
    yield whole
    whole.close()


@pytest.fixture(scope="module")
def service(tmp_path_factory):
    with push_service(tmp_path_factory.mktemp("push")) as running:
        yield running


@pytest.fixture(scope="module")
def server(service):
    with PushingServer(service) as running:
        yield running


@pytest.fixture
def table(server):
    """Opens a table, whose host Ana is a script."""
    with ExitStack() as sockets:

        def make(pace="days"):
            ana = sockets.enter_context(Socket(server.socket_url))
            ana.ask("create", game="nmbr9", name="Ana", pace=pace)
            return ana

        yield make


@pytest.fixture
def pushable(phone, service):
    def make(permissions=("notifications",), **options):
        ben = phone("Ben", service_workers="allow", permissions=permissions, **options)
        return give_push(ben, service)

    return make

import shutil

import pytest

from testkit.handset import ENGINE_WITHIN_MS, switch_on, wait_for_engine
from testkit.server import Server
from tests.browser.phone import Phone, chromium
from tests.support.seeded import SeededServer


# Playwright keeps an event loop running on this thread, so it must end with these tests.
@pytest.fixture(scope="package")
def browser():
    with chromium() as running:
        yield running


@pytest.fixture(scope="package")
def server():
    with SeededServer() as running:
        yield running


@pytest.fixture
def phone(browser, server):
    """Makes phones: `phone("Ana")`. Any uncaught error or CSP breach on one fails the test."""
    made = []

    def make(name="Ana", url=None, **options):
        made.append(Phone.new(browser, url or server.url, name, **options))
        return made[-1]

    yield make
    for each in made:
        each.context.close()
    assert [error for each in made for error in each.errors] == []


@pytest.fixture(scope="package")
def installed(browser, tmp_path_factory):
    profile = tmp_path_factory.mktemp("installed")
    with Server() as server, switch_on(browser.browser_type, profile) as context:
        context.add_init_script("navigator.standalone = true")
        wait_for_engine(Phone(context, server.url, "Ana").open().page)
    return profile, server.url


@pytest.fixture
def restart(browser, installed, tmp_path):
    """Starts a browser on this test's copy of the installed profile."""
    profile, url = shutil.copytree(installed[0], tmp_path / "copy", symlinks=True), installed[1]
    phones = []

    def start():
        phones.append(Phone(switch_on(browser.browser_type, profile), url, "Ana"))
        phones[-1].context.set_default_timeout(ENGINE_WITHIN_MS)
        phones[-1].page.emulate_media(reduced_motion="reduce")
        return phones[-1]

    yield start
    phones[-1].context.close()
    assert [error for phone in phones for error in phone.errors] == []

import pytest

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

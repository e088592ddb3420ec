"""The About page: the version, the operator, and what is stored."""

import tomllib
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tacit_local import log
from tests.browser.languages import LANGUAGES, language_faults
from tests.browser.legible import check_enlarged
from tests.browser.phone import SIZES
from tests.support.seeded import SeededServer

PROJECT = tomllib.loads((Path(__file__).parents[2] / "pyproject.toml").read_text())["project"]
CONTACT = "<b>Room 4</b>: tacit@example.org, or https://example.org/tacit."
OPERATOR, OWN = "Who runs this server", "own machine"


def test_it_gives_the_version_and_what_an_own_server_keeps(phone):
    ana = phone().open()
    ana.tap("Settings", "About")
    log_mb = log._FILE_BYTES * (1 + log._OLDER_FILES) // 1_000_000
    for words in (f"version {PROJECT['version']}", "unofficial", OWN, f"last {log_mb} MB"):
        ana.sees(words)
    ana.sees("closes 24 hours after its last change, and within 7 days")
    expect(ana.text(OPERATOR)).to_be_hidden()
    assert ana.context.cookies() == []
    ana.tap("Home")
    ana.sees_home()


def test_on_aws_it_names_the_region(phone, server):
    ana, config = phone(), {"socketUrl": server.socket_url, "awsRegion": "eu-north-1"}
    ana.page.route("**/config.json", lambda route: route.fulfill(json=config))
    ana.open("/about").sees("eu-north-1")
    ana.sees("It is kept for 14 days.")
    expect(ana.text(OWN)).to_be_hidden()


@pytest.mark.slow
def test_the_contact_stays_text_with_links_and_the_page_fits_everywhere(phone):
    with SeededServer("--contact", CONTACT) as server:
        ana = phone(url=server.url).open("/about")
        ana.sees(CONTACT)
        links = ana.page.get_by_role("link").evaluate_all("(all) => all.map(({ href }) => href)")
        assert links == ["mailto:tacit@example.org", "https://example.org/tacit"]
        ana.check_screen(SIZES)
        ana.resize("small")
        assert not language_faults(ana, LANGUAGES)
        check_enlarged(ana)


@pytest.mark.slow
def test_with_no_server_it_opens_and_does_not_guess_where_that_is(restart):
    ana = restart().open("/about")
    ana.sees("It cannot be reached just now")
    ana.sees(f"version {PROJECT['version']}")
    expect(ana.text(OWN)).to_be_hidden()

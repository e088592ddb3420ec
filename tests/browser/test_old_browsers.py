"""Televisions: today's Chromium, with what theirs lack taken away."""

import pytest
from playwright.sync_api import expect

from tests.browser import tower
from tests.browser.phone import gather

AS_108 = """for (const name of ["toSorted", "toSpliced", "toReversed", "with"])
    delete Array.prototype[name];"""
AS_94 = f"{AS_108} delete AbortSignal.timeout;"
FETCHED = "performance.getEntriesByType('resource').some(({ name }) => name.includes('polyfills'))"
SAMSUNG = "Mozilla/5.0 (SMART-TV; LINUX; Tizen 7.0) 94.0.4606.31/7.0 TV Safari/537.36"
WIDE = {"width": 1920, "height": 1080}


@pytest.mark.slow
def test_chromium_108_plays_with_polyfills_that_a_newer_browser_does_not_load(phone):
    old, new = phone("Ana"), phone("Ben")
    old.page.add_init_script(AS_108)
    gather(tower.GAME, old, new)
    assert tower.take_turn(old)
    assert [each.page.evaluate(FETCHED) for each in (old, new)] == [True, False]
    assert old.page.evaluate("[1, 2, 3].with(0, 4).toSpliced(1, 1).toReversed()") == [3, 4]


@pytest.mark.parametrize(
    ("path", "browser_is", "said"),
    [
        ("/tv", {"locale": "en"}, "phones alone, with no television"),
        ("/", {"locale": "de", "user_agent": SAMSUNG}, "ohne Fernseher"),
        ("/t/BCDFG", {"locale": "es-MX", "viewport": WIDE}, "sin televisor"),
        ("/TV/", {"locale": "fr"}, "sans télévision"),
    ],
)
def test_an_older_television_is_told_what_will_work(phone, path, browser_is, said):
    television = phone(**browser_is)
    television.page.add_init_script(AS_94)
    television.open(path).sees(said)
    television.sees(f"{television.url}/tv")
    television.resize("small")
    assert not television.misfits()


def test_an_old_phone_is_told_nothing_of_televisions(phone):
    old = phone()
    old.page.add_init_script(AS_94)
    old.open().sees("This browser is too old")
    expect(old.page.get_by_text("no television")).to_be_hidden()

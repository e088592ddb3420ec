"""Play with no signal is offered wherever the server is out of reach."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser import tower
from tests.browser.legible import check_enlarged
from tests.browser.pack import OFFER
from tests.browser.phone import gather
from tests.browser.test_offline import PUT
from tests.browser.test_outages import rest, with_door
from tests.compatibility.add_offline_saves import SAVES
from tests.support.seeded import SeededServer

GAME = "the-mind"


def test_it_is_offered_as_soon_as_the_browser_is_offline_and_only_for_its_game(phone):
    ana = phone()
    for game, offers in (tower.GAME, 0), (GAME, 1):
        ana.set_up(game)
        assert not ana.button(OFFER).count()
        ana.context.set_offline(True)
        ana.until("() => !navigator.onLine")
        expect(ana.button(OFFER)).to_have_count(offers)
        ana.context.set_offline(False)


@pytest.mark.slow
def test_it_is_offered_wherever_the_server_does_not_answer(phone):
    with SeededServer() as server:
        ana, ben, cleo = (phone(name, server.url, service_workers="allow") for name in "ABC")
        gather(GAME, ana, ben)
        cleo.host(GAME)
        for each in ana, ben, cleo:
            each.until("() => navigator.serviceWorker.controller")
    for each in ana, cleo:
        expect(each.button(OFFER)).to_be_visible()
        each.check_screen(language="de")
    banner, board = (ana.page.locator(part).bounding_box() for part in (".banner", ".screen"))
    assert banner["y"] + banner["height"] <= board["y"]

    for path in f"/t/{ben.code}", "/t/ZZZZZ":
        ben.open(path).tap(OFFER)
        ben.sees("One of you deals")
    for way, start in ("A phone each", "Open a table"), ("With bots", "Start"):
        ben.set_up(GAME)
        ben.choose(way)
        ben.tap(start)
        expect(ben.button(OFFER)).to_be_visible()
    ben.check_screen(language="de")
    check_enlarged(ben)


def test_it_is_offered_for_a_saved_game_that_has_no_engine(phone):
    ana = phone()
    ana.open().sees("The daily deck")
    save = json.loads((SAVES / f"{GAME}-format-1.json").read_text())["save"]
    ana.page.evaluate(PUT, [save])
    ana.open(f"/local/{save['code']}").sees("A download is needed")
    ana.tap(OFFER)
    ana.sees("One of you deals")


def test_it_is_offered_while_the_server_rests(phone):
    ana = with_door(phone).open()
    rest(ana)
    ana.set_up(GAME)
    ana.tap("Open a table")
    ana.sees("The server is resting")
    ana.tap(OFFER)
    ana.sees("One of you deals")

"""An update that arrives after a newer one is still told, in every game."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser import mind, nmbr9
from tests.browser.games import screen_of
from tests.browser.line import Line
from tests.browser.phone import catch_up, gather
from tests.support.games import TURN_GAMES, seats_for


def release_newest_first(line, version):
    line.wait_for_update(version)
    line.release(line.held[::-1])


@pytest.mark.slow
def test_a_lost_life_and_the_cards_before_it_are_told_in_order(server, phone):
    ana, _ = mind.table_with(server, phone, [20, 30, 40, 90], [25, 95], level=5)
    line = Line(ben := phone("Watcher"))
    ben.join(ana.code)
    catch_up([ana, ben])
    line.hold("update")
    mind.play(ana, 20)
    mind.play(ana, 30)
    ana.sees("A life lost")
    version = ana.version
    ben.about(ben.name, "Sit out")
    release_newest_first(line, version + 1)
    expect(ben.page.locator(".toast")).to_contain_text(
        "A moment ago: \u2068Ana\u2069 played 20. \u2068Ana\u2069 played 30. A life lost."
    )


@pytest.mark.slow
@pytest.mark.parametrize("game", TURN_GAMES)
def test_a_turn_is_told(phone, game):
    ana, line = phone("Ana"), Line(ben := phone("Ben"))
    code = ana.host(game)
    ana.tap(*["Add a bot"] * (seats_for(game, 3) - 1), "Start")
    ana.wait_until_live()
    ben.join(code)
    ben.wait_until_live(ana.version)
    line.hold("update")
    while not screen_of(game).take_turn(ana):
        ana.wait_until_live(ana.version + 1)
    version = ana.version
    ben.about(ben.name, "Sit out")
    release_newest_first(line, version + 1)
    expect(ben.page.locator(".toast")).to_contain_text(
        re.compile("^A moment ago: .*Ana\u2069 \\w+")
    )


def test_a_move_that_the_game_has_overtaken_is_refused_in_words(phone):
    ana, line = phone("Ana"), Line(ben := phone("Ben"))
    gather(nmbr9.GAME, ana, ben)
    line.hold("update")
    ana.leave("End game", "End it")
    ana.sees("Table code")
    ben.press(nmbr9.READY)
    ben.sees("That game is not being played")

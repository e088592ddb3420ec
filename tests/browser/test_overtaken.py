"""An update that arrives after a newer one is still told, in every game."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser import mind, nmbr9
from tests.browser.games import screen_of
from tests.browser.phone import catch_up, gather
from tests.support.games import TURN_GAMES, seats_for

# While `held` is a list, updates go into it. `release` lets them through, newest first.
HOLD_UPDATES = """
const { set } = Object.getOwnPropertyDescriptor(WebSocket.prototype, "onmessage");
Object.defineProperty(WebSocket.prototype, "onmessage", { set(listener) {
    window.release = () => held.splice(0).reverse().forEach(listener);
    set.call(this, (event) => {
        if (window.held && JSON.parse(event.data).type === "update") held.push(event);
        else listener(event);
    });
} })"""


def late_phone(phone, name):
    made = phone(name)
    made.page.add_init_script(HOLD_UPDATES)
    return made


def release(late, version):
    late.until("(v) => held.some(({ data }) => JSON.parse(data).version >= v)", version)
    late.page.evaluate("release()")
    late.wait_until_live(version)


def test_a_lost_life_and_the_cards_before_it_are_told_in_order(server, phone):
    ana, _ = mind.table_with(server, phone, [20, 30, 40, 90], [25, 95], level=5)
    ben = late_phone(phone, "Watcher")
    ben.join(ana.code)
    catch_up([ana, ben])
    ben.page.evaluate("window.held = []")
    mind.play(ana, 20)
    mind.play(ana, 30)
    ana.sees("A life lost")
    version = ana.version
    ben.about(ben.name, "Sit out")
    release(ben, version + 1)
    expect(ben.page.locator(".toast")).to_contain_text(
        "A moment ago: \u2068Ana\u2069 played 20. \u2068Ana\u2069 played 30. A life lost."
    )


@pytest.mark.slow
@pytest.mark.parametrize("game", TURN_GAMES)
def test_a_turn_is_told(phone, game):
    ana, ben = phone("Ana"), late_phone(phone, "Ben")
    code = ana.host(game)
    ana.tap(*["Add a bot"] * (seats_for(game, 3) - 1), "Start")
    ana.wait_until_live()
    ben.join(code)
    ben.wait_until_live(ana.version)
    ben.page.evaluate("window.held = []")
    while not screen_of(game).take_turn(ana):
        ana.wait_until_live(ana.version + 1)
    version = ana.version
    ben.about(ben.name, "Sit out")
    release(ben, version + 1)
    expect(ben.page.locator(".toast")).to_contain_text(
        re.compile("^A moment ago: .*Ana\u2069 \\w+")
    )


def test_a_move_that_the_game_has_overtaken_is_refused_in_words(phone):
    ana, ben = phone("Ana"), late_phone(phone, "Ben")
    gather(nmbr9.GAME, ana, ben)
    ben.page.evaluate("window.held = []")
    ana.leave("End game", "End it")
    ana.sees("Table code")
    ben.press(nmbr9.READY)
    ben.sees("That game is not being played")

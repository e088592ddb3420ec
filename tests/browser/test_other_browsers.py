"""Each game in Firefox, and in WebKitGTK, which stands in for Safari."""

from contextlib import ExitStack, closing

import pytest

from tacit.tables.storing import read_table
from tacit_local.sqlite_store import FILE_NAME, SqliteStore
from testkit.server import Server
from tests.browser.drivers import firefox, webkit
from tests.browser.games import screen_of
from tests.support.games import TURN_GAMES, seats_for
from tests.support.sockets import Socket

pytestmark = pytest.mark.slow

_PLAYABLE = ".mind-play[aria-disabled=false]"


@pytest.fixture(params=["firefox", "webkit"])
def ana(request, tmp_path):
    with firefox(tmp_path) if request.param == "firefox" else webkit() as running:
        yield running


def set_up(ana, server, game):
    ana.open(f"{server.url}/new/{game}")
    ana.type("//input", "Ana")


def make_first_move(ana, game):
    for selector in *screen_of(game).CHOOSE, screen_of(game).COMMIT:
        ana.click(selector)


def stored_moves(server, code):
    with closing(SqliteStore(server.data / FILE_NAME)) as store:
        return read_table(store.load(code).text).match.moves


def lowest_card(ana):
    return int(ana.read(_PLAYABLE, "ariaLabel").removeprefix("Play "))


def test_a_level_of_the_mind(server, ana):
    with Socket(server.socket_url) as ben:
        ben.ask("create", game="the-mind", name="Ben")
        ana.open(f"{server.url}/t/{ben.table}")
        ana.type("//input", "Ana")
        ana.click("//button[.='Join the table']")
        ana.find(".code")
        ben.ask("start")
        ben.move("ready")
        ana.click("//button[.='Ready']")
        ben.wait(lambda: ben.view["phase"] == "playing")

        hers, (his,) = lowest_card(ana), ben.view["hand"]
        if hers < his:
            ana.click(_PLAYABLE)
            ben.wait(lambda: ben.view["pile"])
        assert ben.move("play", his)["type"] == "done"
        if hers > his:
            ana.click(_PLAYABLE)
        ana.find("//h2[.='Level 1 cleared']")
        ben.wait(lambda: ben.view["level"] == 2)
        assert ben.view["lives"] == 2


@pytest.mark.parametrize("game", TURN_GAMES)
def test_the_server_takes_a_move_made_on_the_screen(server, ana, game):
    set_up(ana, server, game)
    ana.click("//button[.='Open a table']")
    code = ana.read(".code", "textContent")
    with ExitStack() as stack:
        for seat in range(1, seats_for(game, 2)):
            guest = stack.enter_context(Socket(server.socket_url, table=code))
            guest.ask("join", name=f"Guest {seat}")
            ana.find(f"//li[contains(., 'Guest {seat}')]")
        ana.click("//button[.='Start']")
        make_first_move(ana, game)
        guest.wait(lambda: guest.update.get("match") and stored_moves(server, code))
        assert [seat for seat, *_ in stored_moves(server, code)] == [0]


def test_games_are_played_and_resumed_with_the_server_stopped(ana):
    with Server() as server:
        ana.open(server.url)
        ana.click("//button[@aria-label='Settings']")
        ana.click("//button[.='Make available offline']")
        ana.find("//h2[.='Available offline']")
    set_up(ana, server, "the-mind")
    ana.click("//label[b='With bots']")
    ana.click("//button[.='Start']")
    ana.click("//button[.='Ready']")
    ana.find(".mind-play")
    card = int(ana.read(".mind-play", "ariaLabel").split()[-1])
    ana.reload()
    ana.find(f".mind-play[aria-label$=' {card}']")

    set_up(ana, server, "nmbr9")
    ana.click("//label[contains(b, 'passed round')]")
    ana.type("//input[@id=//label[.='Player 2']/@for]", "Ben")
    ana.click("//button[.='Start']")
    ana.click(".cover .button:enabled")
    make_first_move(ana, "nmbr9")
    ana.find("//*[contains(@class, 'cover')]//button[contains(., 'Ben')]")

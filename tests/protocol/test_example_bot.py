"""examples/bot.py, run as its reader would run it, against `tacit serve`."""

import signal
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path
from random import Random

import pytest

from tacit.codec import adapter
from tacit.games.registry import GAME_IDS, find_game
from tacit.games.turns import TurnGame
from tests.support.seeded import SeededServer
from tests.support.sockets import PATIENCE_S, Socket

BOT = Path(__file__).parents[2] / "examples/bot.py"
RUN = f"""
import random, runpy, signal
random.seed(0)
signal.signal(signal.SIGINT, signal.default_int_handler)  # A background job would ignore it.
runpy.run_path({str(BOT)!r}, run_name="__main__")
"""
TURN_GAMES = [game for game in GAME_IDS if isinstance(find_game(game), TurnGame)]


@pytest.fixture(scope="module")
def server():
    with SeededServer() as server:
        yield server


@pytest.fixture
def ending():
    with ExitStack() as stack:
        yield stack


def run_bot(ending, link):
    bot = ending.enter_context(
        subprocess.Popen([sys.executable, "-c", RUN, link], stderr=subprocess.PIPE, text=True)
    )
    ending.callback(bot.kill)
    return bot


def last_words(bot):
    return bot.communicate(timeout=PATIENCE_S)[1]


def with_bot(ending, server, game, link="{url}/t/{code}"):
    ana = ending.enter_context(Socket(server.socket_url))
    ana.ask("create", game=game, name="Ana")
    bot = run_bot(ending, link.format(url=server.url, code=ana.table))
    ana.wait(lambda: len(ana.update["seats"]) == 2)
    for _ in range(2, find_game(game).info.min_seats):
        ana.ask("add_bot", strength="easy")
    return ana, bot


def play(ana, until):
    """Ana moves as the game's own bot would."""
    game, rng = find_game(ana.update["game"]), Random(0)
    while not until():
        if 0 in ana.update["match"].get("awaited", []):
            move = game.bot(adapter(game.view_type).validate_python(ana.view), rng)
            assert ana.move(*move)["type"] == "done"
        else:
            ana.wait(lambda seen=ana.version: ana.version > seen)


def moves_of_the_bot(ana):
    recent = ana.update["match"].get("recent", [])
    return sum(events[0].get("seat") == 1 for events in recent)


@pytest.mark.parametrize("game", TURN_GAMES)
def test_it_joins_by_the_link_and_takes_its_turns(ending, server, game):
    ana, _ = with_bot(ending, server, game)
    ana.ask("start")
    play(ana, until=lambda: moves_of_the_bot(ana) >= 2)
    assert ana.update["seats"][1].keys() & {"away", "bot"} == set()


@pytest.mark.slow
@pytest.mark.parametrize("game", TURN_GAMES)
def test_it_plays_a_whole_game(ending, server, game):
    ana, _ = with_bot(ending, server, game)
    ana.ask("start")
    play(ana, until=lambda: "outcome" in ana.update["match"])
    assert any(seat == 1 for seat, *_ in ana.ask("get_record")["record"]["moves"])
    assert "bot" not in ana.update["seats"][1]


@pytest.mark.slow
def test_it_comes_back_to_its_seat_after_the_server_has_restarted(ending):
    server = ending.enter_context(SeededServer())
    ana, _ = with_bot(ending, server, "tower")
    server.stop()
    server.start()
    ana = ending.enter_context(Socket(server.socket_url, ana.token, ana.table))
    ana.ask("join")
    ana.ask("start")
    play(ana, until=lambda: moves_of_the_bot(ana) >= 1)
    assert [seat["name"] for seat in ana.update["seats"]] == ["Ana", "Robot"]


def test_it_takes_a_link_as_it_was_pasted_and_leaves_at_ctrl_c(ending, server):
    ana, bot = with_bot(ending, server, "tower", link=" {url}/T/{code}/?from=chat.\n")
    bot.send_signal(signal.SIGINT)
    ana.wait(lambda: len(ana.update["seats"]) == 1)
    assert (last_words(bot), bot.returncode) == ("", 0)


def test_it_says_why_it_stops(ending, server):
    assert "no table" in last_words(run_bot(ending, f"{server.url}/t/BCDFG")).lower()
    assert "must begin with http" in last_words(run_bot(ending, "BCDFG"))
    ana, bot = with_bot(ending, server, "the-mind")
    ana.ask("start")
    assert "no turns" in last_words(bot)

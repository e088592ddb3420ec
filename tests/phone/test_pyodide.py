"""The engine that the app ships agrees with the server's Python."""

import json
from pathlib import Path

import pydantic
import pytest

from testkit.pyodide import engine_files, in_pyodide

RECORDS = {path.stem: path.read_text() for path in Path(__file__).parents[1].glob("records/*.json")}
JUDGE = """
import sys
import pydantic
from tacit.codec import to_data
from tacit.records import read_record, replay

def judge(text):
    run = replay(read_record(text))
    game, seats = run.game, [None, *range(len(run.names))]
    return {
        "result": run.result(),
        "told": [game.tell(event, run.names) for event in run.events],
        "views": [to_data(game.view_type, game.view(run.state, seat)) for seat in seats],
    }
"""
HARD_BOTS = """
from random import Random
from tacit.games.chance import LoggedShuffle
from tacit.games.registry import GAME_IDS, find_game
from tacit.games.turns import TurnGame

def opening(game_id):
    game, rng, made = find_game(game_id), Random(3), []
    shuffle = LoggedShuffle(rng)
    state = game.setup(game.info.min_seats, game.info.modes[0], shuffle)
    while len(made) < 4 and not game.outcome(state):
        seat = game.awaited(state)[0]
        *_, move = game.think(game.view(state, seat), "hard", rng)
        state, _ = game.apply(state, seat, move, shuffle)
        made.append(list(move))
    return made

openings = [opening(game_id) for game_id in GAME_IDS if isinstance(find_game(game_id), TurnGame)]
"""


@pytest.fixture(scope="module")
def on_phone():
    judged = f"{{name: judge(text) for name, text in {RECORDS!r}.items()}}"
    others = "dict(platform=sys.platform, pydantic=pydantic.VERSION, openings=openings)"
    return in_pyodide(JUDGE + HARD_BOTS, f"{judged} | {others}")


@pytest.mark.parametrize("name", sorted(RECORDS))
def test_a_record_gives_the_same_result_events_and_views_in_pyodide(on_phone, name):
    here = {}
    exec(JUDGE, here)
    assert on_phone[name] == json.loads(json.dumps(here["judge"](RECORDS[name])))


def test_the_hard_bots_make_the_same_moves_in_pyodide(on_phone):
    here = {}
    exec(HARD_BOTS, here)
    assert on_phone["openings"] == here["openings"]


def test_it_is_pyodide_with_the_servers_pydantic(on_phone):
    assert (on_phone["platform"], on_phone["pydantic"]) == ("emscripten", pydantic.VERSION)


def test_the_download_is_at_most_eight_megabytes():
    assert 0 < sum(path.stat().st_size for path in engine_files()) <= 8_000_000

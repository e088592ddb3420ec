"""The worked games in tests/records replay to the results that they state."""

import json
from pathlib import Path

import pytest

from tacit.games.registry import GAME_IDS
from tacit.records import read_record, replay

RECORDS = sorted((Path(__file__).parents[1] / "records").glob("*.json"))


@pytest.mark.parametrize("path", RECORDS, ids=lambda path: path.stem)
def test_a_worked_game_gives_its_stated_result(path):
    content = json.loads(path.read_text())
    run = replay(read_record(path.read_bytes()))
    result = run.result()

    assert ("refused" in result) == (content["expect"]["played"] < len(content["moves"]))
    result.pop("refused", None)
    assert result == content["expect"]
    assert all(run.game.tell(event, run.names)[-1] in ".!" for event in run.events)


@pytest.mark.parametrize("game", GAME_IDS)
def test_each_game_has_a_whole_one(game):
    run = replay(read_record(RECORDS[0].with_stem(f"{game}-whole").read_bytes()))
    assert run.game.info.id == game
    assert run.game.outcome(run.state)

"""The worked games in tests/records replay to the results that they state."""

import json
from pathlib import Path

import pytest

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

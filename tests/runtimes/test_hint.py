"""`tacit hint`."""

import json
from pathlib import Path

import pytest

from tacit.records import Record, replay
from tacit_local.cli import main
from tests.support.games import TURN_GAMES

RECORDS = Path(__file__).parents[1] / "records"


def recorded(game, moves=None):
    record = json.loads((RECORDS / f"{game}-whole.json").read_text())
    return record | {"moves": record["moves"][:moves]}


@pytest.fixture
def hint(tmp_path, capsys):
    def run(*records):
        files = [tmp_path / f"{number}.json" for number in range(len(records))]
        for file, record in zip(files, records, strict=True):
            file.write_text(json.dumps(record))
        status = main(["hint", "--json", *map(str, files)])
        out, err = capsys.readouterr()
        return status, [json.loads(line) for line in out.splitlines()], err

    return run


@pytest.mark.parametrize("game", TURN_GAMES)
def test_it_gives_a_legal_move_for_the_first_awaited_seat_and_the_same_each_time(hint, game):
    record = recorded(game, min(7, len(recorded(game)["moves"]) - 1))
    status, (first, again), _ = hint(record, record)
    assert (status, first, list(first)) == (0, again, ["seat", "move"])
    run = replay(Record.model_validate(record))
    assert first["seat"] == run.game.awaited(run.state)[0]
    assert tuple(first["move"]) in run.game.moves(run.game.view(run.state, first["seat"]))


def test_it_does_not_see_the_deck(hint):
    record = recorded("nmbr9", 7)
    deck = record["shuffles"][0]
    others = [record | {"shuffles": [deck[:8] + rest]} for rest in (deck[:7:-1], [])]
    _, (line, *lines), _ = hint(record, *others)
    assert lines == [line, line]


@pytest.mark.parametrize("short", [False, True])
def test_a_shuffle_of_number_cards_may_end_at_the_last_one_drawn(hint, short):
    record = {
        "format": 1,
        "game": "tower",
        "players": 2,
        "options": {"short": short},
        "shuffles": [list("1234567")],
        "moves": [[0, "climb", 1, 0]],
    }
    status, (line,), _ = hint(record)
    assert (status, line["seat"]) == (0, 1)
    run = replay(Record.model_validate(record))
    view = run.game.view(run.state, 1)
    assert view.short == short
    assert tuple(line["move"]) in run.game.moves(view)


def test_the_status_is_that_of_replay(hint):
    nothing = {"seat": None, "move": None}
    assert hint(recorded("nmbr9"), recorded("the-mind", 3))[:2] == (0, [nothing, nothing])
    wrong = recorded("nmbr9", 0) | {"moves": [[0, "place", 0, 0, 9]]}
    status, (line,), _ = hint(wrong)
    assert (status, line["move"]) == (1, None)
    assert "quarter turns" in line["refused"]
    status, lines, said = hint([], wrong)
    assert (status, len(lines)) == (2, 1)
    assert "0.json is not a record" in said

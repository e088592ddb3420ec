"""`tacit replay`, and the reading of records."""

import json
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tacit.records import NotARecord, Record, read_record, replay
from tacit_local.cli import main
from tests.support.junk import JSON, spoiled

RECORDS = Path(__file__).parents[1] / "records"
SMALL = {
    "format": 1,
    "game": "the-mind",
    "players": 2,
    "shuffles": [[40, 12]],
    "moves": [[0, "ready"], [1, "ready"], [1, "play", 12], [0, "play", 40]],
}
SMALL_RESULT = {
    "played": 4,
    "winners": None,
    "summary": {"level": 2, "lives": 2, "shurikens": 1, "cards": [0, 0]},
}


@pytest.fixture
def tacit_replay(tmp_path, capsys):
    def run(*contents, flags=("--json",)):
        files = [tmp_path / f"game{n}.json" for n in range(len(contents))]
        for file, content in zip(files, contents, strict=True):
            if content is not None:
                file.write_bytes(
                    content if isinstance(content, bytes) else json.dumps(content).encode()
                )
        status = main(["replay", *flags, *map(str, files)])
        return status, *capsys.readouterr()

    return run


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_encoding_layout_and_unknown_keys_make_no_difference(tacit_replay, encoding):
    text = json.dumps(SMALL | {"note": "é"}, indent="\t", ensure_ascii=False).replace("\n", "\r\n")
    status, out, _ = tacit_replay(text.encode(encoding))
    assert (status, json.loads(out)) == (0, SMALL_RESULT)


def test_it_tells_the_game_in_words(tacit_replay):
    _, out, _ = tacit_replay(SMALL | {"names": ["Ana", "Ben"]}, flags=())
    assert "  Ben played 12.\n  Ana played 40.\n  Level 1 was cleared.\n" in out


@pytest.mark.parametrize("text", ["\x1b[2J", "\x9b2J", "\r", "\n  Ana won."])
def test_no_other_text_of_a_record_can_drive_the_terminal(tacit_replay, text):
    tower = {"game": "tower", "options": {f"a{text}b": True}}
    status, out, err = tacit_replay(SMALL | tower, flags=())
    assert (status, out, err.removesuffix("\n").isprintable()) == (2, "", True)
    assert "b: Extra inputs" in err


def test_a_name_that_runs_backward_is_fenced_wherever_it_stands(tacit_replay):
    _, out, _ = tacit_replay(SMALL | {"names": ["דנה", "Ben"]}, flags=())
    assert "  \u2068דנה\u2069 played 40.\n" in out
    assert out.count("דנה") == out.count("\u2068דנה\u2069") == 2


def test_a_record_past_a_megabyte_is_refused_unread(tacit_replay, capsys):
    full = json.dumps(SMALL).encode().ljust(1_000_000)
    assert tacit_replay(full)[0] == 0
    assert "larger than 1 MB" in tacit_replay(full + b" ")[2]
    assert main(["replay", "/dev/zero"]) == 2
    assert "larger than 1 MB" in capsys.readouterr().err


def test_a_name_cannot_drive_the_terminal(tacit_replay):
    _, out, _ = tacit_replay(SMALL | {"names": ["\x1b[2J", "Ben"]}, flags=())
    assert "Seat 1 played 12." in out
    assert "\x1b" not in out


@pytest.mark.parametrize(
    "move", [[0, "play", 99], [0, "dance"], [2, "ready"], [True, "ready"], [], 7]
)
def test_it_stops_before_the_first_refused_move(tacit_replay, move):
    status, out, _ = tacit_replay(SMALL | {"moves": [*SMALL["moves"], move, [0, "ready"]]})
    result = json.loads(out)
    assert (status, result.pop("refused")[-1], result) == (1, ".", SMALL_RESULT)


def test_a_move_after_the_end_is_refused(tacit_replay):
    record = json.loads((RECORDS / "the-mind-whole.json").read_text())
    status, out, _ = tacit_replay(record | {"moves": [*record["moves"], [0, "ready"]]})
    assert (status, json.loads(out)) == (1, record["expect"] | {"refused": "The game is over."})


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (None, "No such file"),
        (b"", "not JSON"),
        (b"\xff\xfe\xfd", "not JSON"),
        (b"[" * 100_000, "nested too deeply"),
        ([], "not a JSON object"),
        ({}, "format: Field required"),
        (SMALL | {"format": 2}, "format is unknown"),
        (SMALL | {"game": "chess"}, "Unknown game"),
        (SMALL | {"mode": "easy"}, "Unknown mode"),
        (SMALL | {"players": 5}, "2 to 4 players, not 5"),
        (SMALL | {"format": 1.5}, "format: Input should be a valid integer"),
        (SMALL | {"game": "tower", "shuffles": [list("123456")], "first": 2}, '"first" must be'),
        (SMALL | {"lives": 0}, '"lives" must be'),
        (SMALL | {"shuffles": []}, "shuffle 1 is missing"),
        (SMALL | {"shuffles": [[40]]}, "too short"),
        (SMALL | {"shuffles": [[40, 40]]}, "wrong cards: its card 2, 40,"),
        (SMALL | {"shuffles": [[40, 12, 101]]}, "wrong cards: its card 3, 101,"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_that_is_no_record_is_named_and_the_others_still_replay(
    tacit_replay, content, cause
):
    status, out, err = tacit_replay(content, SMALL | {"moves": [[0, "propose"]]}, SMALL)
    assert (status, [json.loads(line)["played"] for line in out.splitlines()]) == (2, [0, 4])
    assert "game0.json is not a record" in err
    assert cause in err


WORKED = [json.loads(path.read_text()) for path in sorted(RECORDS.glob("*.json"))]


@given(JSON | st.sampled_from(WORKED).flatmap(spoiled))
def test_junk_is_replayed_as_far_as_it_goes_or_is_no_record(content):
    try:
        run = replay(read_record(json.dumps(content)))
    except NotARecord as error:
        cause = str(error)
        assert cause
    else:
        assert (run.played < len(content["moves"])) == ("refused" in run.result())


def by_hand(value, spell):
    if isinstance(value, dict):
        return {key: by_hand(item, spell) for key, item in value.items()}
    return [by_hand(item, spell) for item in value] if isinstance(value, list) else spell(value)


@pytest.mark.parametrize("record", WORKED, ids=lambda record: record["game"])
@pytest.mark.parametrize(
    "spell",
    [
        lambda value: f" {value.swapcase()}. " if isinstance(value, str) else value,
        lambda value: float(value) if type(value) is int else value,
        lambda value: int(value) if isinstance(value, str) and value.isdigit() else str(value),
    ],
    ids=["case and spaces", "1.0", "quotes"],
)
def test_a_record_edited_by_hand_gives_the_same_result(record, spell):
    edited = {key.title(): by_hand(value, spell) for key, value in record.items()}
    assert replay(read_record(json.dumps(edited))).result() == replay(Record(**record)).result()

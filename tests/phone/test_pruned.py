"""The engine that ships lacks most of the standard library, and still does all that it must."""

import ast
import json
from pathlib import Path
from typing import get_args

import pytest

from tacit.games.game import Strength
from tacit.games.registry import GAME_IDS
from testkit.pyodide import in_pyodide
from tests.phone import errands
from tests.support.games import seats_for

ROOT = Path(__file__).parents[2]
SOURCE = Path(errands.__file__).read_text()
RECORDS = {path.stem: path.read_text() for path in ROOT.glob("tests/records/*-whole.json")}


def on_both(expression):
    on_phone = in_pyodide(SOURCE, expression)
    assert on_phone == json.loads(json.dumps(eval(expression, vars(errands))))
    return on_phone


def test_all_that_the_core_imports_is_there_and_what_it_does_not_is_gone():
    names = set()
    for path in (*ROOT.glob("layers/core/tacit/**/*.py"), *ROOT.glob("phone/tacit_phone/*.py")):
        for node in ast.walk(ast.parse(path.read_text())):
            if isinstance(node, ast.Import | ast.ImportFrom):
                names.add(ast.unparse(node))
    imports = "\n".join(sorted(names, key=lambda line: "__future__" not in line))
    assert (
        in_pyodide(f"{imports}\nimport importlib.util", "importlib.util.find_spec('pdb')") is None
    )


@pytest.mark.slow
def test_refusals_records_in_any_utf_and_tracebacks():
    texts = [*RECORDS.values()]
    asked = f"""dict(
        refusals=refusals(),
        tracebacks=tracebacks(),
        broken=[study(content, "game") for content in (b"\\x89PNG", b"\\xff\\xfe{{", b"{{}}")],
        games=[[study(text.encode(e), "game") for e in ENCODINGS] for text in {texts}],
        positions=[study(text.encode(), "position", step=3) for text in {texts}],
        review=study({RECORDS["nmbr9-whole"]!r}.encode(), "review", seat=0),
    )"""
    on_phone, here = in_pyodide(SOURCE, asked), json.loads(json.dumps(eval(asked, vars(errands))))
    last_lines = [text.splitlines()[-1] for text in on_phone.pop("tracebacks")]
    words = ("JSONDecodeError", "'handle'?", "'Engine'?", "'while'?", "'jsn'")
    assert all(word in line for word, line in zip(words, last_lines, strict=True)), last_lines
    assert on_phone == {key: here[key] for key in on_phone}
    assert on_phone["refusals"][-2:] == ["bad_save", "save_too_new"]
    assert all("fault" in answer for answer in on_phone["broken"])
    assert all("outcome" in answer for answers in on_phone["games"] for answer in answers)


@pytest.mark.slow
@pytest.mark.parametrize("game", GAME_IDS)
def test_bots_of_every_strength_play_as_on_the_server_and_a_game_ends_in_a_record(game):
    steps = dict.fromkeys(get_args(Strength), 12) | {"easy": 2000}
    bots = seats_for(game, 3) - 1
    played = on_both(f"{{level: play({game!r}, {bots}, level, n) for level, n in {steps}.items()}}")
    assert played["easy"][1]["type"] == "record"
    assert all(update["version"] > 5 for update, _ in played.values())

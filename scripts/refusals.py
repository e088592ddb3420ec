"""The sentences with which the core refuses a player, by key, read from its source."""

import ast
from collections.abc import Iterator
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
SOURCES = ("layers/core/tacit", "phone/tacit_phone")
FOR_PROGRAMMERS = {"bad_message", "bad_move", "bad_option", "too_big", "unknown_command"}
"""These describe a faulty client. The app has one sentence for them all."""

_CODES = {"illegal": "illegal_move", "Rule": "illegal_move", "stale": "stale"}


def refusals() -> dict[str, str]:
    found: dict[str, str] = {}
    for path in sorted(path for source in SOURCES for path in (ROOT / source).rglob("*.py")):
        for line, key, sentence in _in_file(path) if path.name != "refusal.py" else ():
            if found.setdefault(key, sentence) != sentence:
                raise SystemExit(f"{path}:{line}: this sentence needs a key other than {key}.")
    return dict(sorted(found.items()))


def _in_file(path: Path) -> Iterator[tuple[int, str, str]]:
    for call in ast.walk(ast.parse(path.read_bytes())):
        match call:
            case ast.Call(ast.Name("Refusal" | "Bar"), [ast.Constant(str(code)), *given]):
                pass
            case ast.Call(ast.Name(name), given) if name in _CODES:
                code = _CODES[name]
            case _:
                continue
        match given:
            case _ if code in FOR_PROGRAMMERS:
                pass
            case [ast.Starred()]:  # A Rule, which is read where it is made.
                pass
            case [ast.Constant(str(sentence)), ast.Constant(str(key))]:
                yield call.lineno, key, sentence
            case [ast.Constant(str(sentence))] if code not in _CODES.values():
                yield call.lineno, code, sentence
            case _:
                raise SystemExit(
                    f"{path}:{call.lineno}: give this refusal a plain sentence and a key. "
                    "Put what varies in {blanks}, and pass it by name."
                )

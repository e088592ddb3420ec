"""Write pwa/src/generated from the core's types and rules. With --check, say if it is stale."""

import argparse
import json
import re
import sys
from pathlib import Path

from lessons import find_lesson
from lessons.script import Drift, Script, script_of
from scripts.refusals import FOR_PROGRAMMERS, refusals
from scripts.typescript import constant, declarations
from tacit import limits, protocol, records, study
from tacit.codec import to_json
from tacit.games.abilities import HasLevels, NamesDecks, Reviews
from tacit.games.nmbr9 import decks
from tacit.games.registry import GAME_IDS, AnyGame, find_game, options_type
from tacit.games.turns import TurnGame
from tacit.protocol.commands import Command
from tacit.protocol.frames import Frame
from tacit.refusal import Refusal
from tacit.tables import codes

ROOT = Path(__file__).resolve().parent.parent
FOLDER = ROOT / "pwa/src/generated"
HEADER = "// Written by `make generate` from the Python core. Do not edit.\n\n"
LIMITS = (
    "NAME_LENGTH",
    "CARRIED_MOVES",
    "HEARTBEAT_MS",
    "TABLE_IDLE_MS",
    "TABLE_LIFETIME_MS",
    "SLOW_TABLE_IDLE_MS",
    "SLOW_STAND_IN_AFTER_MS",
    "CLOSED_KEPT_MS",
    "RECORD_KEPT_MS",
    "SURVEYED_TABLES",
    "TITLE_LENGTH",
    "KEPT_TABLE_MS",
    "KEPT_TABLES_WINDOW_MS",
    "FIRST_PAR_DAY",
)


def game_file(game: AnyGame) -> str:
    roots = {"View": game.view_type, "Move": game.referee.move_type, "Event": game.event_type}
    return declarations(roots) + constant("FACTS", dict(game.info.facts))


def catalogue(games: list[AnyGame]) -> str:
    keys = ("id", "name", "min_seats", "max_seats", "modes", "pass_round", "cooperative")
    infos = [{key: getattr(game.info, key) for key in keys} for game in games]
    for info, game in zip(infos, games, strict=True):
        options, info["turns"] = options_type(game), isinstance(game, TurnGame)
        info["deck"], info["review"] = isinstance(game, NamesDecks), isinstance(game, Reviews)
        sizes = range(game.info.min_seats, game.info.max_seats + 1)
        info["levels"] = list(map(game.last_level, sizes)) if isinstance(game, HasLevels) else []
        info["options"] = [
            {
                "name": name,
                "one_phone": name in options.need_one_phone,
                "several_phones": name in options.for_several_phones,
            }
            for name in options.model_fields
        ]
    return (
        constant("CATALOGUE", infos)
        + "\nexport type Info = (typeof CATALOGUE)[number];\n\n"
        + "".join(constant(name, getattr(limits, name)) for name in LIMITS)
        + constant("AWS_LOG_KEPT_DAYS", aws_log_kept_days())
    )


def aws_log_kept_days() -> int:
    return max(
        map(int, re.findall(r"RetentionInDays: (\d+)", (ROOT / "template.yaml").read_text()))
    )


def lesson_file(game_id: str) -> str:
    script = script_of(find_lesson(game_id))
    # A line for each step and each answer, so that a change can be read.
    text = to_json(Script, script).replace('{"id":', '\n{"id":').replace('{"move":', '\n {"move":')
    return (
        'import type { Script } from "./lesson";\n\n'
        f"export type StepId = {' | '.join(json.dumps(step.id) for step in script.steps)};\n\n"
        "// not a message\n"
        f"export const script: Script = {text};\n"
    )


def refusals_file() -> str:
    lines = [
        f"  {key}: (values) => t({json.dumps(sentence)}, values),\n"
        for key, sentence in refusals().items()
    ]
    return (
        'import { t, type Values } from "../platform/language";\n\n'
        "export const REFUSALS: Record<string, (values?: Values) => string> = {\n"
        + "".join(lines)
        + "};\n\n"
        + constant("FOR_PROGRAMMERS", sorted(FOR_PROGRAMMERS))
    )


def decks_file() -> str:
    """With cases for the app's test: days, their codes, and a code with each character wrong."""
    days = ["2026-12-26", "2027-01-31", "2028-02-29", "2999-10-01"]
    orders = [*(decks.read_deck(day)[1] for day in days), decks.FACTS["cards"]]
    codes = [str(decks.name_deck(order)) for order in orders]
    code = codes[0]
    slips = [f"{code[:at]}{int(code[at], 16) ^ 1:x}{code[at + 1 :]}" for at in range(len(code))]
    names = [*days, *codes, *slips, code[1:], f"{code}0", "2027-13-01", "2027-01-32", "today"]
    return constant("DECKS", decks.FACTS) + constant("CASES", {n: dealt_by(n) for n in names})


def dealt_by(name: str) -> str | None:
    try:
        return "".join(map(str, decks.read_deck(name)[1]))
    except Refusal:
        return None


def codes_file() -> str:
    return (
        constant("CODE_LETTERS", codes.ALPHABET)
        + constant("CODE_LENGTH", codes.LENGTH)
        + constant("IN_A_LINK", codes.IN_A_LINK)
        + constant("KEY_IN_A_LINK", codes.KEY_IN_A_LINK)
    )


def record_facts() -> dict[str, object]:
    keys = [name for name, field in records.Record.model_fields.items() if field.is_required()]
    return {"format": records.FORMAT, "keys": keys, "bytes": limits.RECORD_FILE_BYTES}


def files() -> dict[str, str]:
    games = [find_game(game_id) for game_id in GAME_IDS]
    texts = {f"{game.info.id}.ts": game_file(game) for game in games}
    texts |= {f"{game_id}.lesson.ts": lesson_file(game_id) for game_id in GAME_IDS}
    texts["lesson.ts"] = declarations({"Script": Script})
    texts["study.ts"] = declarations(
        {"Recorded": study.Recorded, "Position": study.Position, "Review": study.Review}
    )
    texts["study.ts"] += constant("RECORDS", record_facts())
    texts["decks.ts"] = decks_file()
    texts["codes.ts"] = codes_file()
    texts["catalogue.ts"] = catalogue(games)
    texts["refusals.ts"] = refusals_file()
    texts["protocol.ts"] = declarations({"Command": Command, "Frame": Frame})
    texts["protocol.ts"] += constant("VERSION", protocol.VERSION)
    return {name: HEADER + text for name, text in texts.items()}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true")
    check = parser.parse_args().check
    try:
        wanted = files()
    except Drift as drift:
        sys.exit(str(drift))
    found = {path.name: path.read_text() for path in FOLDER.glob("*.ts")}
    stale = sorted(name for name in wanted | found if wanted.get(name) != found.get(name))
    if check and stale:
        sys.exit(f"Out of date in pwa/src/generated: {', '.join(stale)}. Run `make generate`.")
    for name in stale:
        if name in wanted:
            (FOLDER / name).write_text(wanted[name])
        else:
            (FOLDER / name).unlink()


if __name__ == "__main__":
    main()

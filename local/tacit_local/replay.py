"""`tacit replay` and `tacit hint`: answer about recorded games, in words or as JSON."""

import json
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import Path

from tacit import limits
from tacit.games.game import listed
from tacit.records import NotARecord, Replay, read_record, replay
from tacit.study import hint
from tacit.text import fenced, inert


def replay_files(files: Sequence[Path], as_json: bool) -> int:
    def say(file: str, run: Replay) -> Iterable[str]:
        return [json.dumps(run.result())] if as_json else _told(file, run)

    return _for_each(files, say)


def hint_files(files: Sequence[Path], as_json: bool) -> int:
    def say(file: str, run: Replay) -> str:
        if run.refused is not None:
            refusal = {"seat": None, "move": None, "refused": run.refused}
            return json.dumps(refusal) if as_json else f"{file}: {_refusal(run)}"
        seat, move = hint(run) or (None, None)
        if as_json:
            return json.dumps({"seat": seat, "move": move})
        if seat is None or move is None:
            return f"{file}: No turn is awaited."
        return f"{file}: {fenced(run.names[seat])} should play {json.dumps(move)}"

    return _for_each(files, lambda file, run: [say(file, run)])


def _for_each(files: Sequence[Path], say: Callable[[str, Replay], Iterable[str]]) -> int:
    """The exit status: 1 if a move was refused, 2 if a file is not a record."""
    status = 0
    for file in files:
        name = fenced(str(file))
        try:
            with file.open("rb") as opened:
                run = replay(read_record(opened.read(limits.RECORD_FILE_BYTES + 1)))
        except (NotARecord, OSError) as error:
            why = error.strerror if isinstance(error, OSError) else error
            print(inert(f"tacit: {name} is not a record: {why}"), file=sys.stderr)
            status = 2
            continue
        print(*map(inert, say(name, run)), sep="\n", flush=True)
        status = max(status, run.refused is not None)
    return int(status)


def _refusal(run: Replay) -> str:
    return f"Move {run.played + 1} was refused: {run.refused}"


def _told(file: str, run: Replay) -> Iterator[str]:
    game, names = run.game, list(map(fenced, run.names))
    mode = f" ({run.mode})" if len(game.info.modes) > 1 else ""
    yield f"{file}: {game.info.name}{mode}, played by {listed(names)}"
    yield from (f"  {game.tell(event, names)}" for event in run.events)
    if run.refused is not None:
        yield f"  {_refusal(run)}"
    yield from (f"  {names[seat]} resigned." for seat in run.resigned)
    outcome = run.outcome
    if outcome is None:
        yield "  The game is not finished."
    else:
        yield f"  {listed([names[seat] for seat in outcome.winners] or ['Nobody'])} won."
    summary = game.summary(run.state)
    yield "  " + "; ".join(f"{name}: {json.dumps(value)}" for name, value in summary.items())

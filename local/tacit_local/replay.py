"""`tacit replay`: tell recorded games in words, or as JSON."""

import json
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path

from tacit.games.game import listed
from tacit.records import NotARecord, Replay, read_record, replay


def replay_files(files: Sequence[Path], as_json: bool) -> int:
    """The exit status: 1 if a move was refused, 2 if a file is not a record."""
    status = 0
    for file in files:
        try:
            run = replay(read_record(file.read_bytes()))
        except (NotARecord, OSError) as error:
            why = error.strerror if isinstance(error, OSError) else error
            print(f"tacit: {file} is not a record: {why}", file=sys.stderr)
            status = 2
            continue
        print(json.dumps(run.result()) if as_json else "\n".join(_told(file, run)))
        status = max(status, run.refused is not None)
    return int(status)


def _told(file: Path, run: Replay) -> Iterator[str]:
    game = run.game
    mode = f" ({run.mode})" if len(game.info.modes) > 1 else ""
    yield f"{file}: {game.info.name}{mode}, played by {listed(run.names)}"
    yield from (f"  {game.tell(event, run.names)}" for event in run.events)
    if run.refused is not None:
        yield f"  Move {run.played + 1} was refused: {run.refused}"
    outcome = game.outcome(run.state)
    if outcome is None:
        yield "  The game is not finished."
    else:
        yield f"  {listed([run.names[seat] for seat in outcome.winners] or ['Nobody'])} won."
    summary = game.summary(run.state)
    yield "  " + "; ".join(f"{name}: {json.dumps(value)}" for name, value in summary.items())

"""Replays and reviews, for the worker. JSON in and out: `Asked` in pwa/src/engine/study.ts."""

import json
from collections.abc import Iterator
from functools import lru_cache

from tacit import study
from tacit.codec import to_json
from tacit.records import NotARecord, Record, Replay, read_record, replay


def answers(content: bytes, asked: str) -> Iterator[str]:
    """Long work is answered again after each slice, so that the worker can do other things."""
    try:
        record, run = _replayed(bytes(content))
    except NotARecord as fault:
        yield json.dumps({"fault": str(fault), "kind": fault.kind})
        return
    recorded = study.describe(record, run)
    question = json.loads(asked)
    match question["about"]:
        case "game":
            yield to_json(study.Recorded, recorded)
        case "position":
            step, instead = question["step"], tuple(question.get("instead", ())) or None
            yield to_json(study.Position, study.position(run, step, instead))
        case "review" if recorded.deck:
            for progress in study.review(run, question["seat"], recorded.deck):
                yield to_json(study.Review, progress)
        case "par" if recorded.deck:
            for progress in study.par(run, recorded.deck):
                yield to_json(study.Review, progress)
        case _:
            raise ValueError(f"This cannot be asked of this record: {asked}")


@lru_cache(maxsize=1)
def _replayed(content: bytes) -> tuple[Record, Replay]:
    record = read_record(content)
    return record, replay(record)

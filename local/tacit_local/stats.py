"""`tacit stats`: how much was played lately, and what went wrong. The totals hold no names."""

import sqlite3
from collections import Counter
from contextlib import closing
from pathlib import Path

from tacit.games.registry import GAME_IDS, find_game
from tacit_aws.wakes import now_ms
from tacit_local.failure import Failure
from tacit_local.sqlite_store import DAY_MS, FILE_NAME

DAYS = 30
_PLAY = {
    "TablesOpened": "Tables opened",
    "GamesStarted": "Games started",
    "GamesFinished": "Games finished",
    "Moves": "Moves",
}
_FAULTS = {
    "Crashes": "Crashes",
    "Unavailable": "Commands that could not be saved",
    "DamagedFiles": "Damaged data files",
    "RefusedConnections": "Connections turned away",
    "ReplacedThinkers": "Thinking processes replaced",
    "RationedThoughts": "Waits of a bot past its address's share",
    "FailedPosts": "Updates that could not be sent",
    "FailedNotices": "Notices that a push service did not take",
}


def counted(data: Path) -> Counter[str]:
    """Today and the days before it, in UTC. The server may be up."""
    file = data / FILE_NAME
    try:
        if not file.is_file():
            raise Failure(f"There is no {file}. Give the --data that the server has.")
        with closing(sqlite3.connect(file)) as db:
            if not db.execute("PRAGMA table_info(totals)").fetchall():
                raise Failure(f"{file} has no totals yet. This release of tacit serve keeps them.")
            query = "SELECT name, sum(total) FROM totals WHERE day > ? GROUP BY name"
            return Counter(dict(db.execute(query, [now_ms() // DAY_MS - DAYS])))
    except (sqlite3.Error, OSError) as error:
        raise Failure(f"Cannot read {file}: {error}.") from None


def told(counts: Counter[str]) -> str:
    lines = [f"The last {DAYS} days"]
    for name, label in _PLAY.items():
        lines.append(f"{counts[name]:>9,}  {label}")
        by_game = ((game, counts[f"{name} {game}"]) for game in GAME_IDS)
        lines += [f"{n:>9,}    {find_game(game).info.name}" for game, n in by_game if n]
    faults = [f"{counts[name]:>9,}  {label}" for name, label in _FAULTS.items() if counts[name]]
    return "\n".join([*lines, "Faults" if faults else "No faults", *faults])

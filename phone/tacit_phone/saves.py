"""A table as the phone keeps it. Every later release must open a save of any earlier format."""

from typing import Any, Literal, TypedDict

from tacit.ports import Stored
from tacit.refusal import Refusal
from tacit.tables.storing import read_table
from tacit.tables.table import Table
from tacit.tables.updates import updates

FORMAT = 1


class Save(TypedDict):
    format: int
    code: str
    version: int
    table: str
    """The core's stored text. The fields below only let the app list saves without the engine."""
    saved: int
    game: str
    stage: Literal["lobby", "playing", "over"]
    names: list[str]
    update: str
    """What the app draws while the engine starts. Some saves have none."""


def write_save(stored: Stored, now: int) -> Save | None:
    """None for a table that its player has left, to which nobody can return."""
    table = read_table(stored.text)
    if not table.members:
        return None
    return Save(
        format=FORMAT,
        code=table.code,
        version=stored.version,
        table=stored.text,
        saved=now,
        game=table.game_id,
        stage=table.stage,
        names=[seat.name for seat in table.seats],
        update=_on_reopening(table, stored.version),
    )


def _on_reopening(table: Table, version: int) -> str:
    """Whoever opens the app next may be anyone, so a phone passed round is covered."""
    owner = table.members[0]
    owner.device.connection, owner.device.presence = "next", "here"
    if table.match:
        table.match.holder = None
    ((_, update),) = updates(table, version, [owner])
    return update


def read_save(save: Any, *, to_play: bool = True) -> Stored:
    """Checking the table inside loads its game, which is worth it only if it is to be played."""
    too_new = Refusal(
        "save_too_new", "This game was saved by a newer version of Tacit. Update the app to go on."
    )
    try:
        if save["format"] > FORMAT:
            raise too_new
        if save["format"] != FORMAT:
            raise ValueError(save["format"])
        if to_play:
            read_table(save["table"])
        return Stored(int(save["version"]), save["table"], expires=0)
    except Refusal:
        raise too_new from None
    except (KeyError, TypeError, ValueError):
        raise Refusal("bad_save", "This saved game is damaged, and cannot be opened.") from None

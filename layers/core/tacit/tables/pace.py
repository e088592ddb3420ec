"""A table's pace: live, for an evening, or slow, for a game over days.

What follows from it is where it applies: see `Table.slow`.
"""

from tacit.games.abilities import PlayedApart
from tacit.games.registry import AnyGame
from tacit.games.turns import TurnGame
from tacit.protocol.commands import TablePace
from tacit.refusal import Refusal
from tacit.tables import news
from tacit.tables.table import Table


def check_game(game: AnyGame, pace: TablePace) -> None:
    if pace == "days" and not isinstance(game, TurnGame):
        raise Refusal(
            "live_only",
            "{game} cannot be played over days: everyone must be there at the same time.",
            game=game.info.name,
        )


def set_pace(table: Table, pace: TablePace, now: int) -> None:
    if pace == table.pace:
        return
    if table.one_phone:
        raise Refusal("locked", "This table is played on one phone.", "one_phone")
    check_game(table.game, pace)
    if pace == "live" and table.playing:
        # Or a host could have a bot take the seat of anyone who is out for the day.
        raise Refusal("game_running", "A game is being played. Finish or end it first.")
    # Its life, and every wait at it, begins again.
    table.pace, table.created, table.moved, table.turn_seconds = pace, now, 0, 0
    if (match := table.match) and table.playing:
        if isinstance(table.game, PlayedApart):
            match.live.state = table.game.at_own_pace(match.live.state)
        match.unrevealing, match.take_back = [], None
        news.begin_counting(match, len(table.seats))

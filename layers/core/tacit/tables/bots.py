"""What a table asks of its bots: their own moves, and hints.

Thinking comes before a wake's step and outside it, so a write that is tried again never thinks
again. The answer names its turn, and is dropped if that has passed meanwhile.
"""

from random import Random
from typing import NamedTuple

from tacit.games.game import Strength
from tacit.games.moves import AnyMove
from tacit.games.referee import Thought
from tacit.games.thinking import Puzzle
from tacit.tables.table import Table


class Problem(NamedTuple):
    puzzle: Puzzle
    match: int
    seat: int
    turn: int
    for_hint: bool
    opener: int
    attended: bool

    def answered(self, move: AnyMove) -> Thought:
        return Thought(self.match, self.seat, self.turn, self.for_hint, move)


def must_think(table: Table, now: int) -> tuple[int, bool] | None:
    """For which seat, and whether for a hint."""
    turns = table.turns
    return turns.thinker(table.the_match.live, now) if turns and table.playing else None


def problem(table: Table, now: int, rng: Random) -> Problem | None:
    """What a wake at `now` needs thought about."""
    if (wanted := must_think(table, now)) is None:
        return None
    seat, for_hint = wanted
    sight = table.referee.sight(table.the_match.live, seat)
    strength: Strength = "hard" if for_hint else table.seats[seat].strength
    puzzle = Puzzle(table.game_id, sight.view, strength, rng.getrandbits(64))
    return Problem(puzzle, table.matches, seat, sight.turn, for_hint, table.opener, table.attended)

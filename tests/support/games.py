"""The games that a test of every game runs for. The registry lists them, and no test does."""

from importlib import import_module

from tacit.games.registry import GAME_IDS, find_game
from tacit.games.turns import TurnGame


def games_that_are(kind):
    """The ids of those of this class, or with this ability."""
    return [game for game in GAME_IDS if isinstance(find_game(game), kind)]


TURN_GAMES = games_that_are(TurnGame)
PASSED_ROUND = [game for game in GAME_IDS if find_game(game).info.pass_round]


def seats_for(game, wanted):
    """The nearest number of seats that the game takes."""
    info = find_game(game).info
    return min(max(wanted, info.min_seats), info.max_seats)


def folder_of(game):
    return game.replace("-", "_")


def kit_for(game):
    return import_module(f"tests.games.kits.{folder_of(game)}")

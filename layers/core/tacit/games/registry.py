"""Every game, by id, in the order that the home screen lists them."""

from functools import cache
from importlib import import_module
from typing import Any

from pydantic import ValidationError

from tacit.codec import first_fault
from tacit.games.game import Game, Options
from tacit.refusal import Refusal

AnyGame = Game[Any, Any, Any, Any]

GAME_IDS = ("the-mind", "fuji-flush", "nmbr9", "tower", "link-o")


@cache
def find_game(game_id: str) -> AnyGame:
    """The `GAME` of the folder named after the id, imported only when a table plays it."""
    if game_id not in GAME_IDS:
        raise Refusal(
            "unknown_game", "Unknown game. The games are: {games}.", games=", ".join(GAME_IDS)
        )
    game: AnyGame = import_module(f"tacit.games.{game_id.replace('-', '_')}").GAME
    return game


def check_mode(game: AnyGame, mode: str | None) -> str:
    """The mode asked for, or the game's default."""
    info = game.info
    if mode is not None and mode not in info.modes:
        modes = ", ".join(info.modes)
        raise Refusal(
            "unknown_mode",
            "Unknown mode. {game} can be played as: {modes}.",
            game=info.name,
            modes=modes,
        )
    return mode or info.modes[0]


def check_options(game: AnyGame, given: object) -> Options:
    try:
        return game.options_type.model_validate(given)
    except ValidationError as error:
        known = ", ".join(game.options_type.model_fields) or "none"
        fault = f"{first_fault(error)}. The options of {game.info.name} are: {known}."
        raise Refusal("bad_option", fault) from None


def check_seats(game: AnyGame, seats: int) -> None:
    info = game.info
    if not info.min_seats <= seats <= info.max_seats:
        raise Refusal(
            "player_count",
            "{game} takes {least} to {most} players, not {seats}.",
            game=info.name,
            least=info.min_seats,
            most=info.max_seats,
            seats=seats,
        )

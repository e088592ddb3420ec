"""Every game, by id, in the order that the home screen lists them."""

from collections.abc import Mapping
from functools import cache
from importlib import import_module
from typing import Any

from pydantic import ValidationError

from tacit.codec import first_fault
from tacit.games.abilities import HasEncore, HasFirstPlayer, HasLevels, HasOptions, Options
from tacit.games.chance import Shuffle
from tacit.games.game import Game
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


def options_type(game: AnyGame) -> type[Options]:
    return game.options_type if isinstance(game, HasOptions) else Options


def check_options(game: AnyGame, given: object) -> dict[str, bool]:
    """Those that are on."""
    try:
        return options_type(game).model_validate(given).model_dump(exclude_defaults=True)
    except ValidationError as error:
        known = ", ".join(options_type(game).model_fields) or "none"
        fault = f"{first_fault(error)}. The options of {game.info.name} are: {known}."
        raise Refusal("bad_option", fault) from None


def deal(
    game: AnyGame,
    seats: int,
    mode: str,
    shuffle: Shuffle,
    options: Mapping[str, bool],
    head_start: Mapping[str, object],
) -> Any:
    """A new game's state. `head_start` has the keys of a record that say how it began."""
    if isinstance(game, HasOptions):
        state = game.setup_with(game.options_type(**options), seats, mode, shuffle)
    else:
        state = game.setup(seats, mode, shuffle)
    if isinstance(game, HasLevels):
        level, last = head_start.get("level", 1), game.last_level(seats)
        if type(level) is not int or not 1 <= level <= last:
            raise Refusal("bad_message", f'"level" must be 1 to {last}, for {seats} players.')
        state = game.from_level(state, level) if level > 1 else state
    if isinstance(game, HasEncore):
        state = game.with_head_start(state, head_start)
    if isinstance(game, HasFirstPlayer):
        first = head_start.get("first", 0)
        if type(first) is not int or not 0 <= first < seats:
            raise Refusal("bad_message", f'"first" must be a seat, 0 to {seats - 1}.')
        state = game.with_first(state, first)
    return state


def check_seats(game: AnyGame, seats: int) -> None:
    if barred := game.info.bar_to_seats(seats):
        raise barred.refusal()

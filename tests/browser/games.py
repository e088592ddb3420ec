"""How a test of every game works one game's screen: through the module here named like its folder.

A turn game's module has

- `take_turn(phone)`, which makes any move and waits for it, or returns False if there is none;
- `make(phone, move)`, which makes that move and does not wait;
- `CHOOSE`, the selectors to tap in turn to choose a first move;
- `COMMIT`, the selector of the button that then makes it.

Where they apply, it also has

- `HAND`, the selector of the pieces of which a move takes one away;
- `KEEP_THE_HAND`, the names of the moves that take none;
- `CONTROLS`, if some moves take other taps than a first one: see `controls`;
- `TRAVELLING`, that of the pieces which each move animates;
- `HAS_TIPS = True`, if `take_turn` sooner or later brings up a tip;
- `PICTURED`, the players and the rounds played in the gallery's pictures.
"""

from importlib import import_module

from tacit.games.registry import GAME_IDS
from tests.browser import mind
from tests.support.games import folder_of


def screen_of(game):
    return mind if game == mind.GAME else import_module(f"tests.browser.{folder_of(game)}")


def games_with(name):
    """The ids of those whose module has it."""
    return [game for game in GAME_IDS if hasattr(screen_of(game), name)]


def controls(game):
    """Touching the first of these that is on top, again and again, makes a move at any turn."""
    screen = screen_of(game)
    return getattr(screen, "CONTROLS", None) or [screen.COMMIT, *reversed(screen.CHOOSE)]


def choose(phone, game):
    for selector in screen_of(game).CHOOSE:
        phone.page.locator(selector).first.click()

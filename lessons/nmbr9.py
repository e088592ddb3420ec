"""A tile on the table, one on level 1, and one on level 2.

The rival is always last to place, so that no next tile is handed out while a sentence is read.
"""

from collections.abc import Callable
from random import Random

from lessons.plan import LEARNER, Lesson, Step, rest
from tacit.games.nmbr9 import GAME
from tacit.games.nmbr9.rules import CARDS, State, apply, scores

_CARDS = (9, 8, 6, 2, 9, 7, 7)
_PLACES = ((0, 0, 0), (0, 2, 0), (-3, 0, 3), (0, 4, 0), (1, 0, 3), (0, 1, 1))
_RIVAL = 1


def _after(tiles: int) -> State:
    state = State(_CARDS[1:] + rest(CARDS, _CARDS), _CARDS[:1], ((), ()))
    for place in _PLACES[:tiles]:
        state, _ = apply(state, LEARNER, ("place", *place))
        state, _ = apply(state, _RIVAL, GAME.bot(GAME.view(state, _RIVAL), Random(0)))
    return state


def _on_level(level: int) -> Callable[[State], bool]:
    return lambda state: state.board(LEARNER)[-1].level == level


def _gained(tiles: int, points: int) -> Callable[[State], bool]:
    before = scores(_after(tiles))[LEARNER]
    return lambda state: scores(state)[LEARNER] == before + points


LESSON = Lesson[State](
    GAME,
    seats=2,
    steps=[
        Step("goal", _after(1)),
        Step("touch", claims=lambda s: s.turned == (9, 8), accepts=_on_level(0)),
        Step("touched", claims=_gained(1, 0)),
        Step("stack", _after(4), claims=lambda s: s.turned[-1] == 9, accepts=_on_level(1)),
        Step("stacked", claims=_gained(4, 9)),
        Step("higher", _after(6), claims=lambda s: s.turned[-1] == 7, accepts=_on_level(2)),
        Step("doubled", claims=_gained(6, 14)),
        Step("end"),
    ],
)

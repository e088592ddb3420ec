"""A tile on the table, one on level 1, and one on level 2.

The rival is always last to place, so that no next tile is handed out while a sentence is read.
"""

from collections.abc import Callable, Sequence
from random import Random

from lessons.plan import LEARNER, Lesson, LessonStep, rest
from tacit.games.nmbr9 import GAME
from tacit.games.nmbr9.rules import CARDS, State, apply, points

# No number comes twice, so that a sentence can name a tile by it.
_CARDS = (4, 2, 0, 5, 9, 8, 7)
_PLACES = ((0, 0, 3), (2, 0, 3), (0, -3, 0), (4, -2, 3), (1, 1, 2), (1, -1, 0))
_RIVAL = 1


def _position(cards: tuple[int, ...], places: Sequence[tuple[int, int, int]]) -> State:
    state = State(cards[1:] + rest(CARDS, cards), cards[:1], ((), ()))
    for place in places:
        state, _ = apply(state, LEARNER, ("place", *place))
        state, _ = apply(state, _RIVAL, GAME.bot(GAME.view(state, _RIVAL), Random(0)))
    return state


def _on_level(level: int) -> Callable[[State], bool]:
    return lambda state: state.board(LEARNER)[-1].level == level


def _scored(gain: int) -> Callable[[State], bool]:
    return lambda state: points(state.board(LEARNER)[-1]) == gain


LESSON = Lesson[State](
    GAME,
    seats=2,
    steps=[
        LessonStep("goal", _position((9, 8), [(0, 0, 0)])),
        LessonStep("touch", claims=lambda s: s.turned == (9, 8), accepts=_on_level(0)),
        LessonStep("touched", claims=_scored(0)),
        LessonStep("stack", _position(_CARDS, _PLACES[:4]), accepts=_on_level(1)),
        LessonStep("stacked", claims=_scored(9)),
        LessonStep("higher", _position(_CARDS, _PLACES), accepts=_on_level(2)),
        LessonStep("doubled", claims=_scored(14)),
        LessonStep("end"),
    ],
)

"""The end of a game: a flush, a card pushed through, equal numbers that join, and a win."""

from lessons.plan import Lesson, LessonStep, rest
from tacit.games.fuji_flush import GAME
from tacit.games.fuji_flush.rules import CARDS, State, winners

_HANDS = ((3, 5, 9), (3, 8, 11, 14), (3, 5, 8, 10))
_DRAWS = (2, 4, 6, 2, 8, 4)
_START = State(0, _HANDS, (None, 7, 4), _DRAWS + rest(CARDS, *_HANDS, _DRAWS, (7, 4)))

LESSON = Lesson[State](
    GAME,
    seats=3,
    steps=[
        LessonStep("goal", _START),
        LessonStep("flush", claims=lambda s: s.table == (None, 7, 4), accepts=[("play", 9)]),
        LessonStep("flushed", claims=lambda s: s.table == (9, None, None) and len(s.hands[1]) == 5),
        LessonStep(
            "pushed",
            others=[(1, ("play", 8)), (2, ("play", 5))],
            claims=lambda s: s.table[0] is None and s.hands[0] == (3, 5),
        ),
        LessonStep("join", claims=lambda s: s.table == (None, 8, 5), accepts=[("play", 5)]),
        LessonStep("joined", claims=lambda s: s.table == (5, None, 5) and len(s.hands[1]) == 5),
        LessonStep(
            "beaten",
            others=[(1, ("play", 14)), (2, ("play", 8))],
            claims=lambda s: s.table == (None, 14, 8) and s.hands[0] == (3, 8),
        ),
        LessonStep("find", accepts=[("play", 8)]),
        LessonStep("found", claims=lambda s: s.table == (8, None, 8) and len(s.hands[1]) == 5),
        LessonStep(
            "last",
            others=[(1, ("play", 3)), (2, ("play", 3))],
            claims=lambda s: s.table == (None, 3, 3) and s.hands[0] == (3,),
            accepts=[("play", 3)],
        ),
        LessonStep("won", claims=lambda s: winners(s) == (0,)),
    ],
)

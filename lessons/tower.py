"""A climb, a knock, a safe pair, a rampage, and the last climber home."""

from lessons.plan import Lesson, LessonStep, rest
from tacit.games.tower import GAME
from tacit.games.tower.rules import CARDS, GROUND, TOP, Climbers, State, winners

_GROUNDED = (GROUND,) * 4


def _position(climbers: Climbers, hand: tuple[str, ...], draws: tuple[str, ...] = ()) -> State:
    hands = (hand, ("2", "5", "7"))
    return State(0, climbers, hands, draws + rest(CARDS, *hands, draws))


LESSON = Lesson[State](
    GAME,
    seats=2,
    steps=[
        LessonStep(
            "goal", _position((_GROUNDED, _GROUNDED), ("1", "2", "3"), ("4", "1", "7", "8", "2"))
        ),
        LessonStep("climb", accepts=[("climb", 3, GROUND)]),
        LessonStep(
            "knock",
            others=[(1, ("climb", 7, GROUND))],
            claims=lambda s: s.climbers == ((0, 0, 0, 3), (0, 0, 0, 7)),
            accepts=[("climb", 4, 3)],
        ),
        LessonStep("knocked", claims=lambda s: s.climbers[1] == _GROUNDED),
        LessonStep("pair", others=[(1, ("climb", 2, GROUND))], accepts=[("climb", 7, GROUND)]),
        LessonStep(
            "safe",
            others=[(1, ("climb", 5, 2))],
            claims=lambda s: s.climbers == ((0, 0, 7, 7), (0, 0, 0, 7)),
        ),
        LessonStep(
            "rampage",
            _position(((0, 2, TOP, TOP), (0, 3, 5, 6)), ("1", "8", "rampage"), ("swap",)),
            accepts=[("rampage", 2)],
        ),
        LessonStep("rampaged", claims=lambda s: s.climbers[1] == _GROUNDED),
        LessonStep(
            "home",
            _position(((TOP - 3, TOP, TOP, TOP), (4, 11, TOP, TOP)), ("2", "3", "6")),
            accepts=[("climb", 3, TOP - 3)],
        ),
        LessonStep("won", claims=lambda s: winners(s) == (0,)),
    ],
)

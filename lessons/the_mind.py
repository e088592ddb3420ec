"""Waiting, a level cleared, a mistake and a shuriken.

Nothing here has a time. The others play a card only when the learner asks for the next step, and
there is no count-in and no recap, so that the lesson suggests no tempo.
"""

from lessons.plan import Lesson, LessonStep
from tacit.games.the_mind import GAME
from tacit.games.the_mind.live import Live
from tacit.games.the_mind.rules import State

_FIRST = State(level=1, lives=3, shurikens=1, hands=((), (), ()), ready=(1, 2))
_THIRD = State(3, 3, 2, hands=((2, 34, 71), (45, 58, 90), (40, 66, 83)), phase="playing")

LESSON = Lesson[State](
    GAME,
    seats=3,
    on_top=(82, 17, 55),
    live=lambda state: Live(state, agreed=list(state.agreed)),
    steps=[
        LessonStep("goal", _FIRST),
        LessonStep("silence", accepts=[("ready",)]),
        LessonStep("wait", claims=lambda s: s.hands[0] == (82,)),
        LessonStep("waitMore", others=[(1, ("play", 17))], claims=lambda s: bool(s.hands[2])),
        LessonStep("now", others=[(2, ("play", 55))], accepts=[("play", 82)]),
        LessonStep("cleared", claims=lambda s: (s.level, s.lives) == (2, 3)),
        LessonStep("lowest", _THIRD, accepts=[("play", 2)]),
        LessonStep("unsure", claims=lambda s: s.hands[0][0] == 34),
        LessonStep(
            "mistake",
            others=[(2, ("play", 40))],
            claims=lambda s: s.lives == 2 and s.face_up == ((0, 34, "skipped"),),
        ),
        LessonStep("shuriken", accepts=[("propose",)]),
        LessonStep(
            "thrown",
            others=[(1, ("vote", True)), (2, ("vote", True))],
            claims=lambda s: (s.lives, s.shurikens, len(s.face_up)) == (2, 1, 4),
        ),
        LessonStep("end"),
    ],
)

"""An opening, a match, a draw, a wild, a closed ring, and the last tile of a game."""

from lessons.plan import Lesson, LessonStep, rest
from tacit.games.link_o import GAME
from tacit.games.link_o.board import TILES, Board, name
from tacit.games.link_o.rules import Hands, State, winners

_RED = ("R00", "R01", "R12", "R22", "R23", "R34", "R40", "R02", "R24", "R41", "R13", "R30")
_RED_BUT_ONE = tuple((_RED[space], space) for space in (*range(8), 11, 10, 9))


def _position(
    board: Board, hands: Hands, draws: tuple[str, ...] = (), scores: tuple[int, int] = (0, 0)
) -> State:
    bag = draws + rest(TILES, *hands, draws, (name(laid) for laid, _ in board))
    return State(3 if any(scores) else 1, 0, scores, hands, bag, board)


_RIVAL = ("B12", "G02", "R04", "Y14", "Y24")

LESSON = Lesson[State](
    GAME,
    seats=2,
    steps=[
        LessonStep("goal", _position((), (("B04", "G13", "R13", "R22", "Y03"), _RIVAL))),
        LessonStep("open", accepts=lambda s: s.board[0][0] == "R22"),
        LessonStep("opened"),
        LessonStep(
            "match",
            _position(
                (("R22", 3), ("R21", 4)), (("B04", "G13", "R13", "Y03"), _RIVAL), ("G12", "Y**")
            ),
            accepts=[("lay", "R13", 5)],
        ),
        LessonStep("draw", others=[(1, ("lay", "Y24", 1))], accepts=[("draw",)]),
        LessonStep(
            "wild", claims=lambda s: "Y**" in s.hands[0], accepts=lambda s: len(s.board) == 5
        ),
        LessonStep("wilded", claims=lambda s: s.board[-1][0] == "Y**"),
        LessonStep(
            "close",
            _position(
                _RED_BUT_ONE, (("R24", "Y02"), ("B01", "B23", "G34", "Y44")), scores=(70, 58)
            ),
            accepts=lambda s: bool(s.closed),
        ),
        LessonStep("closed", claims=lambda s: s.scores[0] == 70 + 16),
        LessonStep("out", others=[(1, ("lay", "B01", 4))], accepts=lambda s: not s.hands[0]),
        LessonStep("won", claims=lambda s: winners(s) == (0,) and s.scores[0] == 70 + 16 + 20),
    ],
)

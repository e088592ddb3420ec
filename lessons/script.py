"""Plays a lesson by the real rules, and keeps every frame that the learner can come to see."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Generic

from lessons.plan import LEARNER, Card, Lesson, LessonStep, State, rest
from tacit.games.moves import AnyEvent, AnyMove
from tacit.games.turns import RECALLED_MOVES
from tacit.protocol.frames import MatchView
from tacit.refusal import Refusal
from tacit.tables.match import match_views


class Drift(Exception):
    """The rules no longer do what a lesson expects of them."""


@dataclass(frozen=True)
class Answer:
    move: AnyMove
    frame: MatchView


@dataclass(frozen=True)
class ScriptStep:
    id: str
    others: tuple[MatchView, ...]
    answers: tuple[Answer, ...]
    position: MatchView | None = None


@dataclass(frozen=True)
class Script:
    """A frame's `number` rises with each position that is laid out afresh."""

    bots: int
    """They have the seats after the learner's."""
    recalled_moves: int
    steps: tuple[ScriptStep, ...]


def script_of(lesson: Lesson[State]) -> Script:
    run = _Run(lesson)
    steps = []
    for step in lesson.steps:
        try:
            steps.append(run.take(step))
        except (Drift, Refusal) as fault:
            where = f'The lesson of {lesson.game.info.name}, at the step "{step.id}"'
            raise Drift(f"{where}: {fault}") from fault
    return Script(lesson.seats - 1, RECALLED_MOVES, tuple(steps))


class _Run(Generic[State]):
    def __init__(self, lesson: Lesson[State]) -> None:
        self._lesson = lesson
        self._game = lesson.game
        self._positions = 0
        self._states: list[State] = []
        """Wherever the learner's choices may have led."""

    def take(self, step: LessonStep[State]) -> ScriptStep:
        position = None
        if step.position is not None:
            self._positions += 1
            self._states = [step.position]
            position = self._frame(step.position)
        others = []
        for seat, move in step.others:
            state, events = self._game.apply(self._only(), seat, move, self._shuffle)
            self._states = [state]
            others.append(self._frame(state, events))
        if step.claims and not all(map(step.claims, self._states)):
            raise Drift("What its sentence claims is not so.")
        answers = self._answers(step) if step.accepts else ()
        return ScriptStep(step.id, tuple(others), answers, position)

    def _answers(self, step: LessonStep[State]) -> tuple[Answer, ...]:
        game, before, accepts = self._game, self._only(), step.accepts
        moves = game.moves(game.view(before, LEARNER)) if callable(accepts) else accepts
        results = {move: game.apply(before, LEARNER, move, self._shuffle) for move in moves}
        if callable(accepts):
            results = {move: result for move, result in results.items() if accepts(result[0])}
        if not results:
            raise Drift("No legal move does what it asks.")
        self._states = [state for state, _ in results.values()]
        return tuple(Answer(move, self._frame(*result)) for move, result in results.items())

    def _only(self) -> State:
        if len(self._states) != 1:
            raise Drift("It needs a position, since the steps before do not lead to just one.")
        return self._states[0]

    def _shuffle(self, cards: Sequence[Card], keep: int | None = None) -> tuple[Card, ...]:
        on_top: Sequence[Any] = self._lesson.on_top
        return (*on_top, *rest(cards, on_top))[:keep]

    def _frame(self, state: State, events: Sequence[AnyEvent] = ()) -> MatchView:
        lesson = self._lesson
        live = lesson.live(state) if lesson.live else self._game.referee.begin(state, lesson.seats)
        return match_views(self._game, live, [LEARNER], events, self._positions)[LEARNER]

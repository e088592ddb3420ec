"""How a lesson is written down. Its sentences are in the app, under the ids of its steps."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from tacit.games.game import Game
from tacit.games.moves import AnyMove
from tacit.games.referee import HoldsState

State = TypeVar("State")
Card = TypeVar("Card")

LEARNER = 0


@dataclass(frozen=True)
class LessonStep(Generic[State]):
    """One sentence, and what happens round it, in the order of these fields."""

    id: str
    position: State | None = None
    """Laid out afresh. Without one, the game goes on from the step before."""
    others: Sequence[tuple[int, AnyMove]] = ()
    """The other seats' moves."""
    claims: Callable[[State], bool] | None = None
    """What the sentence says of the game at this point."""
    accepts: Sequence[AnyMove] | Callable[[State], bool] = ()
    """The learner's right moves, or a test of where a move leads. With none, the step is only read.
    After a step that accepts several, nobody moves until the next `position`."""


@dataclass(frozen=True)
class Lesson(Generic[State]):
    game: Game[State, Any, Any, Any]
    seats: int
    steps: Sequence[LessonStep[State]]
    on_top: Sequence[object] = ()
    """The cards that a shuffle brings to the top."""
    live: Callable[[State], HoldsState] | None = None
    """For a referee that keeps part of a position outside the rules' state."""


def rest(cards: Iterable[Card], *taken: Iterable[Card]) -> tuple[Card, ...]:
    """The cards of the box that are in none of `taken`."""
    return tuple((Counter(cards) - Counter(card for some in taken for card in some)).elements())

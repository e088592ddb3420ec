"""A referee stands between a live table and a game's rules.

It knows the time and who is there. It decides which moves reach the rules and in what order, and
when the bots move. A table talks to nothing else, so it treats every game alike.

`Live` is the referee's own stored dataclass, holding the rules' state as `state`. It is read
afresh for each step, which may change it in place.
"""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Any, Generic, NamedTuple, Protocol

from typing_extensions import TypeVar

from tacit.games.chance import Shuffle
from tacit.games.moves import AnyEvent, AnyMove


class HoldsState(Protocol):
    @property
    def state(self) -> object: ...


Live = TypeVar("Live", bound=HoldsState)
Move = TypeVar("Move", bound=AnyMove, default=Any)
View = TypeVar("View", default=Any)


Habit = tuple[int, ...]
"""What a game's bots have learned of a person. Only that game can read it."""


class Sitter(NamedTuple):
    """Who is in a seat, as far as a referee cares."""

    bot: bool = False
    away: bool = False
    answers: bool = False
    """Its phone promised to make at once any move that a referee asks of it."""
    person: int = -1
    """Their id at the table."""
    habit: Habit = ()


class Thought(NamedTuple):
    """A bot's move, thought of before the step began."""

    match: int
    seat: int
    turn: int
    for_hint: bool
    move: AnyMove


@dataclass
class Scene:
    """The table during one step. The referee appends to its lists."""

    now: int
    sitters: Sequence[Sitter]
    attended: bool
    """Whether any person is there, or will be back. Bots do not play to an empty room."""
    thought: Thought | None
    """On a wake, the answer to what `TurnReferee.thinker` asked for."""
    shuffle: Shuffle
    rng: Random
    settled: list[tuple[int, AnyMove]] = field(default_factory=list)
    """The moves that the rules applied, each with its seat, for the record."""
    events: list[AnyEvent] = field(default_factory=list)
    bots_moved: list[int] = field(default_factory=list)
    """The seats for which a bot has just moved."""
    learned: dict[int, Habit] = field(default_factory=dict)
    """What is to be remembered from now on of the person in each of these seats."""
    turn_ms: int = 0
    """How long a person has for a turn before a bot makes their move, if there is a clock."""


class Call(NamedTuple, Generic[Move]):
    """A move as it reached the table."""

    seat: int
    move: Move
    turn: int
    """From the Sight that the move answers."""
    tapped: int
    """When the phone says it was made; the arrival, if it does not say."""
    arrived: int
    bounds: tuple[int | None, int | None]
    """The earliest and latest that it can truly have been made, where those are known."""


class Sight(NamedTuple, Generic[View]):
    view: View
    moves: Sequence[AnyMove]
    turn: int
    hint: AnyMove | None = None
    """The move that the seat asked to be shown. It is empty until a bot has thought of it."""


class Referee(ABC, Generic[Live, Move, View]):
    live_type: Any
    move_type: Any
    """The moves that phones send: the rules' own, and any that only the referee knows."""

    @abstractmethod
    def begin(self, state: Any, seats: int) -> Live: ...

    @abstractmethod
    def hear(self, live: Live, call: Call[Move], scene: Scene) -> None:
        """Take a move, or raise a Refusal having changed nothing."""

    @abstractmethod
    def settle(self, live: Live, scene: Scene) -> None:
        """Do whatever is due. Ends every step, and is harmless when nothing is."""

    @abstractmethod
    def due(self, live: Live) -> int | None:
        """When `settle` next has something to do unprompted. Never shown to a phone."""

    @abstractmethod
    def set_back(self, live: Live, ms: int) -> Live:
        """The same position, for a clock that has stepped back by this much."""

    @abstractmethod
    def recalls(self, event: AnyEvent) -> bool:
        """Whether a player who was away should be told of it."""

    @abstractmethod
    def sight(self, live: Live, seat: int | None) -> Sight[View]: ...

    @abstractmethod
    def awaited(self, live: Live) -> Sequence[int]:
        """The seats that the game cannot go on without, ascending. This is public."""


class AgainstTheClock(ABC, Generic[Live]):
    """A referee for whom the moment of a move matters."""

    @abstractmethod
    def forbids_signals(self, live: Live) -> bool:
        """Whether any sign from one player to another would break the rules just now."""

    @abstractmethod
    def timed_from(self, live: Live) -> int | None:
        """Since when the moment of a move has mattered, if it does now. This is public."""


AnyReferee = Referee[HoldsState, AnyMove, object]
"""A referee as a table knows it: the table can store a state and send a view, but not read them."""

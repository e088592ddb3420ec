"""What a game is: its rules, with no clock, no connections and no current player.

State, View and Event types are frozen dataclasses. A Move is a tuple that starts with its name,
spelled the same in a record and on the wire. An Event has a literal `type`, and is public.
What only some games can do is in `abilities`.
"""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, ClassVar, Generic, Literal, TypeVar

from tacit.games.chance import Shuffle
from tacit.games.moves import AnyEvent, AnyMove
from tacit.games.referee import Referee
from tacit.refusal import Bar

Strength = Literal["easy", "medium", "hard"]

State = TypeVar("State")
Move = TypeVar("Move", bound=AnyMove)
View = TypeVar("View")
Event = TypeVar("Event", bound=AnyEvent)
Item = TypeVar("Item")


@dataclass(frozen=True)
class Info:
    id: str
    name: str
    min_seats: int
    max_seats: int
    modes: tuple[str, ...] = ("classic",)
    """The first is the default."""
    pass_round: bool = True
    """Whether several people can play on one phone."""
    facts: Mapping[str, Any] = field(default_factory=dict)
    """Constants that the screens and the rules page show, so that the PWA repeats no rule."""
    cooperative: bool = False
    """Everyone plays as one team, whose best score a table keeps."""

    def bar_to_seats(self, seats: int) -> Bar | None:
        if self.min_seats <= seats <= self.max_seats:
            return None
        return Bar(
            "player_count",
            "{game} takes {least} to {most} players, not {seats}.",
            game=self.name,
            least=self.min_seats,
            most=self.max_seats,
            seats=seats,
        )


@dataclass(frozen=True)
class Outcome:
    winners: tuple[int, ...]
    scores: tuple[int, ...] | None = None
    """Per seat, higher is better; None in a game that keeps no score, or was cut short."""
    resigned: tuple[int, ...] = ()


class Game(ABC, Generic[State, Move, View, Event]):
    info: ClassVar[Info]
    state_type: ClassVar[Any]
    move_type: ClassVar[Any]
    view_type: ClassVar[Any]
    event_type: ClassVar[Any]

    @property
    @abstractmethod
    def referee(self) -> Referee[Any]:
        """What runs this game at a live table."""

    @abstractmethod
    def setup(self, seats: int, mode: str, shuffle: Shuffle) -> State: ...

    @abstractmethod
    def apply(
        self, state: State, seat: int, move: Move, shuffle: Shuffle
    ) -> tuple[State, Sequence[Event]]:
        """The game after the move, or a Refusal. Never called once there is an outcome."""

    @abstractmethod
    def view(self, state: State, seat: int | None) -> View:
        """What a seat may know, built field by field. None is a spectator."""

    @abstractmethod
    def moves(self, view: View) -> Sequence[Move]:
        """Every move that the view's seat can make now."""

    @abstractmethod
    def outcome(self, state: State) -> Outcome | None: ...

    @abstractmethod
    def summary(self, state: State) -> dict[str, Any]:
        """The position in brief, as `tacit replay --json` prints it."""

    @abstractmethod
    def tell(self, event: Event, names: Sequence[str]) -> str:
        """The event as a sentence in the past tense."""


def put(items: tuple[Item, ...], index: int, item: Item) -> tuple[Item, ...]:
    """`items` with one replaced."""
    return (*items[:index], item, *items[index + 1 :])


def without(items: tuple[Item, ...], item: Item) -> tuple[Item, ...]:
    """`items` less the first that equals `item`."""
    index = items.index(item)
    return items[:index] + items[index + 1 :]


def listed(words: Sequence[object]) -> str:
    """ "a", "a and b", "a, b and c"."""
    *most, last = (str(word) for word in words)
    return f"{', '.join(most)} and {last}" if most else last

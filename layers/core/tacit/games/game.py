"""What a game is: its rules, with no clock, no connections and no current player.

State, View and Event types are frozen dataclasses. A Move is a tuple that starts with its name,
spelled the same in a record and on the wire. An Event has a literal `type`, and is public
unless `is_shown` says otherwise.
"""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, ClassVar, Generic, Literal, Protocol, TypeVar

from pydantic import BaseModel, ConfigDict

from tacit.games.chance import Shuffle

if TYPE_CHECKING:
    from tacit.games.referee import Referee

AnyMove = tuple[str | int | bool, ...]
Strength = Literal["easy", "medium", "hard"]


class AnyEvent(Protocol):
    @property
    def type(self) -> str: ...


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
    deck: tuple[int, ...] = ()
    """Its cards, if their one shuffle is all its chance. It can then be dealt from a named deck."""


@dataclass(frozen=True)
class Outcome:
    winners: tuple[int, ...]
    scores: tuple[int, ...] | None = None
    """Per seat, higher is better; None in a game that keeps no score."""


@dataclass(frozen=True)
class Encore:
    """How a finished game can be continued: its mode, and the head start that the record notes."""

    mode: str
    head_start: Mapping[str, int]


@dataclass(frozen=True)
class Opinion(Generic[Move]):
    """What the strongest bot makes of a move."""

    better: Move
    """The bot's own move, or the same move if that is as good."""
    loss: float
    """The expected final points that the move gave up against it."""


class Options(BaseModel):
    """A game's switches, which the host sets. A subclass gives each as a field that is False."""

    model_config = ConfigDict(strict=True, extra="forbid", frozen=True, defer_build=True)

    need_one_phone: ClassVar[frozenset[str]] = frozenset()
    """Those that make sense only on a phone passed round."""


class Game(ABC, Generic[State, Move, View, Event]):
    info: ClassVar[Info]
    state_type: ClassVar[Any]
    move_type: ClassVar[Any]
    view_type: ClassVar[Any]
    event_type: ClassVar[Any]
    simultaneous: ClassVar[bool] = False
    """Whether players move at once, each unaffected by the moves of the others."""
    options_type: ClassVar[type[Options]] = Options

    @property
    @abstractmethod
    def referee(self) -> "Referee[Any]":
        """What runs this game at a live table."""

    @abstractmethod
    def setup(self, seats: int, mode: str, shuffle: Shuffle) -> State: ...

    def setup_with(self, options: Any, seats: int, mode: str, shuffle: Shuffle) -> State:
        """For a game that has options, in place of `setup`. They are of its `options_type`."""
        return self.setup(seats, mode, shuffle)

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

    def reveals(self, event: Event) -> bool:
        """Whether it shows anyone what chance had hidden. Such a move cannot be taken back."""
        return True

    def at_own_pace(self, state: State) -> State:
        """The game as a slow table plays it, from here on. Its record must replay without this."""
        return state

    def is_shown(self, state: State, seat: int | None, event: Event) -> bool:
        """Whether that seat may know of it yet. Asked only of a game `at_own_pace`."""
        return True

    def is_played_open(self, state: State) -> bool:
        """Whether nothing is secret, so that a phone passed round needs no cover."""
        return False

    def is_shown_round(self, event: Event) -> bool:
        """Whether a phone that is passed round is shown to everyone after this, as for a score."""
        return False

    def with_first(self, state: State, seat: int) -> State | None:
        """A new game in which that seat moves first. None if the game has no first player."""
        return None

    def encore(self, state: State) -> Encore | None:
        return None

    def with_head_start(self, state: State, given: Mapping[str, object]) -> State:
        """A new game that begins with an encore's head start; a Refusal if that makes no sense."""
        return state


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

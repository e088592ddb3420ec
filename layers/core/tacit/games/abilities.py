"""What only some games can do. A game has an ability by inheriting it beside `Game`.

Shared code asks with `isinstance`, so it names no game, and a game has only what it uses.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, Generic

from pydantic import BaseModel, ConfigDict

from tacit.games.chance import Shuffle
from tacit.games.game import Event, Move, State, View


class Options(BaseModel):
    """A game's switches, which the host sets. A subclass gives each as a field that is False."""

    model_config = ConfigDict(strict=True, extra="forbid", frozen=True, defer_build=True)

    need_one_phone: ClassVar[frozenset[str]] = frozenset()
    """Those that make sense only where everyone is at one phone."""
    for_several_phones: ClassVar[frozenset[str]] = frozenset()
    """Those that are not worth offering there."""


class HasOptions(ABC, Generic[State]):
    options_type: ClassVar[type[Options]]

    @abstractmethod
    def setup_with(self, options: Any, seats: int, mode: str, shuffle: Shuffle) -> State:
        """In place of `setup`. The options are of its `options_type`."""


class HasFirstPlayer(ABC, Generic[State]):
    @abstractmethod
    def with_first(self, state: State, seat: int) -> State:
        """A new game in which that seat moves first."""


class HasHands(ABC, Generic[View]):
    @abstractmethod
    def hand(self, view: View) -> Sequence[int | str]:
        """The seat's cards, which a replay shows."""


class LooksBack(ABC, Generic[State, View, Event]):
    """A round's last move begins the next, which a replay must not show as part of that move."""

    @abstractmethod
    def look_back(
        self, state: State, seat: int | None, mover: int, events: Sequence[Event]
    ) -> View:
        """In a replay, in place of `view`. The mover has just made the move of these events."""


class TakesBack(ABC, Generic[Event]):
    """Some of its moves show nothing new, and so can be taken back."""

    @abstractmethod
    def reveals(self, event: Event) -> bool:
        """Whether it shows anyone what chance had hidden."""


class PlayedApart(ABC, Generic[State, Event]):
    """No move affects another seat, so over days nobody need wait for the others."""

    @abstractmethod
    def at_own_pace(self, state: State) -> State:
        """The game as it is played over days, from here on."""

    @abstractmethod
    def is_shown(self, state: State, seat: int | None, event: Event) -> bool:
        """Whether that seat may know of it yet."""


class PlaysOpen(ABC, Generic[State]):
    @abstractmethod
    def is_played_open(self, state: State) -> bool:
        """Whether nothing is secret, so that a phone passed round needs no cover."""


class ShowsRound(ABC, Generic[Event]):
    @abstractmethod
    def is_shown_round(self, event: Event) -> bool:
        """Whether a phone that is passed round is shown to everyone after this, as for a score."""


@dataclass(frozen=True)
class Encore:
    """How a finished game can be continued: its mode, and the head start that the record notes."""

    mode: str
    head_start: Mapping[str, int]


class HasEncore(ABC, Generic[State]):
    @abstractmethod
    def encore(self, state: State) -> Encore | None: ...

    @abstractmethod
    def with_head_start(self, state: State, given: Mapping[str, object]) -> State:
        """A new game that begins with an encore's head start; a Refusal if that makes no sense."""


class HasLevels(ABC, Generic[State]):
    """Someone alone can practise it from a later level. That keeps no score."""

    @abstractmethod
    def last_level(self, seats: int) -> int: ...

    @abstractmethod
    def from_level(self, state: State, level: int) -> State:
        """A new game that begins there."""


class NamesDecks(ABC):
    """One shuffle is all its chance, so a name for that order deals the same game again."""

    @abstractmethod
    def read_deck(self, name: str) -> tuple[str, Sequence[Any]]:
        """The name as it should be written and the cards in its order, or a Refusal."""

    @abstractmethod
    def name_deck(self, order: Sequence[Any]) -> str | None:
        """None unless these are all the cards."""


@dataclass(frozen=True)
class Opinion(Generic[Move]):
    """What the strongest bot makes of a move."""

    better: Move
    """The bot's own move, or the same move if that is as good."""
    loss: float
    """The expected final points that the move gave up against it."""


class Reviews(NamesDecks, Generic[Move, View]):
    """The strongest bot can judge each move of a game, and then play the same deck alone."""

    @abstractmethod
    def second_opinion(self, view: View, move: Move) -> Iterator[Opinion[Move]]:
        """How a legal move compares with the best, after each slice of work."""

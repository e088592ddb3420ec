"""The Mind at a live table: the rules' state, and what is still in the air.

`referee` is the way in, and its order of work reads as the rules of docs/code/fair-order.md do.
`Live` is stored as it stands, so a new field needs a default; its named tuples are stored as
arrays, so theirs goes last. Each field is changed by the one file that its heading names.
"""

from dataclasses import dataclass, field, replace
from typing import NamedTuple

from tacit.games.referee import Habit
from tacit.games.the_mind.recaps import Recap
from tacit.games.the_mind.rules import Move, State
from tacit.games.the_mind.view import LiveMove, Pause

Ruling = tuple[int, Move]
"""A seat, and a move of its that is ready for the rules."""


class Tap(NamedTuple):
    """A card that has been shown on the pile."""

    seat: int
    card: int
    at: int
    """The best guess of when it was made."""
    earliest: int
    saved: int
    latest: int = 0
    """With `earliest`, the bounds on when it was made."""
    by_bot: bool = False


class Stop(NamedTuple):
    """A stretch of time in which no card may be played."""

    start: int
    end: int | None
    """The end of its count-in. None while a pause or a question lasts."""
    earliest: int | None = None
    """If a tap began it, `start` is the latest at which that was made, and this the earliest."""

    def lasts_past(self, moment: int) -> bool:
        return self.end is None or moment < self.end


class Plan(NamedTuple):
    """What a bot will do unless something that it can see changes first."""

    move: LiveMove
    due: int
    cue: str = ""
    early: int = 0
    """By how much it would have been sooner, but for the network or a late timer."""

    @property
    def wished(self) -> int:
        return self.due - self.early


class Acquaintance(NamedTuple):
    """Who has a seat, since when, and what was remembered of them then."""

    person: int
    levels_before: int
    habit: Habit


@dataclass
class Live:
    # referee
    state: State
    dealt_turn: int = 0
    forgiven_until: int = 0
    """Just after the last mistake was called. A tap made before shares that mistake's life."""

    # stamps
    taps: list[Tap] = field(default_factory=list)
    """This level's, in order of arrival."""
    seen: dict[int, int] = field(default_factory=dict)
    """The highest card that each seat has answered: all its taps before then are in `taps`."""

    # stops
    stops: list[Stop] = field(default_factory=list)
    pause: Pause | None = None
    ready: list[int] = field(default_factory=list)
    """The Readies that the rules have not heard: all in a pause, and the bots' between levels."""
    resting: list[int] = field(default_factory=list)
    """In a pause at a table that concentrates, the seats whose thumbs are down."""
    unhurried: bool = False
    """A phone has missed a count-in or dropped out, so thumbs no longer shorten one."""
    check_turn: int = 0
    dropped_at: dict[int, int] = field(default_factory=dict)
    """In extreme mode, when each seat's phone was last found to have gone."""

    # question
    agreed: list[int] = field(default_factory=list)
    """The open question. The rules hear of it only when it is decided."""
    asked_turn: int = 0
    answered_turn: int = 0

    # bots
    plans: dict[int, Plan] = field(default_factory=dict)
    spoken_for: list[int] = field(default_factory=list)
    """The seats whose Ready or vote, still standing, was a bot's."""

    # learning
    met: dict[int, Acquaintance] = field(default_factory=dict)

    # recap
    laid_at: dict[int, int] = field(default_factory=dict)
    """When each face-up card was laid."""
    recaps: list[Recap] = field(default_factory=list)

    # __init__
    turn: int = 0
    """Rises with each deal, ready check, pause and question, to tell a late move from a new one."""

    def next_turn(self) -> int:
        self.turn += 1
        return self.turn

    def earlier_by(self, ms: int) -> "Live":
        return replace(
            self,
            taps=[
                tap._replace(
                    at=tap.at - ms,
                    earliest=tap.earliest - ms,
                    saved=tap.saved - ms,
                    latest=tap.latest - ms,
                )
                for tap in self.taps
            ],
            stops=[
                Stop(s.start - ms, s.end and s.end - ms, s.earliest and s.earliest - ms)
                for s in self.stops
            ],
            dropped_at={seat: at - ms for seat, at in self.dropped_at.items()},
            laid_at={card: at - ms for card, at in self.laid_at.items()},
            forgiven_until=self.forgiven_until - ms,
            plans={},
        )

    def unjudged(self) -> list[Tap]:
        """Shown on the pile, but still in a hand as far as the rules know. Earliest first."""
        if len(self.taps) == len(self.state.pile) and not self.state.blind:
            return []
        taps = [tap for tap in self.taps if tap.card in self.state.hands[tap.seat]]
        return sorted(taps, key=lambda tap: (tap.at, tap.card))

    def shown(self) -> State:
        """The table as people see it, where an unjudged card looks like any other."""
        state = self.state
        settled = len(self.taps) == len(state.pile) and not state.blind
        if state.phase != "playing" or (settled and not self.agreed):
            return replace(state, ready=(*state.ready, *self.ready)) if self.ready else state
        hands, pile = state.hands, state.pile
        if cards := {tap.card: tap.seat for tap in self.unjudged()}:
            hands = tuple(tuple(card for card in hand if card not in cards) for hand in hands)
            pile += tuple((cards[card], card) for card in sorted(cards))
        if state.blind:
            # In order of arrival: any other order would say something about the numbers.
            pile = tuple((tap.seat, tap.card) for tap in self.taps)
        return replace(
            state, hands=hands, pile=pile, agreed=tuple(self.agreed), ready=tuple(self.ready)
        )

    @property
    def go_at(self) -> int | None:
        return self.stops[-1].end if self.stops else None

    def stopped_at(self, moment: int) -> bool:
        return any(stop.start < moment and stop.lasts_past(moment) for stop in self.stops)

    def may_have_lost(self, seat: int, card: int) -> bool:
        """Whether a face-down card went past this one while its holder's taps could go astray."""
        dropped = self.dropped_at.get(seat)
        return dropped is not None and any(
            tap.card > card and tap.earliest <= dropped for tap in self.taps
        )

    def play_time(self, moment: int) -> int:
        """How long the level had been in play at `moment`, stops left out."""
        played = 0
        restarts = [stop.start for stop in self.stops[1:]] + [moment]
        for stop, until in zip(self.stops, restarts, strict=True):
            if stop.end is not None:
                played += max(0, min(until, moment) - stop.end)
        return played

"""Games in which time does not matter: in turns, or all at once. Moves count as they arrive."""

from abc import abstractmethod
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from math import inf
from random import Random
from typing import Any, ClassVar, Generic, cast

from tacit.games.game import Event, Game, Move, Outcome, State, Strength, View
from tacit.games.moves import AnyEvent, AnyMove
from tacit.games.referee import Call, Referee, Scene, Sight
from tacit.refusal import stale

RECALLED_MOVES = 8
"""How many of the latest moves a screen is given, for a player who looks back."""
EASY_CARE = 0.1
"""How often the easy bot plays like the medium one, and not at random."""


class TurnGame(Game[State, Move, View, Event]):
    bot_wait_ms: ClassVar[tuple[int, int]] = (1400, 2200)
    """The least and most that a bot waits, so that people can follow the move before."""

    @abstractmethod
    def awaited(self, state: State) -> Sequence[int]:
        """The seats that have a move, ascending; none once the game is over."""

    @abstractmethod
    def standing(self, state: State) -> Sequence[int]:
        """How near each seat is to winning. It decides among the rest when a seat has resigned."""

    @abstractmethod
    def bot(self, view: View, rng: Random) -> Move:
        """A move of medium strength for a seat that has one."""

    def think(self, view: View, strength: Strength, rng: Random) -> Iterator[Move]:
        """The best move so far, after each slice of about 15 ms or less. The last is the answer.

        The budget is counted in work, so the same view and `rng` give the same moves anywhere.
        """
        if strength == "hard":
            yield from self.search(view, rng)
        elif strength == "medium" or rng.random() < EASY_CARE:
            yield self.bot(view, rng)
        else:
            yield rng.choice(self.moves(view))

    def search(self, view: View, rng: Random) -> Iterator[Move]:
        """The hard bot's thinking. A game that has none plays at medium strength."""
        yield self.bot(view, rng)

    def offered(self, view: View) -> Sequence[Move]:
        """The moves sent beside the view. A game with hundreds packs them into the view instead."""
        return self.moves(view)

    @cached_property
    def referee(self) -> "TurnReferee[State, Move, View]":
        return TurnReferee(self)


def outcome_of(
    game: Game[Any, Any, Any, Any], state: object, resigned: Sequence[int], conceded: bool
) -> Outcome | None:
    """The rules' own, but that a seat which resigned cannot win. `conceded` ends the game now."""
    outcome = game.outcome(state)
    if not (resigned and (outcome or conceded) and isinstance(game, TurnGame)):
        return outcome
    rest = {seat: near for seat, near in enumerate(game.standing(state)) if seat not in resigned}
    winners = [seat for seat in outcome.winners if seat in rest] if outcome else []
    winners = winners or [seat for seat in rest if rest[seat] == max(rest.values())]
    return Outcome(tuple(winners), outcome.scores if outcome else None, tuple(resigned))


@dataclass
class Turns(Generic[State]):
    state: State
    made: list[int]
    """How many moves each seat has made, and how often the game has gone back."""
    bots_due: dict[int, int] = field(default_factory=dict)
    clocks: dict[int, int] = field(default_factory=dict)
    """When each awaited person's time runs out, if the table has a turn clock."""
    clock_ms: int = 0
    """The length of a turn that those were set for."""
    hints: dict[int, AnyMove] = field(default_factory=dict)
    """For this turn of each seat that asked. One is empty until it has been thought of."""


class TurnReferee(Referee[Turns[State], Move, View]):
    """Its games can wait, so they can take days, have hints and a clock, and go back a move."""

    def __init__(self, game: TurnGame[State, Move, View, Any]) -> None:
        self._game = game
        self.live_type = Turns[game.state_type]  # type: ignore[name-defined]
        self.move_type = game.move_type

    def begin(self, state: State, seats: int) -> Turns[State]:
        return Turns(state, [0] * seats)

    def hear(self, live: Turns[State], call: Call[Move], scene: Scene) -> None:
        if call.turn != _turn(live, call.seat):
            raise stale("That turn has already been played.", "turn_played")
        self._apply(live, call.seat, call.move, scene)

    def settle(self, live: Turns[State], scene: Scene) -> None:
        self._plan(live, scene)
        thought = scene.thought
        if thought is None or thought.turn != _turn(live, thought.seat):
            return
        if thought.for_hint:
            live.hints[thought.seat] = live.hints.get(thought.seat) or thought.move
        elif (live.bots_due | live.clocks).get(thought.seat, inf) <= scene.now:
            scene.bots_moved.append(thought.seat)
            self._apply(live, thought.seat, cast(Move, thought.move), scene)
            self._plan(live, scene)

    def due(self, live: Turns[State]) -> int | None:
        return min((due for due, *_ in _to_think(live)), default=None)

    def set_back(self, live: Turns[State], ms: int) -> Turns[State]:
        return replace(
            live,
            bots_due={seat: due - ms for seat, due in live.bots_due.items()},
            clocks={seat: due - ms for seat, due in live.clocks.items()},
        )

    def recalls(self, event: AnyEvent) -> bool:
        return True

    def thinker(self, live: Turns[State], now: int) -> tuple[int, bool] | None:
        """The seat for which a bot must think before `settle` can go on, and whether for a hint."""
        due, seat, for_hint = min(_to_think(live), default=(inf, 0, False))
        return (seat, for_hint) if due <= now else None

    def ask_for_hint(self, live: Turns[State], seat: int, turn: int) -> None:
        if turn != _turn(live, seat) or seat not in self.awaited(live):
            raise stale("That turn has already been played.", "turn_played")
        live.hints.setdefault(seat, ())

    def rewind(self, live: Turns[State], state: State) -> None:
        # Counted as a move by everyone, so that any move still on its way is stale.
        live.state, live.made = state, [made + 1 for made in live.made]
        live.bots_due, live.clocks, live.hints = {}, {}, {}

    def sight(self, live: Turns[State], seat: int | None) -> Sight[View]:
        view = self._game.view(live.state, seat)
        turn, hint = (0, None) if seat is None else (_turn(live, seat), live.hints.get(seat))
        return Sight(view, self._game.offered(view), turn, hint)

    def awaited(self, live: Turns[State]) -> Sequence[int]:
        return self._game.awaited(live.state)

    def _apply(self, live: Turns[State], seat: int, move: Move, scene: Scene) -> None:
        live.state, events = self._game.apply(live.state, seat, move, scene.shuffle)
        live.made[seat] += 1
        live.bots_due.pop(seat, None)
        live.clocks.pop(seat, None)
        live.hints.pop(seat, None)
        scene.settled.append((seat, move))
        scene.events += events

    def _plan(self, live: Turns[State], scene: Scene) -> None:
        live.bots_due = {
            seat: live.bots_due.get(seat) or scene.now + scene.rng.randint(*self._game.bot_wait_ms)
            for seat in self.awaited(live)
            if scene.attended and scene.sitters[seat].bot
        }
        if live.clock_ms != scene.turn_ms:  # The turn starts afresh, on the new clock.
            live.clocks, live.clock_ms = {}, scene.turn_ms
        live.clocks = {
            seat: live.clocks.get(seat) or scene.now + scene.turn_ms
            for seat in (self.awaited(live) if scene.turn_ms and scene.attended else ())
            if not scene.sitters[seat].bot
        }


AnyTurnReferee = TurnReferee[Any, Any, Any]


def _to_think(live: Turns[State]) -> list[tuple[int, int, bool]]:
    """When, for which seat, and whether for a hint, which is due at once."""
    moves = [(due, seat, False) for seat, due in (live.bots_due | live.clocks).items()]
    return moves + [(0, seat, True) for seat, hint in live.hints.items() if not hint]


def _turn(live: Turns[State], seat: int) -> int:
    """Changes only when this seat moves, so others' moves never make its move stale."""
    return live.made[seat] * len(live.made) + seat

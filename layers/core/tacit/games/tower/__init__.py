"""Tower Climb."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from random import Random
from typing import Any

from tacit.games.abilities import HasFirstPlayer, HasHands, HasOptions, PlaysOpen
from tacit.games.chance import Shuffle
from tacit.games.game import Info, Outcome
from tacit.games.tower import events, rules
from tacit.games.tower.bot import bot
from tacit.games.tower.events import Event
from tacit.games.tower.rules import Move, State, TowerOptions
from tacit.games.tower.view import View, moves, view
from tacit.games.turns import TurnGame


class Tower(
    TurnGame[State, Move, View, Event],
    HasFirstPlayer[State],
    HasHands[View],
    HasOptions[State],
    PlaysOpen[State],
):
    info = Info(
        "tower",
        "Tower Climb",
        min_seats=2,
        max_seats=4,
        facts={
            "top": rules.TOP,
            "climbers": rules.CLIMBERS,
            "short_climbers": rules.SHORT_CLIMBERS,
            "hand_size": rules.HAND_SIZE,
            "copies": rules.COPIES,
            "rampage": rules.RAMPAGE,
            "grapple": rules.GRAPPLE,
            "lift": rules.LIFT,
        },
    )
    state_type, move_type, view_type, event_type = State, Move, View, Event
    options_type = TowerOptions

    def setup(self, seats: int, mode: str, shuffle: Shuffle) -> State:
        return rules.setup(seats, shuffle)

    def setup_with(self, options: TowerOptions, seats: int, mode: str, shuffle: Shuffle) -> State:
        return rules.setup(seats, shuffle, options.short, options.open_hands)

    def is_played_open(self, state: State) -> bool:
        return state.open_hands

    def with_first(self, state: State, seat: int) -> State:
        return replace(state, turn=seat)

    def apply(self, state: State, seat: int, move: Move, shuffle: Shuffle) -> rules.Applied:
        return rules.apply(state, seat, move, shuffle)

    def view(self, state: State, seat: int | None) -> View:
        return view(state, seat)

    def hand(self, view: View) -> Sequence[str]:
        return view.hand

    def moves(self, view: View) -> list[Move]:
        return moves(view)

    def awaited(self, state: State) -> tuple[int, ...]:
        return () if rules.winners(state) else (state.turn,)

    def standing(self, state: State) -> Sequence[int]:
        return list(map(sum, state.climbers))

    def bot(self, view: View, rng: Random) -> Move:
        return bot(view, rng)

    def search(self, view: View, rng: Random) -> Iterator[Move]:
        from tacit.games.tower import expert  # Late, so that no cold start pays for it.

        return expert.think(view, rng)

    def outcome(self, state: State) -> Outcome | None:
        winners = rules.winners(state)
        return Outcome(winners) if winners else None

    def summary(self, state: State) -> dict[str, Any]:
        return {"climbers": [list(stories) for stories in state.climbers]}

    def tell(self, event: Event, names: Sequence[str]) -> str:
        return events.tell(event, names)


GAME = Tower()

"""Fuji Flush."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from random import Random
from typing import Any

from tacit.games.abilities import HasFirstPlayer, HasHands, TakesBack
from tacit.games.chance import Shuffle
from tacit.games.fuji_flush import events, rules
from tacit.games.fuji_flush.bot import bot
from tacit.games.fuji_flush.events import Event
from tacit.games.fuji_flush.rules import Move, State
from tacit.games.fuji_flush.view import View, moves, view
from tacit.games.game import Info, Outcome
from tacit.games.turns import TurnGame


class FujiFlush(
    TurnGame[State, Move, View, Event], HasFirstPlayer[State], HasHands[View], TakesBack[Event]
):
    info = Info(
        "fuji-flush",
        "Fuji Flush",
        min_seats=3,
        max_seats=8,
        facts={"copies": rules.COPIES, "hand_sizes": rules.HAND_SIZES},
    )
    state_type, move_type, view_type, event_type = State, Move, View, Event

    def setup(self, seats: int, mode: str, shuffle: Shuffle) -> State:
        return rules.setup(seats, shuffle)

    def with_first(self, state: State, seat: int) -> State:
        return replace(state, turn=seat)

    def apply(self, state: State, seat: int, move: Move, shuffle: Shuffle) -> rules.Applied:
        return rules.apply(state, seat, move, shuffle)

    def view(self, state: State, seat: int | None) -> View:
        return view(state, seat)

    def hand(self, view: View) -> Sequence[int]:
        return view.hand

    def moves(self, view: View) -> list[Move]:
        return moves(view)

    def awaited(self, state: State) -> tuple[int, ...]:
        return () if rules.winners(state) else (state.turn,)

    def standing(self, state: State) -> Sequence[int]:
        return [
            -len(hand) - (card is not None)
            for hand, card in zip(state.hands, state.table, strict=True)
        ]

    def bot(self, view: View, rng: Random) -> Move:
        return bot(view, rng)

    def search(self, view: View, rng: Random) -> Iterator[Move]:
        from tacit.games.fuji_flush import expert  # Late, so that no cold start pays for it.

        return expert.think(view, rng)

    def outcome(self, state: State) -> Outcome | None:
        winners = rules.winners(state)
        return Outcome(winners) if winners else None

    def summary(self, state: State) -> dict[str, Any]:
        return {"table": list(state.table), "cards": [len(hand) for hand in state.hands]}

    def reveals(self, event: Event) -> bool:
        return event.type not in ("played", "pushed_through")

    def tell(self, event: Event, names: Sequence[str]) -> str:
        return events.tell(event, names)


GAME = FujiFlush()

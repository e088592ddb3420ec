"""Link-O."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from random import Random
from typing import Any

from tacit.games.abilities import HasFirstPlayer, HasHands, LooksBack, ShowsRound, TakesBack
from tacit.games.chance import Shuffle
from tacit.games.game import Info, Outcome
from tacit.games.link_o import board, events, rules
from tacit.games.link_o.bot import bot
from tacit.games.link_o.events import Event
from tacit.games.link_o.rules import Move, State
from tacit.games.link_o.view import View, moves, view
from tacit.games.turns import TurnGame


class LinkO(
    TurnGame[State, Move, View, Event],
    HasFirstPlayer[State],
    HasHands[View],
    LooksBack[State, View, Event],
    TakesBack[Event],
    ShowsRound[Event],
):
    info = Info(
        "link-o",
        "Link-O",
        min_seats=2,
        max_seats=6,
        facts={
            "rings": board.RINGS,
            "spaces": len(board.SPACES),
            "junctions": board.JUNCTIONS,
            "tiles": board.TILES,
            "wild_value": board.WILD_VALUE,
            "hand_size": rules.HAND_SIZE,
            "ring_points": rules.RING_POINTS,
            "target": rules.TARGET,
        },
    )
    state_type, move_type, view_type, event_type = State, Move, View, Event

    def setup(self, seats: int, mode: str, shuffle: Shuffle) -> State:
        return rules.setup(seats, shuffle)

    def with_first(self, state: State, seat: int) -> State:
        return replace(state, turn=seat, first=seat)

    def apply(self, state: State, seat: int, move: Move, shuffle: Shuffle) -> rules.Applied:
        return rules.apply(state, seat, move, shuffle)

    def view(self, state: State, seat: int | None) -> View:
        return view(state, seat)

    def hand(self, view: View) -> Sequence[str]:
        return view.hand

    def look_back(
        self, state: State, seat: int | None, mover: int, events: Sequence[Event]
    ) -> View:
        """The tiles that the round left in the hand, in place of the next deal."""
        shown = view(state, seat)
        if seat is None or not shown.last_round or all(event.type != "scored" for event in events):
            return shown
        return replace(shown, hand=tuple(tile for tile, _ in shown.last_round.hands[seat].tiles))

    def moves(self, view: View) -> list[Move]:
        return moves(view)

    def awaited(self, state: State) -> tuple[int, ...]:
        return () if rules.winners(state) else (state.turn,)

    def standing(self, state: State) -> Sequence[int]:
        return state.scores

    def bot(self, view: View, rng: Random) -> Move:
        return bot(view, rng)

    def search(self, view: View, rng: Random) -> Iterator[Move]:
        from tacit.games.link_o import expert  # Late, so that no cold start pays for it.

        return expert.think(view, rng)

    def outcome(self, state: State) -> Outcome | None:
        winners = rules.winners(state)
        return Outcome(winners, state.scores) if winners else None

    def summary(self, state: State) -> dict[str, Any]:
        return {
            "round": state.round,
            "scores": list(state.scores),
            "tiles": [len(hand) for hand in state.hands],
        }

    def is_shown_round(self, event: Event) -> bool:
        return event.type == "scored"

    def reveals(self, event: Event) -> bool:
        return event.type not in ("laid", "closed", "passed")

    def tell(self, event: Event, names: Sequence[str]) -> str:
        return events.tell(event, names)


GAME = LinkO()

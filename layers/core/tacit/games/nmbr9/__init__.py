"""NMBR 9."""

from collections.abc import Iterator, Sequence
from random import Random
from typing import Any

from tacit.games.abilities import LooksBack, Opinion, PlayedApart, Reviews, TakesBack
from tacit.games.chance import Shuffle
from tacit.games.game import Info, Outcome, Strength
from tacit.games.nmbr9 import bot, decks, events, rules, tiles
from tacit.games.nmbr9.events import Event
from tacit.games.nmbr9.rules import Move, State
from tacit.games.nmbr9.view import View, look_back, moves, view
from tacit.games.turns import TurnGame


class Nmbr9(
    TurnGame[State, Move, View, Event],
    LooksBack[State, View, Event],
    PlayedApart[State, Event],
    Reviews[Move, View],
    TakesBack[Event],
):
    info = Info(
        "nmbr9",
        "NMBR 9",
        min_seats=1,
        max_seats=8,
        facts={
            "cards": rules.CARDS,
            "rounds": len(rules.CARDS),
            "shapes": [[tiles.shape(n, turns) for turns in tiles.TURNS] for n in tiles.NUMBERS],
            "faults": {mark: rule.key for mark, rule in rules.FAULTS.items()},
            "first_tile_reach": rules.FIRST_TILE_REACH,
        },
    )
    state_type, move_type, view_type, event_type = State, Move, View, Event

    def setup(self, seats: int, mode: str, shuffle: Shuffle) -> State:
        return rules.setup(seats, shuffle)

    def apply(self, state: State, seat: int, move: Move, shuffle: Shuffle) -> rules.Applied:
        return rules.apply(state, seat, move)

    def view(self, state: State, seat: int | None) -> View:
        return view(state, seat)

    def look_back(
        self, state: State, seat: int | None, mover: int, events: Sequence[Event]
    ) -> View:
        return look_back(state, mover)

    def moves(self, view: View) -> list[Move]:
        return moves(view)

    def offered(self, view: View) -> list[Move]:
        """None: `View.places` has them all, packed."""
        return []

    def awaited(self, state: State) -> tuple[int, ...]:
        return rules.placing(state)

    def standing(self, state: State) -> Sequence[int]:
        return rules.scores(state)

    def bot(self, view: View, rng: Random) -> Move:
        *_, move = bot.think(view, rng)
        return move

    def think(self, view: View, strength: Strength, rng: Random) -> Iterator[Move]:
        if strength == "easy":
            return iter([bot.careless(view, rng)])
        if strength == "medium":
            return bot.think(view, rng)
        from tacit.games.nmbr9 import expert  # Late, so that no cold start pays for it.

        return expert.think(view, rng)

    def second_opinion(self, view: View, move: Move) -> Iterator[Opinion[Move]]:
        from tacit.games.nmbr9 import expert

        return expert.opinion(view, move)

    def read_deck(self, name: str) -> tuple[str, Sequence[int]]:
        return decks.read_deck(name)

    def name_deck(self, order: Sequence[Any]) -> str | None:
        return decks.name_deck(order)

    def outcome(self, state: State) -> Outcome | None:
        winners = rules.winners(state)
        return Outcome(winners, rules.scores(state)) if winners else None

    def summary(self, state: State) -> dict[str, Any]:
        return {"scores": list(rules.scores(state))}

    def reveals(self, event: Event) -> bool:
        return event.type != "placed" or event.round is not None

    def at_own_pace(self, state: State) -> State:
        return rules.at_own_pace(state)

    def is_shown(self, state: State, seat: int | None, event: Event) -> bool:
        if event.type == "turned":
            return event.round <= rules.reach(state, seat) + 1
        return event.type == "ended" or (event.round or 0) <= rules.reach(state, seat)

    def tell(self, event: Event, names: Sequence[str]) -> str:
        return events.tell(event, names)


GAME = Nmbr9()

"""The Mind."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from tacit.games.abilities import Encore, HasEncore, HasHands, HasLevels, HasOptions, Options
from tacit.games.chance import Shuffle
from tacit.games.game import Game, Info, Outcome
from tacit.games.the_mind import events, rules
from tacit.games.the_mind.events import Event
from tacit.games.the_mind.live.referee import MindReferee
from tacit.games.the_mind.rules import Move, State
from tacit.games.the_mind.view import View, moves, view
from tacit.refusal import Refusal


class MindOptions(Options):
    concentration: bool = False
    """After a deal, a lost life or a pause, all lay a thumb down, and play begins as they lift."""

    for_several_phones = frozenset({"concentration"})


class TheMind(
    Game[State, Move, View, Event],
    HasHands[View],
    HasEncore[State],
    HasLevels[State],
    HasOptions[State],
):
    info = Info(
        "the-mind",
        "The Mind",
        min_seats=2,
        max_seats=4,
        modes=("classic", "extreme"),
        pass_round=False,
        cooperative=True,
        facts={
            "cards": len(rules.CARDS),
            "levels": rules.LEVELS,
            "lives": rules.LIVES,
            "shurikens": rules.SHURIKENS,
            "rewards": rules.REWARDS,
        },
    )
    state_type, move_type, view_type, event_type = State, Move, View, Event
    options_type = MindOptions
    referee = MindReferee()

    def setup(self, seats: int, mode: str, shuffle: Shuffle) -> State:
        return rules.setup(seats, mode)

    def setup_with(self, options: MindOptions, seats: int, mode: str, shuffle: Shuffle) -> State:
        return replace(self.setup(seats, mode, shuffle), concentration=options.concentration)

    def apply(self, state: State, seat: int, move: Move, shuffle: Shuffle) -> rules.Applied:
        return rules.apply(state, seat, move, shuffle)

    def view(self, state: State, seat: int | None) -> View:
        return view(state, seat)

    def hand(self, view: View) -> Sequence[int]:
        return view.hand

    def moves(self, view: View) -> list[Move]:
        return moves(view)

    def outcome(self, state: State) -> Outcome | None:
        if state.phase in ("ready", "playing"):
            return None
        won = state.phase == "won"
        cleared = state.level if won else state.level - 1
        scores = None if state.practice else (cleared,) * state.seats
        return Outcome(tuple(range(state.seats)) if won else (), scores)

    def summary(self, state: State) -> dict[str, Any]:
        return {
            "level": state.level,
            "lives": state.lives,
            "shurikens": state.shurikens,
            "cards": [len(hand) for hand in state.hands],
        }

    def tell(self, event: Event, names: Sequence[str]) -> str:
        return events.tell(event, names)

    def encore(self, state: State) -> Encore | None:
        if state.phase != "won" or state.practice:
            return None
        return Encore("extreme", {"lives": state.lives, "shurikens": state.shurikens})

    def last_level(self, seats: int) -> int:
        return rules.LEVELS[seats]

    def from_level(self, state: State, level: int) -> State:
        return rules.from_level(state, level)

    def with_head_start(self, state: State, given: Mapping[str, object]) -> State:
        lives, shurikens = given.get("lives", state.lives), given.get("shurikens", state.shurikens)
        if type(lives) is not int or lives < 1:
            raise Refusal("bad_message", '"lives" must be a whole number, 1 or more.')
        if type(shurikens) is not int or shurikens < 0:
            raise Refusal("bad_message", '"shurikens" must be a whole number, 0 or more.')
        return replace(state, lives=lives, shurikens=shurikens)


GAME = TheMind()

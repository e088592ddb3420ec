"""What one seat sees of Tower Climb, and what each of its moves would do."""

from dataclasses import dataclass

from tacit.games.tower.events import Played, Shift
from tacit.games.tower.rules import (
    CARDS,
    GROUND,
    TOP,
    Climbers,
    Move,
    State,
    card_of,
    playable,
    winners,
)


@dataclass(frozen=True)
class Option:
    """A legal move, and what it does."""

    move: Move
    card: str
    moved: tuple[Shift, ...]
    """One climber; in a swap, yours and then the opponent's; in a discard, none."""
    knocked: tuple[Shift, ...]
    """The climbers that would fall to the ground. With a lift, they can be your own."""


@dataclass(frozen=True)
class View:
    seat: int | None
    turn: int | None
    """None once the game is over."""
    hand: tuple[str, ...]
    """Keys of `facts.copies`."""
    climbers: Climbers
    """Per seat, the stories that its climbers stand on, ascending. 0 is the ground."""
    safe: tuple[tuple[int, ...], ...]
    """Per seat, the stories between the ground and the top where it has two climbers or more."""
    deck: int
    last: Played | None
    """The last card played or discarded, by whom, and what it did."""
    options: tuple[Option, ...]
    """Empty unless it is this seat's turn. If no card can be played, these are its discards."""
    hands: tuple[tuple[str, ...], ...] = ()
    """Everyone's, if they are played open."""
    short: bool = False
    """The deck has only number cards."""


def view(state: State, seat: int | None) -> View:
    turn = None if winners(state) else state.turn
    return View(
        seat=seat,
        turn=turn,
        hand=() if seat is None else state.hands[seat],
        climbers=state.climbers,
        safe=tuple(
            tuple(story for story in range(GROUND + 1, TOP) if stories.count(story) > 1)
            for stories in state.climbers
        ),
        deck=len(state.deck),
        last=state.last,
        options=_options(state, seat) if seat is not None and seat == turn else (),
        hands=state.hands if state.open_hands else (),
        short=_is_short(state),
    )


def _is_short(state: State) -> bool:
    """No card ever leaves the game, so their number tells. A record may not say what they are."""
    return sum(map(len, (state.deck, state.discards, *state.hands))) < len(CARDS)


def _options(state: State, seat: int) -> tuple[Option, ...]:
    hand = state.hands[seat]
    if plays := playable(state.climbers, seat, hand):
        return tuple(Option(move, card_of(move), *effect) for move, effect in plays.items())
    return tuple(Option(("discard", card), card, (), ()) for card in sorted(set(hand)))


def moves(view: View) -> list[Move]:
    return [option.move for option in view.options]

"""Tower Climb: race four climbers up sixteen stories, and knock the others off on the way."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Literal

from tacit.games.abilities import Options
from tacit.games.chance import Shuffle, deal, draw
from tacit.games.game import put, without
from tacit.games.tower.events import Ended, Event, Played, Reshuffled, Shift
from tacit.refusal import Refusal, illegal

GROUND, TOP = 0, 16
CLIMBERS = 4
SHORT_CLIMBERS = 2
HAND_SIZE = 3
RAMPAGE, GRAPPLE, LIFT = 5, 8, 4
"""How many stories each goes. A grapple may go fewer."""
COPIES = {**dict.fromkeys("12345678", 6), "rampage": 3, "grapple": 3, "swap": 3, "lift": 3}
CARDS = tuple(Counter(COPIES).elements())

Move = (
    tuple[Literal["climb"], int, int]  # number, from
    | tuple[Literal["rampage"], int]  # from
    | tuple[Literal["grapple"], int, int]  # from, to
    | tuple[Literal["swap"], int, int, int]  # from, the other seat, its story
    | tuple[Literal["lift"], int, int, int]  # the owner's seat, from, to
    | tuple[Literal["discard"], str]
)
Climbers = tuple[tuple[int, ...], ...]
"""Per seat, the stories that its climbers stand on, ascending."""
Effect = tuple[tuple[Shift, ...], tuple[Shift, ...]]
"""The climbers moved, and those knocked off."""


class TowerOptions(Options):
    need_one_phone = frozenset({"open_hands"})

    short: bool = False
    """Number cards only, and half of each team starts at home."""
    open_hands: bool = False


@dataclass(frozen=True)
class State:
    turn: int
    climbers: Climbers
    hands: tuple[tuple[str, ...], ...]
    deck: tuple[str, ...]
    discards: tuple[str, ...] = ()
    last: Played | None = None
    open_hands: bool = False


Applied = tuple[State, list[Event]]


def setup(seats: int, shuffle: Shuffle, short: bool = False, open_hands: bool = False) -> State:
    cards = [card for card in CARDS if card.isdigit() or not short]
    climbing = SHORT_CLIMBERS if short else CLIMBERS
    team = (GROUND,) * climbing + (TOP,) * (CLIMBERS - climbing)
    hands, deck = deal(shuffle(cards), seats, HAND_SIZE)
    return State(0, (team,) * seats, hands, deck, open_hands=open_hands)


def apply(state: State, seat: int, move: Move, shuffle: Shuffle) -> Applied:
    card, hand = card_of(move), state.hands[seat]
    if seat != state.turn:
        raise illegal("It is not your turn.", "not_your_turn")
    if card not in hand:
        raise illegal("That card is not in your hand.", "card_not_held")
    if move[0] == "discard" and playable(state.climbers, seat, hand):
        raise illegal("You can discard only when no card in your hand can be played.", "must_play")
    played = Played("played", seat, card, *effect(state.climbers, seat, move))
    state = replace(
        state,
        turn=(seat + 1) % len(state.hands),
        climbers=shifted(state.climbers, played.moved + played.knocked),
        hands=put(state.hands, seat, without(hand, card)),
        discards=(*state.discards, card),
        last=played,
    )
    if winners(state):
        return state, [played, Ended("ended", seat)]
    events: list[Event] = [played]
    if not state.deck:
        state = replace(state, deck=shuffle(state.discards), discards=())
        events.append(Reshuffled("reshuffled", len(state.deck)))
    drawn, deck = draw(state.deck, 1)
    hand = tuple(sorted(state.hands[seat] + drawn))
    return replace(state, deck=deck, hands=put(state.hands, seat, hand)), events


def winners(state: State) -> tuple[int, ...]:
    return tuple(seat for seat, stories in enumerate(state.climbers) if min(stories) == TOP)


def card_of(move: Move) -> str:
    return str(move[1]) if move[0] in ("climb", "discard") else move[0]


def effect(climbers: Climbers, seat: int, move: Move) -> Effect:
    """What the move's card does, or a Refusal that names the rule it breaks."""
    if move[0] == "discard":
        return (), ()
    if move[0] == "lift":
        return _lift(climbers, seat, *move[1:])
    if move[0] == "climb":
        _, number, start = move
        _check_own(climbers, seat, start)
        return _land(climbers, Shift(seat, start, start + number))
    start = move[1]
    _check_own(climbers, seat, start)
    if move[0] == "rampage":
        end = start + RAMPAGE
        return _land(climbers, Shift(seat, start, end), passing=range(start + 1, end))
    if move[0] == "grapple":
        return _grapple(climbers, seat, start, move[2])
    return _swap(climbers, seat, start, move[2], move[3])


def _grapple(climbers: Climbers, seat: int, start: int, end: int) -> Effect:
    if not 1 <= end - start <= GRAPPLE:
        raise illegal("A grapple goes up 1 to {most} stories.", "grapple_reach", most=GRAPPLE)
    if end < TOP and not lone_opponents(climbers, seat, end):
        raise illegal(
            "A grapple goes to the top, or to a story with a lone opponent.", "grapple_target"
        )
    return _land(climbers, Shift(seat, start, end))


def _swap(climbers: Climbers, seat: int, start: int, other: int, end: int) -> Effect:
    if other not in lone_opponents(climbers, seat, end):
        raise illegal(
            "A swap needs an opponent's lone climber, between the ground and the top.",
            "swap_target",
        )
    if end == start:
        raise illegal("A swap needs a climber on another story.", "swap_same_story")
    return (Shift(seat, start, end), Shift(other, end, start)), ()


def _lift(climbers: Climbers, seat: int, owner: int, start: int, end: int) -> Effect:
    if owner == seat:
        _check_own(climbers, seat, start)
    elif owner not in lone_opponents(climbers, seat, start):
        raise illegal(
            "A lift takes an opponent only if alone, between the ground and the top.", "lift_target"
        )
    if abs(end - start) != LIFT:
        raise illegal(
            "A lift goes exactly {stories} stories up or down.", "lift_reach", stories=LIFT
        )
    if end < GROUND:
        raise illegal("A lift cannot go below the ground.", "lift_below_ground")
    if end == TOP and owner != seat:
        raise illegal("An opponent's climber cannot be lifted to the top.", "lift_to_top")
    return _land(climbers, Shift(owner, start, end))


def _check_own(climbers: Climbers, seat: int, story: int) -> None:
    if story not in climbers[seat]:
        raise illegal("You have no climber on that story.", "no_climber")
    if story == TOP:
        raise illegal("A climber at the top is home, and never moves again.", "climber_home")


def _land(climbers: Climbers, way: Shift, passing: Iterable[int] = ()) -> Effect:
    if way.end > TOP:
        raise illegal("No move may go past the top.", "past_the_top")
    return (way,), tuple(
        Shift(other, story, GROUND)
        for story in (*passing, way.end)
        for other in lone_opponents(climbers, way.seat, story)
    )


def lone_opponents(climbers: Climbers, seat: int, story: int) -> list[int]:
    """Who can be hit there. The ground and the top are safe, and so are two of a colour."""
    if not GROUND < story < TOP:
        return []
    return [s for s, stories in enumerate(climbers) if s != seat and stories.count(story) == 1]


def shifted(climbers: Climbers, shifts: Iterable[Shift]) -> Climbers:
    for shift in shifts:
        stories = (*without(climbers[shift.seat], shift.start), shift.end)
        climbers = put(climbers, shift.seat, tuple(sorted(stories)))
    return climbers


def playable(climbers: Climbers, seat: int, hand: Iterable[str]) -> dict[Move, Effect]:
    """Every way to play a card of the hand."""
    found = {}
    for card in sorted(set(hand)):
        for move in _attempts(climbers, seat, card):
            try:
                found[move] = effect(climbers, seat, move)
            except Refusal:
                continue
    return found


def _attempts(climbers: Climbers, seat: int, card: str) -> list[Move]:
    """The moves worth putting to `effect`, which alone says what is legal."""
    own = sorted(set(climbers[seat]))
    if card.isdigit():
        return [("climb", int(card), start) for start in own]
    if card == "rampage":
        return [("rampage", start) for start in own]
    if card == "grapple":
        return [("grapple", start, start + up) for start in own for up in range(1, GRAPPLE + 1)]
    anyone = [(s, story) for s, stories in enumerate(climbers) for story in sorted(set(stories))]
    if card == "swap":
        return [("swap", start, other, story) for start in own for other, story in anyone]
    return [("lift", owner, story, story + up) for owner, story in anyone for up in (LIFT, -LIFT)]

"""The Mind, by Wolfgang Warsch: play the cards 1 to 100 in rising order, without a word."""

from dataclasses import dataclass, replace
from typing import Literal

from tacit.games.chance import Shuffle, deal
from tacit.games.game import put
from tacit.games.the_mind.events import (
    Cleared,
    Dealt,
    Declined,
    Ended,
    Event,
    Excused,
    Held,
    Mistake,
    Played,
    Proposed,
    Reward,
    Thrown,
    Turned,
)
from tacit.refusal import illegal

CARDS = range(1, 101)
LEVELS = {2: 12, 3: 10, 4: 8}
LIVES = {2: 2, 3: 3, 4: 4}
SHURIKENS = 1
REWARDS: dict[int, Reward] = {
    2: "shuriken",
    3: "life",
    5: "shuriken",
    6: "life",
    8: "shuriken",
    9: "life",
}

Move = (
    tuple[Literal["ready"]]
    | tuple[Literal["play"], int]
    | tuple[Literal["propose"]]
    | tuple[Literal["vote"], bool]
    | tuple[Literal["excuse"], int]
)
Phase = Literal["ready", "playing", "won", "lost"]
Why = Literal["skipped", "thrown", "excused"]
FaceUp = tuple[int, int, Why]
"""A seat, the card that lies in front of it, and how it got there."""


@dataclass(frozen=True)
class State:
    level: int
    lives: int
    shurikens: int
    hands: tuple[tuple[int, ...], ...]
    blind: bool = False
    phase: Phase = "ready"
    ready: tuple[int, ...] = ()
    agreed: tuple[int, ...] = ()
    """Who has agreed to a shuriken, the proposer first. Empty when no question is open."""
    pile: tuple[Held, ...] = ()
    face_up: tuple[FaceUp, ...] = ()
    mistakes: tuple[Mistake, ...] = ()
    """Like `pile` and `face_up`, this level's: they stay on the table until the next deal."""
    concentration: bool = False
    """It changes no card, so only a live table heeds it."""
    practice: int = 0
    """The later level at which the game began, if it did. Such a game keeps no score."""

    @property
    def seats(self) -> int:
        return len(self.hands)


Applied = tuple[State, list[Event]]


def setup(seats: int, mode: str) -> State:
    return State(1, LIVES[seats], SHURIKENS, ((),) * seats, blind=mode == "extreme")


def from_level(state: State, level: int) -> State:
    """A new game, with the rewards of all the levels before that one."""
    earned = [reward for cleared, reward in REWARDS.items() if cleared < level]
    lives, shurikens = (
        state.lives + earned.count("life"),
        state.shurikens + earned.count("shuriken"),
    )
    return replace(state, level=level, lives=lives, shurikens=shurikens, practice=level)


def apply(state: State, seat: int, move: Move, shuffle: Shuffle) -> Applied:
    if move[0] == "ready":
        return _ready(state, seat, shuffle)
    if state.phase != "playing":
        raise illegal("The cards are dealt once everyone is ready.", "not_dealt")
    if move[0] == "vote":
        return _vote(state, seat, move[1])
    if state.agreed:
        raise illegal("Everyone must answer the shuriken question first.", "question_open")
    if move[0] == "propose":
        return _propose(state, seat)
    check_lowest(state.hands[seat], move[1])
    return _play(state, seat, move[1]) if move[0] == "play" else _excuse(state, seat, move[1])


def check_lowest(hand: tuple[int, ...], card: int) -> None:
    if card not in hand:
        raise illegal("That card is not in your hand.", "card_not_held")
    if card != hand[0]:
        raise illegal("Only your lowest card can be played.", "not_lowest")


def _ready(state: State, seat: int, shuffle: Shuffle) -> Applied:
    if state.phase != "ready":
        raise illegal("The level has already been dealt.", "already_dealt")
    if seat in state.ready:
        raise illegal("You are already ready.", "already_ready")
    if len(state.ready) + 1 < state.seats:
        return replace(state, ready=(*state.ready, seat)), []
    hands, _ = deal(shuffle(CARDS, state.seats * state.level), state.seats, state.level)
    dealt = replace(state, hands=hands, phase="playing", ready=(), pile=(), face_up=(), mistakes=())
    return dealt, [Dealt("dealt", state.level)]


def _play(state: State, seat: int, card: int) -> Applied:
    hands = put(state.hands, seat, state.hands[seat][1:])
    state = replace(state, hands=hands, pile=(*state.pile, (seat, card)))
    events: list[Event] = [Played("played", seat, None if state.blind else card)]
    skipped = held_below(state, card)
    if skipped and not state.blind:
        mistake = Mistake("mistake", seat, card, skipped)
        state = _charge(_lay_face_up(state, skipped, "skipped"), mistake)
        events.append(mistake)
    return _after(state, events)


def _excuse(state: State, seat: int, card: int) -> Applied:
    """No player's move: a live table makes it for a card that only the network got skipped."""
    if state.blind and not any(played > card for _, played in state.pile):
        raise illegal(
            "In extreme mode, only a card below one on the pile is excused.", "nothing_to_excuse"
        )
    return _after(_lay_face_up(state, ((seat, card),), "excused"), [Excused("excused", seat, card)])


def _propose(state: State, seat: int) -> Applied:
    if not state.shurikens:
        raise illegal("The team has no shuriken.", "no_shuriken")
    return replace(state, agreed=(seat,)), [Proposed("proposed", seat)]


def _vote(state: State, seat: int, agrees: bool) -> Applied:
    if not state.agreed:
        raise illegal("Nobody is proposing a shuriken.", "no_question")
    if seat in state.agreed:
        raise illegal("You have already answered.", "already_answered")
    if not agrees:
        return replace(state, agreed=()), [Declined("declined", seat)]
    if len(state.agreed) + 1 < state.seats:
        return replace(state, agreed=(*state.agreed, seat)), []
    lowest = tuple((holder, hand[0]) for holder, hand in enumerate(state.hands) if hand)
    state = replace(state, agreed=(), shurikens=state.shurikens - 1)
    return _after(_lay_face_up(state, lowest, "thrown"), [Thrown("thrown", lowest)])


def held_below(state: State, card: int) -> tuple[Held, ...]:
    """Lowest first."""
    lower = [(seat, low) for seat, hand in enumerate(state.hands) for low in hand if low < card]
    return tuple(sorted(lower, key=lambda held: held[1]))


def _lay_face_up(state: State, cards: tuple[Held, ...], why: Why) -> State:
    gone = {card for _, card in cards}
    return replace(
        state,
        hands=tuple(tuple(card for card in hand if card not in gone) for hand in state.hands),
        face_up=state.face_up + tuple((seat, card, why) for seat, card in cards),
    )


def _charge(state: State, mistake: Mistake) -> State:
    return replace(state, lives=max(0, state.lives - 1), mistakes=(*state.mistakes, mistake))


def _after(state: State, events: list[Event]) -> Applied:
    """The last life ends the game at once. Empty hands end the level."""
    emptied = not any(state.hands)
    if emptied and state.blind:
        events.append(Turned("turned", state.pile))
        for mistake in read_pile(state.pile):
            state = _charge(state, mistake)
            events.append(mistake)
    if state.lives == 0:
        return replace(state, phase="lost"), [*events, Ended("ended", won=False)]
    if not emptied:
        return state, events
    reward = REWARDS.get(state.level)
    state = replace(
        state,
        lives=state.lives + (reward == "life"),
        shurikens=state.shurikens + (reward == "shuriken"),
    )
    events.append(Cleared("cleared", state.level, reward))
    if state.level == LEVELS[state.seats]:
        return replace(state, phase="won"), [*events, Ended("ended", won=True)]
    return replace(state, phase="ready", level=state.level + 1), events


def read_pile(pile: tuple[Held, ...]) -> list[Mistake]:
    """A card costs a life if any later one is lower. Those are set aside, and not read again."""
    mistakes = []
    unread = list(pile)
    while unread:
        seat, card = unread.pop(0)
        if skipped := tuple(held for held in unread if held[1] < card):
            mistakes.append(Mistake("mistake", seat, card, skipped))
            unread = [held for held in unread if held[1] > card]
    return mistakes

"""What one seat sees of The Mind, and what it can do about it."""

from dataclasses import dataclass
from typing import Literal

from tacit.games.the_mind.events import Mistake, Reward
from tacit.games.the_mind.highlights import Highlights
from tacit.games.the_mind.recaps import Recap
from tacit.games.the_mind.rules import LEVELS, REWARDS, FaceUp, Move, Phase, State
from tacit.games.the_mind.runs import Run

LiveMove = (
    tuple[Literal["ready"]]
    | tuple[Literal["play"], int]
    | tuple[Literal["propose"]]
    | tuple[Literal["vote"], bool]
    | tuple[Literal["pause"]]
    | tuple[Literal["rest"]]
    | tuple[Literal["lift"]]
    | tuple[Literal["seen"], int]
    | tuple[Literal["behind"]]
)
"""What a phone can send. `rest` and `lift` are a thumb's two halves of a `ready`. It makes the
last two by itself: `seen` answers a card above its lowest, and `behind` says that it learned of a
count-in only when that was over."""


@dataclass(frozen=True)
class Pause:
    by: int | None = None
    """Who asked for it. None when the table paused itself, or is concentrating."""
    dropped: tuple[int, ...] = ()
    """The seats whose phones went away holding cards. They may be back by now."""


@dataclass
class View:
    seat: int | None
    phase: Phase
    level: int
    """Between levels, the one about to be dealt."""
    levels: int
    lives: int
    shurikens: int
    hand: tuple[int, ...]
    """Ascending."""
    cards: tuple[int, ...]
    """How many each seat holds."""
    pile: tuple[tuple[int, int | None], ...]
    """Seat and card, bottom first. None is another's card lying face down."""
    next_reward: tuple[int, Reward] | None = None
    """The level that earns it, and what it is."""
    blind: bool = False
    """Cards are played face down, as in extreme mode."""
    face_up: tuple[FaceUp, ...] = ()
    """This level's cards that lie in front of their holders, out of play."""
    mistakes: tuple[Mistake, ...] = ()
    """This level's cards that cost a life."""
    ready: tuple[int, ...] = ()
    """Between levels, and in a pause."""
    resting: tuple[int, ...] = ()
    """In a pause, whose thumbs are down."""
    agreed: tuple[int, ...] = ()
    """Who has agreed to a shuriken, the proposer first. Empty when no question is open."""
    pause: Pause | None = None
    go_at: int | None = None
    """When the last count-in ends, by the server's clock. No card can be played before."""
    recaps: tuple[Recap, ...] = ()
    """Between levels, the level just played. After the game, all of them."""
    by_bot: bool = False
    """A bot played the top card."""
    run: Run = ()
    """The close cards from several hands that top the pile, once they are settled."""
    remembered: tuple[int, ...] = ()
    """Before the first level, the seats whose people the bots already know."""
    highlights: Highlights | None = None
    """After the game."""
    practice: int = 0
    """The later level at which the game began, if it did."""

    @property
    def top(self) -> int:
        """The uppermost card that this seat can read. During a level, none under it is higher."""
        for _, card in reversed(self.pile):
            if card:
                return card
        return 0


def view(
    state: State, seat: int | None, *, pause: Pause | None = None, go_at: int | None = None
) -> View:
    """The keywords are what a live table knows and the rules do not."""
    levels = LEVELS[state.seats]
    face_down = state.blind and state.phase == "playing"
    rewards = (reward for reward in REWARDS.items() if state.level <= reward[0] <= levels)
    return View(
        seat=seat,
        phase=state.phase,
        level=state.level,
        levels=levels,
        lives=state.lives,
        shurikens=state.shurikens,
        hand=() if seat is None else state.hands[seat],
        cards=tuple(map(len, state.hands)),
        pile=tuple((s, c if s == seat else None) for s, c in state.pile)
        if face_down
        else state.pile,
        next_reward=next(rewards, None) if state.phase in ("ready", "playing") else None,
        blind=state.blind,
        face_up=state.face_up,
        mistakes=state.mistakes,
        ready=state.ready,
        agreed=state.agreed,
        pause=pause,
        go_at=go_at,
        practice=state.practice,
    )


def moves(view: View) -> list[Move]:
    if view.seat is None or view.phase in ("won", "lost"):
        return []
    if view.agreed:
        return [] if view.seat in view.agreed else [("vote", True), ("vote", False)]
    if view.phase == "ready" or view.pause:
        return [] if view.seat in view.ready else [("ready",)]
    found: list[Move] = []
    if view.hand and view.hand[0] > view.top:
        found.append(("play", view.hand[0]))
    if view.shurikens:
        found.append(("propose",))
    return found

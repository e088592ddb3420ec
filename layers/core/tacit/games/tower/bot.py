"""The medium bot of Tower Climb. It moves so as to be furthest ahead, and likes to be safe."""

from functools import cache
from random import Random

from tacit.games.tower.rules import TOP, Climbers, Move, shifted
from tacit.games.tower.view import Option, View

HOME = 5.0
"""What a climber at the top is worth beyond its stories."""
AT_RISK = 0.75
"""The share of its height that a lone climber can count on keeping."""
SPECIAL_CARD = 2.0
"""What a special card must gain over a number to be worth spending."""
WON = 100.0
"""More than any lead."""


def bot(view: View, rng: Random) -> Move:
    return max(view.options, key=lambda option: (_worth(view, option), rng.random())).move


def _worth(view: View, option: Option) -> float:
    assert view.seat is not None
    after = shifted(view.climbers, option.moved + option.knocked)
    return lead(after, view.seat) - price(option.card)


def lead(climbers: Climbers, seat: int) -> float:
    """In stories, over a rival between the best and the average."""
    if min(climbers[seat]) == TOP:
        return WON
    rivals = [_progress(stories) for stories in climbers]
    own = rivals.pop(seat)
    return own - (max(rivals) + sum(rivals) / len(rivals)) / 2


def price(card: str) -> float:
    return 0.0 if card.isdigit() else SPECIAL_CARD


@cache
def _progress(stories: tuple[int, ...]) -> float:
    return sum(
        TOP + HOME if story == TOP else story * (AT_RISK if stories.count(story) == 1 else 1)
        for story in stories
    )

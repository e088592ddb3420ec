"""A bot for Tower Climb. It takes the move that leaves it furthest ahead, and likes to be safe."""

from random import Random

from tacit.games.tower.rules import TOP, Move, shifted
from tacit.games.tower.view import Option, View

HOME = 5.0
"""What a climber at the top is worth beyond its stories."""
AT_RISK = 0.75
"""The share of its height that a lone climber can count on keeping."""
SPECIAL_CARD = 2.0
"""What a special card must gain over a number to be worth spending."""


def bot(view: View, rng: Random) -> Move:
    return max(view.options, key=lambda option: (_worth(view, option), rng.random())).move


def _worth(view: View, option: Option) -> float:
    assert view.seat is not None
    after = shifted(view.climbers, option.moved + option.knocked)
    if min(after[view.seat]) == TOP:
        return float("inf")
    rivals = [_progress(stories) for stories in after]
    own = rivals.pop(view.seat)
    threat = (max(rivals) + sum(rivals) / len(rivals)) / 2
    return own - threat - (0 if option.card.isdigit() else SPECIAL_CARD)


def _progress(stories: tuple[int, ...]) -> float:
    return sum(
        TOP + HOME if story == TOP else story * (AT_RISK if stories.count(story) == 1 else 1)
        for story in stories
    )

"""A partner for The Mind. It knows its own View and how each person waits, and nothing else."""

from collections.abc import Mapping
from math import exp, log
from random import Random
from statistics import fmean

from tacit.games.the_mind.habit import Belief, Gap
from tacit.games.the_mind.recaps import Adaptation
from tacit.games.the_mind.rules import CARDS
from tacit.games.the_mind.view import LiveMove, View, moves

REACTION_MS = 400
_AMONG_BOTS_MS = 10
"""For each number, once no person holds a card."""
_FAR_GAP = 15
_PROPOSAL_MS = (3000, 9000)
_MISJUDGED = 0.25
"""The share of a gap by which two people's waits for it may well differ."""
_NOTICEABLE = 0.08


def answer(view: View, rng: Random) -> tuple[LiveMove, int] | None:
    """To a ready check or a shuriken question, and how long it takes over that."""
    offered = moves(view)
    if ("ready",) in offered:
        return ("ready",), rng.randint(700, 1300)
    if ("vote", True) in offered:
        return ("vote", _agrees(view)), rng.randint(900, 1800)
    return None


def wait_ms(view: View, people: Mapping[int, Belief]) -> int:
    """When those people would play its lowest card: after the last card, or if the pile is face
    down, after the start of the level. Those who hold more cards count for more."""
    top = 0 if view.blind else view.top
    gap = Gap(view.hand[0] - top, top, view.level)
    weights = [1 if view.blind else view.cards[seat] for seat in people]
    if gap.size == 1 or not any(weights):
        return 0
    return round(exp(fmean([log(each.wait_ms(gap)) for each in people.values()], weights)))


def unhindered_ms(view: View) -> int:
    """With no person to wait for, bots keep their order and little else."""
    return REACTION_MS + _AMONG_BOTS_MS * (view.hand[0] - (0 if view.blind else view.top))


def proposal_ms(view: View, wait_ms: int, rng: Random) -> int | None:
    """When to propose a shuriken: if by then nobody has played, another's card is likely too near
    its own. The moment is drawn without regard to its card, or would tell when that will come."""
    ms, gap = rng.randint(*_PROPOSAL_MS), view.hand[0] - view.top
    if not view.shurikens or gap < _FAR_GAP or ms > wait_ms * (1 - _MISJUDGED):
        return None
    near = _MISJUDGED * gap / (CARDS[-1] - view.top - gap * ms / wait_ms)
    risk = 1 - (1 - min(near, 1)) ** (sum(view.cards) - len(view.hand))
    return ms if risk >= (0.45 if view.lives > 1 else 0.3) else None


def _agrees(view: View) -> bool:
    """Trust the proposer, unless nothing can go wrong or this bot is about to play anyway."""
    one_holder = sum(count > 0 for count in view.cards) < 2
    about_to_play = bool(view.hand) and not view.blind and view.hand[0] - view.top <= 2
    return not one_holder and not about_to_play


def adaptation(before: Belief, after: Belief, level: int) -> Adaptation:
    """How its waits in that level will differ for what it has just learned."""
    near, far = (
        log(after.wait_ms(gap) / before.wait_ms(gap))
        for gap in (Gap(5, 30, level), Gap(25, 30, level))
    )
    if abs(far) > _NOTICEABLE and near / far < 0.5:
        return "slower_when_far" if far > 0 else "quicker_when_far"
    if abs(near + far) / 2 > _NOTICEABLE:
        return "slower" if near + far > 0 else "quicker"
    return "same"

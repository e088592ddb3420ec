"""A partner for The Mind. It knows its own View and the table's tempo, and nothing else.

A tempo is the milliseconds that a player lets pass per number between the pile and their card.
"""

from random import Random

from tacit.games.the_mind.view import LiveMove, View, moves

FIRST_TEMPO = 600
_TEMPO_RANGE = (100, 3000)
REACTION_MS = 400
_UNEVENNESS = 0.08
_SHORTEST_TELLING_GAP = 3


def intend(view: View, tempo: int, elapsed: int, rng: Random) -> tuple[LiveMove, int] | None:
    """A move and how long to wait for it. `elapsed` is the level's play time so far."""
    offered = moves(view)
    if ("ready",) in offered:
        return ("ready",), rng.randint(700, 1300)
    if ("vote", True) in offered:
        return ("vote", _wants_shuriken(view)), rng.randint(900, 1800)
    if not view.hand or ("play", view.hand[0]) not in offered:
        return None
    card = view.hand[0]
    if alone(view):
        return ("play", card), rng.randint(500, 800)
    # With the pile face down, all that is left is to count from the start of the level.
    gap, waited = (card, elapsed) if view.blind else (card - view.top, 0)
    wait = round(gap * tempo * rng.lognormvariate(0, _UNEVENNESS)) - waited
    return ("play", card), max(wait, REACTION_MS)


def alone(view: View) -> bool:
    return sum(view.cards) == len(view.hand)


def _wants_shuriken(view: View) -> bool:
    """Trust the proposer, unless nothing can go wrong or this bot is about to play anyway."""
    one_holder = sum(count > 0 for count in view.cards) < 2
    about_to_play = bool(view.hand) and not view.blind and view.hand[0] - view.top <= 2
    return not one_holder and not about_to_play


def learn(tempo: int, gap: int, waited: int) -> int:
    """Move toward a person who waited that long over that gap. A long gap tells more."""
    if gap < _SHORTEST_TELLING_GAP:
        return tempo
    ratio = min(max(waited / gap / tempo, 1 / 3), 3)
    learned: float = tempo * ratio ** min(0.4, gap / 40)
    return min(max(round(learned), _TEMPO_RANGE[0]), _TEMPO_RANGE[1])


def learn_from_haste(tempo: int, gap: int, waited: int) -> int:
    """A bot skipped a person who had not yet played over that gap: they are slower still."""
    return max(tempo, learn(tempo, gap, round(waited * 1.15)))

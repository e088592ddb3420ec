"""Close cards that came in the right order from different hands: the best feeling in the game."""

from itertools import pairwise

from tacit.games.the_mind.events import Held
from tacit.games.the_mind.rules import State

CLOSE = 3
"""The most by which a card may top the one before."""

Run = tuple[Held, ...]


def runs(state: State) -> tuple[Run, ...]:
    """In a pile that is face up. No card of a run skipped any other, or was skipped."""
    passed = {card for _, card, why in state.face_up if why != "thrown"}
    passed |= {card for mistake in state.mistakes for _, card in mistake.skipped}
    wrong = passed | {mistake.card for mistake in state.mistakes}
    chains = [[held] for held in state.pile[:1]]
    for (_, low), (seat, high) in pairwise(state.pile):
        if 0 < high - low <= CLOSE and wrong.isdisjoint(range(low, high + 1)):
            chains[-1].append((seat, high))
        else:
            chains.append([(seat, high)])
    return tuple(tuple(chain) for chain in chains if len({seat for seat, _ in chain}) > 1)


def on_top(state: State) -> Run:
    """The run that the newest card is part of, if any."""
    if state.blind:
        return ()
    return next((run for run in runs(state)[-1:] if run[-1] == state.pile[-1]), ())

"""Close cards that came in the right order from different hands: the best feeling in the game."""

from collections.abc import Collection
from itertools import pairwise

from tacit.games.the_mind.events import Held
from tacit.games.the_mind.rules import State

CLOSE = 3
"""The most by which a card may top the one before."""

Run = tuple[Held, ...]


def runs(state: State, bots: Collection[int]) -> tuple[Run, ...]:
    """In a pile that is face up. No card of a run skipped any other, or was skipped, and bots
    cannot make one by themselves."""
    passed = {card for _, card, why in state.face_up if why != "thrown"}
    passed |= {card for mistake in state.mistakes for _, card in mistake.skipped}
    wrong = passed | {mistake.card for mistake in state.mistakes}
    chains = [[held] for held in state.pile[:1]]
    for (_, low), (seat, high) in pairwise(state.pile):
        if 0 < high - low <= CLOSE and wrong.isdisjoint(range(low, high + 1)):
            chains[-1].append((seat, high))
        else:
            chains.append([(seat, high)])
    hands = [{seat for seat, _ in chain} for chain in chains]
    return tuple(
        tuple(chain)
        for chain, seats in zip(chains, hands, strict=True)
        if len(seats) > 1 and not seats.issubset(bots)
    )

"""The hard bots' search over what they cannot see: try each move in many imagined games."""

from collections.abc import Callable, Iterator, Mapping
from math import exp

from tacit.games.game import Move

Trial = Callable[[Move], float]
"""How well a move turns out in one imagined game."""


def try_out(
    leanings: Mapping[Move, float],
    imagined: Callable[[], Trial[Move]],
    *,
    most: int,
    trials: int,
    per_slice: int,
) -> Iterator[Move]:
    """The best move so far, after every `per_slice` of about `trials` trials in all.

    Of the `most` moves that the bot leans to, the worse half is dropped after each round. All are
    tried in the same imagined games, so luck favours none. A move's leaning is added to its mean.
    """
    rivals = sorted(leanings, key=leanings.__getitem__, reverse=True)[:most]
    rounds = (len(rivals) - 1).bit_length()
    totals, games, tried = dict.fromkeys(rivals, 0.0), 0, 0
    for _ in range(rounds):
        for _ in range(max(trials // rounds // len(rivals), 1)):
            trial = imagined()
            games += 1
            for move in rivals:
                totals[move] += trial(move)
                tried += 1
                if tried % per_slice == 0:
                    yield rivals[0]
        worths = {move: totals[move] / games + leanings[move] for move in rivals}
        rivals = sorted(rivals, key=worths.__getitem__, reverse=True)[: (len(rivals) + 1) // 2]
    yield rivals[0]


def chance_of_winning(leads: list[float], seat: int) -> float:
    """A guess, by which a lead of 1 over a rival makes a win e times as likely as theirs."""
    return 1 / sum([exp(lead - leads[seat]) for lead in leads])

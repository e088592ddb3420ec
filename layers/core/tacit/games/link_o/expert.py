"""The hard bot of Link-O plays the round to its end in imagined deals, and weighs the totals."""

from collections.abc import Iterator
from itertools import cycle
from random import Random

from tacit.games.link_o.board import TILES, name
from tacit.games.link_o.bot import worth
from tacit.games.link_o.playout import BIT, LAYS, LAYS_OF, play_out, position_of
from tacit.games.link_o.rules import TARGET, Move, State
from tacit.games.link_o.view import View, moves
from tacit.games.search import Trial, chance_of_winning, try_out

SHORTLIST, TRIALS, SLICE = 8, 600, 30
LEANING = 0.007
"""What a point of the medium bot's opinion adds to a move's chance of winning."""
LEAD = 40
"""The points that make a lead of 1."""
FITS_PER_SLICE = 160


def think(view: View, rng: Random) -> Iterator[Move]:
    legal = moves(view)
    if len(legal) == 1:
        yield legal[0]
        return
    leanings = {}
    for count, move in enumerate(rng.sample(legal, len(legal)), 1):
        leanings[move] = LEANING * worth(view, move)
        if count % (FITS_PER_SLICE // len(view.hand)) == 0 or count == len(legal):
            yield max(leanings, key=leanings.__getitem__)
    position = position_of(view.board)

    def imagined() -> Trial[Move]:
        state = imagine(view, rng)
        holds = [sum([LAYS_OF[tile] for tile in hand]) for hand in state.hands]
        whims = [(1 << int(rng.random() * len(LAYS))) - 1 for _ in range(17)]

        def trial(move: Move) -> float:
            assert move[0] == "lay"
            below = cycle(whims)

            def choose(lays: int) -> int:
                return (lays & next(below) or lays).bit_length() - 1

            scores = play_out(state, position, holds, BIT[move[1:]], choose)
            if max(scores) >= TARGET:
                return float(scores[state.turn] == max(scores))
            return chance_of_winning([score / LEAD for score in scores], state.turn)

        return trial

    yield from try_out(leanings, imagined, most=SHORTLIST, trials=TRIALS, per_slice=SLICE)


def imagine(view: View, rng: Random) -> State:
    """A deal that agrees with the view of the seat whose turn it is, in all but past rounds."""
    assert view.turn is not None
    seen = {*view.hand, *(name(laid) for laid, _ in view.board)}
    bag = [tile for tile in TILES if tile not in seen]
    rng.shuffle(bag)
    hands = tuple(
        view.hand if seat == view.seat else tuple(sorted([bag.pop() for _ in range(count)]))
        for seat, count in enumerate(view.tiles)
    )
    return State(view.round, view.turn, view.scores, hands, tuple(bag), view.board, view.closed)

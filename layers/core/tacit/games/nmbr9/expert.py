"""The hard bot of NMBR 9: the network's best places, each tried against the cards that could come.

It looks one card further in each round, with fewer places, until one is left or its work is spent.
"""

from collections import Counter
from collections.abc import Iterator
from heapq import nlargest
from random import Random
from typing import NamedTuple

from tacit.games.abilities import Opinion
from tacit.games.game import without
from tacit.games.nmbr9.bot import own_board, whim
from tacit.games.nmbr9.network import POINT
from tacit.games.nmbr9.rules import Move, place
from tacit.games.nmbr9.stack import Option, Stack, Surveyor
from tacit.games.nmbr9.tiles import TURNS, distinct_turns
from tacit.games.nmbr9.view import View


class Shortlist(NamedTuple):
    most: int
    within: float
    """Points behind the best."""


ROUNDS = (Shortlist(14, 7), Shortlist(5, 3), Shortlist(3, 2))
"""The places tried one, two, and three or more cards ahead."""
REPLIES = Shortlist(2, 2.5)
"""The places of a later card that are followed further."""
EFFORT, OPINION_EFFORT, SLICE = 130_000, 40_000, 2000
"""In the surveyor's work. A round that proves dearer than expected is cut off at OVERRUN."""
OVERRUN = 1.25
OPENING = 15
"""With this many cards to come, the work of looking past the next one is better spent later."""
SNUG, SNUG_NOW = 3, 2
"""How many squares of a tile on the table must touch others: for a later card, and for this."""
WHIM = 0.5


def think(view: View, rng: Random) -> Iterator[Move]:
    if not own_board(view):
        yield ("place", 0, 0, rng.choice(TURNS))
        return
    search = _Search(view, EFFORT)
    whims = {option: POINT * WHIM * whim(view, rng) for option in search.options}
    for worths in search.deepen(whims):
        yield search.move(max(worths, key=worths.__getitem__))


def opinion(view: View, move: Move) -> Iterator[Opinion[Move]]:
    assert view.card is not None
    board = own_board(view)
    _, row, column, turns = move
    place(board, view.card, row, column, turns)
    if not board:
        yield Opinion(move, 0.0)
        return
    search = _Search(view, OPINION_EFFORT)
    tile = place(board, view.card, row, column, turns % len(distinct_turns(view.card)))
    played = search.surveyor.option(tile, view.to_come)
    for worths in search.deepen(dict.fromkeys([played, *search.options], 0.0), played):
        best = max(worths, key=worths.__getitem__)
        loss = (worths[best] - worths[played]) / POINT
        yield Opinion(search.move(best) if loss else move, loss)


class _Search:
    def __init__(self, view: View, effort: int) -> None:
        assert view.card is not None
        self._card, self._to_come, self._effort = view.card, view.to_come, effort
        self.surveyor = Surveyor(own_board(view))
        found = self.surveyor.options(self.surveyor.stack, view.card, view.to_come, SNUG_NOW)
        self.options = [Option(*option) for option in found]
        self._rested = -SLICE

    def move(self, option: Option) -> Move:
        return ("place", *self.surveyor.stack.grid.row_and_column(option.position), option.turns)

    def deepen(
        self, bonuses: dict[Option, float], kept: Option | None = None
    ) -> Iterator[dict[Option, float]]:
        """After each slice, the worths of the latest round. `kept` is in every round."""
        surveyor = self.surveyor
        worths = {option: option.worth + bonus for option, bonus in bonuses.items()}
        cost, horizon = 0, len(self._to_come) if len(self._to_come) < OPENING else 1
        for depth in range(1, horizon + 1):
            most, within = ROUNDS[min(depth, len(ROUNDS)) - 1]
            ranked = nlargest(most, worths, key=worths.__getitem__)
            rivals = [one for one in ranked if worths[one] >= worths[ranked[0]] - within * POINT]
            if kept is not None:
                rivals = [kept, *(one for one in rivals if one != kept)]
            # A round is of no use unless it gets through two places.
            cost *= len(set(self._to_come)) * REPLIES.most
            if len(rivals) < 2 or surveyor.work + cost * 1.3 > self._effort:
                break
            deeper: dict[Option, float] = {}
            began = surveyor.work
            for option in rivals:
                if len(deeper) > 1 and surveyor.work + cost > self._effort:
                    break
                trial = self._expect(surveyor.stack, self._card, option, self._to_come, depth)
                for worth in trial:
                    if worth is not None:
                        deeper[option] = worth + bonuses[option]
                    elif surveyor.work > self._effort * OVERRUN:
                        yield deeper if len(deeper) > 1 else worths
                        return
                    else:
                        yield worths
                cost = (surveyor.work - began) // len(deeper)
            worths = deeper
        yield worths

    def _expect(
        self, stack: Stack, number: int, option: Option, to_come: tuple[int, ...], depth: int
    ) -> Iterator[float | None]:
        """None at the end of each slice, and last the option's worth, `depth` cards ahead."""
        surveyor, total = self.surveyor, 0.0
        stack = surveyor.after(stack, number, option)
        for card, copies in Counter(to_come).items():
            if surveyor.work - self._rested >= SLICE:
                self._rested = surveyor.work
                yield None
            rest = without(to_come, card)
            found = surveyor.options(stack, card, rest, SNUG)
            if depth == 1:
                total += copies * max(found)[0]
                continue
            replies, worths = nlargest(REPLIES.most, found), []
            for reply in replies:
                if reply[0] >= replies[0][0] - REPLIES.within * POINT:
                    for worth in self._expect(stack, card, Option(*reply), rest, depth - 1):
                        if worth is None:
                            yield None
                        else:
                            worths.append(worth)
            total += copies * max(worths)
        yield number * option.level * POINT + total / len(to_come)

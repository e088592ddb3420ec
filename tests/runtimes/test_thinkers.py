"""The processes in which `tacit serve` has its bots think."""

import asyncio
import os
import signal
from random import Random

import pytest

from tacit.games import tower
from tacit.games.chance import LoggedShuffle
from tacit.games.thinking import Puzzle, solve
from tacit.tables.bots import Problem
from tacit_local.thinkers import Thinker, Thinkers
from tests.support.capped import children

STATE = tower.GAME.setup(2, "classic", LoggedShuffle(Random(0)))
PUZZLE = Puzzle("tower", tower.GAME.view(STATE, 0), "medium", 1)


def test_one_gives_the_same_move_and_is_replaced_when_killed():
    async def run():
        before, thinker = children(os.getpid()), Thinker()
        assert (await thinker.solve(PUZZLE))[0] == solve(PUZZLE)
        (process,) = children(os.getpid()) - before
        os.kill(process, signal.SIGKILL)
        assert (await thinker.solve(PUZZLE) or await thinker.solve(PUZZLE))[0] == solve(PUZZLE)
        await thinker.end()
        assert children(os.getpid()) == before

    asyncio.run(run())


@pytest.mark.parametrize(
    ("asking", "served"),
    [("aaaaB", "aBaaa"), ("AAAAB", "ABAAA"), ("AAABBB", "ABABAB"), ("aaaA", "aAaa")],
)
def test_those_who_are_present_go_first_and_addresses_take_turns(asking, served):
    """A letter is an address, and a capital one has someone at the table."""

    async def run():
        thinkers, order = Thinkers(), []

        async def ask(letter):
            problem = Problem(PUZZLE, 1, 0, 0, False, ord(letter.lower()), letter.isupper())
            async with thinkers.turn(problem):
                order.append(letter)
                await asyncio.sleep(0)

        await asyncio.gather(*map(ask, asking))
        return "".join(order)

    assert asyncio.run(run()) == served

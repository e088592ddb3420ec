"""Other processes for bots to think in. In this one, a bot would slow every table's moves.

- Quick bots have a process of their own, so they never queue behind the strongest.
- Tables where someone is present go first. After that, addresses take turns.
"""

import asyncio
import heapq
import os
import pickle
import sys
from asyncio.subprocess import PIPE, Process
from collections import Counter
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from itertools import count

from tacit.games.moves import AnyMove
from tacit.games.thinking import Puzzle
from tacit.tables.bots import Problem
from tacit_local import log

_PATIENCE_S = 10


class Thinker:
    """Its process is started when first needed."""

    _process: Process | None = None

    async def solve(self, puzzle: Puzzle) -> tuple[AnyMove, int] | None:
        """The move and the ms that it took. None if the process had to be replaced."""
        try:
            async with asyncio.timeout(_PATIENCE_S):
                return await self._ask(puzzle)
        except TimeoutError:
            cause = f"a thinking process gave no answer in {_PATIENCE_S} s"
        except (OSError, EOFError):
            cause = "a thinking process ended"
        log.fault("ReplacedThinkers", cause)
        await self.end()
        return None

    async def end(self) -> None:
        process, self._process = self._process, None
        if process:
            with suppress(ProcessLookupError):
                process.kill()
            await process.wait()

    async def _ask(self, puzzle: Puzzle) -> tuple[AnyMove, int]:
        if self._process is None or self._process.returncode is not None:
            command = (sys.executable, "-P", "-m", "tacit_local.thinker")
            # In a session of its own, since Ctrl-C is the server's to handle.
            self._process = await asyncio.create_subprocess_exec(
                *command, stdin=PIPE, stdout=PIPE, start_new_session=True
            )
        asking, answers = self._process.stdin, self._process.stdout
        assert asking
        assert answers
        asking.write(pickle.dumps(puzzle))
        size = int.from_bytes(await answers.readexactly(4))
        answer: tuple[AnyMove, int] = pickle.loads(await answers.readexactly(size))
        return answer


class _Line:
    def __init__(self, processes: int) -> None:
        self.all = [Thinker() for _ in range(processes)]
        self.idle = self.all.copy()
        self.waiting: list[tuple[bool, int, int, asyncio.Future[Thinker]]] = []
        self.asked: Counter[tuple[int, bool]] = Counter()

    def hand_out(self) -> None:
        while self.idle and self.waiting:
            if not (turn := heapq.heappop(self.waiting)[-1]).cancelled():
                turn.set_result(self.idle.pop())


class Thinkers:
    def __init__(self) -> None:
        self._quick, self._hard = _Line(1), _Line(max(1, (os.cpu_count() or 1) - 1))
        self._serial = count()

    @asynccontextmanager
    async def turn(self, problem: Problem) -> AsyncIterator[Thinker]:
        line = self._hard if problem.puzzle.strength == "hard" else self._quick
        turn: asyncio.Future[Thinker] = asyncio.Future()
        asker = Counter([(problem.opener, problem.attended)])
        ahead = line.asked[problem.opener, problem.attended]
        heapq.heappush(line.waiting, (not problem.attended, ahead, next(self._serial), turn))
        line.asked += asker
        line.hand_out()
        thinker = await turn
        try:
            yield thinker
        finally:
            line.asked -= asker
            line.idle.append(thinker)
            line.hand_out()

    async def end(self) -> None:
        await asyncio.gather(*(each.end() for each in self._quick.all + self._hard.all))

"""A day's par: the strongest bot's score on that day's deck, worked out once and kept.

Wakes play the deck, a move each, so the thinking is done wherever a runtime does a table's.

- The bot always makes the same moves, so whichever write is last, what is stored is true.
- Only a wake that adds a move sets the next. So a repeated one dies out, and begins no second run.
- The score has a key of its own, which no late move can overwrite.
- A run that has lost its wake is taken up by the next question, from where it stood.
"""

import json
from dataclasses import asdict, dataclass, field
from typing import Any

from tacit import days, limits
from tacit.games.abilities import Reviews
from tacit.games.referee import Thought
from tacit.games.registry import find_game
from tacit.games.thinking import Solo
from tacit.protocol import VERSION
from tacit.protocol.commands import GetPar
from tacit.protocol.frames import Par
from tacit.refusal import Refusal
from tacit.service.exchange import Exchange, Report, Runtime
from tacit.service.throttle import Allowance, Tally
from tacit.tables.bots import Problem
from tacit.text import plain

PREFIX = "par#"
"""Of a wake's key. No table's code has it."""
STALLED_MS = 15_000
_RUN_KEPT_MS = 3_600_000


@dataclass
class _Run:
    asker: int
    """The mark of the address that asked first. Addresses take turns to think."""
    at: int
    moves: list[Any] = field(default_factory=list)


def get_par(exchange: Exchange, command: GetPar, address: str) -> Par:
    store, now = exchange.runtime.store, exchange.runtime.clock()
    if not isinstance(find_game(command.game), Reviews):
        raise Refusal("no_par", "That game has no daily deck.", "no_daily_deck")
    day = _read_day(command.deck, now)
    key = f"{PREFIX}{command.game}#{day}"
    if (known := store.shelved(key)) is not None:
        return Par("par", VERSION, command.id, command.game, day, json.loads(known))
    run, allowance = _load(exchange.runtime, key), Allowance(store, address, now)
    if run is None:
        allowance.spend_par()
    is_running = run is not None and abs(now - run.at) < STALLED_MS
    if not is_running and Tally(store, "par", key, now, STALLED_MS).add() == 1:
        _go_on(exchange, key, run or _Run(allowance.mark, now))
    return Par("par", VERSION, command.id, command.game, day)


class ParWake(Exchange):
    """Like a table's `Wake`."""

    def __init__(self, runtime: Runtime, key: str) -> None:
        super().__init__(runtime, "par")
        self._key = key
        self._run = None if runtime.store.shelved(key) else _load(runtime, key)

    def problem(self) -> Problem | None:
        if (run := self._run) is None:
            return None
        # As at a table where nobody is present, so that live games think first.
        return Problem(self._replayed(run).puzzle(), 0, 0, len(run.moves), False, run.asker, False)

    def think_and_run(self) -> Report:
        if (problem := self.problem()) is None:
            return self.report
        thought = problem.answered(self.runtime.solve(problem.puzzle))
        return ParWake(self.runtime, self._key).run(thought, 0)  # The run may have moved on.

    def run(self, thought: Thought | None, took_ms: int) -> Report:
        run = self._run
        if run is None or thought is None or thought.turn != len(run.moves):
            return self.report
        run.moves.append(thought.move)
        if (score := self._replayed(run).score) is None:
            _go_on(self, self._key, run)
        else:
            expires = self.runtime.clock() + limits.PAR_KEPT_MS
            self.runtime.store.shelve(self._key, json.dumps(score), expires)
        return self.report

    def _replayed(self, run: _Run) -> Solo:
        _, game_id, day = self._key.split("#")
        solo = Solo(game_id, day)
        for move in run.moves:
            solo.play(tuple(move))
        return solo


def _load(runtime: Runtime, key: str) -> _Run | None:
    text = runtime.store.shelved(f"{key}#run")
    return _Run(**json.loads(text)) if text else None


def _go_on(exchange: Exchange, key: str, run: _Run) -> None:
    run.at = exchange.runtime.clock()
    exchange.runtime.store.shelve(f"{key}#run", json.dumps(asdict(run)), run.at + _RUN_KEPT_MS)
    exchange.set_wake(key, run.at)


def _read_day(given: str, now: int) -> str:
    name = plain(given)
    if name >= limits.FIRST_PAR_DAY and days.is_dealt(name, now):
        return name
    raise Refusal(
        "no_par",
        "Only the deck of a day, from {first} until tomorrow, has a par.",
        first=limits.FIRST_PAR_DAY,
    )

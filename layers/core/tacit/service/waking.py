"""A wake: a bot thinks, if its share of time allows, and then the table does what is due.

Thinking counts against the address that opened the table. Tables at which someone is present have
a share of their own, so those that everyone has left cannot use it up. A bot past its share waits
for the next window, and never plays worse.
"""

from contextlib import suppress

from tacit import limits
from tacit.games.referee import Thought
from tacit.ports import Stored
from tacit.refusal import Refusal
from tacit.service.exchange import Exchange, NoTable, Report, Runtime
from tacit.service.throttle import Tally
from tacit.tables import bots, news, notices, presence, wakes
from tacit.tables.kept import summons
from tacit.tables.step import Step
from tacit.tables.table import Table


class Wake(Exchange):
    def __init__(self, runtime: Runtime, code: str, due: int) -> None:
        super().__init__(runtime, "wake")
        self._code, self._due = code, due
        self._stored: Stored | None = runtime.store.load(code)

    def problem(self) -> bots.Problem | None:
        with suppress(NoTable, Refusal):  # `run` reports them.
            table = self.open(self._stored)
            problem = bots.problem(table, self.runtime.clock(), self.runtime.rng)
            assert self._stored
            self.put_back(self._stored.text, table)
            if problem and self._share(table).total() < limits.THINKING_MS:
                return problem
        return None

    def think_and_run(self) -> Report:
        problem, began = self.problem(), self.runtime.clock()
        if problem is None:
            return self.run(None, 0)
        thought = problem.answered(self.runtime.solve(problem.puzzle))
        return self.run(thought, self.runtime.clock() - began)

    def run(self, thought: Thought | None, took_ms: int) -> Report:
        def act(step: Step) -> bool:
            nonlocal took_ms
            table, now = step.table, step.now
            if took_ms > 0:  # Once, and even if the thought has come too late.
                self._share(table).add(took_ms)
                took_ms = 0
            is_due = table.due is not None and table.due <= now
            if not is_due and not news.closing_is_news(table, now):
                return False
            step.woken_for, step.thought = self._due, thought
            if thought is None and bots.must_think(table, now):
                self._ration(step)
            beats = self.runtime.store.beats(self._code)
            presence.notice_silence(table, beats, now)
            notices.collect(step, beats)
            summons.collect(step)
            return True

        try:
            change = self.change(self._stored, act)
        except NoTable:
            self.report.result = "no_table"
        except Refusal as refusal:
            self.report.result = refusal.code
        else:
            step, due = change.step, self._due
            if not change.saved and due > step.now and due in wakes.pending(step.table):
                self.set_wake(self._code, due)  # It came early.
            self.publish(change)
        return self.report

    def _ration(self, step: Step) -> None:
        if (share := self._share(step.table)).total() >= limits.THINKING_MS:
            step.thinks_from = share.ends
            step.counts["RationedThoughts"] += 1

    def _share(self, table: Table) -> Tally:
        of, window_ms = (
            ("thinking", limits.THINKING_WINDOW_MS)
            if table.attended
            else ("unattended", limits.UNATTENDED_THINKING_WINDOW_MS)
        )
        return Tally(self.runtime.store, of, table.opener, self.runtime.clock(), window_ms)

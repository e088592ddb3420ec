"""The three things that happen to a table: a message, a closed socket, a wake."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from functools import partial
from itertools import islice

from tacit import limits
from tacit.games.referee import Thought
from tacit.ports import Conflict, Pushed, Stored, Unavailable
from tacit.protocol import VERSION
from tacit.protocol import commands as c
from tacit.protocol.frames import Done, Pong, refused
from tacit.protocol.reading import id_of, read_command, read_object
from tacit.refusal import Refusal
from tacit.service import asking, closing, par
from tacit.service.answers import apology
from tacit.service.exchange import (
    ATTEMPTS,
    Change,
    Exchange,
    NoTable,
    Post,
    Report,
    Runtime,
    post,
    too_busy,
)
from tacit.service.throttle import Allowance, Throttle
from tacit.service.waking import Wake
from tacit.tables import arriving, commands, links, lobby, news, presence
from tacit.tables.bots import Problem
from tacit.tables.codes import codes_for, read_code, read_key
from tacit.tables.kept import daily, evenings
from tacit.tables.member import key_of
from tacit.tables.step import Step
from tacit.tables.table import Table
from tacit.tables.updates import glimpse, updates

_CODE_ATTEMPTS = 20


class Service:
    def __init__(self, runtime: Runtime) -> None:
        self.runtime = runtime
        self._throttle = Throttle()

    def receive(self, connection: str, text: str, arrived: int, address: str) -> Report:
        """Handle one message, which reached the gateway at `arrived`, and answer it once."""
        message = _Message(self.runtime, connection, arrived, address)
        command_id = None
        try:
            try:
                data = read_object(text)
                command_id = id_of(data)
            finally:
                self._throttle.check(connection, self.runtime.clock())
            command = read_command(data)
            if isinstance(command, c.Survey):
                self._throttle.check(connection, self.runtime.clock(), len(command.tables))
            message.handle(command)
        except Refusal as refusal:
            message.refuse(command_id, refusal)
        except Unavailable as error:
            message.report.fault("Unavailable", str(error))
            message.refuse(command_id, apology(error))
        return message.report

    def disconnect(self, connection: str) -> Report:
        exchange = Exchange(self.runtime, "disconnect")
        self._throttle.forget(connection)
        try:
            if code := self.runtime.store.unlink(connection):
                exchange.drop(code, [connection])
        except Refusal as refusal:  # As in mid-deploy. The next post to it finds that it has gone.
            exchange.report.result = refusal.code
        return exchange.report

    def wake(self, code: str, due: int) -> Report:
        """Run whatever is due, a bot's thinking included. Harmless when early, late or repeated."""
        return self._waking(code, due).think_and_run()

    def problem(self, code: str) -> Problem | None:
        """What a wake would think about now, for a runtime that thinks elsewhere."""
        return self._waking(code, 0).problem()

    def wake_with(self, code: str, due: int, thought: Thought | None, took_ms: int = 0) -> Report:
        """`wake`, once that thinking is done."""
        return self._waking(code, due).run(thought, took_ms)

    def _waking(self, code: str, due: int) -> Wake | par.ParWake:
        is_par = code.startswith(par.PREFIX)
        return par.ParWake(self.runtime, code) if is_par else Wake(self.runtime, code, due)

    def hear_back(self, code: str, pushed: Pushed) -> Report:
        """For a runtime whose notifier does not wait for the push services' answers."""
        exchange = Exchange(self.runtime, "notices")
        exchange.report.table = code
        exchange.hear_back(code, pushed)
        return exchange.report


class _CodeTaken(Exception):
    pass


def _no_table(command: c.Look | c.Join) -> Refusal:
    if read_key(command.table, command.key) is None:
        return Refusal("no_table", "No table has that code. It may have closed.")
    return Refusal(
        "no_table",
        "That link opens no table. It may have been cut short or replaced: ask for it again.",
        "dead_link",
    )


class _Message(Exchange):
    """One message from one connection."""

    def __init__(self, runtime: Runtime, connection: str, arrived: int, address: str) -> None:
        super().__init__(runtime, "unreadable")
        self._connection = connection
        self._arrived = arrived
        self._address = address

    def handle(self, command: c.Command) -> None:
        self.report.action = command.type
        try:
            for _ in range(ATTEMPTS):
                with suppress(Conflict):  # A question met a paper that had just been replaced.
                    return self._route(command)
            raise too_busy()
        except NoTable as missing:
            closing.tell_members(self, missing, command)
            raise commands.not_at_table() from None

    def _route(self, command: c.Command) -> None:
        match command:
            case c.Clock():
                self.send([self._pong(command)])
            case c.GetPar():
                self.send([post(self._connection, par.get_par(self, command, self._address))])
            case c.Create():
                self._create(command)
            case c.Look():
                self._look(command)
            case c.Survey():
                self.send([post(self._connection, asking.survey(self, command))])
            case c.Join():
                self._join(command)
            case c.Ping():
                self._ping(command)
            case c.GetRecord() | c.GetNews() | c.GetBook() | c.GetEvenings():
                self.send([post(self._connection, asking.answer(self, command))])
            case c.Daily():
                self._daily(command)
            case _:
                self._obey(command)

    def signs_of_life(self, step: Step) -> Mapping[int, int]:
        """This message is one."""
        own = (m.device for m in step.table.members if m.device.connection == self._connection)
        return {**super().signs_of_life(step), **{device.slot: step.now for device in own}}

    def refuse(self, command_id: str | None, refusal: Refusal) -> None:
        self.send([self._refused(command_id, refusal)])

    def _obey(self, command: c.TableCommand) -> None:
        def act(step: Step) -> bool:
            pace, kept = step.table.kind.pace, step.table.kept
            applied = commands.obey(step, command, self._connection, self._arrived)
            if pace != step.table.kind.pace == "days":
                Allowance(self.runtime.store, self._address, step.now).spend_slow_table()
            if step.table.kept and not kept:
                Allowance(self.runtime.store, self._address, step.now).spend_kept_table()
            return applied

        change = self.change(self._load(command), act)
        refusal = change.step.refusal
        answer = self._refused(command.id, refusal) if refusal else self._done(command, change)
        # A repeat may mean that whoever saved the first did not live to send it.
        self.publish(change, *change.resent(change.step.table.members), answer)

    def _daily(self, command: c.Daily) -> None:
        change = self.change(self._load(command), lambda step: daily.hear(step, command))
        self.publish(change, post(self._connection, daily.scores(change.step, command)))

    def _create(self, command: c.Create) -> None:
        now, key = self.runtime.clock(), key_of(command.token)
        allowance = Allowance(self.runtime.store, self._address, now)
        allowance.check_passphrase(self.runtime.passphrase, command.passphrase)
        allowance.spend_table()
        if command.pace == "days":
            allowance.spend_slow_table()
        arrive = partial(commands.join, command=command, connection=self._connection)
        for code in islice(codes_for(key, command.id), _CODE_ATTEMPTS):

            def opening(stored: Stored | None, code: str = code) -> Table:
                try:
                    table = self.open(stored)
                except NoTable:
                    table = lobby.open_table(code, command, now, self.runtime.rng)
                    table.opener = allowance.mark
                    return table
                if table.member(key) is None:
                    raise _CodeTaken
                return table

            try:
                change = self.change(None, arrive, opening)
            except _CodeTaken:
                continue
            if change.version == 1 and change.saved:
                self.report.counts["TablesOpened"] += 1
            self._welcome(command, change)
            return
        raise Refusal("unavailable", "No table code is free just now. Try again.", "no_free_code")

    def _look(self, command: c.Look) -> None:
        with self._guessing(command) as allowance:
            table = self.open(self._load(command))
            self.review(step := self.step_at(table))
            self._check_door(step, command)
            allowance.check_guess()
        arriving.check_open(table)
        self.send([post(self._connection, glimpse(table, command.id))])

    def _join(self, command: c.Join) -> None:
        def act(step: Step) -> bool:
            key = key_of(command.token)
            if not (step.table.member(key) or step.papers.roll.member(key)):
                commands.refuse_if_sent_away(step.table, command)
                self._check_door(step, command)
                allowance.check_guess()
            return commands.join(step, command, self._connection)

        with self._guessing(command) as allowance:
            try:
                change = self.change(self._load(command), act)
            except Refusal as refusal:
                if refusal.code != "replaced" or not self._drop_dead_tab(command):
                    raise
                change = self.change(self._load(command), act)
        self._welcome(command, change)

    def _check_door(self, step: Step, command: c.Look | c.Join) -> None:
        """A kept table that would not admit a stranger seems to them not to be there."""
        key = read_key(command.table, command.key)
        if not evenings.admits(step, key, partial(self.signs_of_life, step)):
            raise NoTable

    def _drop_dead_tab(self, command: c.Join) -> bool:
        """A table from a backup remembers sockets that are long gone. A post finds that out."""
        table = self.open(stored := self._load(command))
        member = commands.member_for(self.step_at(table), command.token)
        if gone := self.send(updates(table, stored.version if stored else 0, [member])):
            self.drop(table.code, gone, unnoticed=True)
        return bool(gone)

    @contextmanager
    def _guessing(self, command: c.Look | c.Join) -> Iterator[Allowance]:
        """Round whatever tells a stranger whether a code is in use."""
        allowance = Allowance(self.runtime.store, self._address, self.runtime.clock())
        try:
            yield allowance
        except NoTable as missing:
            closing.tell_members(self, missing, command)
            allowance.check_guess()
            allowance.spend_guess()
            raise _no_table(command) from None

    def _welcome(self, command: c.Create | c.Join, change: Change) -> None:
        code = self.report.table = change.step.table.code
        expires = change.step.now + limits.TABLE_LIFETIME_MS
        before = self.runtime.store.link(self._connection, code, expires)
        if before not in (None, code):
            self.drop(before, [self._connection])
        self.publish(change, *change.resent(change.step.table.members), self._done(command, change))

    def _ping(self, command: c.Ping) -> None:
        stored = self._load(command)

        def act(step: Step) -> bool:
            table, now = step.table, step.now
            member = commands.member_for(step, command.token)
            # A phone that is ahead of its table knew it before it was restored from a backup.
            if stored and command.version > stored.version:
                raise presence.not_joined()
            presence.check_attached(member, self._connection)
            beats = self.runtime.store.beat(
                table.code, member.device.slot, now, now + limits.TABLE_IDLE_MS
            )
            changed = presence.hear_heartbeat(member, command.hidden, now)
            changed |= news.mark_read(table, member, command.read)
            changed |= links.hear_heartbeat(member, command, self._arrived)
            changed |= links.notice_missed_turns(table, {**beats, member.device.slot: now}, now)
            return presence.notice_silence(table, beats, now) or changed

        change = self.change(stored, act)
        member = commands.member_for(change.step, command.token)
        missed = change.resent([member]) if command.version < change.version else []
        again = links.next_heartbeat(change.step, member, command, self._arrived)
        closes = closing.warning(change) if self.runtime.tables_expire else None
        self.publish(change, *missed, self._pong(command, again, closes))

    def _load(self, command: c.AtTable | c.Join | c.Look) -> Stored | None:
        return self.runtime.store.load(read_code(command.table))

    def _done(self, command: c.Message, change: Change) -> Post:
        frame = Done("done", VERSION, command.id, change.step.table.code, change.version)
        return post(self._connection, frame)

    def _pong(
        self, command: c.Message, again: int | None = None, closes: int | None = None
    ) -> Post:
        frame = Pong(
            "pong", VERSION, command.id, self._arrived, self.runtime.clock(), again, closes
        )
        return post(self._connection, frame)

    def _refused(self, command_id: str | None, refusal: Refusal) -> Post:
        self.report.result = refusal.code
        return post(self._connection, refused(refusal, command_id))

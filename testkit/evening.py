"""An evening of random commands at one table, and what must hold after each of them.

- A command is accepted exactly when it is offered.
- There is one host, the same on every screen.
- Nobody is shown a card that is not theirs: see `witness`.
- Every player of a finished game can get its result and its record.
- Whoever is there can get a game moving.
- A kept table has each member once, and loses none but those who leave or are sent away.
"""

from collections import Counter
from dataclasses import replace
from random import Random
from typing import Any, get_args

from tacit import limits
from tacit.codec import to_data
from tacit.games.moves import AnyMove
from tacit.games.registry import GAME_IDS, find_game
from tacit.games.thinking import Puzzle, solve
from tacit.games.turns import TurnGame
from tacit.protocol.commands import Arrangement, Command
from tacit.records import Record, replay
from tacit.service import Service
from tacit.tables import notices
from tacit.tables.member import Member, key_of
from tacit.tables.papers import Papers
from tacit.tables.table import Table
from testkit.chaos import Broken
from testkit.offers import is_offered
from testkit.own_pace import seen_ahead
from testkit.phone import NAMES, Frame, Phone
from testkit.rescue import any_move, can_get_a_game_moving
from testkit.wishes import any_fields, offered_command
from testkit.witness import Witness, holder
from testkit.world import START_MS, World


def _types(union: object) -> list[str]:
    return [get_args(model.model_fields["type"].annotation)[0] for model in get_args(union)]


COMMANDS, OFFERED = _types(Command), _types(Arrangement)
COMMANDS.remove("get_par")  # It has nothing to do with any table.
_ODDS = dict.fromkeys(COMMANDS, 1) | {
    "create": 0,
    "delete": 0,
    "next week": 1,
    "start": 4,
    "move": 2,
    "arrive": 2,
    "close": 2,
    "hide": 2,
    "return": 3,
    "second tab": 1,
    "second browser": 3,
    "wait": 2,
    "days pass": 2,
    "play on": 4,
    "take an offer": 8,
    "try again": 3,
}
_RESCUE_EVERY = 20
_DAYS_LEFT_MS = 6 * limits.SLOW_STAND_IN_AFTER_MS
"""A rescue may have to wait for several people in turn."""
_KEPT_FOR_MS = 25 * limits.TABLE_IDLE_MS
"""After that, results would cease to be owed."""
_KINDS = ("one_phone", "days", "live")


def _solve_quickly(puzzle: Puzzle) -> AnyMove:
    return solve(puzzle._replace(strength="medium"))


def _device_of(everyone: list[Member], person: int, key: str) -> str:
    """A device whose seat has moved can join again as someone new. The person has the new one."""
    own = [each.device.key for each in everyone if each.id == person and each.gone != "seat_moved"]
    someone_new = any(each.device.key == key and each.id != person for each in everyone)
    return own[-1] if own and someone_new else key


class _Room(World):
    """Counts the wakes that have been set and have not come."""

    def __init__(self, seed: int) -> None:
        super().__init__(seed)
        self.service = Service(replace(self.service.runtime, solve=_solve_quickly))
        self.pending: Counter[int] = Counter()

    def set(self, code: str, due: int) -> None:
        if self.pending[due]:
            raise Broken("two wakes are pending for one time")
        self.pending[due] += 1
        super().set(code, due)

    def wake(self, code: str, due: int) -> None:
        self.pending[due] -= 1
        super().wake(code, due)


class Evening:
    """Seeds go through the three kinds of table, and each kind through every size.

    Those that are even and have several phones begin kept, and others may come to be.
    """

    def __init__(self, seed: int) -> None:
        self.world, self.rng = _Room(seed), Random(f"evening {seed}")
        self.phones: list[Phone] = []
        self.done: Counter[str] = Counter()
        """The commands that the table has accepted."""
        self._witness = Witness(self.world)
        self._results: dict[int, tuple[list[int], dict[str, int]]] = {}
        """For each finished game, its winners, and its players' ids by their keys."""
        self._members: set[str] = set()
        self.kind, self.size = _KINDS[seed % 3], seed // 3 % 8 + 1
        games = [game for game in map(find_game, GAME_IDS) if game.info.max_seats >= self.size]
        games = [game for game in games if self.kind == "live" or isinstance(game, TurnGame)]
        info = self.rng.choice(games).info
        people = self.rng.randint(1, self.size)
        setup: dict[str, Any] = {"bots": max(self.size, info.min_seats) - people}
        if self.kind == "one_phone":
            setup |= {"one_phone": True, "guests": NAMES[1:people]}
        else:
            setup |= {"pace": self.kind}
        self.code = (host := self._new()).ask("create", game=info.id, **setup)["table"]
        self.done["create"] += 1
        table = self.world.table(self.code)
        self._witness.see(table, table, host, "create", set())
        for _ in range(people - 1):
            self._ask(self._new(), "join", table=self.code)
        if seed % 2 == 0:
            self._ask(host, "configure", title="Thursday club")
        if self.rng.random() < 0.7:
            self._ask(host, "start")
        elif self.kind != "one_phone":
            self._ask(self._new(), "join", table=self.code, display=True)

    def run(self, steps: int) -> None:
        """Raises Broken."""
        for number in range(1, steps + 1):
            (kind,) = self.rng.choices(list(_ODDS), list(_ODDS.values()))
            self._act(kind, self.world.table(self.code))
            self.world.run()
            table = self.world.table(self.code)
            self._note_result(table)
            self._check_screens(table)
            self._check_host(table)
            self._check_members(table)
            if table.kind_name == "days":
                self._check_slow(table)
            if number % _RESCUE_EVERY == 0:
                self._check_results(table)
                self._check_rescue(self._present(table))
        for phone in self._present(self.world.table(self.code)):
            if phone.ask("delete")["type"] == "done":
                self.done["delete"] += 1

    def _act(self, kind: str, table: Table) -> None:
        rng, present = self.rng, self._present(table)
        if kind == "return" or not present:
            phone = rng.choice(self.phones)
            phone.hidden = False
            phone.connect()
            self._ask(phone, "join", table=self.code, resume=rng.random() < 0.5)
            return
        phone = rng.choice(present)
        match kind:
            case "arrive":
                how = rng.choice([{}] * 6 + [{"watch": True}, {"display": True}])
                self._ask(self._new(), "join", table=self.code, **how)
            case "close":
                phone.close(noticed=rng.random() < 0.7)
            case "hide":
                phone.hidden = True
                phone.ping()
            case "second tab":
                self._ask(self._new(phone.token), "join", table=self.code)
            case "second browser":
                self._second_browser(table, phone)
            case "wait":
                self.world.run(rng.choice([2000, 31_000, 61_000, 121_000]))
            case "days pass":
                self._let_days_pass(table)
            case "next week":
                self._next_week(table, present)
            case "survey":
                self._survey(table)
            case "play on":
                self._play_on(present)
            case "try again":
                self._try_again(phone)
            case "take an offer":
                if command := offered_command(rng, phone, table):
                    self._ask(phone, command[0], **command[1])
            case _:
                # Half the time someone who is offered it, or most would only ever be refused.
                likely = [p for p in present if any(o["type"] == kind for o in p.update["offers"])]
                phone = rng.choice(rng.choice([likely or present, present]))
                self._ask(phone, kind, **any_fields(rng, kind, table, phone))

    def _next_week(self, table: Table, present: list[Phone]) -> None:
        if table.kept and self.world.now < START_MS + _KEPT_FOR_MS:
            for phone in present:
                phone.close(noticed=self.rng.random() < 0.7)
            self.world.run()
            self.world.skip(self.rng.choice([3_600_000, 7 * limits.TABLE_IDLE_MS]))

    def _let_days_pass(self, table: Table) -> None:
        if table.kept and self.world.now > START_MS + _KEPT_FOR_MS:
            return
        if table.kind_name != "days":
            if table.renewed + limits.TABLE_IDLE_MS > self.world.now < table.closes - 7_200_000:
                self.world.skip(3_600_000)
        elif table.closes - self.world.now > _DAYS_LEFT_MS:
            self.world.skip(self.rng.choice([limits.TABLE_IDLE_MS, limits.SLOW_STAND_IN_AFTER_MS]))

    def _second_browser(self, table: Table, cheat: Phone) -> None:
        """Someone tries, from two devices, each way to a hand or a power that is not theirs."""
        name = self.rng.choice([seat.name for seat in table.seats] or ["Nobody"])
        if self._ask(other := self._new(), "join", table=self.code)["type"] != "done":
            return
        own = self.world.table(self.code).member(key_of(other.token))
        assert own
        if self.rng.random() < 0.3:
            self._ask(other, "hand_over", name=own.name)
            self._ask(cheat, "remove", name=name)
        self._ask(other, "claim", name=name)
        for phone in (cheat, other):
            self._ask(phone, "approve", name=own.name, seat=name, allow=True)

    def _try_again(self, phone: Phone) -> None:
        """Have bots stand in for whoever they can, see their reply to a move, and take it back."""
        for seat in phone.update["seats"]:
            self._ask(phone, "stand_in", name=seat["name"])
        for _ in range(4):
            if move := any_move(phone):
                self._ask(phone, "move", **self._tap(phone, move))
            self.world.run(2500)
            self._ask(phone, "take_back", match=phone.match.get("number", 0))

    def _survey(self, table: Table) -> None:
        """By any phone that has been here, from a socket of its own."""
        token, before = self.rng.choice(self.phones).token, self.world.store.load(self.code)
        answer = Phone(self.world, "").ask("survey", tables=[{"table": self.code, "token": token}])
        self.done["survey"] += 1
        if self.world.store.load(self.code) != before:
            raise Broken("a survey changed the table")
        keys = {each.device.key for each in table.members + self._at_home(table)}
        if bool(answer["tables"]) != (key_of(token) in keys):
            raise Broken("a survey told a stranger, or did not tell a member")

    def _play_on(self, present: list[Phone]) -> None:
        for _ in range(self.rng.choice([3, 3, 60]) if present[0].match else 0):
            for phone in present:
                if cover := phone.match.get("cover"):
                    self._ask(phone, "uncover", seat=cover["seat"])
                if move := any_move(phone):
                    self._ask(phone, "move", **self._tap(phone, move))
                if "outcome" in phone.match:
                    return
            self.world.run(2500)

    def _tap(self, phone: Phone, move: list[Any]) -> Frame:
        return {"match": phone.match["number"], "turn": phone.match["turn"], "move": move}

    def _new(self, token: str | None = None) -> Phone:
        phone = Phone(self.world, self.rng.choice(NAMES[:4]), token)
        self.world.later(10_000, phone.start_heartbeat)
        self.phones.append(phone)
        return phone

    def _ask(self, phone: Phone, kind: str, **fields: Any) -> Frame:
        self.world.run()
        if (before := self.world.table(self.code)).kept and phone in self._present(before):
            phone.wait(phone.ping())  # Someone may have gone home since its last heartbeat.
        before = self.world.table(self.code)
        self._note_result(before)
        present, update = self._present(before), phone.update
        answer = phone.ask(kind, **fields)
        if answer.get("code") in ("bad_message", "unknown_command"):
            raise Broken(f"the evening cannot send {kind}: {answer['reason']}")
        accepted = answer["type"] != "refused"
        judged = kind in OFFERED and phone in present
        if judged and accepted != is_offered(update, self.world.now, kind, **fields):
            raise Broken(f"{kind} {fields} is not answered as it is offered: {answer}")
        if accepted:
            self.done[kind] += 1
            here = {key_of(each.token) for each in present}
            self._witness.see(before, after := self.world.table(self.code), phone, kind, here)
            self._follow_merges(before, after)
        return answer

    def _follow_merges(self, before: Table, after: Table) -> None:
        """Whoever is given a person's seat is that person from then on."""
        ids = {was.id: now.id for was in before.members if (now := after.member(was.device.key))}
        for _, keys in self._results.values():
            keys.update({key: ids.get(person, person) for key, person in keys.items()})

    def _present(self, table: Table) -> list[Phone]:
        """By what the phones have done, whatever the table makes of it."""
        attached = {each.device.connection for each in table.members} & self.world.sockets.keys()
        return [phone for phone in self.phones if phone.connection in attached and not phone.hidden]

    def _note_result(self, table: Table) -> None:
        if (outcome := table.outcome) and table.matches not in self._results:
            keys = {player.device.key: player.id for player in table.players}
            self._results[table.matches] = list(outcome.winners), keys

    def _check_results(self, table: Table) -> None:
        """No phone here says that it has read anything, so each is still owed all of them."""
        known = table.departed + table.members + self._at_home(table)
        for number, (winners, keys) in list(self._results.items())[-limits.LOGGED_RESULTS :]:
            for key, person in keys.items():
                phone = Phone(self.world, "", self._witness.tokens[_device_of(known, person, key)])
                news = phone.ask("get_news", table=self.code).get("news", ())
                told = [each["result"] for each in news if "seats" in each]
                record = phone.ask("get_record", table=self.code, match=number).get("record")
                if [r["outcome"]["winners"] for r in told if r["match"] == number] != [winners]:
                    raise Broken("a player cannot get the result of a finished game")
                if not record or replay(Record(**record)).result()["winners"] != winners:
                    raise Broken("a player cannot get the record of a finished game")

    def _at_home(self, table: Table) -> list[Member]:
        return Papers(table, self.world.store.shelved).roll.at_home

    def _check_members(self, table: Table) -> None:
        members = table.people + self._at_home(table)
        for trait in (lambda m: m.id, lambda m: m.name, lambda m: m.device.key):
            if len(set(map(trait, members))) < len(members):
                raise Broken("a kept table has a member twice")
        known = {each.device.key for each in members + table.departed}
        if not self._members <= known:
            raise Broken("a kept table has lost a member")
        self._members = {each.device.key for each in members} if table.kept else set()

    def _check_screens(self, table: Table) -> None:
        phones = self._present(table)
        seats = [phone.update["seat"] for phone in phones if "seat" in phone.update]
        if len(set(seats)) < len(seats):
            raise Broken("two devices have one seat")
        if len(set(table.names)) < len(table.names):
            raise Broken("two people have one name")
        for phone in phones if table.match else ():
            seat = phone.update.get("seat")
            if seat is not None and holder(table, seat) != key_of(phone.token):
                raise Broken(f"{phone.name} is shown another's seat")
            view = table.referee.sight(table.the_match.live, seat).view
            if phone.view != to_data(table.game.view_type, view):
                raise Broken(f"{phone.name} is shown another's view")

    def _check_host(self, table: Table) -> None:
        updates = [phone.update for phone in self._present(table)]
        named = {
            (update.get("host"), *(w["name"] for w in update.get("watchers", ()) if "host" in w))
            for update in updates
        }
        hosts = [[each for each in names if each is not None] for names in named]
        powerful = [update for update in updates if is_offered(update, 0, "lock")]
        if len(hosts) > 1 or len(powerful) > 1 or any(len(each) > 1 for each in hosts):
            raise Broken("there are two hosts")
        if table.players and hosts == [[]]:
            raise Broken("there is no host")

    def _check_slow(self, table: Table) -> None:
        if not table.turns or table.turn_seconds:
            raise Broken("a slow table is playing against the clock")
        bots = {number for number, seat in enumerate(table.seats) if seat.bot}
        has_work = bool(bots & set(table.awaited)) or notices.due(table) is not None
        if len(bots) < len(table.seats) and bool(table.due) != has_work:
            raise Broken("a slow table has stalled, or is woken for nothing")
        for phone in self._present(table):
            if seen_ahead(phone.update):
                raise Broken(f"{phone.name} is shown what lies ahead")

    def _check_rescue(self, present: list[Phone]) -> None:
        """Any one of them, while all the others leave their pages open and do nothing."""
        people = [phone for phone in present if "display" not in phone.update]
        if people and not can_get_a_game_moving(
            self.world, willing := self.rng.choice(people), present
        ):
            raise Broken(f"{willing.name} is there, and cannot get a game moving")

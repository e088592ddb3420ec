"""An evening of random commands at one table, and what must hold after each of them."""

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
from tacit.protocol.commands import Command
from tacit.service import Service
from tacit.tables import notices
from tacit.tables.member import key_of
from tacit.tables.table import Table
from testkit.chaos import Broken
from testkit.own_pace import seen_ahead
from testkit.phone import NAMES, Frame, Phone
from testkit.rescue import any_move, can_get_a_game_moving
from testkit.world import World

COMMANDS = [get_args(model.model_fields["type"].annotation)[0] for model in get_args(Command)]
_HAPPENINGS = [
    "arrive",
    "close",
    "hide",
    "return",
    "second tab",
    "wait",
    "play on",
    "seat asked for",
    "days pass",
]
_ODDS = {
    "arrive": 2,
    "return": 2,
    "claim": 3,
    "approve": 4,
    "start": 3,
    "move": 3,
    "play on": 3,
    "seat asked for": 1,
    "wait": 2,
    "nudge": 2,
    "stand_in": 3,
    "create": 0,
}
_RESCUE_EVERY = 20
_DAYS_LEFT_MS = 6 * limits.SLOW_STAND_IN_AFTER_MS
"""A rescue may have to wait for several people in turn."""
_GAMES = (*GAME_IDS, *GAME_IDS[:1] * 3)
"""Random play soon loses the first, so more of it means more evenings that reach a result."""


def _solve_quickly(puzzle: Puzzle) -> AnyMove:
    return solve(puzzle._replace(strength="medium"))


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
    def __init__(self, seed: int) -> None:
        self.world, self.rng = _Room(seed), Random(f"evening {seed}")
        self.phones: list[Phone] = []
        self.done: Counter[str] = Counter()
        """The commands that the table has accepted."""
        game = find_game(self.rng.choice(_GAMES))
        one_phone = game.info.pass_round and seed % 3 == 0
        options = {"one_phone": True, "guests": NAMES[1:3]} if one_phone else {}
        if isinstance(game, TurnGame) and seed % 3 == 1:
            options = {"pace": "days"}
        bots = self.rng.randrange(2 if one_phone else game.info.max_seats)
        self.code = self._ask(self._new(), "create", game=game.info.id, bots=bots, **options)[
            "table"
        ]

    def run(self, steps: int) -> None:
        """Raises Broken."""
        for _ in range(self.rng.randrange(5)):
            self._ask(self._new(), "join", table=self.code)
        kinds = COMMANDS + _HAPPENINGS
        for number in range(1, steps + 1):
            (kind,) = self.rng.choices(kinds, [_ODDS.get(kind, 1) for kind in kinds])
            table = self.world.table(self.code)
            present = self._present(table)
            actor = self._act(kind, table, present)
            self.world.run()
            after = self.world.table(self.code)
            self._check_devices(after)
            if after.kind.is_played_apart:
                self._check_slow(table, after, self.world.clock())
            consenting = actor if kind in ("approve", "seat asked for") else None
            _check_consent(table, after, [phone for phone in present if phone is not consenting])
            if number % _RESCUE_EVERY == 0 and (present := self._present(after)):
                self._check_rescue(present)

    def _act(self, kind: str, table: Table, present: list[Phone]) -> Phone:
        rng = self.rng
        if kind == "arrive" or not present:
            how = rng.choice([{}] * 6 + [{"watch": True}, {"display": True}])
            self._ask(phone := self._new(), "join", table=self.code, **how)
            return phone
        phone = rng.choice(present)
        match kind:
            case "close":
                phone.close(noticed=rng.random() < 0.7)
            case "hide":
                phone.hidden = True
                phone.ping()
            case "return":
                phone = rng.choice(self.phones)
                phone.hidden = False
                phone.connect()
                phone.ask("join", table=self.code, resume=rng.random() < 0.5)
            case "second tab":
                self._new(phone.token).ask("join", table=self.code)
            case "wait":
                self.world.run(rng.choice([2000, 31_000, 61_000]))
            case "days pass":
                if table.closes - self.world.now > _DAYS_LEFT_MS:
                    self.world.skip(limits.SLOW_STAND_IN_AFTER_MS)
            case "survey":
                self._survey(table)
            case "seat asked for":
                # Done in one go, or a claim would seldom last until its answer.
                self._ask(asker := self._new(), "join", table=self.code)
                self._ask(asker, "claim", **self._fields("claim", table, asker))
                fields = self._fields("approve", self.world.table(self.code), phone)
                self._ask(phone, "approve", **fields)
            case "play on":
                self._play_on(present)
            case _:
                phone = self._likely_sender(kind, table, present)
                self._ask(phone, kind, **self._fields(kind, table, phone))
        return phone

    def _survey(self, table: Table) -> None:
        """By any phone that has been here, from a socket of its own."""
        token, before = self.rng.choice(self.phones).token, self.world.store.load(self.code)
        tickets = [{"table": self.code, "token": token}]
        answer = self._ask(Phone(self.world, ""), "survey", tables=tickets)
        if self.world.store.load(self.code) != before:
            raise Broken("a survey changed the table")
        if bool(answer["tables"]) != bool(table.member(key_of(token))):
            raise Broken("a survey told a stranger, or did not tell a member")

    def _play_on(self, present: list[Phone]) -> None:
        for _ in range(self.rng.choice([3, 3, 60]) if present[0].match else 0):
            for phone in present:
                if cover := phone.match.get("cover"):
                    self._ask(phone, "uncover", seat=cover["seat"])
                if phone.match.get("may_hint") and self.rng.random() < 0.1:
                    self._ask(phone, "hint", match=phone.match["number"], turn=phone.match["turn"])
                if move := any_move(phone):
                    phone.move(*move)
                if phone.match.get("may_take_back") and self.rng.random() < 0.1:
                    self._ask(phone, "take_back", match=phone.match["number"])
                if "outcome" in phone.match:
                    self._ask(phone, "get_record")
                    return
            self.world.run(2500)

    def _likely_sender(self, kind: str, table: Table, present: list[Phone]) -> Phone:
        """Half the time someone who may send it, or most commands would only ever be refused."""
        if kind in ("claim", "sit"):
            likely = [phone for phone in present if "watcher" in phone.update]
        elif kind in (
            "start",
            "choose",
            "add_bot",
            "set_strength",
            "remove",
            "lock",
            "place",
            "hand_over",
            "configure",
        ):
            likely = [phone for phone in present if {"type": "lock"} in phone.update["offers"]]
        else:
            likely = present
        return self.rng.choice(self.rng.choice([likely or present, present]))

    def _fields(self, kind: str, table: Table, phone: Phone) -> dict[str, Any]:
        rng, seats = self.rng, [seat.name for seat in table.seats] or ["Nobody"]
        awaited = [person.name for person in table.people if person.awaited_since]
        away = [player.name for player in table.players if player.away]
        names = table.names or seats
        claims = [(m.name, m.claims) for m in table.members if m.claims] or [("Nobody", "Nobody")]
        asker, wanted = rng.choice(claims)
        turn = {"match": table.matches, "turn": phone.match.get("turn", 0)}
        fields: dict[str, dict[str, Any]] = {
            "look": {"table": self.code},
            "ping": {"version": rng.choice([0, phone.version])},
            "move": turn | {"move": kind == "move" and (any_move(phone) or ["ready"])},
            "start": {"encore": rng.random() < 0.1},
            "choose": {"game": rng.choice(_GAMES)},
            "end": {"match": table.matches},
            "lock": {"locked": rng.random() < 0.3},
            "remove": {"name": rng.choice(names)},
            "stand_in": {"name": rng.choice(awaited + away or seats)},
            "place": {"name": rng.choice(names), "playing": rng.random() < 0.5},
            "hand_over": {"name": rng.choice(names)},
            "configure": {"turn_seconds": rng.choice([0, 0, 60]), "code_hidden": True}
            | rng.choice([{}, {}, {"pace": "days", "turn_seconds": 0}, {"pace": "live"}]),
            "take_back": {"match": table.matches, "allow": rng.choice([None, None, True, False])},
            "hint": turn,
            "set_strength": {"name": rng.choice(seats), "strength": "easy"},
            "subscribe": phone.subscription,
            "react": {"reaction": "wow"},
            "nudge": {"name": rng.choice(awaited or seats)},
            "claim": {"name": rng.choice([*seats, None])},
            "approve": {"name": asker, "seat": wanted, "allow": rng.random() < 0.8},
            "uncover": {"seat": phone.match.get("cover", {}).get("seat", 0)},
        }
        return fields.get(kind, {})

    def _new(self, token: str | None = None) -> Phone:
        phone = Phone(self.world, self.rng.choice(NAMES[:4]), token)
        self.world.later(10_000, phone.start_heartbeat)
        self.phones.append(phone)
        return phone

    def _ask(self, phone: Phone, kind: str, **fields: Any) -> Frame:
        answer = phone.ask(kind, **fields)
        if answer.get("code") in ("bad_message", "unknown_command"):
            raise Broken(f"the evening cannot send {kind}: {answer['reason']}")
        self.done[kind] += answer["type"] != "refused"
        return answer

    def _present(self, table: Table) -> list[Phone]:
        """By what the phones have done, whatever the table makes of it."""
        attached = {
            member.device.connection for member in table.members
        } & self.world.sockets.keys()
        return [phone for phone in self.phones if phone.connection in attached and not phone.hidden]

    def _check_devices(self, table: Table) -> None:
        phones = self._present(table)
        seats = [phone.update["seat"] for phone in phones if "seat" in phone.update]
        if len(set(seats)) < len(seats):
            raise Broken("two devices have one seat")
        if len(set(table.names)) < len(table.names):
            raise Broken("two people have one name")
        for phone in phones if table.match else ():
            assert table.match is not None
            seat = phone.update.get("seat")
            if seat is not None and _holder(table, seat) != key_of(phone.token):
                raise Broken(f"{phone.name} is shown another's seat")
            view = table.referee.sight(table.match.live, seat).view
            if phone.view != to_data(table.game.view_type, view):
                raise Broken(f"{phone.name} is shown another's view")

    def _check_slow(self, before: Table, table: Table, now: int) -> None:
        if not table.turns or table.turn_seconds:
            raise Broken("a slow table is playing against the clock")
        bots = {number for number, seat in enumerate(table.seats) if seat.bot}
        has_work = bool(bots & set(table.awaited)) or notices.due(table) is not None
        if len(bots) < len(table.seats) and bool(table.due) != has_work:
            raise Broken("a slow table has stalled, or is woken for nothing")
        for was in before.seats if before.kind.is_played_apart else ():
            owner = before.person(was.owner)
            replaced = any(
                s.bot and (s.name, s.owner) == (was.name, was.owner) for s in table.seats
            )
            rested = now - ((owner and owner.awaited_since) or now) < limits.SLOW_STAND_IN_AFTER_MS
            if owner and not owner.idle and not was.bot and replaced and rested:
                raise Broken("a bot took a seat at a slow table within three days")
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


def _holder(table: Table, seat: int) -> str | None:
    owner = table.person(table.seats[seat].owner)
    return owner.device.key if owner else None


def _check_consent(before: Table, after: Table, unasked: list[Phone]) -> None:
    if not (before.playing and after.playing and before.matches == after.matches):
        return
    keys = {key_of(phone.token) for phone in unasked}
    removed = {former.device.key for former in after.departed if former.gone != "seat_moved"}
    for seat in range(len(before.seats)):
        was, now = _holder(before, seat), _holder(after, seat)
        if was in keys - removed and now not in (was, None):
            raise Broken("a hand was given away while its holder was there")

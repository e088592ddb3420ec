"""Whole games through the real handlers while everything fails, and what must hold regardless."""

import json
from collections import Counter
from typing import Any

from tacit.games.registry import GAME_IDS, find_game
from tacit.games.turns import TurnGame
from tacit.records import Record, replay
from tacit.tables import log, results
from tacit.tables.member import key_of
from tacit.tables.table import Table
from tacit.tables.updates import updates
from testkit.faults import FaultyCloud, FaultyLink
from testkit.phone import NAMES, Frame, Phone
from testkit.world import Stuck

_HOURS_4 = 4 * 3_600_000


class Broken(Exception):
    """A promise did not hold."""


class Player(Phone):
    """Makes whatever move it is offered, and comes back when its socket is lost."""

    def __init__(self, cloud: FaultyCloud, name: str) -> None:
        super().__init__(cloud, name)
        self.cloud = cloud
        self.link = FaultyLink(cloud)
        self.made: dict[str, tuple[Frame, Frame]] = {}
        """Each move sent, and the view that it was made from."""
        self._waiting: tuple[str, float] = ("", 0)

    def insist(self, kind: str, **fields: Any) -> None:
        """Send one command, under one id, until it is done."""
        command = self.command(kind, **fields)
        for _ in range(100):
            self.transmit(command)
            self.world.run(1000)
            answer = self.replies.get(command["id"], {})
            if answer.get("type") == "done":
                return
        raise Broken(f"{kind} was never done: {answer}")

    def hear(self, frame: Frame) -> None:
        done_before = self.replies.get(frame.get("id", ""), {}).get("type") == "done"
        if not done_before:
            super().hear(frame)
        if frame.get("code") == "not_joined":
            self.send("join", resume=True)

    def live(self) -> None:
        cloud = self.cloud
        pause = cloud.rng.uniform(300, 1500)
        self.silent = False
        if self.connection not in cloud.sockets:
            self.connect()
            self.send("join", resume=True)
        elif cloud.strikes("socket closed"):
            self.close(noticed=not cloud.strikes("no $disconnect"))
        elif cloud.strikes("phone silent"):
            self.silent, pause = True, 30_000
        elif self._waiting[0] in self.replies or cloud.now > self._waiting[1]:
            self._act()
        cloud.later(pause, self.live)

    def _act(self) -> None:
        if not self.match or "outcome" in self.match or self.view.get("go_at", 0) > self.world.now:
            return
        if move := self._choose():
            command = self.stamped(*move)
            self.made[command["id"]] = command, self.view
            self._waiting = self.transmit(command), self.world.now + 4000

    def _choose(self) -> Any:
        rng, table = self.world.rng, self.world.table(self.table)
        game, seat = table.game, self.update["seat"]
        assert table.match is not None
        state = table.match.live.state
        if isinstance(game, TurnGame):
            offered = self.moves
            if not offered and seat in self.match.get("awaited", ()):
                offered = list(game.moves(game.view(state, seat)))
            return rng.choice(offered) if offered else None
        # A peek at the hands keeps the team alive for some levels.
        lowest = min((hand[0] for hand in table.match.live.shown().hands if hand), default=0)
        odds = {"ready": 1, "vote": 1, "propose": 0.01, "pause": 0.005, "seen": 0, "play": 0.01}
        wanted = [m for m in self.moves if m == ["play", lowest] or rng.random() < odds[m[0]]]
        return rng.choice(wanted) if wanted else None


def play_game(seed: int, dynamodb: Any = None, table_name: str = "tacit") -> Counter[str]:
    """Raises Broken, or returns the faults that the game came through."""
    cloud = FaultyCloud(seed, dynamodb, table_name)
    # The Mind, with its referee, has the most to go wrong: it takes half the games.
    game = find_game(GAME_IDS[0 if seed % 2 else seed // 2 % len(GAME_IDS)])
    seats = cloud.rng.randint(max(2, game.info.min_seats), min(4, game.info.max_seats))
    bots = int(cloud.rng.random() < 0.3)
    with cloud.running():
        host, *guests = players = [Player(cloud, name) for name in NAMES[: seats - bots]]
        host.insist("create", game=game.info.id, mode=cloud.rng.choice(game.info.modes))
        host.start_heartbeat()
        for guest in guests:
            guest.table = host.table
            guest.insist("join")
            guest.start_heartbeat()
        for kind in ["add_bot"] * bots + ["start"]:
            host.insist(kind)
        for player in players:
            player.live()
        try:
            cloud.run_until(
                lambda: all("outcome" in p.update.get("match", ()) for p in players), _HOURS_4
            )
        except Stuck:
            raise Broken(f"game {seed} is stuck") from None
        cloud.calm = True
        cloud.run(60_000)
    check(cloud, players, seats)
    return cloud.faults


def check(cloud: FaultyCloud, players: list[Player], seats: int) -> None:
    code = players[0].table
    table, stored = cloud.table(code), cloud.store.load(code)
    assert stored is not None
    assert table.match is not None
    if (len(table.seats), table.matches) != (seats, 1):
        raise Broken("a lobby command was lost or applied twice")
    record = results.record(table, log.results(table)[-1])
    run = replay(Record.model_validate(record))
    if run.refused or run.state != table.match.live.state:
        raise Broken("the record does not lead to the table's state")
    for player in players:
        member = table.member(key_of(player.token))
        assert member is not None
        ((_, text),) = updates(table, stored.version, [member])
        player.update["match"].pop("events", None)
        if player.update != json.loads(text):
            raise Broken(f"{player.name} does not have the true view")
        _check_moves(player, table, record["moves"])


def _check_moves(player: Player, table: Table, recorded: list[list[Any]]) -> None:
    seat = player.update["seat"]
    done = [
        made
        for key, made in player.made.items()
        if player.replies.get(key, {}).get("type") == "done"
    ]
    if isinstance(table.game, TurnGame):
        own = [tuple(move) for mover, *move in recorded if mover == seat]
        applied = {(n * len(table.seats) + seat, move) for n, move in enumerate(own)}
        acknowledged = {(command["turn"], command["move"]) for command, _ in done}
        sent = {(command["turn"], command["move"]) for command, _ in player.made.values()}
        intact = acknowledged <= applied <= sent
    else:
        view = player.view
        marks = [(r["level"], *mark) for r in view["recaps"] for mark in r["marks"]]
        gone = Counter((level, card) for level, holder, card, *_ in marks if holder == seat)
        # A card that is still being judged when the last life goes stays in its hand.
        gone.update((view["level"], card) for card in view["hand"])
        plays = [(seen["level"], c["move"][1]) for c, seen in done if c["move"][0] == "play"]
        intact = len(set(plays)) == len(plays) and all(gone[one] == 1 for one in plays)
    if not intact:
        raise Broken(f"a move of {player.name}'s was lost or applied twice")

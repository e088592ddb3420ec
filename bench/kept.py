"""A kept table after ten years of weekly evenings, beside a new table.

Every game is played on the real service. Bytes and dollars are counted as in `cost`.
"""

import json
import time
import zlib
from random import Random
from statistics import mean, median

from bench import cost
from bench.size import Size
from tacit import limits
from tacit.games.registry import GAME_IDS, find_game
from tacit.tables.papers import Papers
from testkit.app import App
from testkit.phone import Link, Phone
from testkit.world import World

PEOPLE, COMERS, GAMES = 28, 8, 10
_WEEK_MS = 7 * limits.TABLE_IDLE_MS


def _evening(world: World, comers: list[Phone], rng: Random) -> None:
    """A game is cut short by resigning, or in The Mind by a mistake on the last life."""
    for phone in comers:
        phone.connect()
        phone.ask("join")
    for _ in range(GAMES):
        host = next(phone for phone in comers if {"type": "lock"} in phone.update["offers"])
        game = find_game(rng.choice(GAME_IDS))
        host.ask("choose", game=game.info.id)
        host.ask("start")
        players = sorted((p for p in comers if "seat" in p.update), key=lambda p: p.update["seat"])
        if game.info.cooperative:
            _lose(world, players, rng.randint(1, 8))
        else:
            for loser in rng.sample(players, len(players) - 1):
                loser.ask("resign", match=loser.match["number"])
    for phone in comers:
        phone.ask("ping", version=phone.version, hidden=True, read=phone.update.get("logged"))
        phone.close()
        phone.frames.clear()
        phone.replies.clear()
    world.run()
    world.skip(_WEEK_MS)


def _lose(world: World, players: list[Phone], level: int) -> None:
    for phone in players:
        phone.move("ready")
    hands = tuple((10 * seat,) for seat in range(1, len(players) + 1))
    world.rig(players[0].table, hands=hands, level=level, lives=1)
    for phone in players:
        phone.wait(phone.ping())
    world.run(players[0].view["go_at"] - world.now + 1000)
    players[1].move("play", 20)
    world.run_until(lambda: "outcome" in players[0].match)


def _years_of_evenings(world: World, weeks: int) -> list[Phone]:
    rng, people = Random(0), [Phone(world, f"Regular {number}") for number in range(PEOPLE)]
    people[0].ask("create", game=max(GAME_IDS, key=lambda id_: find_game(id_).info.max_seats))
    for phone in people[1:]:
        phone.ask("join", table=people[0].table)
    people[0].ask("configure", title="Thursday club")
    for phone in people:
        phone.ask("subscribe", **phone.subscription)
        phone.close()
    world.run()
    world.skip(_WEEK_MS)
    for _ in range(weeks):
        _evening(world, rng.sample(people, COMERS), rng)
    return people


class _Timed(cost.MeteredCloud):
    def __init__(self) -> None:
        super().__init__()
        self.moves: list[tuple[float, int]] = []
        """The CPU time of each, and the bytes that it wrote."""

    def receive(self, connection: str, text: str, arrived: int, address: str) -> None:
        began = time.process_time()
        super().receive(connection, text, arrived, address)
        if json.loads(text)["type"] == "move":
            self.moves.append((time.process_time() - began, self.table_bytes[-1]))


def _one_game(cloud: _Timed, regulars: list[Phone]) -> tuple[float, list[tuple[float, int]]]:
    """The dollars of an evening of one game, and its moves. With no regulars the table is new."""
    cloud.now += _WEEK_MS
    cloud.used.clear()
    cloud.moves = []
    host, *guests = apps = [App(cloud, f"Regular {number}", Link()) for number in range(4)]
    for app, regular in zip(apps, regulars, strict=False):
        app.token, app.table = regular.token, regular.table
    host.wait(host.arrive("join") if regulars else host.arrive("create", game=GAME_IDS[0]))
    for guest in guests:
        guest.wait(guest.arrive("join", table=host.table))
    for app in () if regulars else apps:
        app.ask("subscribe", **app.subscription)
    host.ask("choose", game=GAME_IDS[0])
    cost.play_a_game(cloud, apps)
    return cost.dollars(cost.billed(cloud.used, len(apps) * cost.GAME_MS)), cloud.moves


def measure(size: Size) -> dict[str, float]:
    cloud, (weeks, timed) = _Timed(), size.pick((520, 5), quick=(26, 1))
    people = _years_of_evenings(years := World(store=cloud.store), weeks)
    cloud.now, cloud.serial = years.now, years.serial
    with cloud.running():
        rounds = [[_one_game(cloud, who) for who in (people, [])] for _ in range(timed)]
    figures = {}
    for name, games in zip(("kept", "new"), zip(*rounds, strict=True), strict=True):
        seconds, sizes = zip(*(move for _, moves in games for move in moves), strict=True)
        figures[f"{name}_move_cpu_ms"] = 1000 * median(seconds)
        figures[f"{name}_move_bytes"] = median(sizes)
        figures[f"{name}_evening_dollars"] = mean(dollars for dollars, _ in games)
    for of in ("move_cpu_ms", "move_bytes", "evening_dollars"):
        ratio = figures[f"kept_{of}"] / figures[f"new_{of}"]
        figures[f"kept_{of.removesuffix('_ms')}_ratio"] = ratio

    table = cloud.table(people[0].table)
    book = Papers(table, cloud.store.shelved).book
    figures["kept_games"] = sum(len(evening.games) for evening in book.evenings)
    for name, filed in table.the_kept.papers.items():
        text = (cloud.store.shelved(filed.key) or "").encode()
        figures[f"kept_{name}_bytes"] = len(text)
        figures[f"kept_{name}_bytes_compressed"] = len(zlib.compress(text))
    return figures

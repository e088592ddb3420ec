"""Modelled people play two games of The Mind with bots, through the real service."""

import statistics
from collections.abc import Callable
from dataclasses import dataclass, replace
from random import Random

from bench.size import Size
from testkit import people
from testkit.app import sit_down
from testkit.networks import LivingRoom
from testkit.people import Habits, Person
from testkit.world import World

_DAY_MS = 86_400_000
_TEAM_SPREAD = 0.1


@dataclass(frozen=True)
class Setting:
    habits: Callable[[Random], Habits] = people.varied
    people: int = 1
    bots: int = 1
    mode: str = "classic"
    timer_step_ms: int = 0


_OTHERS = {
    "plain_habits": Setting(people.plain),
    "odd_habits": Setting(people.odd),
    "aws_timer": Setting(timer_step_ms=1000),
    "extreme": Setting(mode="extreme"),
    "no_bot": Setting(people=2, bots=0),
    "no_bot_extreme": Setting(people=2, bots=0, mode="extreme"),
    "3_seats": Setting(bots=2),
    "4_seats": Setting(bots=3),
    "3_seats_2_people": Setting(people=2),
    "4_seats_3_people": Setting(people=3),
}


def levels(setting: Setting, seed: int) -> list[int]:
    """Cleared in a first game, and in the one after Play again."""
    world, rng = World(seed), Random(f"habits {seed}")
    world.timer_step_ms = setting.timer_step_ms
    links = [LivingRoom(world) for _ in range(setting.people)]
    host, *_ = apps = sit_down(world, links, mode=setting.mode, bots=setting.bots)
    habits = setting.habits(rng)
    for app in apps:
        Person(app, habits, rng)
        # Friends have found much the same tempo. Otherwise their own mistakes would end the game.
        habits = replace(habits, step_ms=habits.step_ms * rng.lognormvariate(0, _TEAM_SPREAD))
    cleared: list[int] = []
    for _game in range(2):
        host.ask("start")
        world.run_until(
            lambda: host.match.get("number", 0) > len(cleared) and "outcome" in host.match, _DAY_MS
        )
        cleared.append(host.match["outcome"]["scores"][0])
    return cleared


def _figures(setting: Setting, tables: int, suffix: str = "") -> dict[str, float]:
    games = zip(*(levels(setting, seed) for seed in range(tables)), strict=True)
    return {
        f"mind_partner_levels_{name}_game{suffix}": statistics.fmean(cleared)
        for name, cleared in zip(("first", "second"), games, strict=True)
    }


def measure(size: Size) -> dict[str, float]:
    tables = size.pick(600, quick=12)
    figures = _figures(Setting(), tables)
    for name, setting in _OTHERS.items():
        figures |= _figures(setting, tables // 6, f"_{name}")
    return figures

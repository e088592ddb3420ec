"""Bursts of close plays in The Mind, through the real service, over four modelled networks."""

import statistics
from collections import Counter

from bench.size import Size
from testkit.app import sit_down
from testkit.networks import NETWORKS, LivingRoom
from testkit.team import Account, play_levels
from testkit.world import World

MODES = ("classic", "extreme")
GAPS_MS = {"": (150, 400), "_1s": (1000, 3000)}


def _network(network: str, plays: int, slips: int) -> dict[str, float]:
    """Each rate is that of the worse mode. Close plays also come up on the way to each slip."""
    tallies: dict[str, Counter[str]] = {mode: Counter() for mode in MODES}
    figures: dict[str, float] = {}
    for suffix, gaps in GAPS_MS.items():
        accounts = {mode: play_levels(network, mode, slips, gaps) for mode in MODES}
        figures[f"mistakes_caught_rate{suffix}"] = min(
            account.counts["caught"] / account.counts["slips"] for account in accounts.values()
        )
        if not suffix:
            figures["verdict_ms_p50"] = statistics.median(accounts["classic"].verdict_ms)
            figures["mistakes_caught_rate_arrival_order"] = _rate(
                accounts["classic"], "arrived_wrong", "slips"
            )
        for mode, account in accounts.items():
            tallies[mode] += account.counts
    for mode, tally in tallies.items():
        tally += play_levels(network, mode, plays - tally["close"]).counts
    both = sum(tallies.values(), Counter[str]())
    return figures | {
        "unfair_life_rate": max(tally["unfair"] / tally["close"] for tally in tallies.values()),
        "unfair_life_rate_arrival_order": both["overtaken"] / both["close"],
        "fairness_pairs": both["close"],
        "cards_dealt": both["cards"],
        "cards_excused": both["excused"],
    }


def _rate(account: Account, what: str, among: str) -> float:
    return account.counts[what] / account.counts[among]


def _sign_ms(seed: int, people: int) -> float:
    """From a phone's falling silent in a level to another's showing it."""
    world = World(seed)
    host, *others = apps = sit_down(world, [LivingRoom(world) for _ in range(people)])
    host.ask("start")
    world.run_until(lambda: all(app.match for app in apps))
    for app in apps:
        app.move("ready")
    world.run(world.rng.uniform(3000, 15_000))
    host.silent, since = True, world.now
    world.run_until(lambda: others[-1].update["seats"][0].get("link") == "silent")
    return world.now - since


def measure(size: Size) -> dict[str, float]:
    """The living room's figures have no suffix."""
    plays, slips = size.pick((10_000, 1000), quick=(200, 20))
    networks = {network: _network(network, plays, slips) for network in NETWORKS}
    figures = {"unfair_life_rate_worst": max(n["unfair_life_rate"] for n in networks.values())}
    for network, found in networks.items():
        suffix = "" if network == "living_room" else f"_{network}"
        figures |= {key + suffix: value for key, value in found.items()}
    guessed = play_levels("lopsided", "classic", slips, bounds=False)
    figures["unfair_life_rate_lopsided_no_bounds"] = _rate(guessed, "unfair", "close")
    for people in 2, 4:
        waits = [_sign_ms(seed, people) for seed in range(size.pick(100, quick=5))]
        figures[f"silent_sign_ms_p50_{people}_players"] = statistics.median(waits)
        figures[f"silent_sign_ms_max_{people}_players"] = max(waits)
    return figures

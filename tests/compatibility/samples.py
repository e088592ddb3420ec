"""Where the samples are, and what it means for a later release to agree with one."""

import hashlib
from pathlib import Path
from random import Random

from tacit.service import Runtime, Service
from testkit.world import World

HERE = Path(__file__).parent
EXCHANGES = [HERE / f"exchange{suffix}.jsonl" for suffix in ("", "-2", "-3", "-4", "-par", "-kept")]
TABLES = HERE / "tables"
SHELVES = HERE / "shelves.json"


def as_sampled(now, sample):
    """`now` without what a later release may add, reword, hint or time better."""
    if isinstance(now, dict) and isinstance(sample, dict):
        now = _without_new_offers(now, sample)
        kept = {key: as_sampled(now[key], sample[key]) for key in sample if key in now}
        free = [key for key in ("reason", "hint", "go_at") if kept.get(key)] + _withdrawn(
            now, sample
        )
        if sample.get("type") == "par" and "score" in kept:
            free.append("score")  # A later Expert may play better.
        return kept | {key: sample[key] for key in free if key in sample}
    if isinstance(now, list) and isinstance(sample, list) and len(now) == len(sample):
        return list(map(as_sampled, now, sample))
    return now


def _without_new_offers(now, sample):
    """A client ignores the offer of a command, or of a game, that came after it."""
    if "offers" not in sample:
        return now

    def kind(offer):
        return "title" if "title" in offer else offer["type"]

    def known(offer):
        if "game" not in offer:
            return offer
        return offer | {"game": [game for game in offer["game"] if game in games]}

    games = {game for offer in sample["offers"] for game in offer.get("game", ())}
    new = {"teach", "title"} - set(map(kind, sample["offers"]))
    return now | {"offers": [known(offer) for offer in now["offers"] if kind(offer) not in new]}


def _withdrawn(now, sample):
    """What CHANGELOG.md says is sent no more."""
    if "events" in now and "number" not in sample:
        return ["since"]  # A cover's, in English.
    return ["host"] * any("host" in watcher for watcher in now.get("watchers", ()))


class _SameLuck(Random):
    """Deals the same cards however often, and in whatever order, the server asks for chance."""

    def sample(self, population, k):
        order = sorted(range(len(population)), key=lambda n: hashlib.sha256(bytes([n])).digest())
        return [population[n] for n in order[:k]]

    def choices(self, population, k):
        return [population[n % len(population)] for n in range(k)]

    def randint(self, a, b):
        return a


def exchange_world():
    world = World()
    world.service = Service(Runtime(world.store, world, world, world.clock, _SameLuck(0)))
    return world

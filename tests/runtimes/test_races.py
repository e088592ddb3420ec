"""Simultaneous commands on moto's DynamoDB end as some one-at-a-time order would."""

import json
from concurrent.futures import ThreadPoolExecutor
from itertools import count, permutations
from random import Random
from threading import Barrier, Event

import pytest
from moto.dynamodb.models.table import Table as MotoTable

from tacit.ports import Conflict, Stored
from tacit.service import Runtime, Service
from tacit.tables.codes import codes_for
from tacit.tables.member import key_of
from tacit_aws import store as aws_store
from tacit_aws.store import DynamoStore
from testkit.phone import Phone, gather
from testkit.world import World
from tests.support.mind import dealt


def four_plays(world):
    _, *phones = dealt([10, 91], [20, 92], [30, 93], [40, 94], world=world)
    return [(phone, phone.stamped(*phone.moves[0])) for phone in phones]


def two_last_votes(world):
    _, ana, *others = dealt([10, 91], [20, 92], [30, 93], world=world)
    ana.move("propose")
    return [(phone, phone.stamped("vote", True)) for phone in others]


def two_last_readies(world):
    ana, *others = gather(world, 3)
    ana.ask("start")
    ana.move("ready")
    return [(phone, phone.stamped("ready")) for phone in others]


def two_for_the_last_seat(world):
    ana, *_ = gather(world, 3)
    phones = [Phone(world, "Dev"), Phone(world, "Eli")]
    return [(phone, phone.command("join", table=ana.table)) for phone in phones]


def two_tables_drawing_one_code(world):
    drawn = {}
    for token in (f"a-token-for-a-new-table-{n}" for n in count()):
        first = drawn.setdefault(next(codes_for(key_of(token), "new")), token)
        if first != token:
            phones = [Phone(world, "Ana", first), Phone(world, "Ben", token)]
            return [(phone, phone.command("create", game="tower", id="new")) for phone in phones]
    raise AssertionError


def four_placements(world):
    phones = gather(world, 4, "nmbr9")
    phones[0].ask("start")
    return [(phone, phone.stamped("place", 0, 0, n)) for n, phone in enumerate(phones)]


every_race = pytest.mark.parametrize(
    "race",
    [
        four_plays,
        two_last_votes,
        two_last_readies,
        two_for_the_last_seat,
        two_tables_drawing_one_code,
        four_placements,
    ],
)


def handle(world, phone, command, store=None):
    """As a Lambda of its own would. Each shuffles alike, so that runs can be compared."""
    runtime = Runtime(store or world.store, world, world, world.clock, Random(0))
    Service(runtime).receive(phone.connection, json.dumps(command), world.clock(), phone.address)


def result(world, commands):
    answers = [phone.wait(command["id"]) for phone, command in commands]
    return answers, [world.store.load(answer["table"]) for answer in answers]


def one_at_a_time(race):
    results = []
    for order in permutations(range(len(race(World())))):
        world = World()
        commands = race(world)
        for n in order:
            handle(world, *commands[n])
        # Answers to plays that crossed are part of no race.
        for phone, _ in commands:
            phone.answers = False
        results.append(result(world, commands))
    return results


class BeforeFirstSave:
    """A store that lets something else happen between a handler's read and its write."""

    def __init__(self, store, interruption):
        self._store, self._interruptions = store, [interruption]

    def __getattr__(self, name):
        return getattr(self._store, name)

    def save(self, code, stored):
        if self._interruptions:
            self._interruptions.pop()()
        self._store.save(code, stored)


def interleaved(world, commands):
    """All read before any writes, and the last to read writes first."""
    if commands:
        store = BeforeFirstSave(world.store, lambda: interleaved(world, commands[1:]))
        handle(world, *commands[0], store)


def threaded(world, commands):
    """All read before any writes, and then the threads fight it out."""
    all_have_read = Barrier(len(commands), timeout=30)
    with ThreadPoolExecutor(len(commands)) as pool:
        stores = [BeforeFirstSave(world.store, all_have_read.wait) for _ in commands]
        list(pool.map(lambda pair, store: handle(world, *pair, store), commands, stores))


def run(race, together, dynamodb, stack):
    world = World(store=DynamoStore(dynamodb, stack["TABLE_NAME"]))
    commands = race(world)
    together(world, commands)
    for phone, _ in commands:
        phone.answers = False
    return result(world, commands)


@every_race
@pytest.mark.parametrize("together", [interleaved, threaded])
def test_a_race_ends_as_some_order_would(race, together, dynamodb, stack):
    assert run(race, together, dynamodb, stack) in one_at_a_time(race)


@pytest.mark.slow
@every_race
@pytest.mark.parametrize("together", [interleaved, threaded])
def test_without_the_condition_it_does_not(race, together, dynamodb, stack, monkeypatch):
    monkeypatch.setattr(aws_store, "follows", lambda version: {})
    assert run(race, together, dynamodb, stack) not in one_at_a_time(race)


def test_the_lock_keeps_a_second_write_out_of_motos_gap(dynamodb, stack, monkeypatch):
    """Moto's gap is after it has read the item for the condition, and before it writes."""
    store = DynamoStore(dynamodb, stack["TABLE_NAME"])
    in_gap, second_ended, get_item = Event(), Event(), MotoTable.get_item

    def hold_the_first(*args, **kwargs):
        item = get_item(*args, **kwargs)
        if not in_gap.is_set():
            in_gap.set()
            second_ended.wait(0.5)  # With the lock it cannot end, so this always runs out.
        return item

    monkeypatch.setattr(MotoTable, "get_item", hold_the_first)
    with ThreadPoolExecutor(1) as pool:
        first = pool.submit(store.save, "BCDFG", Stored(1, "first", 0))
        assert in_gap.wait(30)
        with pytest.raises(Conflict):
            store.save("BCDFG", Stored(1, "second", 0))
        second_ended.set()
        first.result()
    assert store.load("BCDFG").text == "first"


class LosesToEach:
    """A store in which another handler gets in before every write, while there are any left."""

    def __init__(self, world, rivals):
        self._world, self.rivals = world, rivals

    def __getattr__(self, name):
        return getattr(self._world.store, name)

    def save(self, code, stored):
        if self.rivals:
            handle(self._world, *self.rivals.pop())
        self._world.store.save(code, stored)


def test_a_placement_that_loses_the_race_to_all_seven_others_still_lands():
    world = World()
    ana, *others = gather(world, 8, "nmbr9")
    ana.ask("start")
    store = LosesToEach(world, [(each, each.stamped("place", 0, 0, 0)) for each in others])
    handle(world, ana, last := ana.stamped("place", 0, 0, 1), store)
    assert (ana.wait(last["id"])["type"], store.rivals) == ("done", [])
    assert (ana.view["round"], [len(board["tiles"]) for board in ana.view["boards"]]) == (
        2,
        [1] * 8,
    )

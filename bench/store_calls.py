"""DynamoDB calls per move, counted at boto3 against moto."""

import json
from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import boto3

from bench.size import Size
from tacit_aws.store import DynamoStore
from tacit_local.aws.moto_stack import create_stack, moto_server
from tacit_local.aws.template import template
from testkit.phone import Phone, gather
from testkit.world import World


def _dealt(world: World) -> list[Phone]:
    phones = gather(world, 4)
    phones[0].ask("start")
    for phone in phones:
        phone.move("ready")
    world.run(3000)
    return sorted(phones, key=lambda phone: phone.view["hand"])


def _play_at_once(world: World, phones: list[Phone]) -> None:
    together = Barrier(len(phones))

    def play(phone: Phone) -> None:
        text = json.dumps(phone.stamped(*phone.moves[0]))
        together.wait()
        world.receive(phone.connection, text, world.clock(), phone.address)

    with ThreadPoolExecutor(len(phones)) as pool:
        list(pool.map(play, phones))


def measure(size: Size) -> dict[str, float]:
    calls: list[object] = []
    rounds, alone, at_once = size.pick(20, quick=3), 0, 0
    with moto_server():
        session = boto3.Session()
        name, client = create_stack(template(), session)["TABLE_NAME"], session.client("dynamodb")
        client.meta.events.register("before-send.dynamodb", lambda **call: calls.append(call))
        world = World(store=DynamoStore(client, name))
        for _ in range(rounds):
            phones = _dealt(world)
            calls.clear()
            for phone in phones:
                phone.move(*phone.moves[0])
            alone += len(calls)

            phones = _dealt(world)
            calls.clear()
            _play_at_once(world, phones)
            at_once += len(calls)
    return {
        "dynamodb_calls_per_move": alone / (4 * rounds),
        "dynamodb_calls_per_move_four_at_once": at_once / (4 * rounds),
    }

"""What AWS would charge for a won four-player game of The Mind that lasts 20 minutes.

Messages, invocations and capacity units are counted. Lambda's duration is modelled from the calls.
"""

from collections import Counter
from collections.abc import Mapping, Sequence
from math import ceil
from typing import Any

from bench.size import Size
from tacit.ports import Delivery
from tacit_local.aws.template import Event, Function, template
from testkit.app import App, sit_down
from testkit.cloud import Cloud
from testkit.phone import Link

GAME_MS = 20 * 60_000
HANDLER_MS, CALL_MS, POSTS_MS = 10, 10, 40
"""Assumed: a handler's own work, one DynamoDB or SQS call, and one round of parallel posts."""
DOLLARS = {
    "messages": 1 / 1e6,
    "connection_minutes": 0.25 / 1e6,
    "invocations": 0.20 / 1e6,
    "gb_seconds": 0.0000133334,
    "write_units": 0.625 / 1e6,
    "read_units": 0.125 / 1e6,
    "sqs_requests": 0.40 / 1e6,
}


def _size(item: Mapping[str, Mapping[str, Any]]) -> int:
    return sum(len(name) + len(part) for name, value in item.items() for part in value.values())


class MeteredCloud(Cloud):
    def __init__(self) -> None:
        super().__init__(seed=1)
        self.used: Counter[str] = Counter()
        self.table_bytes: list[int] = []

    def dynamodb(self, call: str, **request: Any) -> Any:
        reply = super().dynamodb(call, **request)
        size = _size(request.get("Item") or reply.get("Item") or reply.get("Attributes") or {})
        if call == "get_item":
            self.used["read_units"] += max(1, ceil(size / 4096))
        else:
            self.used["write_units"] += max(1, ceil(size / 1024))
        if "state" in request.get("Item", ()):
            self.table_bytes.append(size)
        self.used["ms"] += CALL_MS
        return reply

    def send(self, posts: Sequence[tuple[str, str]]) -> Delivery:
        rounds = max(Counter(connection for connection, _ in posts).values())
        self.used.update(messages=len(posts), ms=rounds * POSTS_MS)
        return super().send(posts)

    def enqueue(self, body: str, delay_s: float) -> None:
        self.used.update(sqs_requests=3, ms=CALL_MS)  # Sent, received and deleted.
        super().enqueue(body, delay_s)

    def invoke(self, function: Function, event: Event) -> None:
        self.used.update(invocations=1, messages="body" in event, ms=HANDLER_MS)
        super().invoke(function, event)


def billed(used: Counter[str], connected_ms: int) -> dict[str, float]:
    memory_gb = template().document["Globals"]["Function"]["MemorySize"] / 1024
    return {
        **used,
        "gb_seconds": used["ms"] / 1000 * memory_gb,
        "connection_minutes": connected_ms / 60_000,
    }


def dollars(used: Mapping[str, float]) -> float:
    return sum(used[name] * price for name, price in DOLLARS.items())


def _play_to_a_win(cloud: Cloud, phones: list[App]) -> None:
    """With a shuriken at levels 4 and 8, and a mistake at 5 and 7."""
    host, began = phones[0], cloud.now
    for level in range(1, 9):
        for phone in phones:
            phone.move("ready")
        if level in (4, 8):
            host.move("propose")
            for phone in phones[1:]:
                phone.move("vote", True)
        slip = level in (5, 7)
        while host.view["phase"] == "playing":
            cloud.run(8000)
            holders = sorted((p for p in phones if p.view["hand"]), key=lambda p: p.view["hand"])
            holders[slip].move(*holders[slip].moves[0])
            slip = False
    if host.view["phase"] != "won" or cloud.now > began + GAME_MS:
        raise RuntimeError("the game was not won within 20 minutes")


def play_a_game(cloud: MeteredCloud, phones: list[App]) -> None:
    """From the lobby until the phones have hung up."""
    began = cloud.now
    cloud.used.update(invocations=len(phones), ms=len(phones) * HANDLER_MS)  # $connect
    phones[0].ask("start")
    _play_to_a_win(cloud, phones)
    for phone in phones:
        phone.ask("get_record")  # For its history.
    cloud.run(began + GAME_MS - cloud.now)
    for phone in phones:
        phone.close()
    cloud.run()


def measure(size: Size) -> dict[str, float]:
    cloud = MeteredCloud()
    with cloud.running():
        play_a_game(cloud, phones := sit_down(cloud, [Link() for _ in range(4)]))

    used = billed(cloud.used, len(phones) * GAME_MS)
    return {
        "dollars_per_game": dollars(used),
        **{f"{name}_per_game": used[name] for name in DOLLARS},
        "stored_bytes_first_deal": cloud.table_bytes[8],
        "stored_bytes_game_end": max(cloud.table_bytes),
    }

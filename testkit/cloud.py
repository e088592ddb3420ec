"""A world that runs the deployed handlers and adapters, with simulated AWS clients beneath them."""

import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, redirect_stdout, suppress
from functools import partial
from pathlib import Path
from random import Random
from types import SimpleNamespace
from typing import Any, cast

from tacit.ports import Delivery
from tacit.service import Runtime, Service
from tacit_aws import timer
from tacit_aws.sender import GatewaySender
from tacit_aws.store import DynamoStore
from tacit_aws.telemetry import logger
from tacit_local.aws.events import Caller, queue_event
from tacit_local.aws.template import Event, Function, template
from testkit.dynamo import MemoryDynamo, aws_error
from testkit.world import World


class Cloud(World):
    """To watch or disturb it, override `dynamodb`, `status_of`, `enqueue` or `invoke`."""

    def __init__(self, seed: int, dynamodb: Any = None, table_name: str = "tacit") -> None:
        self._dynamodb = dynamodb or MemoryDynamo()
        super().__init__(seed, DynamoStore(cast(Any, self._dynamodb), table_name))
        calls = ("get_item", "put_item", "update_item", "delete_item")
        clients: Any = SimpleNamespace(
            **{name: partial(self.dynamodb, name) for name in calls},
            post_to_connection=self._post,
            send_message=lambda **sent: self.enqueue(sent["MessageBody"], sent["DelaySeconds"]),
        )
        self._sender = GatewaySender(clients)
        self._statuses: dict[tuple[str, str], int] = {}
        queue = timer.QueueTimer(clients, "wakes", self.clock)
        store = DynamoStore(clients, table_name)
        self.service = Service(Runtime(store, self, queue, self.clock, Random(seed), notifier=self))
        self._functions = template().functions(self.service)

    @contextmanager
    def running(self) -> Iterator[None]:
        """Mute the handlers' logs."""
        level = logger.log_level
        logger.setLevel("CRITICAL")
        try:
            with Path(os.devnull).open("w") as nowhere, redirect_stdout(nowhere):
                yield
        finally:
            logger.setLevel(level)

    def dynamodb(self, call: str, **request: Any) -> Any:
        return getattr(self._dynamodb, call)(**request)

    def status_of(self, connection: str, text: str) -> int:
        return 200 if connection in self.sockets else 410

    def enqueue(self, body: str, delay_s: float) -> None:
        self.later(delay_s * 1000, lambda: self.invoke(self._functions.wake, queue_event(body)))

    def invoke(self, function: Function, event: Event) -> None:
        function.invoke(event)

    def receive(self, connection: str, text: str, arrived: int, address: str) -> None:
        event = Caller(connection, address, arrived).message("$default", text, arrived)
        self.invoke(self._functions.command, event)

    def disconnect(self, connection: str) -> None:
        event = Caller(connection, "", self.clock()).disconnect(1001, self.clock())
        self.invoke(self._functions.disconnect, event)

    def send(self, posts: Sequence[tuple[str, str]]) -> Delivery:
        # Decided and delivered here, since the sender's threads would not run in a seeded order.
        self._statuses = {post: self.status_of(*post) for post in posts}
        delivery = self._sender.send(posts)
        for connection, text in posts:
            if self._statuses[connection, text] == 200 and connection not in delivery.gone:
                with suppress(KeyError):
                    self.sockets[connection](text)
        return delivery

    def _post(self, **post: Any) -> None:
        status = self._statuses[post["ConnectionId"], post["Data"].decode()]
        if status != 200:
            raise aws_error("GoneException" if status == 410 else "LimitExceededException", status)

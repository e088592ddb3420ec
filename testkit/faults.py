"""A cloud, and links to it, in which everything that can fail sometimes does."""

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from random import Random
from typing import Any

from botocore.exceptions import ReadTimeoutError

from tacit.ports import Delivery
from tacit_aws.telemetry import Crash
from tacit_local.aws.template import Event, Function
from testkit.cloud import Cloud
from testkit.dynamo import aws_error
from testkit.phone import Link

RATES = {
    "message dropped": 0.02,
    "message repeated": 0.03,
    "message stalled": 0.02,
    "wake dropped": 0.1,
    "wake repeated": 0.1,
    "wake early": 0.05,
    "wake late": 0.1,
    "throttled": 0.01,
    "write raced": 0.2,
    "reply lost, write retried": 0.02,
    "reply lost for good": 0.01,
    "killed before sending": 0.02,
    "post 410": 0.002,
    "post 429": 0.02,
    "socket closed": 0.004,
    "no $disconnect": 0.5,
    "phone silent": 0.002,
}


class Killed(BaseException):
    """The handler's process is gone, so nothing of its own can catch this."""


class FaultyCloud(Cloud):
    def __init__(self, seed: int, dynamodb: Any = None, table_name: str = "tacit") -> None:
        super().__init__(seed, dynamodb, table_name)
        self.faults: Counter[str] = Counter()
        self.calm = False
        self._dice = Random(f"faults {seed}")
        self._racing = False

    def strikes(self, fault: str) -> bool:
        struck = not self.calm and self._dice.random() < RATES[fault]
        self.faults[fault] += struck
        return struck

    def dynamodb(self, call: str, **request: Any) -> Any:
        if self.strikes("throttled"):
            raise aws_error("ThrottlingException", 400)
        if "state" not in request.get("Item", ()):
            return super().dynamodb(call, **request)
        self._race()
        reply = super().dynamodb(call, **request)
        if self.strikes("reply lost, write retried"):
            self._race()
            return super().dynamodb(call, **request)
        if self.strikes("reply lost for good"):
            raise ReadTimeoutError(endpoint_url="dynamodb")
        return reply

    def send(self, posts: Sequence[tuple[str, str]]) -> Delivery:
        if self.strikes("killed before sending"):
            raise Killed
        return super().send(posts)

    def status_of(self, connection: str, text: str) -> int:
        if self.strikes("post 410"):
            return 410
        return 429 if self.strikes("post 429") else super().status_of(connection, text)

    def enqueue(self, body: str, delay_s: float) -> None:
        if self.strikes("wake dropped"):
            return
        if self.strikes("wake repeated"):
            super().enqueue(body, delay_s + self._dice.uniform(0, 3))
        if self.strikes("wake early"):
            delay_s = 0
        super().enqueue(body, delay_s + 4 * self.strikes("wake late"))

    def invoke(self, function: Function, event: Event) -> None:
        try:
            with suppress(Killed):
                super().invoke(function, event)
        except Crash as crash:
            # A wake or a disconnect has nobody to refuse. Any other crash is a bug.
            if str(crash) != "Unavailable" or "body" in event:
                raise

    def _race(self) -> None:
        """Let other handlers run between this one's read and its write."""
        if not self._racing and self.strikes("write raced"):
            self._racing = True
            self.run(200)
            self._racing = False


class FaultyLink(Link):
    def __init__(self, cloud: FaultyCloud) -> None:
        super().__init__()
        self._cloud = cloud

    def hop(self) -> Sequence[float]:
        strikes, rng = self._cloud.strikes, self._cloud.rng
        copies = 0 if strikes("message dropped") else 1 + strikes("message repeated")
        stall = 3000 if strikes("message stalled") else 0
        return [rng.uniform(5, 150) + rng.uniform(0, stall) for _ in range(copies)]

    def work(self) -> float:
        return self._cloud.rng.uniform(5, 60)

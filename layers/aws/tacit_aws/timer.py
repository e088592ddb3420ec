"""Wakes as delayed SQS messages.

A delay is whole seconds, and is rounded up: a wake comes up to a second late, and never early. To
sleep off the difference would hold one of the account's concurrent executions, of which a new
account has ten. A referee goes by the time at which a thing was due, so lateness changes no order.
"""

from collections.abc import Callable
from math import ceil
from typing import TYPE_CHECKING

from botocore.exceptions import BotoCoreError, ClientError

from tacit.ports import Unavailable
from tacit_aws.wakes import wake_message

if TYPE_CHECKING:
    from types_boto3_sqs import SQSClient

_LONGEST_DELAY_S = 900


class QueueTimer:
    def __init__(self, client: "SQSClient", queue_url: str, clock: Callable[[], int]) -> None:
        self._client = client
        self._queue_url = queue_url
        self._clock = clock

    def set(self, code: str, due: int) -> None:
        delay = min(max(ceil((due - self._clock()) / 1000), 0), _LONGEST_DELAY_S)
        try:
            self._client.send_message(
                QueueUrl=self._queue_url, MessageBody=wake_message(code, due), DelaySeconds=delay
            )
        except (ClientError, BotoCoreError) as error:
            raise Unavailable(type(error).__name__) from error

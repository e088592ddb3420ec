"""Wakes as delayed SQS messages. A delay is whole seconds, so the wake sleeps the remainder."""

from collections.abc import Callable
from functools import cache
from typing import TYPE_CHECKING

from botocore.exceptions import BotoCoreError, ClientError

from tacit.ports import Unavailable
from tacit_aws.wakes import wake_message

if TYPE_CHECKING:
    from types_boto3_sqs import SQSClient

_LONGEST_DELAY_S = 900


class QueueTimer:
    def __init__(
        self, connect: Callable[[], "SQSClient"], queue_url: str, clock: Callable[[], int]
    ) -> None:
        # Most commands set no wake, so their cold start need not build this client.
        self._client = cache(connect)
        self._queue_url = queue_url
        self._clock = clock

    def set(self, code: str, due: int) -> None:
        delay = min(max((due - self._clock()) // 1000, 0), _LONGEST_DELAY_S)
        try:
            self._client().send_message(
                QueueUrl=self._queue_url, MessageBody=wake_message(code, due), DelaySeconds=delay
            )
        except (ClientError, BotoCoreError) as error:
            raise Unavailable(type(error).__name__) from error

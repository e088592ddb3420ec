"""Frames to phones, through API Gateway's PostToConnection."""

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import TYPE_CHECKING

from botocore.exceptions import BotoCoreError, ClientError, ConnectTimeoutError, ReadTimeoutError

from tacit.ports import Delivery

if TYPE_CHECKING:
    from types_boto3_apigatewaymanagementapi import ApiGatewayManagementApiClient

PARALLEL_POSTS = 32
"""Enough for the largest table and all its watchers."""
_ATTEMPTS = 4
"""Lambda drops all idle connections at once, so a second try can meet another dead one."""


class GatewaySender:
    def __init__(self, client: "ApiGatewayManagementApiClient") -> None:
        self._client = client
        self._pool = ThreadPoolExecutor(PARALLEL_POSTS, thread_name_prefix="post")

    def send(self, posts: Sequence[tuple[str, str]]) -> Delivery:
        texts: dict[str, list[str]] = {}
        for connection, text in posts:
            texts.setdefault(connection, []).append(text)
        results = list(self._pool.map(self._post, texts, texts.values()))
        return Delivery(
            gone=frozenset().union(*(result.gone for result in results)),
            failed=sum(result.failed for result in results),
        )

    def _post(self, connection: str, texts: list[str]) -> Delivery:
        failed = 0
        for text in texts:
            status = self._try_to_post(connection, text)
            if status == 410:
                return Delivery(gone=frozenset([connection]))
            failed += status != 200
        return Delivery(failed=failed)

    def _try_to_post(self, connection: str, text: str) -> int | None:
        """The answer's status, if there was one. A frame that arrives twice does no harm.

        A time-out or a full buffer is left to the phone's next heartbeat, so that the others at
        the table do not wait for it.
        """
        for _ in range(_ATTEMPTS):
            try:
                self._client.post_to_connection(ConnectionId=connection, Data=text.encode())
                return 200
            except ClientError as error:
                if (status := error.response["ResponseMetadata"]["HTTPStatusCode"]) < 500:
                    return status
            except (ConnectTimeoutError, ReadTimeoutError):
                break
            except BotoCoreError:
                continue
        return None

"""Frames to phones, through API Gateway's PostToConnection."""

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import TYPE_CHECKING

from botocore.exceptions import BotoCoreError, ClientError

from tacit.ports import Delivery

if TYPE_CHECKING:
    from types_boto3_apigatewaymanagementapi import ApiGatewayManagementApiClient

PARALLEL_POSTS = 32
"""Enough for the largest table and all its watchers."""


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
            try:
                self._client.post_to_connection(ConnectionId=connection, Data=text.encode())
            except ClientError as error:
                if error.response["ResponseMetadata"]["HTTPStatusCode"] == 410:
                    return Delivery(gone=frozenset([connection]))
                failed += 1
            except BotoCoreError:
                failed += 1
        return Delivery(failed=failed)

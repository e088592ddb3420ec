"""The AWS adapters put together as a runtime, from the template's settings."""

import os
from random import SystemRandom

import boto3
from botocore.config import Config
from pydantic import BaseModel, Field

from tacit import limits
from tacit.service import Runtime
from tacit_aws.push.notifier import WebPush
from tacit_aws.push.parameter import KeyParameter
from tacit_aws.sender import PARALLEL_POSTS, GatewaySender
from tacit_aws.store import DynamoStore
from tacit_aws.timer import QueueTimer
from tacit_aws.tls import share_tls
from tacit_aws.wakes import now_ms

# boto3 would wait 60 s, and try DynamoDB ten times: far longer than a player does.
_PATIENCE = Config(
    connect_timeout=1,
    read_timeout=2,
    retries={"mode": "standard", "total_max_attempts": 3},
    max_pool_connections=PARALLEL_POSTS,
    tcp_keepalive=True,
)
# The sender tries again by itself, at once: boto3 would first sleep for up to a second.
_NO_RETRY = _PATIENCE.merge(Config(retries={"mode": "standard", "total_max_attempts": 1}))


class Settings(BaseModel):
    table_name: str = Field(alias="TABLE_NAME", min_length=1)
    queue_url: str = Field(alias="WAKE_QUEUE_URL", min_length=1)
    connections_url: str = Field(alias="CONNECTIONS_URL", min_length=1)
    push_key_parameter: str = Field("", alias="PUSH_KEY_PARAMETER")
    """Given only to the function that sends notices."""
    push_contact: str = Field("", alias="PUSH_CONTACT")
    passphrase: str = Field("", alias="TACIT_PASSPHRASE", repr=False)


def aws_runtime(settings: Settings, session: boto3.Session) -> Runtime:
    gateway = session.client(
        "apigatewaymanagementapi", endpoint_url=settings.connections_url, config=_NO_RETRY
    )
    dynamodb = session.client("dynamodb", config=_PATIENCE)
    queue = session.client("sqs", config=_PATIENCE)
    for client in (gateway, dynamodb, queue):
        share_tls(client)
    return Runtime(
        DynamoStore(dynamodb, settings.table_name, limits.CLOSED_KEPT_MS),
        GatewaySender(gateway),
        QueueTimer(queue, settings.queue_url, now_ms),
        now_ms,
        SystemRandom(),
        notifier=_notifier(settings, session) if settings.push_key_parameter else None,
        passphrase=settings.passphrase.strip(),
    )


def _notifier(settings: Settings, session: boto3.Session) -> WebPush:
    def key() -> str:
        client = session.client("ssm", config=_PATIENCE)
        return KeyParameter(client, settings.push_key_parameter).read()

    return WebPush(key, settings.push_contact)


def deployed_runtime() -> Runtime:
    return aws_runtime(Settings.model_validate(dict(os.environ)), boto3.Session())

"""The handlers' service: built from the template's settings, or lent by a local host."""

import os
import time
from random import SystemRandom

import boto3
from botocore.config import Config
from pydantic import BaseModel, Field

from tacit.service import Host, Service
from tacit_aws import ON_LAMBDA, started
from tacit_aws.sender import PARALLEL_POSTS, GatewaySender
from tacit_aws.store import DynamoStore
from tacit_aws.timer import QueueTimer

# boto3 would wait 60 s, and try DynamoDB ten times: far longer than a player does.
_PATIENCE = Config(
    connect_timeout=1,
    read_timeout=2,
    retries={"mode": "standard", "total_max_attempts": 3},
    max_pool_connections=PARALLEL_POSTS,
    tcp_keepalive=True,
)
# A post that fails is sent again at that phone's next heartbeat.
_NO_RETRY = _PATIENCE.merge(Config(retries={"mode": "standard", "total_max_attempts": 1}))

_service: Service | None = None


class Settings(BaseModel):
    table_name: str = Field(alias="TABLE_NAME", min_length=1)
    queue_url: str = Field(alias="WAKE_QUEUE_URL", min_length=1)
    connections_url: str = Field(alias="CONNECTIONS_URL", min_length=1)


def now_ms() -> int:
    return time.time_ns() // 1_000_000


def aws_host(settings: Settings, session: boto3.Session) -> Host:
    gateway = session.client(
        "apigatewaymanagementapi", endpoint_url=settings.connections_url, config=_NO_RETRY
    )
    return Host(
        DynamoStore(session.client("dynamodb", config=_PATIENCE), settings.table_name),
        GatewaySender(gateway),
        QueueTimer(lambda: session.client("sqs", config=_PATIENCE), settings.queue_url, now_ms),
        now_ms,
        SystemRandom(),
    )


def service() -> Service:
    global _service
    if _service is None:
        _service = Service(aws_host(Settings.model_validate(dict(os.environ)), boto3.Session()))
    return _service


def use(lent: Service | None) -> None:
    """Have the handlers call this service instead. None returns to the template's settings."""
    global _service
    _service = lent


def prepare() -> None:
    """On Lambda, build the clients while the function initialises rather than in its first call."""
    if ON_LAMBDA:
        service()
    started()

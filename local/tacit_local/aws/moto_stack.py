"""The template's table and queue on moto, which nothing here can mistake for a real account."""

import logging
import os
from collections.abc import Iterator
from contextlib import contextmanager
from threading import Lock
from typing import Any
from unittest.mock import patch
from urllib.request import urlopen

import boto3
from moto.dynamodb.responses import DynamoHandler
from moto.server import ThreadedMotoServer

from tacit_aws.push.parameter import KeyParameter
from tacit_local.aws.template import Template


def dummy_environment(endpoint: str) -> dict[str, str]:
    """This process's environment, with every route to a real account replaced."""
    kept = {name: value for name, value in os.environ.items() if not name.startswith("AWS_")}
    return kept | {
        "AWS_ACCESS_KEY_ID": "testing",
        "AWS_SECRET_ACCESS_KEY": "testing",
        "AWS_DEFAULT_REGION": "us-east-1",
        "AWS_ENDPOINT_URL": endpoint,
        "AWS_EC2_METADATA_DISABLED": "true",
        "AWS_CONFIG_FILE": os.devnull,
        "AWS_SHARED_CREDENTIALS_FILE": os.devnull,
        "NO_PROXY": "127.0.0.1",
        "no_proxy": "127.0.0.1",
    }


@contextmanager
def atomic_dynamodb() -> Iterator[None]:
    """Moto checks a condition and writes in two steps, so two threads can both win.

    One lock around each call restores DynamoDB's promise, and leaves races between calls as they
    are. It wraps a private name, which is why moto is pinned.
    """
    lock, call_action = Lock(), DynamoHandler.call_action

    def locked(handler: DynamoHandler) -> Any:
        with lock:
            return call_action(handler)

    with patch.object(DynamoHandler, "call_action", locked):
        yield


@contextmanager
def moto_server() -> Iterator[str]:
    """Run moto and aim boto3 at it. It holds every hand, so it listens on loopback only."""
    logging.getLogger("werkzeug").setLevel(logging.ERROR)
    server = ThreadedMotoServer("127.0.0.1", 0, verbose=False)
    server.start()
    endpoint = f"http://127.0.0.1:{server.get_host_and_port()[1]}"
    try:
        with atomic_dynamodb(), patch.dict(os.environ, dummy_environment(endpoint), clear=True):
            # Moto's data belongs to the process, and would outlive an earlier server in it.
            urlopen(f"{endpoint}/moto-api/reset", data=b"").close()
            yield endpoint
    finally:
        server.stop()


def create_stack(template: Template, session: boto3.Session, name: str = "tacit") -> dict[str, str]:
    """Make the table and the queue. Returns the settings that name them."""
    (table,) = map(template.properties, template.names_of("AWS::DynamoDB::Table"))
    dynamodb = session.client("dynamodb")
    shape = {key: table[key] for key in ("AttributeDefinitions", "KeySchema", "BillingMode")}
    dynamodb.create_table(TableName=name, **shape)
    dynamodb.update_time_to_live(
        TableName=name, TimeToLiveSpecification=table["TimeToLiveSpecification"]
    )
    queue = session.client("sqs").create_queue(QueueName=name)
    return {"TABLE_NAME": name, "WAKE_QUEUE_URL": queue["QueueUrl"]}


def store_push_key(
    session: boto3.Session, key: str, contact: str, name: str = "tacit"
) -> dict[str, str]:
    """As a deploy does. Returns the settings for sending notices."""
    parameter = f"/tacit/{name}/push-key"
    KeyParameter(session.client("ssm"), parameter).keep(key)
    return {"PUSH_KEY_PARAMETER": parameter, "PUSH_CONTACT": contact}

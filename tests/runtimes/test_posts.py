"""The deployed sender, as it is wired, over real TLS."""

import os
import ssl
from threading import Barrier
from types import SimpleNamespace
from unittest.mock import patch

import boto3
import pytest
from botocore.exceptions import ReadTimeoutError

from tacit.ports import Delivery
from tacit_aws.sender import GatewaySender
from tacit_aws.wiring import Settings, aws_runtime
from tacit_local.aws.moto_stack import dummy_environment
from testkit.dynamo import aws_error
from testkit.tls_gateway import tls_gateway

POSTS = [(f"phone{n}", f"update {n}") for n in range(4)]


def sender_to(gateway, trusted):
    settings = Settings(TABLE_NAME="-", WAKE_QUEUE_URL="-", CONNECTIONS_URL=gateway.url)
    environment = dummy_environment(gateway.url) | {"AWS_CA_BUNDLE": str(trusted)}
    with patch.dict(os.environ, environment, clear=True):
        return aws_runtime(settings, boto3.Session()).sender


@pytest.fixture
def gateway(tmp_path):
    with tls_gateway(tmp_path) as running:
        running.together = Barrier(len(POSTS))
        yield running


def test_no_post_is_lost_when_lambda_has_dropped_the_idle_connections(gateway):
    sender = sender_to(gateway, gateway.one_certificate)
    assert sender.send(POSTS) == Delivery()
    gateway.posted.clear()
    gateway.forget_connections()
    assert sender.send(POSTS) == Delivery()
    assert sorted(gateway.posted) == [text.encode() for _, text in POSTS]


def test_the_ca_bundle_is_loaded_once_for_all_connections(gateway, monkeypatch):
    loads, load = [], ssl.SSLContext.load_verify_locations

    def counted(context, *where):
        loads.append(where[0])
        load(context, *where)

    monkeypatch.setattr(ssl.SSLContext, "load_verify_locations", counted)
    assert sender_to(gateway, gateway.whole_bundle).send(POSTS) == Delivery()
    assert loads == [str(gateway.whole_bundle)]


@pytest.mark.parametrize("fault", ["authority", "name"])
def test_nothing_is_posted_to_a_server_with_the_wrong_certificate(gateway, tmp_path_factory, fault):
    name = "elsewhere.invalid" if fault == "name" else "127.0.0.1"
    with tls_gateway(tmp_path_factory.mktemp("other"), name) as other:
        trusted = other if fault == "name" else gateway
        assert sender_to(other, trusted.one_certificate).send(POSTS[:1]) == Delivery(failed=1)
    assert other.posted == []


@pytest.mark.parametrize(
    ("error", "tries", "failed"),
    [
        (aws_error("InternalFailure", 503), 2, 0),
        (aws_error("LimitExceededException", 429), 1, 1),
        (ReadTimeoutError(endpoint_url="gateway"), 1, 1),
    ],
)
def test_a_post_is_tried_again_only_if_that_keeps_nobody_waiting(error, tries, failed):
    made = []

    def post_to_connection(**post):
        made.append(post)
        if len(made) == 1:
            raise error

    sender = GatewaySender(SimpleNamespace(post_to_connection=post_to_connection))
    assert (sender.send(POSTS[:1]).failed, len(made)) == (failed, tries)

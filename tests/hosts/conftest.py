import uuid

import boto3
import pytest

from tacit_local.moto_stack import create_stack, moto_server
from tacit_local.template import template


@pytest.fixture(scope="module")
def moto():
    with moto_server():
        yield boto3.Session()


@pytest.fixture
def stack(moto):
    """A fresh table and queue, as the template defines them."""
    return create_stack(template(), moto, f"tacit-{uuid.uuid4()}")


@pytest.fixture(scope="module")
def dynamodb(moto):
    return moto.client("dynamodb")

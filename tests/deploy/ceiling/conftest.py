"""A fresh stack for each test of the guard."""

import boto3
import pytest

from tacit_local.aws.moto_stack import moto_server
from tests.deploy.ceiling.account import (
    Account,
)


@pytest.fixture(scope="module")
def session():
    with moto_server():
        yield boto3.Session(region_name="eu-north-1")


@pytest.fixture
def account(session, request):
    return Account(session, f"tacit-{request.session.items.index(request.node)}")

import boto3

from tacit_local.aws.moto_stack import create_stack, moto_server
from tacit_local.aws.template import template


def test_each_moto_server_starts_empty():
    for _ in range(2):
        with moto_server():
            assert boto3.Session().client("dynamodb").list_tables()["TableNames"] == []
            create_stack(template(), boto3.Session())

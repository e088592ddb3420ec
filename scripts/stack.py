"""One deployment: a CloudFormation stack, and the bucket that its code is sent through."""

import hashlib
import os
import re
from argparse import ArgumentParser
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property
from typing import TYPE_CHECKING, Any

import boto3
from botocore.exceptions import BotoCoreError, ClientError, NoCredentialsError

from tacit_aws.push.parameter import KeyParameter
from tacit_local.failure import Failure

if TYPE_CHECKING:
    from types_boto3_cloudformation import CloudFormationClient
    from types_boto3_cloudformation.type_defs import StackTypeDef
    from types_boto3_s3 import S3Client

_NAME = re.compile(r"[A-Za-z][A-Za-z0-9-]{0,63}")
_EMULATOR = re.compile(r"http://127\.0\.0\.1:\d+")

_OUR_PARAMETERS = {"AlertEmail", "MessagesPerSecond", "TableUnitsPerSecond"}


class Stack:
    def __init__(self, name: str, region: str | None) -> None:
        if not _NAME.fullmatch(name):
            raise Failure(
                f"{name!r} cannot name a stack: use a letter, then up to 63 letters, digits "
                "and hyphens."
            )
        self.session = boto3.Session(region_name=region or os.environ.get("AWS_REGION") or None)
        if not self.session.region_name:
            raise Failure(
                "No AWS region is set. Name one near the players, as in REGION=eu-west-1."
            )
        self.name = name
        self.region: str = self.session.region_name
        self.cloudformation: CloudFormationClient = self.session.client("cloudformation")
        self.s3: S3Client = self.session.client("s3")

    def __str__(self) -> str:
        return f"stack {self.name} (account {self.account}, {self.region})"

    @cached_property
    def account(self) -> str:
        sts: Any = self.session.client("sts")
        return str(sts.get_caller_identity()["Account"])

    @property
    def emulator(self) -> str | None:
        """The loopback address that stands in for AWS, if one does."""
        endpoint = os.environ.get("AWS_ENDPOINT_URL", "")
        return endpoint if _EMULATOR.fullmatch(endpoint) else None

    @property
    def code_bucket(self) -> str:
        """The stack's own, not the one that SAM shares, so that it can be destroyed with it."""
        digest = hashlib.sha256(f"{self.region}/{self.name}".encode()).hexdigest()
        return f"tacit-code-{self.account}-{digest[:16]}"

    @property
    def push_key(self) -> KeyParameter:
        return KeyParameter(self.session.client("ssm"), f"/tacit/{self.name}/push-key")

    def describe(self) -> "StackTypeDef | None":
        """None if there is no such stack. Refuses a stack that belongs to something else."""
        try:
            (stack,) = self.cloudformation.describe_stacks(StackName=self.name)["Stacks"]
        except ClientError as error:
            if "does not exist" in str(error):
                return None
            raise
        # A stack that has only ever had a change set has no resources, nor parameters.
        empty = stack["StackStatus"] == "REVIEW_IN_PROGRESS"
        parameters = {parameter["ParameterKey"] for parameter in stack.get("Parameters", [])}
        if not empty and not parameters >= _OUR_PARAMETERS:
            raise Failure(f"The {self} is not Tacit's, so it is left alone. Choose another STACK.")
        return stack

    def settings(self) -> dict[str, str]:
        """As they are deployed; none before the first deploy."""
        stack = self.describe()
        given = stack.get("Parameters", []) if stack else []
        return {each["ParameterKey"]: each.get("ParameterValue", "") for each in given}

    def outputs(self) -> dict[str, str]:
        stack = self.describe()
        if stack is None or not stack.get("Outputs"):
            raise Failure(
                f"The {self} is not deployed. Check STACK and REGION, or run make deploy."
            )
        return {output["OutputKey"]: output["OutputValue"] for output in stack["Outputs"]}

    def resource(self, logical_id: str) -> str:
        """Its name or id in its own service."""
        found = self.cloudformation.describe_stack_resource(
            StackName=self.name, LogicalResourceId=logical_id
        )
        return found["StackResourceDetail"]["PhysicalResourceId"]

    def has_bucket(self, bucket: str) -> bool:
        try:
            self.s3.head_bucket(Bucket=bucket, ExpectedBucketOwner=self.account)
        except ClientError as error:
            if error.response["ResponseMetadata"]["HTTPStatusCode"] == 404:
                return False
            raise
        return True


def parser_for_a_stack(description: str | None) -> ArgumentParser:
    parser = ArgumentParser(description=description)
    parser.add_argument("--stack", required=True)
    parser.add_argument("--region")
    return parser


@contextmanager
def plain_errors() -> Iterator[None]:
    """End the script with a sentence instead of a traceback."""
    try:
        yield
    except NoCredentialsError:
        raise SystemExit(
            "No AWS credentials found. Run aws login or aws configure, or set AWS_PROFILE."
        ) from None
    except (Failure, ClientError, BotoCoreError) as error:
        raise SystemExit(str(error)) from None

"""`tacit stats --stack`: what a stack on AWS has counted, from CloudWatch."""

import os
from collections import Counter
from datetime import UTC, datetime, timedelta
from typing import TYPE_CHECKING

import boto3
from botocore.exceptions import BotoCoreError, ClientError, NoCredentialsError

from tacit_aws.telemetry import NAMESPACE
from tacit_local.failure import Failure

if TYPE_CHECKING:
    from types_boto3_cloudformation import CloudFormationClient
    from types_boto3_cloudwatch import CloudWatchClient

METRICS = (
    *("TablesOpened", "GamesStarted", "GamesFinished", "Moves"),
    *("FailedPosts", "FailedNotices", "Unavailable", "RationedThoughts"),
)
_KEPT_DAYS = 455
"""CloudWatch has nothing older."""


def counted(stack: str, region: str | None, days: int) -> Counter[str]:
    """Each of `METRICS`, and `Crashes`, summed over the last `days` days."""
    if days < 1:
        raise Failure(f"The number of days must be 1 or more: {days}.")
    try:
        session = boto3.Session(region_name=region or os.environ.get("AWS_REGION") or None)
        if not session.region_name:
            raise Failure("No AWS region is set. Name the stack's, as in --region eu-west-1.")
        return _sums(session, stack, min(days, _KEPT_DAYS))
    except NoCredentialsError:
        raise Failure(
            "No AWS credentials found. Run aws login or aws configure, or set AWS_PROFILE."
        ) from None
    except (ClientError, BotoCoreError) as error:
        if "AccessDenied" in str(error):
            raise Failure(
                "AWS denied access. Stats need cloudformation:DescribeStackResources and "
                f"cloudwatch:GetMetricStatistics. {error}"
            ) from None
        raise Failure(f"Cannot read the stats of the stack {stack}: {error}") from None


def _sums(session: boto3.Session, stack: str, days: int) -> Counter[str]:
    functions, now = _functions(session, stack), datetime.now(UTC)
    cloudwatch: CloudWatchClient = session.client("cloudwatch")

    def total(namespace: str, metric: str, dimension: str, value: str) -> int:
        daily = cloudwatch.get_metric_statistics(
            Namespace=namespace,
            MetricName=metric,
            Dimensions=[{"Name": dimension, "Value": value}],
            StartTime=now - timedelta(days),
            EndTime=now + timedelta(minutes=1),
            Period=86_400,
            Statistics=["Sum"],
        )["Datapoints"]
        return round(sum(day["Sum"] for day in daily))

    sums = Counter({metric: total(NAMESPACE, metric, "service", stack) for metric in METRICS})
    sums["Crashes"] = sum(total("AWS/Lambda", "Errors", "FunctionName", name) for name in functions)
    return sums


def _functions(session: boto3.Session, stack: str) -> list[str]:
    cloudformation: CloudFormationClient = session.client("cloudformation")
    where = f"{stack} in {session.region_name}"
    try:
        resources = cloudformation.describe_stack_resources(StackName=stack)["StackResources"]
    except ClientError as error:
        if "does not exist" in str(error):
            raise Failure(f"There is no stack {where}. Check --stack and --region.") from None
        raise
    functions = {
        resource["LogicalResourceId"]: resource["PhysicalResourceId"]
        for resource in resources
        if resource["ResourceType"] == "AWS::Lambda::Function" and "PhysicalResourceId" in resource
    }
    if "CommandFunction" not in functions:
        raise Failure(f"The stack {where} is not a deployed Tacit.")
    return list(functions.values())

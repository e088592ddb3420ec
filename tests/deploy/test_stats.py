"""What `tacit stats --stack` reads, on moto."""

from datetime import UTC, datetime, timedelta
from unittest.mock import patch

import boto3
import pytest
from botocore.awsrequest import AWSResponse
from botocore.handlers import BUILTIN_HANDLERS
from moto.core import enable_iam_authentication

from tacit_local.aws.moto_stack import moto_server
from tacit_local.aws.stats import METRICS, counted
from tacit_local.failure import Failure

REGION = "eu-north-1"
STACKS = {"tacit": ("Command", "Wake"), "tacit-2": ("Command",), "shop": ("Checkout",)}


def describe_stack_resources(params, context, **_):
    """Moto's CloudFormation needs packages that nothing else does. The rehearsal has a real one."""
    name = params["body"]["StackName"]
    if name not in STACKS or context["client_region"] != REGION:
        error = {"Code": "ValidationError", "Message": f"Stack with id {name} does not exist"}
        return AWSResponse(params["url"], 400, {}, None), {"Error": error}
    resources = [
        {
            "ResourceType": "AWS::Lambda::Function",
            "LogicalResourceId": f"{function}Function",
            "PhysicalResourceId": f"{name}-{function}",
        }
        for function in STACKS[name]
    ]
    return AWSResponse(params["url"], 200, {}, None), {"StackResources": resources}


@pytest.fixture(scope="module")
def session():
    answer = ("before-call.cloudformation.DescribeStackResources", describe_stack_resources)
    handlers = patch("botocore.handlers.BUILTIN_HANDLERS", [*BUILTIN_HANDLERS, answer])
    with moto_server(), handlers:
        yield boto3.Session(region_name=REGION)


def test_it_sums_this_stacks_counts_over_the_days_asked_for(session):
    def put(namespace, metric, count, days_ago, **dimension):
        datum = {"MetricName": metric, "Value": count}
        datum["Timestamp"] = datetime.now(UTC) - timedelta(days_ago)
        datum["Dimensions"] = [{"Name": name, "Value": is_} for name, is_ in dimension.items()]
        session.client("cloudwatch").put_metric_data(Namespace=namespace, MetricData=[datum])

    for count, days_ago in ((1, 0), (20, 3), (300, 6.9), (4000, 7.1)):
        put("Tacit", "Moves", count, days_ago, service="tacit")
    put("Tacit", "TablesOpened", 2, 1, service="tacit")
    put("Tacit", "Moves", 9, 1, service="tacit-2")
    for function, count in (("tacit-Command", 1), ("tacit-Wake", 2), ("tacit-2-Command", 4)):
        put("AWS/Lambda", "Errors", count, 1, FunctionName=function)

    expected = dict.fromkeys(METRICS, 0) | {"Moves": 321, "TablesOpened": 2, "Crashes": 3}
    assert dict(counted("tacit", REGION, 7)) == expected
    assert counted("tacit", REGION, 10**9)["Moves"] == 4321


@pytest.mark.parametrize(
    ("stack", "region", "days", "why"),
    [
        ("absent", REGION, 7, "no stack absent in eu-north-1"),
        ("tacit", None, 7, "no stack tacit in us-east-1"),
        ("shop", REGION, 7, "not a deployed Tacit"),
        ("tacit", "eu north", 7, "eu north"),
        ("tacit", REGION, 0, "1 or more"),
    ],
)
def test_a_wrong_request_is_refused_with_the_cause(session, stack, region, days, why):
    with pytest.raises(Failure, match=why):
        counted(stack, region, days)


@pytest.mark.parametrize(
    ("unset", "region", "why"),
    [("AWS_DEFAULT_REGION", None, "No AWS region"), ("AWS_ACCESS_KEY_ID", REGION, "No AWS cred")],
)
def test_what_the_profile_lacks_is_named(session, monkeypatch, unset, region, why):
    monkeypatch.delenv(unset)
    with pytest.raises(Failure, match=why):
        counted("tacit", region, 7)


def test_a_user_without_permission_is_told_which_it_takes(session, monkeypatch):
    session.client("iam").create_user(UserName="guest")
    key = session.client("iam").create_access_key(UserName="guest")["AccessKey"]
    monkeypatch.setenv("AWS_ACCESS_KEY_ID", key["AccessKeyId"])
    monkeypatch.setenv("AWS_SECRET_ACCESS_KEY", key["SecretAccessKey"])
    with enable_iam_authentication(), pytest.raises(Failure, match="denied access"):
        counted("tacit", REGION, 7)

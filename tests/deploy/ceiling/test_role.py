"""The template gives the guard its settings, and exactly the rights that it uses."""

import json
from datetime import UTC, datetime

from scripts.build_layer import SERVICES
from tacit import limits
from tacit_local.aws.template import Context, template
from testkit.phone import gather
from testkit.world import World
from tests.deploy.ceiling.account import (
    kept_table_about_to_close,
)
from tests.deploy.roles import LOGGING, granted


def test_the_guard_makes_exactly_the_calls_that_its_role_grants(account):
    world = World(store=account.store)
    world.now = account.now.timestamp() * 1000
    gather(world, 1)
    world.now -= limits.SLOW_TABLE_IDLE_MS - 2 * limits.TABLE_IDLE_MS
    gather(world, 1, "tower", pace="days")
    kept_table_about_to_close(account)
    account.check()
    account.download("Requests", 1e7)
    account.check()
    account.check()
    arns = {
        "[]": "*",
        json.dumps([account.name, "status.json"]): "bucket/status.json",
        json.dumps([account.site]): "arn:aws:cloudfront::123456789012:distribution/site",
        json.dumps([account.name]): "table/roles",
        json.dumps([account.topic]): "topic",
        json.dumps([account.wakes]): "queue/roles",
    }
    stage = ("apigateway:PATCH", "arn:aws:apigateway:us-east-1::/apis/api/stages/live")
    made = {
        stage if service == "apigatewayv2" else (f"{service}:{call}", arns[whose])
        for service, call, whose in account.calls
    }
    by_aws = {("s3:ListBucket", "bucket"), ("acm:DescribeCertificate", "certificate")}
    by_aws.add(("acm:ListCertificates", "*"))
    assert granted("GuardFunction") == made | LOGGING | by_aws
    assert {service for service, *_ in account.calls} <= set(SERVICES)


def test_the_template_gives_the_guard_its_settings_and_the_handler_answers(account, monkeypatch):
    everywhere = template().document["Globals"]["Function"]["Environment"]["Variables"]
    own = template().properties("GuardFunction")["Environment"]["Variables"]
    for name in account.settings.keys() & {*everywhere, *own, "AWS_LAMBDA_FUNCTION_MEMORY_SIZE"}:
        monkeypatch.setenv(name, account.settings[name])
    monkeypatch.setenv("AWS_DEFAULT_REGION", "eu-north-1")
    account.spend_on_messages(1.234, datetime.now(UTC))
    answer = template().module("GuardFunction").handler({}, Context("guard", "1"))
    assert answer == {"resting": False, "dollars": 1.23, "limit": 10}

"""The schedule, and `make reopen`: hold the stack to its monthly limit."""

import os
from datetime import UTC, datetime
from functools import cache

import boto3

from tacit_aws import telemetry
from tacit_aws.ceiling.guard import Guard
from tacit_aws.ceiling.settings import Settings
from tacit_aws.entry import Context, Event


def handle(guard: Guard, event: Event, context: Context) -> dict[str, float]:
    with telemetry.guarded(context.aws_request_id):
        status, spent = (guard.reopen if event.get("reopen") else guard.check)(datetime.now(UTC))
    result = {
        "resting": status.resting,
        "dollars": round(spent.total, 2),
        "limit": guard.settings.monthly_limit,
    }
    telemetry.logger.info("guard", request_id=context.aws_request_id, extra=result)
    return result


@cache
def _deployed_guard() -> Guard:
    return Guard(Settings.model_validate(dict(os.environ)), boto3.Session())


def handler(event: Event, context: Context) -> dict[str, float]:
    return handle(_deployed_guard(), event, context)

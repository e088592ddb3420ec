"""$connect: let in this deployment's own pages, and clients that are not browsers."""

import os
from collections.abc import Collection
from typing import TYPE_CHECKING

from tacit_aws.telemetry import logger

if TYPE_CHECKING:
    from tacit_aws.entry import Context, Event


def handle(origins: Collection[str], event: "Event", context: "Context") -> dict[str, int]:
    headers = {name.lower(): value for name, value in (event.get("headers") or {}).items()}
    # With none named, the page and the socket are at one address, whatever that is called.
    allowed = origins or [f"http://{headers.get('host')}"]
    if headers.get("origin") in (None, *allowed):
        return {"statusCode": 200}
    logger.info("connect", request_id=context.aws_request_id, result="wrong_origin")
    return {"statusCode": 403}


def handler(event: "Event", context: "Context") -> dict[str, int]:
    return handle(os.environ.get("APP_ORIGIN", "").split(), event, context)

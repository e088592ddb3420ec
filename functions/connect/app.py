"""$connect: let in this deployment's own pages, and clients that are not browsers."""

import os
from typing import TYPE_CHECKING, Any

from tacit_aws import started
from tacit_aws.telemetry import logger

if TYPE_CHECKING:
    from aws_lambda_powertools.utilities.typing import LambdaContext

started()


def handler(event: dict[str, Any], context: "LambdaContext") -> dict[str, int]:
    headers = {name.lower(): value for name, value in (event.get("headers") or {}).items()}
    origin = headers.get("origin")
    # A local host serves the page and the socket from one address, whatever that is called.
    allowed = os.environ.get("APP_ORIGIN") or f"http://{headers.get('host')}"
    if origin in (None, allowed):
        return {"statusCode": 200}
    logger.info("connect", request_id=context.aws_request_id, result="wrong_origin")
    return {"statusCode": 403}

"""$default: every message from a phone. One function, so that heartbeats keep it warm for plays."""

from typing import TYPE_CHECKING, Any

from tacit_aws import telemetry, wiring

if TYPE_CHECKING:
    from aws_lambda_powertools.utilities.typing import LambdaContext

wiring.prepare()


def handler(event: dict[str, Any], context: "LambdaContext") -> dict[str, int]:
    request = event["requestContext"]
    with telemetry.guarded(context.aws_request_id):
        report = wiring.service().receive(
            connection=request["connectionId"],
            text=event.get("body") or "",
            arrived=request["requestTimeEpoch"],
            address=request["identity"]["sourceIp"],
        )
    telemetry.publish(report, context.aws_request_id)
    return {"statusCode": 200}

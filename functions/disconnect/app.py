"""$disconnect: show the player as away."""

from typing import TYPE_CHECKING, Any

from tacit_aws import telemetry, wiring

if TYPE_CHECKING:
    from aws_lambda_powertools.utilities.typing import LambdaContext

wiring.prepare()


def handler(event: dict[str, Any], context: "LambdaContext") -> dict[str, int]:
    with telemetry.guarded(context.aws_request_id):
        report = wiring.service().disconnect(event["requestContext"]["connectionId"])
    telemetry.publish(report, context.aws_request_id)
    return {"statusCode": 200}

"""The wake queue: bots' moves and time-outs."""

from typing import TYPE_CHECKING, Any

from tacit_aws import telemetry, wiring
from tacit_aws.timer import read_wake, sleep_until

if TYPE_CHECKING:
    from aws_lambda_powertools.utilities.typing import LambdaContext

wiring.prepare()


def handler(event: dict[str, Any], context: "LambdaContext") -> None:
    service = wiring.service()
    for record in event["Records"]:
        with telemetry.guarded(context.aws_request_id):
            code, due = read_wake(record["body"])
            sleep_until(due, service.host.clock)
            report = service.wake(code, due)
        telemetry.publish(report, context.aws_request_id)

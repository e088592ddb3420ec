"""The wake queue: bots' moves, time-outs and notices."""

from tacit.service import Service
from tacit_aws import telemetry
from tacit_aws.entry import Context, Event, on_aws
from tacit_aws.wakes import read_wake


def handle(service: Service, event: Event, context: Context) -> None:
    for record in event["Records"]:
        with telemetry.guarded(context.aws_request_id):
            report = service.wake(*read_wake(record["body"]))
        telemetry.publish(report, context.aws_request_id)


handler = on_aws(handle)

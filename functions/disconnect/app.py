"""$disconnect: show the player as away."""

from tacit.service import Service
from tacit_aws import telemetry
from tacit_aws.entry import Context, Event, on_aws


def handle(service: Service, event: Event, context: Context) -> dict[str, int]:
    with telemetry.guarded(context.aws_request_id):
        report = service.disconnect(event["requestContext"]["connectionId"])
    telemetry.publish(report, context.aws_request_id)
    return {"statusCode": 200}


handler = on_aws(handle)

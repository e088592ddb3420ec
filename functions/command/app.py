"""$default: every message from a phone. One function, so that heartbeats keep it warm for plays."""

from tacit.service import Service
from tacit_aws import telemetry
from tacit_aws.entry import Context, Event, on_aws


def handle(service: Service, event: Event, context: Context) -> dict[str, int]:
    request = event["requestContext"]
    with telemetry.guarded(context.aws_request_id):
        report = service.receive(
            connection=request["connectionId"],
            text=event.get("body") or "",
            arrived=request["requestTimeEpoch"],
            address=request["identity"]["sourceIp"],
        )
    telemetry.publish(report, context.aws_request_id)
    return {"statusCode": 200}


handler = on_aws(handle)

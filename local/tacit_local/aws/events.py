"""Events in the shapes that API Gateway and SQS give to Lambda."""

import time
from collections.abc import Mapping
from dataclasses import dataclass
from uuid import uuid4

from tacit_local.aws.template import Event


@dataclass(frozen=True)
class Caller:
    """What the gateway knows of one socket."""

    connection: str
    address: str
    connected_at: int
    domain: str = "localhost"
    stage: str = "live"

    def connect(self, headers: Mapping[str, str]) -> Event:
        return self._event("$connect", "CONNECT", self.connected_at) | {
            "headers": dict(headers),
            "multiValueHeaders": {name: [value] for name, value in headers.items()},
        }

    def message(self, route: str, body: str, now: int) -> Event:
        event = self._event(route, "MESSAGE", now)
        event["requestContext"]["messageId"] = event["requestContext"]["requestId"]
        return event | {"body": body}

    def disconnect(self, code: int, now: int) -> Event:
        return self._event(
            "$disconnect", "DISCONNECT", now, disconnectStatusCode=code, disconnectReason=""
        )

    def _event(self, route: str, kind: str, now: int, **more: object) -> Event:
        request_id = str(uuid4())
        return {
            "requestContext": {
                "routeKey": route,
                "eventType": kind,
                "extendedRequestId": request_id,
                "requestTime": time.strftime("%d/%b/%Y:%H:%M:%S +0000", time.gmtime(now / 1000)),
                "messageDirection": "IN",
                "stage": self.stage,
                "connectedAt": self.connected_at,
                "requestTimeEpoch": now,
                "identity": {"sourceIp": self.address},
                "requestId": request_id,
                "domainName": self.domain,
                "connectionId": self.connection,
                "apiId": "local",
                **more,
            },
            "isBase64Encoded": False,
        }


def queue_event(body: str) -> Event:
    record = {
        "messageId": str(uuid4()),
        "receiptHandle": str(uuid4()),
        "body": body,
        "attributes": {"ApproximateReceiveCount": "1"},
        "messageAttributes": {},
        "eventSource": "aws:sqs",
    }
    return {"Records": [record]}

"""How Lambda enters a function.

A function's module defines `handle(service, event, context)`, which any runtime may call with
its own service. Its `handler(event, context)`, made here, is `handle` on the deployed service.
"""

import gc
import os
from collections.abc import Callable
from functools import cache
from typing import Any, Protocol, TypeVar

from tacit.service import Service

Event = dict[str, Any]
Reply = TypeVar("Reply")


class Context(Protocol):
    @property
    def aws_request_id(self) -> str: ...


def on_aws(handle: Callable[[Service, Event, Context], Reply]) -> Callable[[Event, Context], Reply]:
    @cache
    def service() -> Service:
        from tacit_aws.wiring import deployed_runtime  # Here, so that other runtimes need no boto3.

        return Service(deployed_runtime())

    if "AWS_LAMBDA_FUNCTION_NAME" in os.environ:
        service()  # While the function initialises, rather than in a player's first move.
        gc.freeze()  # What is loaded by now lives for good, so no collection need walk it.
    return lambda event, context: handle(service(), event, context)

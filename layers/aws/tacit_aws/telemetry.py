"""One log line per invocation, and a few metrics. Never a token, a card or a name."""

import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from aws_lambda_powertools import Logger
from aws_lambda_powertools.metrics import EphemeralMetrics, MetricUnit

if TYPE_CHECKING:
    from tacit.service import Report

NAMESPACE = "Tacit"

logger = Logger()


class Crash(Exception):
    """Stands in for an unexpected error, whose own message could quote a hand."""


@contextmanager
def guarded(request_id: str) -> Iterator[None]:
    try:
        yield
    except Exception as error:
        kind, where = type(error).__name__, traceback.format_tb(error.__traceback__)
        logger.error("crashed", request_id=request_id, error=kind, stack=where)
        raise Crash(kind) from None


def publish(report: "Report", request_id: str) -> None:
    if line := report.line():
        logger.info(report.action, request_id=request_id, extra=line)
    if report.counts:
        # Not the shared Metrics: a local runtime runs handlers side by side in one process.
        metrics = EphemeralMetrics(namespace=NAMESPACE)
        for name, count in report.counts.items():
            metrics.add_metric(name, MetricUnit.Count, count)
        metrics.flush_metrics()

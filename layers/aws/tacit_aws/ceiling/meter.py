"""What a stack has cost, from the metrics that AWS keeps by itself and updates each minute.

AWS's own bill lags by hours. This is an estimate at us-east-1 list prices, before free tiers. What
has no metric worth a call is charged to the thing that causes it, at its most.
"""

from datetime import datetime, timedelta
from typing import TYPE_CHECKING, NamedTuple

import boto3

from tacit_aws.ceiling.settings import Settings

if TYPE_CHECKING:
    from types_boto3_cloudwatch import CloudWatchClient

_MESSAGE = 1 / 1e6
_CONNECTION = 120 * 0.25 / 1e6
"""No metric has the minutes, so each socket is taken to last the two hours that it may."""
_INVOCATION = (0.20 + 0.50) / 1e6
"""With a kilobyte of log."""
_GB_SECOND = 0.0000133334
_COLD_SECONDS_AN_HOUR = 12
"""Duration leaves out cold starts, which are billed. So each copy of a function that ran at an
hour's peak is taken to have started afresh every five minutes of that hour, in one second."""
_WAKE = 3 * 0.40 / 1e6
"""Sent, received and deleted."""
_WRITE_UNIT, _READ_UNIT = 0.625 / 1e6, 0.125 / 1e6
_SITE_REQUEST = (1.00 + 0.10 + 0.40) / 1e6
"""With CloudFront's function, and a miss that goes on to S3."""
_SITE_BYTE = 0.085 / 1e9


class Spent(NamedTuple):
    play: float
    downloads: float

    @property
    def total(self) -> float:
        return self.play + self.downloads


class Meter:
    def __init__(self, settings: Settings, session: boto3.Session) -> None:
        self._settings = settings
        self._here: CloudWatchClient = session.client("cloudwatch")
        # CloudFront reports to this region alone.
        self._edge: CloudWatchClient = session.client("cloudwatch", region_name="us-east-1")

    def spent(self, since: datetime, now: datetime) -> Spent:
        stack = self._settings

        def used(service: str, metric: str, **dimensions: str) -> _Used:
            # Not GetMetricData, which would be one call, but is never free.
            hours = (self._edge if service == "CloudFront" else self._here).get_metric_statistics(
                Namespace=f"AWS/{service}",
                MetricName=metric,
                Dimensions=[{"Name": name, "Value": value} for name, value in dimensions.items()],
                StartTime=since,
                EndTime=now + timedelta(minutes=1),
                Period=3600,
                Statistics=["Sum", "SampleCount", "Maximum"],
            )["Datapoints"]
            return _Used(
                sum(hour["Sum"] for hour in hours),
                sum(hour["SampleCount"] for hour in hours),
                sum(hour["Maximum"] for hour in hours),
            )

        def running(function: str, each: float) -> float:
            ms, calls, _ = used("Lambda", "Duration", FunctionName=function)
            copies = used("Lambda", "ConcurrentExecutions", FunctionName=function).peaks
            seconds = ms / 1000 + copies * _COLD_SECONDS_AN_HOUR
            gb_seconds = seconds * stack.aws_lambda_function_memory_size / 1024
            return gb_seconds * _GB_SECOND + calls * each

        api, table = {"ApiId": stack.socket_id}, {"TableName": stack.table_name}
        site = {"DistributionId": stack.site_id, "Region": "Global"}
        return Spent(
            play=used("ApiGateway", "MessageCount", **api).sum * _MESSAGE
            + used("ApiGateway", "ConnectCount", **api).sum * _CONNECTION
            + running(stack.connect_function, _INVOCATION)
            + running(stack.command_function, _INVOCATION)
            + running(stack.disconnect_function, _INVOCATION)
            + running(stack.wake_function, _INVOCATION + _WAKE)
            + used("DynamoDB", "ConsumedWriteCapacityUnits", **table).sum * _WRITE_UNIT
            + used("DynamoDB", "ConsumedReadCapacityUnits", **table).sum * _READ_UNIT,
            downloads=used("CloudFront", "Requests", **site).sum * _SITE_REQUEST
            + used("CloudFront", "BytesDownloaded", **site).sum * _SITE_BYTE,
        )


class _Used(NamedTuple):
    sum: float
    samples: float
    peaks: float
    """The sum of each hour's highest value."""

"""Closes the stack while the month's spending is over its limit.

- The stack rests exactly while what it has cost, since the month began or its owner last reopened
  it, is at the limit or over. So a new month or a higher limit opens it again.
- The socket closes, or opens, before any other step. Of those, one that fails holds up no other.
- The site stays up, to say that the server is resting, unless downloads are half of the limit.
- A step is noted only once it is done, so the next run repeats whatever failed.
- As the one function on a schedule, it also wakes the tables that close soon, once a day.
"""

from collections.abc import Callable
from contextlib import ExitStack
from datetime import UTC, datetime, timedelta
from typing import TYPE_CHECKING

import boto3
from pydantic import BaseModel

from tacit import limits
from tacit_aws.ceiling.doors import Doors
from tacit_aws.ceiling.keeping import keep_tables, resume_tables
from tacit_aws.ceiling.meter import Meter, Spent
from tacit_aws.ceiling.settings import Settings
from tacit_aws.store import DynamoStore
from tacit_aws.timer import QueueTimer

if TYPE_CHECKING:
    from types_boto3_s3 import S3Client
    from types_boto3_sns import SNSClient
    from types_boto3_sqs import SQSClient

STATUS_FILE = "status.json"


class Status(BaseModel):
    """The guard's memory, which the app reads too. In the table, a flood could throttle it."""

    resting: bool = False
    since: datetime = datetime.fromtimestamp(0, UTC)
    """When the rest began."""
    counting_from: datetime = datetime.fromtimestamp(0, UTC)
    owner_told: bool = False
    tables_kept: bool = False
    opening: bool = False
    """The socket is open again, but the site or the tables may still be as the rest left them."""
    warned: datetime = datetime.fromtimestamp(0, UTC)
    """When the tables that close soon were last woken."""


class Guard:
    def __init__(self, settings: Settings, session: boto3.Session) -> None:
        self.settings = settings
        self._meter, self._doors = Meter(settings, session), Doors(settings, session)
        self._store = DynamoStore(
            session.client("dynamodb"), settings.table_name, limits.CLOSED_KEPT_MS
        )
        self._sqs: SQSClient = session.client("sqs")
        self._s3: S3Client = session.client("s3")
        self._sns: SNSClient = session.client("sns")

    def check(self, now: datetime) -> tuple[Status, Spent]:
        status = self._read()
        month = now.replace(day=1, hour=0, minute=0, second=0, microsecond=0)
        spent = self._meter.spent(max(month, status.counting_from), now)
        if spent.total >= self.settings.monthly_limit:
            status = self._rest(status, spent, now, (month + timedelta(days=31)).replace(day=1))
        elif status.resting or status.opening:
            status = self._open(status.counting_from, now)
        elif now - status.warned >= timedelta(days=1):
            self._wake_closing_tables(status, now)
        return status, spent

    def reopen(self, now: datetime) -> tuple[Status, Spent]:
        """With the whole limit to spend again."""
        return self._open(now, now), Spent(0, 0)

    def _rest(self, status: Status, spent: Spent, now: datetime, next_month: datetime) -> Status:
        # At every run, since a deploy can put either door back as the template has it.
        self._doors.set_socket(False)
        if not status.resting:
            status = Status(resting=True, since=now, counting_from=status.counting_from)
            self._write(status)

        def tell() -> None:
            if not status.owner_told:
                self._tell_owner(spent, next_month)
                status.owner_told = True
                self._write(status)

        def darken() -> None:
            if spent.downloads >= self.settings.monthly_limit / 2:
                self._doors.set_site(False)

        def keep() -> None:
            # Not in the run that closes, when the last tables may still be being made.
            if not status.tables_kept and now > status.since:
                keep_tables(self._store, _ms(status.since), _ms(next_month))
                status.tables_kept = True
                self._write(status)

        _try_each(tell, darken, keep)
        return status

    def _open(self, counting_from: datetime, now: datetime) -> Status:
        self._doors.set_socket(True)
        self._write(Status(counting_from=counting_from, opening=True))
        _try_each(lambda: self._doors.set_site(True), lambda: resume_tables(self._store, _ms(now)))
        self._write(status := Status(counting_from=counting_from))
        return status

    def _wake_closing_tables(self, status: Status, now: datetime) -> None:
        """So that their players are warned. A timer for each would be a wake every 15 minutes."""
        warning = limits.SLOW_CLOSING_WARNING_MS
        after = max(_ms(status.warned) + warning, _ms(now) + limits.TABLE_IDLE_MS)
        timer = QueueTimer(self._sqs, self.settings.wake_queue_url, lambda: _ms(now))
        for code, _ in self._store.expiring(after - 1, _ms(now) + warning):
            timer.set(code, _ms(now))
        status.warned = now
        self._write(status)

    def _tell_owner(self, spent: Spent, next_month: datetime) -> None:
        stack, region = self.settings, self._sns.meta.region_name
        if stack.alerts_topic:
            self._sns.publish(
                TopicArn=stack.alerts_topic,
                Subject="Tacit has reached its monthly limit, and is resting",
                Message=(
                    f"The stack {stack.stack_name} has cost about ${spent.total:.2f}, of which "
                    f"${spent.downloads:.2f} is downloads. Its limit is ${stack.monthly_limit:.2f}."
                    f"\n\nIt is closed to play until {next_month:%Y-%m-%d}, and its tables are "
                    "kept. To open it now, with the whole limit to spend again:\n\n"
                    f"    make reopen STACK={stack.stack_name} REGION={region}\n"
                ),
            )

    def _read(self) -> Status:
        try:
            found = self._s3.get_object(Bucket=self.settings.app_bucket, Key=STATUS_FILE)
        except self._s3.exceptions.NoSuchKey:
            return Status()
        return Status.model_validate_json(found["Body"].read())

    def _write(self, status: Status) -> None:
        self._s3.put_object(
            Bucket=self.settings.app_bucket,
            Key=STATUS_FILE,
            Body=status.model_dump_json(),
            ContentType="application/json",
            CacheControl="no-cache",
        )


def _try_each(*steps: Callable[[], None]) -> None:
    """In order. If any has failed, it raises after the last."""
    with ExitStack() as later:
        for step in reversed(steps):
            later.callback(step)


def _ms(time: datetime) -> int:
    return int(time.timestamp() * 1000)

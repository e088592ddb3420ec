"""What the guard takes a month's use to cost."""

import pytest

from tests.deploy.ceiling.account import (
    DAY,
    METERED,
    MINUTE,
    OPEN,
)


def test_each_kind_of_use_is_priced(account):
    name = account.name
    account.spend_on_messages(1)
    account.use("ApiGateway", "ConnectCount", 10_000, ApiId=name)
    for function, ms in zip(METERED, (0.6e6, 30e6, 3e6, 0.3e6), strict=True):
        account.use("Lambda", "Duration", ms, FunctionName=f"{name}-{function}")
    account.use("DynamoDB", "ConsumedWriteCapacityUnits", 2e6, TableName=name)
    account.use("DynamoDB", "ConsumedReadCapacityUnits", 4e6, TableName=name)
    account.download("Requests", 1e6)
    account.download("BytesDownloaded", 2e9)
    account.use("ApiGateway", "MessageCount", 1e9, ApiId="another-stack")
    expected = (1 + 0.3 + 0.008 + 0.4 + 0.04 + 0.004 + 1.25 + 0.5, 1.5 + 0.17)
    assert account.check() == pytest.approx(expected, abs=1e-4)
    assert (account.state, account.mail()) == (OPEN, [])


def test_cold_starts_are_priced_by_each_hours_most_copies_of_a_function(account):
    for function in METERED:
        for copies, ago in ((100, 5 * MINUTE), (40, 6 * MINUTE), (25, DAY)):
            name = f"{account.name}-{function}"
            account.use(
                "Lambda", "ConcurrentExecutions", copies, account.now - ago, FunctionName=name
            )
    assert account.check().play == pytest.approx(4 * 125 * 12 * 0.0000133334)

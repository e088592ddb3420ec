"""The guard closes a stack at its limit and opens it again, whichever step fails."""

from contextlib import suppress

import pytest
from botocore.exceptions import ClientError

from testkit.phone import gather
from testkit.world import World
from tests.deploy.ceiling.account import (
    DARK,
    DAY,
    MINUTE,
    MONTH,
    NEXT_MONTH,
    OPEN,
    RESTING,
)


def test_slow_abuse_closes_the_socket_and_the_owner_is_told_once(account):
    account.spend_on_messages(500, MONTH - MINUTE)
    for day in range(14):
        account.spend_on_messages(0.71, MONTH + day * DAY)
    account.check()
    assert account.state == OPEN
    account.spend_on_messages(0.07)
    account.check()
    assert account.state == RESTING
    account.rate = 100  # As a deploy may do.
    account.check()
    assert account.state == RESTING
    (mail,) = account.mail()
    assert "about $10.01" in mail
    assert f"make reopen STACK={account.name} REGION=eu-north-1" in mail


@pytest.mark.slow
def test_it_closes_with_no_address_to_tell(account):
    account.spend_on_messages(10)
    account.check(ALERTS_TOPIC="")
    assert (account.state, account.mail()) == (RESTING, [])


@pytest.mark.parametrize("how", ["reopened", "new month", "higher limit"])
@pytest.mark.slow
def test_downloads_close_the_site_too_and_both_open_again(account, how):
    account.spend_on_messages(10)
    account.check()
    account.download("BytesDownloaded", 60e9)
    account.check()
    assert account.state == DARK
    if how == "reopened":
        account.guard().reopen(account.now)
        assert account.state == OPEN
    account.check(
        NEXT_MONTH - account.now if how == "new month" else 2 * MINUTE,
        MONTHLY_LIMIT="16" if how == "higher limit" else "10",
    )
    assert account.state == OPEN


@pytest.mark.slow
def test_a_reopened_stack_closes_again_when_it_has_spent_the_limit_again(account):
    account.spend_on_messages(10)
    account.check()
    account.guard().reopen(account.now)
    account.spend_on_messages(9.9)
    account.check()
    assert account.state == OPEN
    account.spend_on_messages(0.2)
    account.check()
    assert (account.state, len(account.mail())) == (RESTING, 2)


@pytest.mark.parametrize("call", ["PutObject", "Publish"])
@pytest.mark.slow
def test_a_step_that_fails_leaves_the_socket_closed_and_is_done_next_time(account, call):
    account.spend_on_messages(10)
    account.failing = call
    with pytest.raises(ClientError):
        account.check()
    assert account.rate == 0
    account.failing = None
    account.check()
    assert (account.state, len(account.mail())) == (RESTING, 1)


@pytest.mark.slow
@pytest.mark.parametrize("call", ["Publish", "UpdateDistribution", "Scan"])
def test_a_step_of_closing_that_keeps_failing_holds_up_no_other(account, call):
    world = World(store=account.store)
    world.now = account.now.timestamp() * 1000
    (ana,) = gather(world, 1)
    account.download("Requests", 1e7)
    account.failing = call
    with suppress(ClientError):
        account.check()
    with pytest.raises(ClientError):
        account.check()
    done = {
        "Publish": len(account.mail()) == 1,
        "UpdateDistribution": account.state == DARK,
        "Scan": account.store.load(ana.table).expires > NEXT_MONTH.timestamp() * 1000,
    }
    assert [step for step in done if not done[step]] == [call]

"""Tables outlast the time for which their stack is closed."""

from datetime import timedelta

import pytest
from botocore.exceptions import ClientError

from tacit import limits
from tacit_aws.ceiling.keeping import keep_tables, resume_tables
from testkit.phone import gather
from testkit.world import World
from tests.deploy.ceiling.account import (
    DAY,
    MINUTE,
    NEXT_MONTH,
    OPEN,
    kept_table_about_to_close,
)
from tests.support.club import record_of
from tests.support.tables import come_back


def test_tables_that_cannot_be_resumed_do_not_delay_opening_and_are_resumed_later(account):
    world = World(store=account.store)
    world.now = account.now.timestamp() * 1000
    (ana,) = gather(world, 1)
    account.download("Requests", 1e7)
    account.check()
    account.check()
    account.failing = "Scan"
    with pytest.raises(ClientError):
        account.guard().reopen(account.now)
    assert account.state == OPEN
    assert world.table(ana.table).resting_since
    account.failing = None
    account.check()
    assert (account.state, world.table(ana.table).resting_since) == (OPEN, None)


def test_a_game_outlasts_a_rest_of_weeks_and_its_wakes_stop(account):
    world = World(store=account.store)
    world.now = (account.now - 2 * DAY).timestamp() * 1000
    (long_gone,) = gather(world, 1, "tower")
    world.now = account.now.timestamp() * 1000
    (ana,) = gather(world, 1, "the-mind", bots=2)
    ana.ask("start")
    ana.move("ready")
    account.spend_on_messages(10)
    account.check()
    account.check()
    world.run(3_600_000)  # Its last wakes, which save it again.
    wakes, dealt = len(world.wakes), world.table(ana.table).match
    account.check(NEXT_MONTH - account.now)
    world.run(NEXT_MONTH.timestamp() * 1000 + limits.TABLE_IDLE_MS - 1 - world.now)
    assert (len(world.wakes), world.table(ana.table).match) == (wakes, dealt)

    hand = ana.view["hand"]
    assert ana.ask("join")["type"] == "done"
    assert ana.view["hand"] == hand != []
    world.run(3_600_000)
    assert ana.ask("join")["type"] == "done"
    assert long_gone.ask("join")["code"] == "no_table"


@pytest.mark.slow
@pytest.mark.parametrize("how", ["reopened", "new month"])
def test_the_waits_of_a_slow_game_go_on_from_where_a_rest_found_them(account, how):
    world = World(store=account.store)
    world.now = (account.now - DAY).timestamp() * 1000
    ana, ben = gather(world, 2, "tower", pace="days")
    ana.ask("start")
    account.spend_on_messages(10)
    account.check(timedelta())
    account.check()
    if how == "reopened":
        account.now += 5 * DAY
        account.guard().reopen(account.now)
    else:
        account.check(NEXT_MONTH - account.now)
    world.now = (account.now + 2 * DAY).timestamp() * 1000 - 1
    assert ben.ask("stand_in", name="Ana")["code"] == "not_away"
    assert ben.ask("nudge", name="Ana")["type"] == "done"
    world.run(1)
    assert ben.ask("stand_in", name="Ana")["type"] == "done"
    month = NEXT_MONTH.timestamp() * 1000
    assert account.store.load(ana.table).expires == month + limits.SLOW_TABLE_IDLE_MS


def test_a_kept_table_and_its_book_outlast_rest_after_rest(account):
    world, ana = kept_table_about_to_close(account)
    world.now = account.now.timestamp() * 1000
    for _ in range(4):
        keep_tables(account.store, world.clock(), world.clock() + 30 * limits.TABLE_IDLE_MS)
        world.skip(30 * limits.TABLE_IDLE_MS)
        resume_tables(account.store, world.clock())
    assert world.table(ana.table).kept.papers["book"].until > world.now + limits.CLOSED_KEPT_MS
    assert come_back(ana)["type"] == "done"
    assert record_of(ana) == {"Ana": (1, 1), "Ben": (1, 0)}


def test_a_slow_table_is_woken_once_as_its_closing_comes_near(account):
    world = World(store=account.store)
    near = limits.SLOW_TABLE_IDLE_MS - limits.SLOW_CLOSING_WARNING_MS
    world.now = account.now.timestamp() * 1000 - near + 3_600_000
    (ana,) = gather(world, 1, "tower", pace="days")
    woken = []
    for _ in range(3):
        account.check(DAY if woken else MINUTE)
        woken.append([ana.table in body for body in account.woken()])
    assert woken == [[], [True], []]

"""A notice is sent once, however its wake is lost, repeated or raced."""

from tacit import limits
from tacit.ports import Conflict
from tests.support.notices import (
    come_back,
    owed_to_ben,
    told,
)


def test_a_move_sends_nothing_and_a_repeated_wake_sends_no_more():
    world, ana, ben = owed_to_ben()
    assert world.notices == []
    for _ in range(3):
        world.wake(ana.table, world.wakes[-1])
    assert told(ben) == ["turn"]


def test_someone_who_returns_before_the_wake_is_not_told():
    world, ana, ben = owed_to_ben()
    come_back(ben)
    world.wake(ana.table, world.wakes[-1])
    assert world.notices == []


def test_a_heartbeat_replaces_a_notices_lost_wake():
    world, ana, ben = owed_to_ben()
    lost = world.wakes[-1]
    world.run(limits.HEARTBEAT_MS + 3000)
    assert world.wakes[-1] > lost
    world.wake(ana.table, world.wakes[-1])
    assert told(ben) == ["turn"]


def before_the_next_save(world, action):
    save = world.store.save

    def once(code, stored):
        world.store.save = save
        action(code, stored)
        save(code, stored)

    world.store.save = once


def test_two_copies_of_a_wake_at_one_instant_send_one_notice():
    world, ana, ben = owed_to_ben()
    due = world.wakes[-1]
    before_the_next_save(world, lambda *_: world.wake(ana.table, due))
    world.wake(ana.table, due)
    assert told(ben) == ["turn"]


def test_a_wake_whose_write_is_retried_sends_one_notice():
    world, ana, ben = owed_to_ben()

    def applied_and_repeated(code, stored):
        world.store.save(code, stored)
        raise Conflict(stored)

    before_the_next_save(world, applied_and_repeated)
    world.wake(ana.table, world.wakes[-1])
    assert told(ben) == ["turn"]


def test_a_wake_that_loses_a_race_sends_one_notice():
    world, ana, ben = owed_to_ben()
    before_the_next_save(world, lambda *_: ana.ask("lock", locked=True))
    world.wake(ana.table, world.wakes[-1])
    assert told(ben) == ["turn"]

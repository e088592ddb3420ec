"""A table sets one wake for each time that is due, and does not lose it."""

import pytest

from tacit.ports import Stored
from tacit.tables.wakes import pending, plan
from testkit.phone import gather
from testkit.world import World


def waiting_for_a_bot(game="nmbr9"):
    world = World()
    ana, ben = gather(world, 2, game, bots=1)
    ana.ask("start")
    return world, ana, ben


@pytest.mark.parametrize("new_socket", [False, True])
def test_joining_again_and_again_sets_no_second_wake(new_socket):
    world, ana, _ = waiting_for_a_bot()
    for _ in range(10):
        if new_socket:
            ana.connect()
        ana.ask("join")
    assert len(world.wakes) == 1


def test_a_repeated_command_sets_no_second_wake():
    world, ana, _ = waiting_for_a_bot()
    command = ana.command("lock", locked=True)
    for _ in range(3):
        ana.transmit(command)
    world.run()
    assert len(world.wakes) == 1


def test_many_heartbeats_replace_a_lost_wake_once():
    world, ana, ben = waiting_for_a_bot()
    world.wake = lambda code, due: None
    world.run(5000)
    for phone in (ana, ben) * 3:
        phone.wait(phone.ping())
    assert world.wakes[1:] == [world.now]


def test_a_time_that_is_due_again_keeps_its_first_wake():
    world = World()
    ana, _ = gather(world, 2, bots=1)
    ana.ask("start")
    (first,) = world.wakes
    table = world.table(ana.table)
    plan(table, first - 100, world.clock(), None)
    already_set = pending(table)
    plan(table, first, world.clock(), None)
    assert (table.due, pending(table)) == (first, already_set)


def test_the_wake_is_set_though_the_handler_dies_while_posting():
    world = World()
    (ana,) = gather(world, 1, "nmbr9", bots=1)

    def die(posts):
        del world.send
        raise SystemExit

    world.send = die
    with pytest.raises(SystemExit):
        ana.ask("start")
    world.run(3000)
    assert ana.match["awaited"] == [0]


def test_a_table_saved_by_a_newer_release_crashes_neither_a_wake_nor_a_disconnect():
    world = World()
    (ana,) = gather(world, 1)
    version, text, expires = world.store.load(ana.table)
    newer = Stored(version + 1, text.replace('"format":', '"format":9', 1), expires)
    world.store.save(ana.table, newer)
    reports = world.service.wake(ana.table, 0), world.service.disconnect(ana.connection)
    assert [report.result for report in reports] == ["server_too_old"] * 2
    assert world.store.load(ana.table) == newer

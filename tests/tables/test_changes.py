"""A change reaches what is already running."""

import pytest

from tacit.memory import MemoryStore
from testkit.phone import gather
from testkit.rescue import any_move
from testkit.world import World
from tests.support.tables import come_back, go, headlines, started

TEN_MINUTES = 600_000


@pytest.mark.parametrize(("before", "after"), [(15, 120), (120, 15), (0, 15)])
def test_the_turn_clock_that_is_shown_is_the_one_that_runs(before, after):
    world, ana, ben = started("fuji-flush", bots=1)
    ana.start_heartbeat()
    ben.start_heartbeat()
    ana.ask("configure", turn_seconds=before)
    world.run(10_000)
    ana.ask("configure", turn_seconds=after)
    deadline = ana.update["seats"][0]["deadline"]
    assert deadline == world.now + after * 1000
    world.run(after * 1000 - 1)
    assert ana.match["awaited"] == [0]
    world.run(1)
    assert ana.match["awaited"] != [0]


def test_a_turn_clock_that_is_turned_off_stops():
    world, ana, _ = started("fuji-flush", bots=1)
    ana.ask("configure", turn_seconds=15)
    ana.ask("configure", turn_seconds=0)
    world.run(20_000)
    assert (ana.match["awaited"], "deadline" in ana.update["seats"][0]) == ([0], False)


def test_a_page_that_is_ahead_of_a_restored_table_is_told_to_join_it_again():
    world, ana, ben = started()
    backup, position = world.store.load(ana.table), ana.view
    ana.move(*any_move(ana))
    vars(world.store).update(vars(MemoryStore()))
    for version in range(1, backup.version + 1):
        world.store.save(ana.table, backup._replace(version=version))
    assert ana.wait(ana.ping())["code"] == "not_joined"
    ana.update = {}
    ana.ask("join", resume=True)
    assert ana.view == position
    assert ana.move(*any_move(ana))["type"] == "done"
    assert ben.wait(ben.ping())["type"] == "pong"


def step_back(world):
    """Timers run on a steady clock, so they come as much earlier by the server's."""
    world.now -= TEN_MINUTES
    world._queue = [(due - TEN_MINUTES, *rest) for due, *rest in world._queue]


def test_a_bot_moves_within_seconds_of_the_clock_stepping_back():
    world, ana = started("tower", 1, bots=1)
    while ana.match["awaited"] == [0]:
        ana.move(*any_move(ana))
    step_back(world)
    world.run_until(lambda: ana.match["awaited"] == [0], within_ms=8000)
    assert ana.move(*any_move(ana))["type"] == "done"


def test_a_count_in_ends_within_seconds_of_the_clock_stepping_back_and_costs_no_life():
    world, ana, ben = started("the-mind")
    for phone in (ana, ben):
        phone.move("ready")
    step_back(world)
    ana.wait(ana.ping())
    assert ana.view["go_at"] - world.now < 5000
    world.run(5000)
    for phone in sorted((ana, ben), key=lambda phone: phone.view["hand"]):
        assert phone.move("play", phone.view["hand"][0])["type"] == "done"
        world.run(3000)
    assert (ana.view["level"], ana.view["lives"]) == (2, 2)


def test_what_happens_after_the_clock_steps_back_is_still_news():
    world = World()
    ana, ben = gather(world, 2, "tower", pace="days")
    ana.ask("start")
    ben.ask("ping", version=0, read=ben.ask("get_news")["logged"])
    go(ben)
    step_back(world)
    ana.ask("end", match=1)
    come_back(ben)
    assert headlines(ben) == [("ended", "Ana", None)]

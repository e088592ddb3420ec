"""Phones that lock, lose signal, reload and open second tabs."""

import pytest

from testkit.phone import Phone, gather
from testkit.world import World
from tests.support.mind import dealt, pile


def away(phone):
    return [seat["name"] for seat in phone.update["seats"] if seat.get("away")]


@pytest.mark.parametrize("how", ["closed", "hidden"])
def test_a_holder_who_goes_pauses_the_level_at_once_until_all_are_back_and_ready(how):
    world, ana, ben = dealt([10], [20])
    ana.hidden = how == "hidden"
    ana.ping() if ana.hidden else ana.close()
    world.run()
    assert (away(ben), ben.view["pause"], ben.moves) == (["Ana"], {"dropped": [0]}, [["ready"]])

    ben.move("ready")
    ben.start_heartbeat()
    world.run(60_000)
    ana.hidden = False
    ana.connect()
    ana.ask("join", resume=True)
    assert (away(ben), ana.update["host"], ana.view["hand"]) == ([], 0, [10])
    assert "pause" in ben.view
    ana.move("ready")
    assert ben.view["go_at"] > world.now


def test_a_player_who_is_ready_and_then_goes_must_be_ready_again():
    world, ana, ben = dealt([10], [20])
    ana.move("pause")
    ana.move("ready")
    ana.close()
    world.run()
    ben.move("ready")
    assert ben.match["awaited"] == [0]


def test_a_player_without_cards_does_not_pause_the_level():
    world, ana, ben = dealt([], [20, 30])
    ana.close()
    world.run()
    assert (away(ben), ben.moves[0]) == (["Ana"], ["play", 20])


@pytest.mark.parametrize("other_beats_after_ms", [1, 3999, 4001, 9999])
def test_a_silent_holder_pauses_the_level_within_25_s(other_beats_after_ms):
    world, ana, ben = dealt([10], [20])
    ana.start_heartbeat()
    world.run()
    ana.silent, fell_silent = True, world.now
    world.later(other_beats_after_ms, ben.start_heartbeat)
    world.run_until(lambda: "pause" in ben.view)
    assert 14_000 < world.now - fell_silent <= 25_000

    ana.silent = False
    world.run(10_000)
    assert away(ben) == []


def test_heartbeats_neither_rewrite_the_table_nor_bring_updates():
    world, ana, ben = dealt([10], [20])
    stored, before = world.store.load(ana.table), len(ana.frames)
    ana.start_heartbeat()
    ben.start_heartbeat()
    world.run(600_000)
    assert world.store.load(ana.table) is stored
    assert {frame["type"] for frame in ana.frames[before:]} == {"pong"}


def test_a_heartbeat_brings_a_missed_update():
    _, ana, ben = dealt([10], [20, 30])
    ben.silent = True
    ana.move("play", 10)
    ben.silent = False
    ben.wait(ben.ping())
    assert pile(ben) == [10]


def test_a_heartbeat_sets_a_lost_wake_again(monkeypatch):
    world = World()
    (ana,) = gather(world, 1, bots=1)
    with monkeypatch.context() as patch:
        patch.setattr(world, "set", lambda code, due: None)
        ana.ask("start")
    world.run(5000)
    assert "ready" not in ana.view
    ana.wait(ana.ping())
    assert ana.view["ready"] == [1]


def test_an_early_or_repeated_wake_changes_nothing():
    world = World()
    (ana,) = gather(world, 1, bots=1)
    ana.ask("start")
    (due,), version = world.wakes, ana.version
    world.wake(ana.table, due)
    world.run(due - world.now - 1)
    assert ana.version == version
    world.run(1)
    world.wake(ana.table, due)
    world.run(5000)
    assert (ana.version, world.wakes) == (version + 1, [due, due])


def test_a_socket_that_closed_unnoticed_is_found_by_the_next_post():
    _, ana, ben, cleo = dealt([10], [20], [30])
    cleo.close(noticed=False)
    ana.move("play", 10)
    assert (away(ben), ben.view["pause"]) == (["Cleo"], {"dropped": [2]})


def test_a_tap_overtaken_by_its_own_disconnect_still_counts():
    world, ana, ben = dealt([10, 50], [20])
    tap = ana.stamped("play", 10)
    world.run(10)
    ana.close()
    world.run()
    ana.transmit(tap)
    world.run()
    assert pile(ben) == [10]


def test_the_newest_tab_plays_and_closing_the_older_marks_nobody_away():
    world, old, ben = dealt([10], [20])
    new = Phone(world, "Ana", token=old.token)
    new.ask("join", table=old.table)
    assert (new.view["hand"], old.frames[-1]["code"]) == ([10], "replaced")
    assert old.move("pause")["code"] == "not_joined"
    assert old.ask("join", resume=True)["code"] == "replaced"
    old.close()
    world.run()
    assert away(ben) == []

    old.connect()
    old.ask("join")
    assert new.frames[-1]["code"] == "replaced"


def test_a_connection_that_moves_to_another_table_is_away_from_the_first():
    world = World()
    ana, ben = gather(world, 2)
    ben.token = "another-token-of-bens-phone"
    ben.ask("create", game="tower")
    assert away(ana) == ["Ben"]


def test_a_repeated_command_is_done_but_not_applied_twice():
    (ana,) = gather(World(), 1)
    command = ana.command("add_bot")
    first = ana.wait(ana.transmit(command))
    ana.replies.clear()
    assert ana.wait(ana.transmit(command)) == first
    assert len(ana.update["seats"]) == 2


def test_the_last_moves_of_a_turn_game_can_be_found_again_after_a_reload():
    world, told = World(), []
    ana, ben = gather(world, 2, "tower")
    ana.ask("start")
    for phone in (ana, ben) * 5:
        phone.move(*phone.moves[0])
        told.append(phone.match["events"])
    ben.connect()
    ben.ask("join")
    assert ("events" in ben.match, ben.match["recent"]) == (False, told[-8:])

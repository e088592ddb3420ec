"""NMBR 9 at a slow table: each plays through the deck alone, and sees nothing ahead."""

from dataclasses import replace
from random import Random

import pytest

from tacit.records import Record, replay
from testkit.own_pace import seen_ahead
from testkit.phone import gather
from testkit.rescue import any_move
from testkit.world import World
from tests.support.tables import arrive


def begun(people=2, seed=0, **create):
    world = World(seed)
    phones = gather(world, people, "nmbr9", **{"pace": "days", **create})
    phones[0].ask("start")
    return world, *phones


def place(phone, tiles=1):
    for _ in range(tiles):
        assert phone.move(*any_move(phone))["type"] == "done"


def tiles_seen(phone):
    return [len(board["tiles"]) for board in phone.view["boards"]]


def test_each_sees_the_others_only_as_far_as_they_have_got_and_a_watcher_as_the_slowest():
    world, ana, ben, cleo = begun(3)
    watcher = arrive(world, ana.table, "Dev")
    place(ana, 20), place(ben, 7), place(cleo, 2)
    assert [tiles_seen(each) for each in (ana, ben, cleo, watcher)] == [
        [20, 7, 2],
        [7, 7, 2],
        [2, 2, 2],
        [2, 2, 2],
    ]
    assert cleo.view["card"] == ana.view["boards"][0]["tiles"][2]["number"]
    assert (cleo.view["progress"], cleo.match["awaited"]) == ([20, 7, 2], [1, 2])
    assert ana.move("place", 0, 0, 0)["key"] == "already_placed"


def test_what_the_one_ahead_drew_and_did_changes_nothing_that_the_others_are_sent():
    def sent(secret):
        world, ana, ben = begun()
        others = [ben, *(arrive(world, ana.table, "Dev", display=d) for d in (False, True))]
        place(ana, 3), place(ben, 3)
        deck = world.table(ana.table).match.live.state.deck
        world.rig(ana.table, deck=tuple(Random(secret).sample(deck, len(deck))))
        world.rng.seed(secret)
        place(ana, 17)
        ben.connect(), ben.ask("join")
        return ana.view["boards"][0], [other.frames for other in others]

    (board, frames), (another_board, other_frames) = sent(1), sent(2)
    assert board != another_board
    assert frames == other_frames


@pytest.mark.parametrize("live_moves", [0, 1, 5])
def test_in_any_order_nothing_ahead_is_sent_and_the_record_replays_as_a_live_one(live_moves):
    world, *phones = begun(3, live_moves, pace="live", bots=1)
    ana = phones[0]
    for number in range(live_moves):
        world.run(3000 * (number == 3))
        place(phones[number % 3])
    ana.ask("configure", pace="days")
    everyone = [*phones, arrive(world, ana.table, "Dev", display=True)]
    while "outcome" not in ana.match:
        if (phone := world.rng.choice([ana, *phones])).update["seat"] in ana.match["awaited"]:
            place(phone)
        world.run(1000)
    slow = [f for each in everyone for f in each.frames if "pace" in f]
    assert len(slow) > 280
    assert not any(map(seen_ahead, slow))
    record = ana.ask("get_record")["record"]
    assert set(record) == {"format", "game", "mode", "players", "names", "shuffles", "moves"}
    assert replay(Record(**record)).result() == {
        "played": 80,
        "winners": ana.match["outcome"]["winners"],
        "summary": {"scores": ana.match["outcome"]["scores"]},
    }


def test_a_tile_shows_the_next_card_so_it_cannot_be_taken_back():
    _, ana, ben = begun()
    place(ana, 2), place(ben)
    assert [each.ask("take_back", match=1)["key"] for each in (ana, ben)] == ["no_take_back"] * 2


def test_a_bot_sees_what_it_would_at_a_live_table_of_its_own():
    world, ana, ben = begun()
    place(ana, 9), place(ben, 4)
    table = world.table(ana.table)
    state = table.match.live.state
    alone = replace(state, turned=state.turned[:5], boards=state.boards[1:], own_pace=False)
    view, expected = table.game.view(state, 1), table.game.view(alone, 0)
    assert (view.boards[1], view.card, view.to_come, view.places) == (
        expected.boards[0],
        expected.card,
        expected.to_come,
        expected.places,
    )

"""The turn clock, taking a move back, and reactions."""

import pytest

from tacit.records import Record, replay
from testkit.phone import gather
from testkit.rescue import any_move
from testkit.world import World
from tests.support.mind import dealt
from tests.support.tables import arrive


def started(game, people, **create):
    world = World()
    phones = gather(world, people, game, **create)
    for phone in phones:
        phone.start_heartbeat()
    phones[0].ask("start")
    return world, *phones


def test_a_turn_clock_is_off_until_set_and_then_makes_one_move_for_whoever_runs_out():
    world, ana, ben = started("tower", 2)
    world.run(200_000)
    assert ben.match["awaited"] == [0]
    ana.ask("configure", turn_seconds=15)
    assert ben.update["seats"][0]["deadline"] == world.now + 15_000
    world.run(14_999)
    assert ben.match["awaited"] == [0]
    world.run(1)
    assert (ben.match["awaited"], ben.update["seats"][0]) == ([1], {"name": "Ana"})
    world.run(10_000)
    ben.move(*ben.moves[0])
    ana.ask("configure", turn_seconds=0)
    world.run(200_000)
    assert ben.match["awaited"] == [0]


def test_the_mind_has_no_turn_clock():
    world, ana, _ = dealt([10], [20])
    ana.ask("configure", turn_seconds=15)
    assert world.table(ana.table).due is None


@pytest.mark.parametrize("allow", [True, False])
def test_a_move_is_taken_back_only_once_all_the_others_agree(allow):
    world, ana, ben, cleo = started("fuji-flush", 3)
    before = ana.view
    ana.move(*ana.moves[0])
    late, after = ben.stamped(*ben.moves[0]), ana.view
    assert (ana.match["may_take_back"], "may_take_back" in ben.match) == (True, False)
    ana.ask("take_back", match=1)
    ben.ask("take_back", match=1, allow=True)
    assert (ana.view, ana.match["take_back"]["awaited"]) == (after, [2])
    cleo.ask("take_back", match=1, allow=allow)
    assert ana.view == (before if allow else after)
    assert ana.match["take_back"] == {"seat": 0, "state": "done" if allow else "refused"}
    assert ana.ask("take_back", match=1)["key"] == "no_take_back"
    assert ben.wait(ben.transmit(late))["type"] == ("refused" if allow else "done")
    match = world.table(ana.table).match
    assert replay(Record(**match.record("fuji-flush", "abc"))).state == match.live.state


def test_a_move_that_drew_a_card_cannot_be_taken_back():
    _, ana, _ = started("tower", 2)
    ana.move(*ana.moves[0])
    assert ana.ask("take_back", match=1)["key"] == "no_take_back"


def test_a_request_lapses_when_the_next_player_moves():
    _, ana, ben, _ = started("fuji-flush", 3)
    ana.move(*ana.moves[-1])
    ana.ask("take_back", match=1)
    ben.move(*ben.moves[0])
    assert not {"take_back", "may_take_back"} & ana.match.keys()


def test_against_bots_it_is_at_once_and_their_reply_goes_too():
    world, ana = started("fuji-flush", 1, bots=3)
    before = ana.view
    ana.move(*ana.moves[-1])
    world.run_until(lambda: ana.match["awaited"] == [2])
    assert len(ana.match["recent"]) == 2
    ana.ask("take_back", match=1)
    assert (ana.view, "recent" in ana.match) == (before, False)


def test_where_all_place_at_once_only_ones_own_tile_comes_back():
    _, ana, ben, cleo = started("nmbr9", 3)
    for phone in (ana, ben):
        phone.move(*any_move(phone))
    ana.ask("take_back", match=1)
    for phone in (ben, cleo):
        phone.ask("take_back", match=1, allow=True)
    assert ana.match["awaited"] == [0, 2]
    for phone in (ana, cleo):
        phone.move(*any_move(phone))
    assert "may_take_back" not in cleo.match


def test_a_reaction_reaches_everyone_at_a_limited_rate_and_is_never_free_text():
    world, ana, ben = started("tower", 2)
    ana.ask("react", reaction="wow")
    assert ben.update["reaction"] == {"name": "Ana", "reaction": "wow", "at": world.now}
    assert ana.ask("react", reaction="wow")["code"] == "too_fast"
    assert ben.ask("react", reaction="I hold a 7")["code"] == "bad_message"
    world.run(3000)
    assert ana.ask("react", reaction="ouch")["type"] == "done"


def test_nobody_reacts_while_a_level_of_the_mind_is_in_play_or_paused():
    world, ana, ben = started("the-mind", 2)
    watcher = arrive(world, ana.table, "Cleo")
    ana.move("ready")
    assert ana.ask("react", reaction="thanks")["type"] == "done"
    ben.move("ready")
    assert "reaction" not in ben.update
    for _ in range(2):
        assert {phone.ask("react", reaction="wow")["key"] for phone in (ben, watcher)} == {"hushed"}
        ana.move("pause")

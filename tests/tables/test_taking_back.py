"""What a bot answered for a seat does not bind the person who takes it back."""

import pytest

from tacit.records import Record, replay
from tests.support.mind import dealt


def stand_in_for(world, gone, other):
    gone.close()
    world.run()
    other.ask("stand_in", name=gone.name)


def take_back(phone):
    phone.connect()
    phone.ask("join", resume=True)
    phone.ask("sit")


def test_in_a_pause_they_are_asked_for_ready():
    world, ana, ben = dealt([10], [20])
    stand_in_for(world, ana, ben)
    world.run_until(lambda: ben.view.get("ready") == [0])
    take_back(ana)
    ben.move("ready")
    assert (ana.moves, ben.match["awaited"], "go_at" in ben.view) == ([["ready"]], [0], False)
    ana.move("ready")
    assert ben.view["go_at"] > world.now


def test_between_levels_they_are_asked_and_the_record_has_one_ready_of_theirs():
    world, ana, ben = dealt([], [20])
    ben.move("play", 20)
    stand_in_for(world, ana, ben)
    world.run_until(lambda: ben.view.get("ready") == [0])
    assert ben.match["awaited"] == [1]
    take_back(ana)
    ben.move("ready")
    assert (ana.moves, ben.view["phase"], ben.match["awaited"]) == ([["ready"]], "ready", [0])
    ana.move("ready")
    moves = world.table(ana.table).match.record("the-mind", ["Ana", "Ben"])["moves"]
    assert (ben.view["phase"], moves[3:]) == ("playing", [[1, "ready"], [0, "ready"]])


def test_a_bots_ready_between_levels_is_recorded_when_it_stands():
    world, ana, ben = dealt([], [20])
    ben.move("play", 20)
    stand_in_for(world, ana, ben)
    world.run_until(lambda: ben.view.get("ready") == [0])
    ben.move("ready")
    record = world.table(ben.table).match.record("the-mind", ["Ana", "Ben"])
    assert ben.view["phase"] == "playing"
    second_deal = record | {"shuffles": record["shuffles"][:1], "moves": record["moves"][3:]}
    assert replay(Record(**second_deal)).state.phase == "playing"


@pytest.mark.parametrize(("voter", "asked"), [("bot", [0, 2]), ("person", [2])])
def test_on_an_open_question_only_their_own_vote_stands(voter, asked):
    world, ana, ben, cleo = dealt([40, 50], [20, 60], [30, 70])
    ben.move("propose")
    if voter == "person":
        ana.move("vote", True)
    stand_in_for(world, ana, ben)
    world.run(3000)
    assert ben.view["agreed"] == [1, 0]
    take_back(ana)
    assert ben.match["awaited"] == asked
    cleo.move("vote", True)
    assert ben.view["shurikens"] == (voter == "bot")


def test_so_is_a_watcher_who_is_given_the_seat():
    world, ana, ben = dealt([10], [20])
    stand_in_for(world, ana, ben)
    world.run_until(lambda: ben.view.get("ready") == [0])
    ana.token, ana.name = "the-token-of-anas-new-phone", "New"
    ana.connect()
    ana.ask("join")
    ana.ask("claim", name="Ana")
    ben.ask("approve", name="New", seat="Ana", allow=True)
    assert (ana.moves, ben.match["awaited"]) == ([["ready"]], [0, 1])

"""Bots' strengths, where they think, and hints."""

from dataclasses import replace

import pytest

from tacit.games.registry import find_game
from tacit.games.thinking import solve
from tacit.service import Service
from testkit.phone import gather
from testkit.world import World
from tests.support.games import TURN_GAMES, seats_for
from tests.support.tables import names


def watched(meanwhile=lambda: None):
    """A world, and the puzzles that its bots are given."""
    world, puzzles = World(), []

    def think(puzzle):
        puzzles.append(puzzle)
        meanwhile()
        return solve(puzzle._replace(strength="medium"))

    world.service = Service(replace(world.service.runtime, solve=think))
    return world, puzzles


def alone(world, game, bots=2, **setup):
    (ana,) = gather(world, 1, game, one_phone=True, bots=bots, **setup)
    return ana


def ask_hint(phone):
    return phone.ask("hint", match=phone.match["number"], turn=phone.match["turn"])


def tiles(phone):
    return [len(board["tiles"]) for board in phone.view["boards"]]


def test_each_bot_thinks_at_its_own_strength_from_its_own_view():
    world, puzzles = watched()
    (ana,) = gather(world, 1, "nmbr9", bots=1, strength="easy")
    ana.ask("add_bot", strength="hard")
    ana.ask("add_bot")
    assert [seat.get("strength") for seat in ana.update["seats"]] == [None, "easy", "hard", None]
    ana.ask("set_strength", name="Pebble", strength="hard")
    ana.ask("start")
    world.run(5000)
    asked = sorted((puzzle.view.seat, puzzle.strength) for puzzle in puzzles)
    assert asked == [(1, "hard"), (2, "hard"), (3, "medium")]
    assert len({puzzle.seed for puzzle in puzzles}) == 3


def test_only_the_host_sets_a_strength_of_a_bot_between_games():
    ana, ben = gather(World(), 2, "tower", bots=1)
    assert ben.ask("set_strength", name="Pebble", strength="easy")["code"] == "not_host"
    assert ana.ask("set_strength", name="Ben", strength="easy")["key"] == "not_a_bot"
    assert "strength" in ana.ask("add_bot", strength="godlike")["reason"]
    ana.ask("start")
    assert ana.ask("set_strength", name="Pebble", strength="easy")["code"] == "game_running"


def test_a_move_made_while_a_bot_thinks_is_taken_and_the_bot_does_not_think_again():
    def place():
        assert ana.move("place", 0, 0, 0)["type"] == "done"
        assert tiles(ana) == [1, 0]

    world, puzzles = watched(place)
    ana = alone(world, "nmbr9", bots=1)
    world.run_until(lambda: ana.view["round"] == 2)
    assert (tiles(ana), len(puzzles)) == ([1, 1], 1)


def test_a_thought_about_a_game_that_has_since_ended_is_dropped():
    def start_again():
        if len(puzzles) == 1:
            ana.ask("end", match=1)
            ana.ask("start")

    world, puzzles = watched(start_again)
    ana = alone(world, "nmbr9", bots=1)
    world.run_until(lambda: ana.match.get("number") == 2 and tiles(ana) == [0, 1])
    assert len(puzzles) == 2


@pytest.mark.parametrize("game", TURN_GAMES)
def test_a_hint_is_the_strongest_bots_move_for_this_turn_and_marks_the_game(game):
    world, puzzles = watched()
    ana = alone(world, game, seats_for(game, 3) - 1)
    world.run_until(lambda: ana.match.get("may_hint"))
    assert "hinted" not in ana.match
    before = len(puzzles)
    ask_hint(ana)
    ask_hint(ana)
    world.run_until(lambda: ana.match["hint"])
    (puzzle,) = puzzles[before:]
    assert puzzle.strength == "hard"
    assert puzzle.view == find_game(game).view(world.table(ana.table).match.live.state, 0)
    assert ana.move(*ana.match["hint"])["type"] == "done"
    assert "hint" not in ana.match
    assert ana.match["hinted"]
    assert world.table(ana.table).match.record(game, names(ana))["hinted"] is True


def test_a_watcher_is_not_shown_a_hint():
    world = World()
    ana, ben = gather(world, 2, "fuji-flush", bots=2)
    ben.ask("sit_out")
    ana.ask("start")
    ask_hint(ana)
    world.run_until(lambda: ana.match["hint"])
    assert not any("hint" in frame.get("match", {}) for frame in ben.frames)


@pytest.mark.parametrize(
    ("game", "people", "setup"),
    [
        ("nmbr9", 2, {}),
        ("the-mind", 1, {"bots": 1}),
        ("nmbr9", 1, {"one_phone": True, "guests": ["Ben"]}),
    ],
)
def test_there_are_no_hints_against_a_person_or_in_the_mind(game, people, setup):
    ana, *_ = gather(World(), people, game, **setup)
    ana.ask("start")
    ana.ask("uncover", seat=0)
    assert "may_hint" not in ana.match
    assert ask_hint(ana)["key"] == "no_hints"
    assert "hinted" not in ana.match


def test_a_hint_asked_for_too_late_marks_nothing():
    ana = alone(World(), "nmbr9")
    ana.move("place", 0, 0, 0)
    assert ask_hint(ana)["code"] == "stale"
    assert "hinted" not in ana.match

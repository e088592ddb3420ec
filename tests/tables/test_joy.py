"""What The Mind makes of close cards and of a finished game, and who speaks its numbers."""

from collections import Counter
from random import Random

import pytest

from tacit.games.the_mind.highlights import highlights
from tacit.games.the_mind.recaps import Recap
from testkit.people import Habits
from testkit.phone import Phone, gather
from testkit.world import World
from tests.support.mind import count_in, dealt, rig


def run(phone):
    return [card for _, card in phone.view.get("run", [])]


def test_close_cards_from_several_hands_make_a_run_that_grows_and_stops_nothing():
    _, ana, ben, cleo = dealt([41, 60], [42, 90], [43, 91])
    go_at, runs = ana.view["go_at"], []
    for phone, card in (ana, 41), (ben, 42), (cleo, 43), (ana, 60):
        phone.move("play", card)
        runs.append(run(ben))
    assert (runs, ana.view["go_at"]) == ([[], [41, 42], [41, 42, 43], []], go_at)


def test_one_hand_makes_no_run_and_nor_does_a_mistake():
    world, ana, ben = dealt([10, 11, 40, 41, 90], [13, 42, 91])
    ana.move("play", 10)
    ana.move("play", 11)
    assert run(ben) == []
    ben.move("play", 13)
    assert run(ben) == [10, 11, 13]
    world.run(100)
    ana.move("play", 40)
    world.run(100)
    ben.move("play", 42)
    assert (run(ben), ben.view["lives"]) == ([], 1)


def test_a_run_waits_until_it_is_settled():
    _, ana, ben, cleo = dealt([41, 90], [42, 91], [43, 92])
    ana.move("play", 41)
    slow, ben.silent = ben.stamped("play", 42), True
    cleo.move("play", 43)
    assert run(ana) == []
    ben.silent = False
    ben.wait(ben.transmit(slow))
    assert run(ana) == [41, 42, 43]


def test_a_run_that_is_face_down_shows_only_once_the_pile_is_turned():
    _, ana, ben = dealt([41, 45, 90], [42, 46, 91], mode="extreme")
    ana.move("play", 41)
    ben.move("play", 42)
    ana.move("propose")
    ben.move("vote", True)
    count_in(ana.world, ana)
    ana.move("play", 90)
    assert not any("run" in frame.get("match", {}).get("view", {}) for frame in ana.frames)
    ben.move("play", 91)
    assert ana.view["recaps"][0]["runs"] == [[[0, 41], [1, 42]], [[0, 90], [1, 91]]]


@pytest.mark.parametrize(("ms", "named"), [(100, True), (400, True), (401, False), (5000, False)])
def test_a_close_call_is_named_only_if_it_was_close(ms, named):
    world, ana, ben = dealt([10], [50])
    ana.move("play", 10)
    world.run(ms)
    ben.move("play", 50)
    call = {"first": [0, 10], "second": [1, 50], "ms": ms}
    assert ana.view["recaps"][0].get("closest") == (call if named else None)


def test_a_mistake_that_was_forgiven_is_no_close_call():
    world, ana, ben = dealt([41], [43])
    early = ben.stamped("play", 43)
    world.run(100)
    ana.move("play", 41)
    ben.wait(ben.transmit(early))
    assert (ana.view["lives"], "closest" in ana.view["recaps"][0]) == (2, False)


def test_cards_on_either_side_of_a_pause_were_no_close_call():
    world, ana, ben = dealt([10], [50])
    ana.move("play", 10)
    for phone, move in (ana, "pause"), (ana, "ready"), (ben, "ready"):
        phone.move(move)
    count_in(world, ana)
    ben.move("play", 50)
    assert "closest" not in ana.view["recaps"][0]


def lose_at(level, *phones):
    host = phones[0]
    host.ask("start")
    for phone in phones:
        phone.move("ready")
    rig(
        host.world, host.table, level=level, lives=1, hands=((2,), *[(1,), (3,)][: len(phones) - 1])
    )
    host.world.run(3000)
    host.move("play", 2)
    return host.match.get("best")


def test_a_game_ends_against_the_best_of_the_same_team():
    world = World()
    ana, ben = gather(world, 2)
    assert [lose_at(level, ana, ben) for level in (5, 3, 8, 2)] == [None, 4, 4, 7]
    cleo = Phone(world, "Cleo")
    cleo.ask("join", table=ana.table)
    assert lose_at(2, ana, ben, cleo) is None


def test_a_game_ends_on_its_best_moments():
    world, ana, ben = dealt([30, 32, 80], [31, 81], level=12)
    world.run(11_000)
    for phone, card, ms in (ana, 30, 900), (ben, 31, 200), (ana, 32, 900), (ana, 80, 400):
        phone.move("play", card)
        world.run(ms)
    ben.move("play", 81)
    assert ana.view["highlights"] == {
        "run": [[0, 30], [1, 31], [0, 32]],
        "closest": {"first": [1, 31], "second": [0, 32], "ms": 200},
        "patience": {"card": [0, 30], "ms": 12_000},
    }


def timing(first, second, seed, levels=8, later=None):
    """Of two people who take turns. From the fifth level, the second may play as `later`."""
    rng, recaps = Random(seed), []
    for level in range(1, levels + 1):
        marks, top, ms = [], 0, 0
        for place, card in enumerate(sorted(rng.sample(range(1, 101), 6))):
            habits = first if place % 2 == 0 else later if later and level > 4 else second
            ms += round(habits.wait_ms(card - top, top, level, rng))
            marks.append((place % 2, top := card, ms, "played"))
        recaps.append(Recap(level, tuple(marks)))
    return highlights(recaps, 2, blind=False).timing


def even(step_ms, noise=0.1):
    return Habits(step_ms, lambda gap: gap**0.9 * 1.25, noise=noise)


@pytest.mark.parametrize(
    ("team", "said"),
    [
        ({"first": even(600), "second": even(600)}, "together"),
        ({"first": even(600), "second": even(1200), "later": even(620)}, "closer"),
        ({"first": even(450), "second": even(800)}, "steady"),
        ({"first": even(1200, 0.3), "second": even(1900, 0.3)}, "patient"),
        ({"first": even(150, 0.3), "second": even(260, 0.3)}, "brisk"),
        ({"first": even(350, 0.4), "second": even(1000, 0.4)}, None),
        ({"first": even(600), "second": even(600), "levels": 1}, None),
    ],
)
def test_what_is_said_of_a_teams_timing_is_so_of_it(team, said):
    assert Counter(timing(**team, seed=seed) for seed in range(40))[said] >= 36


def test_one_device_speaks_and_a_display_comes_first():
    world = World()
    ana, ben, cleo = phones = gather(world, 3)
    screen = Phone(world, None)

    def speakers():
        return [each for each in (*phones, screen) if each.update.get("speaks")]

    screen.ask("join", table=ana.table, display=True)
    assert speakers() == []
    for each in cleo, ben:
        each.ask("join", speaks=True)
    assert speakers() == [ben]
    screen.ask("join", display=True, speaks=True)
    assert speakers() == [screen]
    screen.close()
    ben.ask("join")
    assert cleo.update["speaks"]


def test_offering_to_speak_does_not_pause_a_level():
    _, ana, ben = dealt([10], [20])
    ana.ask("join", resume=True, speaks=True)
    assert (ana.update["speaks"], "pause" in ben.view) == (True, False)

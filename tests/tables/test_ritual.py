"""The Mind's stops: time to read a hand, time to groan, and concentrating with thumbs."""

from itertools import pairwise

import pytest

from testkit.phone import Link, gather
from testkit.world import World
from tests.support.mind import count_in, dealt, face_up, pile

THUMBS = {"concentration": True}


def just_dealt(people=2, level=1, **create):
    world = World()
    phones = gather(world, people, **create)
    phones[0].ask("start")
    world.rig(phones[0].table, level=level)
    for phone in phones:
        phone.move("ready")
    world.run_until(lambda: phones[0].view["phase"] == "playing")
    return world, *phones


def test_the_time_to_read_a_hand_grows_with_it():
    times = []
    for level in range(1, 13):
        world, ana, _ = just_dealt(level=level)
        times.append(ana.view["go_at"] - world.now)
    assert all(fewer < more for fewer, more in pairwise(times))
    assert (times[0], times[-1]) == (2000, 6400)


def test_a_lost_life_leaves_time_to_groan():
    world, ana, ben = dealt([10, 91], [20, 92])
    ben.move("play", 20)
    world.run(5000)
    assert ana.move("play", 91)["key"] == "count_in"


def test_thumbs_are_for_a_table_that_asks_for_them():
    _, ana, _ = dealt([10, 91], [20, 92])
    ana.move("pause")
    assert ana.moves == [["ready"]]
    assert ana.move("rest")["key"] == "no_thumbs"


def test_play_begins_when_all_have_laid_a_thumb_and_all_have_lifted():
    world, ana, ben, cleo = just_dealt(3, options=THUMBS)
    world.run(10_000)
    assert ana.move("play", *ana.view["hand"])["code"] == "stopped"
    for phone in ana, ben, cleo:
        phone.move("rest")
    assert (ben.view["resting"], ben.moves) == ([0, 1, 2], [["ready"], ["lift"]])
    ana.move("lift")
    ben.move("lift")
    assert ("go_at" in ana.view, ana.match["awaited"]) == (False, [2])
    cleo.move("lift")
    assert ana.view["go_at"] == cleo.view["go_at"] == world.now + 1000


def test_once_a_phone_has_missed_the_brief_count_in_it_is_a_full_one():
    world, ana, ben = just_dealt(options=THUMBS)
    for move in "ready", "behind", "ready":
        for phone in ana, ben:
            phone.move(move)
    assert ana.view["go_at"] == world.now + 2000


def test_a_thumb_that_lifts_before_all_are_down_must_be_laid_again():
    _, ana, ben = just_dealt(options=THUMBS)
    for phone in ana, ben:
        phone.move("rest")
        phone.move("lift")
    assert (ana.match["awaited"], ana.moves) == ([0, 1], [["ready"], ["rest"]])


def test_a_lift_that_overtakes_its_rest_carries_it():
    world, ana, ben = just_dealt(options=THUMBS)
    ben.move("rest")
    ana.link = Link(300)
    ana.tap("rest")
    ana.link = Link(10)
    ana.tap("lift")
    world.run(1000)
    assert (ben.view["ready"], ben.view["resting"]) == ([0], [1])


def test_ready_stands_for_both_halves_and_so_do_bots():
    world, ana, ben = just_dealt(options=THUMBS, bots=1)
    ana.move("ready")
    ben.move("rest")
    world.run_until(lambda: len(ben.view["ready"]) == 2)
    ben.move("lift")
    assert ana.view["go_at"] > world.now


def test_a_thumb_on_a_phone_that_drops_out_is_no_longer_down():
    _, ana, ben = just_dealt(options=THUMBS)
    for phone in ana, ben:
        phone.move("rest")
    ben.close()
    ana.move("lift")
    assert (ana.view["pause"], ana.match["awaited"]) == ({"dropped": [1]}, [0, 1])


@pytest.mark.parametrize(
    ("stop", "thumbs"),
    [
        ([(1, "play", 20)], True),
        ([(0, "pause")], True),
        ([(0, "propose"), (1, "vote", True)], False),
        ([(0, "propose"), (1, "vote", False)], False),
    ],
    ids=["mistake", "pause", "shuriken", "declined"],
)
def test_the_table_concentrates_again_after_a_lost_life_or_a_pause(stop, thumbs):
    _, *phones = dealt([10, 30, 91], [20, 40, 92], options=THUMBS)
    for seat, *move in stop:
        phones[seat].move(*move)
    assert (["rest"] in phones[0].moves, "go_at" in phones[0].view) == (thumbs, not thumbs)


def test_a_tap_that_crosses_a_mistake_shares_its_life_while_the_table_concentrates():
    world, ana, ben, cleo = dealt([10, 30, 91], [20, 92], [40, 93], options=THUMBS)
    crossing = cleo.stamped("play", 40)
    ben.move("play", 20)
    world.run(200)
    cleo.wait(cleo.transmit(crossing))
    assert (pile(ana), face_up(ana)) == ([20, 40], {10: "skipped", 30: "excused"})
    for phone in ana, ben, cleo:
        phone.move("ready")
    count_in(world, ana)
    assert (ana.move("play", 91)["type"], ana.view["lives"]) == ("done", 2)

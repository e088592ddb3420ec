"""Extreme mode at a live table, and the recap of a level."""

import pytest

from testkit.phone import Link, Phone
from tests.support.mind import count_in, dealt, face_up, pile


def test_no_frame_to_another_tells_a_number_or_whether_a_play_was_wrong():
    def frames_seen(ana_hand, ben_hand):
        world, ana, ben, cleo = dealt(ana_hand, ben_hand, [45, 99], mode="extreme")
        watcher = Phone(world, "Watcher")
        watcher.ask("join", table=ana.table)
        before = len(cleo.frames)
        ana.move("play", ana_hand[0])
        world.run(10)
        ben.move("play", ben_hand[0])
        cleo.move("propose")
        ana.move("vote", True)
        ben.move("vote", True)
        count_in(world, ana)
        ana.move("play", ana_hand[2])
        return cleo.frames[before:], watcher.frames, world.wakes

    assert frames_seen([10, 70, 80], [20, 71]) == frames_seen([60, 70, 98], [5, 71])
    assert frames_seen([10, 70, 80], [20, 71]) == frames_seen([21, 70, 80], [20, 71])


def test_a_player_sees_only_their_own_numbers_until_the_pile_is_turned():
    world, ana, ben = dealt([40, 50], [20], mode="extreme")
    ana.move("play", 40)
    world.run(500)
    ben.move("play", 20)
    assert (pile(ana), pile(ben), ana.view["lives"]) == ([40, None], [None, 20], 2)
    world.run(500)
    ana.move("play", 50)
    assert (pile(ben), ben.view["lives"]) == ([40, 20, 50], 1)
    assert ben.view["mistakes"] == [
        {"type": "mistake", "seat": 0, "card": 40, "skipped": [[1, 20]]}
    ]


@pytest.mark.parametrize(
    ("low_after_ms", "cards"), [(-50, [10, 20]), (20, [10, 20]), (60, [20, 10])]
)
def test_face_down_cards_are_ordered_by_tap_time(low_after_ms, cards):
    world, ana, ben = dealt([10], [20], mode="extreme")
    ana.link = Link(300)
    world.later(100, lambda: ben.tap("play", 20))
    world.later(100 + low_after_ms, lambda: ana.tap("play", 10))
    world.run(2000)
    assert pile(ben) == cards


def test_a_shuriken_takes_the_lowest_card_not_yet_played():
    _, ana, ben = dealt([10, 30, 50], [20, 40], mode="extreme")
    ana.move("play", 10)
    ana.move("propose")
    ben.move("vote", True)
    assert face_up(ben) == {30: "thrown", 20: "thrown"}


def test_the_recap_times_every_card_without_the_stops_and_finds_the_closest_call():
    world, ana, ben = dealt([10, 41, 60, 80], [20, 43, 50, 90])
    script = [(0, ana, 10), (1500, ben, 20), (4000, ana, 41), (200, ben, 43), (1000, ana, 60)]
    for wait, phone, card in script:
        world.run(wait)
        phone.move("play", card)
    count_in(world, ana)
    world.run(700)
    ana.move("propose")
    world.run(9000)
    ben.move("vote", True)

    (recap,) = ben.view["recaps"]
    assert recap["marks"] == [
        [0, 10, 1000, "played"],
        [1, 20, 2500, "played"],
        [0, 41, 6500, "played"],
        [1, 43, 6700, "played"],
        [0, 60, 7700, "played"],
        [1, 50, 7700, "skipped"],
        [0, 80, 8400, "thrown"],
        [1, 90, 8400, "thrown"],
    ]
    assert recap["closest"] == {"first": [0, 41], "second": [1, 43], "ms": 200}
    assert [mistake["card"] for mistake in recap["mistakes"]] == [60]

"""A notice that the push service turns away is tried again while it is owed."""

from itertools import pairwise

import pytest

from tacit.ports import Pushed
from tacit.service.exchange import Exchange
from testkit.world import World
from tests.support.notices import (
    HOUR,
    Busy,
    come_back,
    sent_to_ben,
    subscribed,
    take_turn,
    told,
)


@pytest.mark.parametrize(
    ("asked", "seconds", "arrived"),
    [
        ([0], [30], ["turn"]),
        ([90_000, 1000], [90, 120], ["turn"]),
        ([10**30], [3600], ["turn"]),
        ([0] * 9, [30, 120, 600, 3600], []),
    ],
)
def test_a_notice_that_is_turned_away_is_tried_again_after_growing_waits(asked, seconds, arrived):
    ana, ben = sent_to_ben(world := Busy(*asked))
    world.run(20 * HOUR)
    assert [round((b - a) / 1000) for a, b in pairwise(world.tried)] == seconds
    assert (told(ben), world.table(ana.table).due) == (arrived, None)


def look_in(ana, ben):
    come_back(ben)
    ben.close()


def end_the_game(ana, ben):
    come_back(ana)
    ana.ask("resign", match=1)


def play_a_round(ana, ben):
    for phone in ben, ana:
        come_back(phone)
        take_turn(phone)
        phone.close()
        phone.world.run(1000)


@pytest.mark.parametrize("answer", ["at once", "late"])
@pytest.mark.parametrize(
    ("meanwhile", "sent"),
    [
        (lambda *_: None, ["turn"]),
        (look_in, []),
        (end_the_game, ["result"]),
        (play_a_round, ["turn"]),
    ],
    ids=["nothing", "seen", "stale", "superseded by its like"],
)
def test_a_notice_is_tried_again_only_while_it_is_still_the_one_owed(answer, meanwhile, sent):
    ana, ben = sent_to_ben(world := Busy(0) if answer == "at once" else World())
    unanswered, world.notices = world.notices, []
    meanwhile(ana, ben)
    world.run(1000)
    for _, notice in unanswered * 2:
        pushed = Pushed(later=((notice.receipt, 0),))
        Exchange(world.service.runtime, "wake").hear_back(ana.table, pushed)
    world.run(2 * HOUR)
    assert told(ben) == sent


@pytest.mark.parametrize("failures", [0, 2])
def test_someone_who_is_removed_is_told_in_the_end_and_then_forgotten(failures):
    world, ana, ben = subscribed(world=Busy(*[0] * failures))
    ben.close()
    world.run(1000)
    ana.ask("remove", name="Ben")
    world.run(HOUR)
    assert told(ben) == ["news"]
    assert ben.subscription["auth"] not in world.store.load(ana.table).text

"""Who is told what, and when. tests/runtimes/test_push.py follows a notice from here on."""

from dataclasses import replace

import pytest

from tacit import limits
from tacit.push import Notice
from tacit.service import Service
from tests.support.games import TURN_GAMES, seats_for
from tests.support.notices import (
    A_WHILE,
    ana_to_move,
    come_back,
    go_dark,
    hide,
    owed_to_ben,
    subscribed,
    take_turn,
    told,
)


@pytest.mark.parametrize(
    "leave", [lambda p: p.close(), lambda p: p.close(noticed=False), hide, go_dark]
)
def test_someone_who_has_gone_in_any_way_is_told_once_of_their_turn(leave):
    world, ana, ben = ana_to_move()
    leave(ben)
    world.run(1000)
    take_turn(ana)
    ana.close()
    world.run(10 * A_WHILE)
    assert told(ana) == []
    assert [notice for _, notice in world.notices] == [
        Notice("turn", ana.table, "Link-O", ("Ana",), waits=True)
    ]


@pytest.mark.parametrize("then", [lambda p: p.start_heartbeat(), lambda p: p.close(), hide])
def test_nothing_is_owed_to_someone_who_was_looking_when_the_turn_came(then):
    world, ana, ben = ana_to_move()
    take_turn(ana)
    world.run(2000)
    then(ben)
    world.run(10 * A_WHILE)
    assert world.notices == []


def test_a_phone_that_goes_dark_after_it_saw_the_turn_is_not_told():
    world, ana, ben = ana_to_move()
    take_turn(ana)
    world.run(1)
    ben.wait(ben.ping())
    go_dark(ben)
    world.now += A_WHILE  # So the wake comes late, and finds him silent.
    world.run(A_WHILE)
    assert world.notices == []


@pytest.mark.slow
@pytest.mark.parametrize("game", TURN_GAMES)
def test_a_whole_game_by_visits_brings_a_notice_for_each_visit_and_the_result(game):
    world, *phones = subscribed(game, people=seats_for(game, 3))
    code, expected = phones[0].table, {phone: [] for phone in phones}
    for phone in phones[1:]:
        phone.close()
    phones[0].ask("start")
    present = phones[0]
    for _ in range(1000):
        while (seat := present.update["seat"]) in (table := world.table(code)).awaited:
            view = table.game.view(table.match.live.state, seat)
            assert present.move(*table.game.bot(view, world.rng))["type"] == "done"
        present.close()
        world.run(A_WHILE)
        if table.outcome:
            break
        present = phones[table.awaited[0]]
        expected[present].append("turn")
        come_back(present)
    for phone in phones:
        assert told(phone) == expected[phone] + ([] if phone is present else ["result"])
    assert all(told(phone) for phone in phones[1:])


def test_a_turn_that_a_bot_passes_on_is_told_with_nobody_there():
    world, ana = subscribed("tower", people=1, bots=2)
    ana.ask("start")
    take_turn(ana)
    ana.close()
    world.run(A_WHILE)
    assert [notice for _, notice in world.notices] == [
        Notice("turn", ana.table, "Tower Climb", (), waits=True)
    ]


def test_a_nudge_brings_a_notice_of_its_own():
    world, ana, ben = ana_to_move()
    ben.close()
    take_turn(ana)
    world.run(limits.SLOW_NUDGE_AFTER_MS)
    assert [ana.ask("nudge", name="Ben").get("key") for _ in range(2)] == [None, "nudged"]
    world.run(A_WHILE)
    assert told(ben) == ["turn", "nudge"]


def test_a_host_without_a_notifier_plays_on():
    world, ana, _ = owed_to_ben()
    Service(replace(world.service.runtime, notifier=None)).wake(ana.table, world.wakes[-1])
    assert (world.table(ana.table).due, world.notices) == (None, [])

"""Bots at a live table, and above all The Mind's, which has to feel like a partner."""

import json
import statistics

import pytest

from tacit.games.registry import GAME_IDS, find_game
from tacit.games.the_mind.bot import FIRST_TEMPO
from testkit.phone import Phone, gather
from testkit.world import World
from tests.support.mind import face_up, pile, rig


def with_bot(mine, bots, seed=0, mode="classic", **changes):
    """At the end of the count-in."""
    world = World(seed)
    (ana,) = gather(world, 1, mode=mode, bots=1, one_phone=True)
    ana.start_heartbeat()
    ana.move("ready")
    world.run_until(lambda: ana.view["phase"] == "playing")
    rig(world, ana.table, hands=(tuple(mine), tuple(bots)), **changes)
    ana.move("pause")
    ana.move("ready")
    world.run_until(lambda: ana.view.get("go_at"))
    world.run(ana.view["go_at"] - world.now)
    return world, ana


def time_to_play(card, seed, mine=(100,)):
    world, ana = with_bot(mine, [card], seed)
    start = world.now
    world.run_until(lambda: pile(ana), 120_000)
    return world.now - start


def test_it_waits_in_proportion_to_the_gap_and_unevenly():
    near, far = ([time_to_play(card, seed) for seed in range(12)] for card in (10, 40))
    assert statistics.mean(far) / statistics.mean(near) == pytest.approx(4, rel=0.1)
    assert 0.03 < statistics.stdev(far) / statistics.mean(far) < 0.2


def test_it_hurries_when_only_it_holds_cards():
    assert time_to_play(95, 0, mine=()) < 1000


@pytest.mark.parametrize("mode", ["classic", "extreme"])
@pytest.mark.parametrize("factor", [0.5, 2])
@pytest.mark.parametrize("seed", range(3))
def test_it_settles_on_its_partners_tempo(mode, factor, seed):
    world, ana = with_bot([30], [60], seed, mode, lives=99)
    tempo = FIRST_TEMPO * factor
    while ana.view["level"] < 8:
        view = ana.view
        if ["ready"] in ana.moves:
            ana.move("ready")
            continue
        due = world.now + 300
        if view["hand"] and mode == "classic":
            due = max(world.now, view["go_at"]) + (view["hand"][0] - max([0, *pile(ana)])) * tempo
        elif view["hand"]:
            due = view["go_at"] + view["hand"][0] * tempo
        version = ana.version
        while ana.version == version and world.step(due):
            pass
        if ana.version == version:
            world.run(due - world.now)
            if view["hand"]:
                ana.move("play", view["hand"][0])
    assert world.table(ana.table).match.live.tempo == pytest.approx(tempo, rel=0.15)


@pytest.mark.parametrize(
    ("mine", "bots", "agrees"),
    [([50, 90], [55, 91], True), ([50], [2, 91], False), ([50], [], False)],
)
def test_it_agrees_to_a_shuriken_unless_that_would_be_a_waste(mine, bots, agrees):
    world, ana = with_bot(mine, bots)
    ana.move("propose")
    world.run_until(lambda: "agreed" not in ana.view)
    assert ana.view["shurikens"] == 1 - agrees


def test_when_it_will_play_never_reaches_a_phone():
    def frames(card):
        world, ana = with_bot([5, 100], [card])
        before = len(ana.frames)
        ana.move("play", 5)
        world.run(12_000)
        return json.dumps(ana.frames[before:])

    assert frames(50) == frames(90)


def test_a_late_timer_never_makes_a_person_wrong():
    world, ana = with_bot([50, 95], [1, 2, 90])
    world.wake = lambda code, due: None
    world.run(5000)
    ana.move("play", 50)
    assert (pile(ana), face_up(ana), ana.view["lives"]) == ([1, 50], {2: "excused"}, 2)


def test_nor_does_it_with_the_pile_face_down():
    world, ana = with_bot([4], [1, 2], mode="extreme")
    wake, world.wake = world.wake, lambda code, due: None
    world.run(2400)
    world.wake = wake
    ana.move("play", 4)
    world.run_until(lambda: ana.view["phase"] == "ready")
    assert (pile(ana), ana.view["lives"]) == ([1, 2, 4], 2)


def test_a_bots_late_card_does_not_skip_a_tap_made_before_it_was_shown():
    world, ana = with_bot([2, 95], [3, 90])
    world.wake = lambda code, due: None
    world.run(5000)
    ana.move("play", 2)
    assert (pile(ana), ana.view["lives"]) == ([2, 3], 2)


def test_playing_before_a_bot_was_due_is_a_mistake():
    _, ana = with_bot([50, 95], [40, 90])
    ana.move("play", 50)
    assert (face_up(ana), ana.view["lives"]) == ({40: "skipped"}, 1)


@pytest.mark.parametrize("game", GAME_IDS)
@pytest.mark.parametrize("how", ["closed", "silent"])
def test_bots_stop_when_no_person_is_there_and_go_on_when_one_returns(game, how):
    world = World()
    (host,) = gather(world, 1, game, bots=find_game(game).info.max_seats - 1)
    host.ask("start")
    ana = Phone(world, "Ana")
    ana.ask("join", table=host.table)
    host.ask("leave")
    ana.silent = True
    if how == "closed":
        ana.close()
    world.run(120_000)
    wakes, stored = len(world.wakes), world.store.load(ana.table)
    world.run(3_600_000)
    assert (len(world.wakes), world.store.load(ana.table)) == (wakes, stored)
    assert world.table(ana.table).playing

    ana.silent = False
    ana.connect()
    ana.ask("join")
    version = ana.version
    ana.start_heartbeat()
    world.run_until(lambda: ana.version > version, 120_000)


def test_a_bot_never_thinks_during_a_persons_move(monkeypatch):
    world, game = World(), find_game("nmbr9")
    (ana,) = gather(world, 1, "nmbr9", bots=1, one_phone=True)
    world.wake = lambda code, due: None
    world.run(5000)
    monkeypatch.setattr(type(game), "bot", lambda *_: pytest.fail("the bot thought"))
    assert ana.move("place", 0, 0, 0)["type"] == "done"
    assert ana.match["awaited"] == [1]

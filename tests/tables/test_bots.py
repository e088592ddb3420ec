"""Bots at a live table, whatever the game."""

import pytest

from tacit.games.registry import GAME_IDS, find_game
from testkit.phone import Phone, gather
from testkit.world import World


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

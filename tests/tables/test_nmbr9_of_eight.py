"""NMBR 9 at its largest: what is stored and sent stays within the limits, and nothing is lost."""

import json

import pytest

from tacit import limits
from tacit.games.nmbr9 import GAME
from tacit.records import Record, replay
from testkit.own_pace import seen_ahead
from testkit.phone import Phone
from testkit.rescue import any_move
from testkit.world import World
from tests.support.tables import arrive, come_back, go, slow, started

UPDATE_BYTES = 56 * 1024
"""`tacit serve` lets a phone leave 64 KB unread, and API Gateway posts up to 128 KB."""


def size(data):
    return len(json.dumps(data, separators=(",", ":"), ensure_ascii=False).encode())


def sprawl(phone):
    """As far along the diagonal as the tile goes, which makes the grid of places largest."""
    view = GAME.view(phone.world.table(phone.table).match.live.state, phone.update["seat"])
    farthest = min(GAME.moves(view), key=lambda move: (max(move[1:3]), sum(move[1:3])))
    move = farthest if view.round > 1 else ("place", -100, -100, 0)
    assert phone.move(*move)["type"] == "done"


def test_eight_have_seats_and_a_ninth_watches():
    world, *phones = started("nmbr9", 8)
    ninth = arrive(world, phones[0].table, "Ivo")
    assert [phone.update.get("seat") for phone in (*phones, ninth)] == [*range(8), None]
    assert len(ninth.view["boards"]) == 8


@pytest.mark.slow
@pytest.mark.parametrize("pace", ["live", "days"])
def test_the_largest_game_leaves_room_in_the_store_and_in_a_message(pace):
    world = World()
    longest = [chr(0x1F600 + n) * limits.NAME_LENGTH for n in range(limits.PEOPLE)]
    host = Phone(world, longest[0])
    host.ask("create", game="nmbr9", pace=pace)
    others = [arrive(world, host.table, name) for name in longest[1:]][:7]
    host.ask("start")
    # Over days the host is sent most with one tile left, and everyone else's moves to be told.
    turns = [host, *others] * 20 if pace == "live" else [host] * 19 + others * 20 + [host]
    stored = []
    for phone in turns:
        sprawl(phone)
        stored.append(len(world.store.load(host.table).text.encode()))
    assert "outcome" in host.match
    assert max(stored) < limits.TABLE_BYTES / 3
    assert size(world.table(host.table).match.moves) < limits.RECORD_BYTES / 3
    assert 30_000 < max(map(size, host.frames)) < UPDATE_BYTES


@pytest.mark.slow
def test_one_who_missed_every_move_of_seven_others_loses_none_and_finishes():
    _, ana, *others = slow("nmbr9", 8)
    ana.move(*any_move(ana))
    go(ana)
    for phone in others * 20:
        assert phone.move(*any_move(phone))["type"] == "done"
    come_back(ana)
    assert "forgotten" not in ana.match
    assert ana.view["progress"] == [1] + [20] * 7
    for laid in range(1, 20):
        assert not seen_ahead(ana.update)
        assert [len(board["tiles"]) for board in ana.view["boards"]] == [laid] * 8
        assert ana.move(*any_move(ana))["type"] == "done"
    result = replay(Record(**ana.ask("get_record")["record"])).result()
    assert (result["played"], result["summary"]["scores"]) == (160, ana.match["outcome"]["scores"])

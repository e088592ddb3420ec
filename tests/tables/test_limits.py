"""Limits, and messages that are not commands."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pydantic_core import to_json

from tacit import limits
from tacit.games.registry import GAME_IDS
from testkit.phone import Phone, gather
from testkit.world import World
from tests.support.games import seats_for
from tests.support.junk import JSON, spoiled
from tests.support.mind import dealt
from tests.support.tables import finish


def say(phone, text):
    """The frames that answer a raw message."""
    before = len(phone.frames)
    phone.world.receive(phone.connection, text, phone.world.clock(), phone.address)
    phone.world.run()
    return phone.frames[before:]


@pytest.mark.parametrize(
    ("text", "code", "reason"),
    [
        ("", "bad_message", "not JSON"),
        ("[]", "bad_message", "JSON object"),
        ('{"name": "\\ud800"}', "bad_message", "not JSON"),
        ("{}", "unknown_command", "must be one of: clock, create"),
        ('{"v": 1, "id": "a", "type": "dance"}', "unknown_command", "must be one of"),
        ('{"v": 0, "id": "a", "type": "dance"}', "app_too_old", "must update"),
        ('{"v": 2, "id": "a", "type": "clock"}', "server_too_old", "older than the app"),
        ('{"id": "a", "type": "clock"}', "bad_message", "v: Field required"),
        ('{"v": "1", "id": "a", "type": "clock"}', "bad_message", "v: Input should be"),
        ('{"v": 1, "id": "a", "type": "clock", "x": 1}', "bad_message", "x: Extra inputs"),
        ('{"x": "' + "é" * 2100 + '"}', "too_big", "4096 bytes"),
        ('{"x": [[[[[[]]]]]]}', "too_big", "nest at most 6"),
        ("[" * 4000, "bad_message", "not JSON"),
    ],
    ids=lambda value: value[:30],
)
def test_a_message_that_is_no_command_is_refused_with_the_cause(text, code, reason):
    (answer,) = say(Phone(World(), "Ana"), text)
    assert (answer["type"], answer["code"]) == ("refused", code)
    assert reason in answer["reason"]
    assert answer.get("id") == ("a" if '"id"' in text else None)


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        (["excuse", 10], "This game's moves are: ready, play"),
        (["play"], 'The move "play" takes a whole number.'),
        (["play", True], 'The move "play" takes a whole number.'),
        (["vote", 1], 'The move "vote" takes true or false.'),
        ([10], "starts with the move's name"),
        (["play", 91], "Only your lowest card can be played."),
    ],
)
def test_a_wrong_move_is_refused_with_the_cause_and_changes_nothing(move, reason):
    world, ana, _ = dealt([10, 91], [20])
    before = world.store.load(ana.table)
    assert reason in ana.move(*move)["reason"]
    assert world.store.load(ana.table) is before


@given(st.data())
def test_junk_is_answered_once_and_unless_it_is_done_changes_nothing(data):
    world = World()
    game = data.draw(st.sampled_from(GAME_IDS))
    ana, *_ = gather(world, seats_for(game, 3), game)
    ana.ask("start")
    carried = ana.stamped(*(ana.moves or [["place", 0, 0, 0]])[0])
    commands = [
        carried,
        ana.command("create", game="tower", guests=["Ben"], bots=1, one_phone=True),
        ana.command("join"),
        ana.command("ping", version=ana.version),
        ana.command("remove", name="Ben"),
        ana.command("choose", game="tower", mode="classic"),
    ]
    command = data.draw(st.sampled_from(commands))
    text = data.draw(st.text() | JSON.map(json.dumps) | spoiled(command).map(json.dumps))
    before = dict(world.store.tables)

    (answer,) = [frame for frame in say(ana, text) if frame["type"] not in ("update", "dismissed")]
    if answer["type"] == "refused":
        assert world.store.tables == before
        assert ana.token not in answer["reason"]


def test_a_flood_is_refused_and_the_connection_recovers():
    world = World()
    ana, ben = Phone(world, "Ana"), Phone(world, "Ben")
    codes = [ana.ask("clock").get("code") for _ in range(limits.COMMAND_BURST + 1)]
    assert codes == [None] * limits.COMMAND_BURST + ["too_fast"]
    assert ben.ask("clock")["type"] == "pong"
    world.run(100)
    assert ana.ask("clock")["type"] == "pong"


def test_an_address_can_open_only_so_many_tables_at_a_time():
    world = World()

    def create(address="192.0.2.1"):
        phone = Phone(world, "Ana")
        phone.address = address
        return phone.ask("create", game="the-mind").get("code")

    assert {create() for _ in range(limits.TABLES_PER_ADDRESS)} == {None}
    assert (create(), create("192.0.2.2")) == ("too_many_tables", None)
    world.run(limits.ADDRESS_WINDOW_MS)
    assert create() is None


def test_guessing_codes_shuts_out_newcomers_from_that_address_but_no_player():
    world = World()
    (ana,) = gather(world, 1)
    guesser = Phone(world, "Eve")
    codes = {
        guesser.ask("join", table="BBBBB")["code"] for _ in range(limits.WRONG_CODES_PER_ADDRESS)
    }
    assert codes == {"no_table"}
    for code in ("BBBBB", ana.table):
        assert guesser.ask("join", table=code)["code"] == "too_many_tries"
    ana.connect()
    assert ana.ask("join")["type"] == "done"


def test_only_join_tells_whether_a_code_is_in_use():
    world = World()
    (ana,) = gather(world, 1)
    eve = Phone(world, "Eve")
    for kind in ("start", "get_record", "sit"):
        assert eve.ask(kind, table=ana.table)["reason"] == eve.ask(kind, table="BBBBB")["reason"]


def test_watchers_are_limited_and_one_who_has_gone_makes_room():
    world, ana, _ = dealt([10], [20])
    crowd = [Phone(world, "Fan") for _ in range(limits.WATCHERS + 1)]
    codes = [phone.ask("join", table=ana.table).get("code") for phone in crowd]
    assert codes == [None] * limits.WATCHERS + ["table_full"]
    crowd[0].close()
    world.run()
    assert crowd[-1].ask("join", table=ana.table)["type"] == "done"


def test_an_expired_table_is_gone_while_still_stored_and_its_code_can_be_used_again():
    world = World()
    ana = Phone(world, "Ana")
    create = ana.command("create", game="the-mind", bots=1)
    code = ana.wait(ana.transmit(create))["table"]
    world.run(limits.TABLE_IDLE_MS)
    assert world.store.load(code)
    assert (ana.ask("join")["code"], ana.ask("start")["code"]) == ("no_table", "not_at_table")
    ana.replies.clear()
    assert ana.wait(ana.transmit(create | {"bots": 0}))["table"] == code
    assert ana.update["seats"] == [{"name": "Ana"}]


def test_use_keeps_a_table_for_a_week_at_most():
    world = World()
    (ana,) = gather(world, 1)
    answers = []
    for _ in range(14):
        world.run(limits.TABLE_IDLE_MS / 2)
        answers.append(ana.ask("lock", locked=False)["type"])
    assert answers == ["done"] * 13 + ["refused"]


@pytest.mark.parametrize("limit", ["RECORD_BYTES", "TABLE_BYTES"])
def test_a_game_too_big_to_store_is_refused_and_can_still_be_ended(monkeypatch, limit):
    world, ana, _ = dealt([10, 91], [20])
    stored, match = world.store.load(ana.table), world.table(ana.table).match
    size = (
        len(stored.text) if limit == "TABLE_BYTES" else len(to_json([match.shuffles, match.moves]))
    )
    monkeypatch.setattr(limits, limit, size)
    assert ana.move("play", 10)["code"] == "table_too_big"
    assert world.store.load(ana.table) is stored
    assert ana.ask("end", match=1)["type"] == "done"


@pytest.mark.parametrize("people", [2, 4])
def test_every_update_in_a_level_of_the_mind_fits_one_packet(people):
    world = World()
    phones = [Phone(world, letter * limits.NAME_LENGTH) for letter in "ABCD"[:people]]
    phones[0].ask("create", game="the-mind")
    for guest in phones[1:]:
        guest.ask("join", table=phones[0].table)
    phones[0].ask("start")
    finish(*phones)
    matches = [frame for phone in phones for frame in phone.frames if "match" in frame]
    in_play = [frame for frame in matches if ["pause"] in frame["match"].get("moves", ())]
    assert phones[0].view["phase"] == "won"
    # 1,460 bytes of TCP, less the headers of TLS and of the WebSocket.
    assert max(len(json.dumps(frame, separators=(",", ":"))) for frame in in_play) <= 1400

"""How a phone's tables stand, when they close, and what is said once they have."""

import json

import pytest

from tacit import limits
from tacit.tables.codes import ALPHABET
from testkit.phone import Phone, gather
from testkit.rescue import any_move
from testkit.world import World

DAY = limits.TABLE_IDLE_MS


def ticket(phone, **changes):
    return {"table": phone.table, "token": phone.token} | changes


def survey(world, *tickets):
    return Phone(world, "").ask("survey", tables=tickets)


def test_one_message_tells_of_every_table_and_touches_none():
    world = World()
    ana, ben = gather(world, 2, "tower", pace="days", bots=1)
    (cleo,) = gather(world, 1)
    ana.ask("start")
    ben.close()
    world.run()
    before = dict(world.store.tables), len(ana.frames), len(cleo.frames)
    assert survey(world, ticket(ben), ticket(cleo, table=f" {cleo.table.lower()}"))["tables"] == [
        {"table": ana.table, "game": "tower", "stage": "playing", "pace": "days"}
        | {"names": ["Ana", "Pebble", "Ben"], "seat": 2, "awaited": [0]}
        | {"closes": world.now + 30 * DAY},
        {"table": cleo.table, "game": "the-mind", "stage": "lobby"}
        | {"names": ["Ana"], "seat": 0, "closes": world.now + DAY},
    ]
    assert (world.store.tables, len(ana.frames), len(cleo.frames)) == before
    assert world.store.beats(ana.table) == world.store.beats(cleo.table) == {}
    assert cleo.ask("lock", locked=True)["type"] == "done"


@pytest.mark.parametrize("days", [0, 2])
def test_a_wrong_token_is_answered_as_a_wrong_code_is(days):
    world = World()
    (ana,) = gather(world, 1)
    world.run(days * DAY)
    stranger = Phone(world, "Eve")
    for code in (ana.table, "BBBBB"):
        assert survey(world, ticket(stranger, table=code))["tables"] == []
        assert stranger.ask("start", table=code)["key"] == "not_at_table"


def full_survey(phone):
    tickets = [
        {"table": f"BBB{ALPHABET[n // 10]}{ALPHABET[n % 10]}", "token": "t" * 64}
        for n in range(limits.SURVEYED_TABLES)
    ]
    return phone.command("survey", tables=tickets)


def test_a_survey_is_bounded_and_each_table_in_it_counts_as_a_command():
    phone = Phone(World(), "")
    assert len(json.dumps(command := full_survey(phone))) < limits.MESSAGE_BYTES
    assert phone.ask("survey", tables=[*command["tables"], ticket(phone)])["code"] == "bad_message"
    answers = [phone.wait(phone.transmit(full_survey(phone))) for _ in range(4)]
    assert [answer.get("code") for answer in answers] == [None, None, None, "too_fast"]


def test_a_survey_sets_going_a_bot_whose_wake_was_lost(monkeypatch):
    world = World()
    (ana,) = gather(world, 1, "tower", pace="days", bots=1)
    ana.ask("start")
    with monkeypatch.context() as patch:
        patch.setattr(world, "set", lambda *_: None)
        ana.move(*any_move(ana))
        ana.close()
        world.run(DAY)
    assert "awaited" not in survey(world, ticket(ana))["tables"][0]
    assert survey(world, ticket(ana))["tables"][0]["awaited"] == [0]


@pytest.mark.parametrize(
    ("pace", "life", "notice"),
    [("live", DAY, 2 * 3_600_000), ("days", 30 * DAY, 3 * DAY)],
)
def test_a_table_warns_before_it_closes_and_then_tells_its_members_when(pace, life, notice):
    world = World()
    (ana,) = gather(world, 1, "tower", pace=pace)
    closes = world.now + life
    world.run(life - notice - 1)
    assert "closes" not in ana.wait(ana.ping())
    world.run(1)
    assert ana.wait(ana.ping())["closes"] == closes
    world.run(notice + DAY)
    for kind, code in (("join", "no_table"), ("start", "not_at_table")):
        answer = ana.ask(kind)
        assert (answer["code"], answer["values"]["at"]) == (code, closes)
    (standing,) = survey(world, ticket(ana))["tables"]
    assert (standing["closed"], standing["closes"]) == (True, closes)
    assert Phone(world, "Eve").ask("join", table=ana.table)["key"] == "no_table"


def test_a_live_table_in_constant_use_warns_of_the_end_of_its_week():
    world = World()
    (ana,) = gather(world, 1)
    closes = world.now + limits.TABLE_LIFETIME_MS
    for _ in range(7):
        world.run(DAY - 60_000)
        ana.ask("lock", locked=False)
    assert ana.wait(ana.ping())["closes"] == closes

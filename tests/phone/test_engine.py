"""The phone's runtime, in CPython."""

import json

import pytest

from tacit import limits
from tacit.games.registry import GAME_IDS
from testkit.phone import Phone
from tests.support.games import PASSED_ROUND, seats_for
from tests.support.offline import TOKEN, OfflineWorld
from tests.support.playing import play_on


@pytest.mark.parametrize("game", GAME_IDS)
def test_a_game_against_bots_is_saved_at_every_step_to_its_end(game):
    world = OfflineWorld()
    ana = world.create(game, bots=seats_for(game, 3) - 1)
    while "outcome" not in ana.match:
        assert world.saves[ana.table]["stage"] == "playing"
        play_on(world, [ana])
        assert world.saves[ana.table]["version"] == ana.version
    save = world.saves[ana.table]
    assert (save["game"], save["stage"], save["names"][0]) == (game, "over", "Ana")


@pytest.mark.parametrize("game", PASSED_ROUND)
def test_a_save_keeps_no_more_of_a_phone_passed_round_than_reopening_it_shows(game):
    world = OfflineWorld()
    ana = world.create(game, guests=["Ben"], bots=seats_for(game, 3) - 2)
    for _ in range(6):
        play_on(world, [ana])
        if cover := ana.match.get("cover"):
            ana.ask("uncover", seat=cover["seat"])
        later = OfflineWorld(world.saves)
        later.serial, later.now = world.serial, world.now
        again, _ = later.resume(ana.table)
        kept = json.loads(world.saves[ana.table]["update"])
        assert (kept.get("seat"), kept["match"]) == (again.update.get("seat"), again.match)


def test_a_save_opens_in_a_new_engine_long_after_a_servers_table_would_have_expired():
    world = OfflineWorld()
    ana = world.create("nmbr9")
    play_on(world, [ana])
    later = OfflineWorld(world.saves)
    later.serial = world.serial
    later.now += 50 * limits.TABLE_LIFETIME_MS
    again, _ = later.resume(ana.table)
    assert again.view == ana.view


def test_the_saves_given_count_and_not_what_the_engine_saw_before():
    world = OfflineWorld()
    ana = world.create("nmbr9")
    other_tab = OfflineWorld(world.saves, seed=1)
    other_tab.serial = world.serial
    there, _ = other_tab.resume(ana.table)
    world.saves = dict(other_tab.saves)
    assert ana.move("place", 0, 0, 0)["code"] == "not_joined"
    assert world.saves[ana.table]["version"] == there.version


def test_a_heartbeat_writes_nothing():
    world = OfflineWorld()
    ana = world.create("nmbr9")
    save = world.saves[ana.table]
    world.run(limits.HEARTBEAT_MS)
    assert ana.wait(ana.ping())["type"] == "pong"
    assert world.saves[ana.table] is save


def test_bots_rest_once_the_connection_has_closed():
    world = OfflineWorld()
    ana = world.create("nmbr9", bots=1)
    assert world.table(ana.table).due is not None
    world.handle(type="closed", connection=ana.connection, table=ana.table)
    assert world.table(ana.table).due is None


def test_a_new_table_that_draws_the_code_of_another_versions_save_leaves_it_alone():
    code = OfflineWorld().create("nmbr9").table
    world = OfflineWorld({code: {"format": 2}})
    answer = Phone(world, "Ana", TOKEN).ask("create", game="nmbr9", one_phone=True)
    assert (answer.get("key"), world.saves) == ("no_free_code", {code: {"format": 2}})


def test_a_deletion_that_storage_did_not_take_is_refused():
    text = json.dumps({"v": 1, "id": "bye", "type": "leave", "table": "BCDFG", "token": TOKEN})
    event = {"type": "not_deleted", "connection": "page", "text": text, "table": "BCDFG"}
    result = json.loads(OfflineWorld().engine.handle(json.dumps({"event": event, "saves": {}})))
    ((_, answer),) = result["posts"]
    assert json.loads(answer).items() >= {"id": "bye", "code": "not_deleted"}.items()


def test_leaving_deletes_the_save_and_no_other():
    world = OfflineWorld()
    kept, left = world.create("nmbr9"), world.create("tower", bots=1)
    left.ask("leave")
    assert list(world.saves) == [kept.table]


@pytest.mark.parametrize(
    ("change", "code"),
    [
        (lambda save: save | {"format": 2}, "save_too_new"),
        (lambda save: save | {"table": save["table"].replace(":2,", ":99,", 1)}, "save_too_new"),
        (lambda save: save | {"table": save["table"].replace("nmbr9", "chess")}, "save_too_new"),
        (lambda save: save | {"table": save["table"][:-40]}, "bad_save"),
        (lambda save: save | {"table": '{"format": 1}'}, "bad_save"),
        (lambda save: save | {"format": 0}, "bad_save"),
        (lambda save: save | {"version": None}, "bad_save"),
        (lambda save: "text", "bad_save"),
    ],
)
def test_a_save_that_cannot_be_read_is_refused_and_kept_and_stops_no_other_game(change, code):
    world = OfflineWorld()
    table = world.create("nmbr9").table
    world.saves[table] = bad = change(world.saves[table])
    assert world.resume(table)[1]["code"] == code
    assert world.create("tower", bots=1).match
    assert world.saves[table] == bad

"""One contract for every store."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from threading import Barrier

import pytest

from tacit.memory import MemoryStore
from tacit.ports import Conflict, Stored
from tacit_aws.store import DynamoStore
from tacit_local.sqlite_store import SqliteStore
from testkit.dynamo import MemoryDynamo

LATER = 4_000_000_000_000


@pytest.fixture(params=["memory", "sqlite", "dynamodb", "simulated dynamodb"])
def store(request, tmp_path):
    if request.param == "dynamodb":
        table_name = request.getfixturevalue("stack")["TABLE_NAME"]
        yield DynamoStore(request.getfixturevalue("dynamodb"), table_name)
    elif request.param == "sqlite":
        with closing(SqliteStore(tmp_path / "tables")) as opened:
            yield opened
    else:
        yield MemoryStore() if request.param == "memory" else DynamoStore(MemoryDynamo(), "tacit")


def test_a_saved_table_is_loaded_as_it_was(store):
    assert store.load("BCDFG") is None
    for version in (1, 2):
        store.save("BCDFG", Stored(version, f"'🎴\" {version}", LATER))
        assert store.load("BCDFG") == Stored(version, f"'🎴\" {version}", LATER)
    assert store.load("HJKMN") is None


@pytest.mark.parametrize("version", [1, 2, 4])
def test_a_write_that_does_not_follow_the_stored_version_fails_and_returns_it(store, version):
    store.save("BCDFG", Stored(1, "one", LATER))
    store.save("BCDFG", Stored(2, "two", LATER))
    with pytest.raises(Conflict) as conflict:
        store.save("BCDFG", Stored(version, "other", LATER))
    assert conflict.value.current == store.load("BCDFG") == Stored(2, "two", LATER)


def test_a_write_does_not_bring_back_a_deleted_table(store):
    with pytest.raises(Conflict) as conflict:
        store.save("BCDFG", Stored(5, "five", LATER))
    assert conflict.value.current is store.load("BCDFG") is None


@pytest.mark.parametrize("store", ["memory", "dynamodb"], indirect=True)
def test_of_eight_simultaneous_writes_exactly_one_wins(store):
    together = Barrier(8)

    def wins(version):
        together.wait()
        try:
            store.save("BCDFG", Stored(version, "text", LATER))
        except Conflict:
            return False
        return True

    with ThreadPoolExecutor(8) as pool:
        assert [sum(pool.map(wins, [version] * 8)) for version in range(1, 16)] == [1] * 15


def test_a_connection_is_linked_to_one_table(store):
    assert store.link("c1", "BCDFG", LATER) is None
    assert store.link("c1", "HJKMN", LATER) == "BCDFG"
    assert [store.unlink(connection) for connection in ("c1", "c1", "c2")] == ["HJKMN", None, None]


def test_heartbeats_are_kept_per_member_and_apart_from_the_table(store):
    store.beat("BCDFG", 0, 100, LATER)
    store.beat("BCDFG", 12, 200, LATER)
    assert store.beat("BCDFG", 0, 300, LATER) == store.beats("BCDFG") == {0: 300, 12: 200}
    assert (store.beats("HJKMN"), store.load("BCDFG")) == ({}, None)


def test_a_shelved_record_is_found_by_its_key_and_shelving_it_again_is_harmless(store):
    for _ in range(2):
        store.shelve("BCDFG#1", "'🎴\"", LATER)
    assert [store.shelved(key) for key in ("BCDFG#1", "BCDFG#2")] == ["'🎴\"", None]
    for _ in range(2):
        store.unshelve("BCDFG#1")
    assert store.shelved("BCDFG#1") is None


def test_counters_count(store):
    assert [store.add("a", LATER) for _ in range(3)] == [1, 2, 3]
    assert (store.total("a"), store.total("b"), store.add("a", LATER, 40)) == (3, 0, 43)


def test_sqlite_sweeps_away_only_what_has_expired(tmp_path):
    store = SqliteStore(tmp_path / "tables")
    for code, expires in (("BBBBB", 100), ("CCCCC", 101)):
        store.save(code, Stored(1, "text", expires))
        store.beat(code, 0, 1, expires)
        store.shelve(code, "record", expires)
    store.sweep(99)
    assert store.load("BBBBB").version == 1
    store.sweep(100)
    assert (store.load("BBBBB"), store.beats("BBBBB")) == (None, {})
    assert (store.load("CCCCC").version, store.beats("CCCCC")) == (1, {0: 1})
    assert (store.shelved("BBBBB"), store.shelved("CCCCC")) == (None, "record")
    store.close()


def test_every_dynamodb_item_expires_by_the_templates_ttl(dynamodb, stack):
    name = stack["TABLE_NAME"]
    store = DynamoStore(dynamodb, name)
    store.save("BCDFG", Stored(1, "text", LATER))
    store.link("c1", "BCDFG", LATER)
    store.beat("BCDFG", 0, 1, LATER)
    store.add("a", LATER)
    store.shelve("BCDFG#1", "record", LATER)
    ttl = dynamodb.describe_time_to_live(TableName=name)["TimeToLiveDescription"]["AttributeName"]
    seconds = [int(item[ttl]["N"]) for item in dynamodb.scan(TableName=name)["Items"]]
    assert seconds == [pytest.approx(LATER / 1000, abs=1)] * 5


def test_either_store_can_keep_a_table_for_a_while_after_it_closes(tmp_path, dynamodb, stack):
    store = SqliteStore(tmp_path / "tables")
    store.save("BCDFG", Stored(1, "text", 100))
    store.sweep(149, closed_kept_ms=50)
    assert store.load("BCDFG").expires == 100
    assert (store.codes(99, LATER), store.codes(100, LATER)) == (["BCDFG"], [])
    store.sweep(150, closed_kept_ms=50)
    assert store.load("BCDFG") is None
    store.close()

    name = stack["TABLE_NAME"]
    DynamoStore(dynamodb, name, closed_kept_ms=60_000).save("BCDFG", Stored(1, "text", LATER))
    (item,) = dynamodb.scan(TableName=name)["Items"]
    assert int(item["expires"]["N"]) == LATER
    assert int(item["ttl"]["N"]) == pytest.approx(LATER / 1000 + 60, abs=1)

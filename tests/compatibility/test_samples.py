"""What a release stored still opens, and what a client said to it is still understood."""

import base64
import json
import re
import sqlite3
from collections import defaultdict
from contextlib import closing
from functools import partial
from typing import get_args, get_type_hints

import pytest

from tacit.codec import to_data
from tacit.games.registry import GAME_IDS
from tacit.protocol.commands import Command
from tacit.protocol.frames import Frame, News
from tacit.push import Notice
from tacit.records import Record, replay
from tacit.tables.storing import FORMAT
from tacit_aws.store import DynamoStore
from tacit_local import stats
from tacit_local.backup import backup
from tacit_local.sqlite_store import FILE_NAME, SqliteStore
from testkit.dynamo import MemoryDynamo
from testkit.phone import Phone
from testkit.world import START_MS, World
from tests.compatibility import shelves
from tests.compatibility.kept import CLEOS_TOKEN
from tests.compatibility.samples import (
    EXCHANGES,
    HERE,
    SHELVES,
    TABLES,
    as_sampled,
    exchange_world,
)
from tests.support.club import record_of
from tests.support.playing import play_on

SAMPLES = {path.stem: json.loads(path.read_text()) for path in sorted(TABLES.glob("*.json"))}
_FORMAT = re.compile(r'\{"format":(\d+),')


def phones_at(world, sample):
    """The sample's phones, on the sockets that they had, each sent its view again."""
    world.now, phones = sample["now"], []
    for saved in sample["phones"]:
        phone = Phone(world, "", saved["token"])
        phone.connection, phone.table = saved["connection"], saved["update"]["table"]
        world.sockets[phone.connection] = partial(phone._posted, phone.connection)
        phone.wait(phone.ping())
        assert as_sampled(phone.update, saved["update"]) == saved["update"]
        phones.append(phone)
    return phones


def in_dynamodb(sample):
    dynamo = MemoryDynamo()
    for item in (sample["dynamodb"], *sample.get("papers", ())):
        packed = {name: {"B": base64.b64decode(v["B"])} for name, v in item.items() if "B" in v}
        dynamo.put_item(TableName="tacit", Item=item | packed)
    return DynamoStore(dynamo, "tacit")


def in_sqlite(sample, folder):
    with closing(sqlite3.connect(folder / FILE_NAME)) as db:
        db.executescript("\n".join(sample["sqlite"]))
    return folder / FILE_NAME


def test_every_game_and_every_format_has_a_sample():
    stored = {
        next(filter(None, map(_FORMAT.search, each["sqlite"])))[1] for each in SAMPLES.values()
    }
    assert stored == {str(number) for number in range(1, FORMAT + 1)}
    assert {sample["phones"][0]["update"]["game"] for sample in SAMPLES.values()} == set(GAME_IDS)


@pytest.mark.slow
@pytest.mark.parametrize("name", SAMPLES)
def test_a_table_in_dynamodb_opens_and_is_played_to_its_end(name):
    world = World(store=in_dynamodb(sample := SAMPLES[name]))
    world.serial = iter(range(10**6, 10**9))  # Ids that the table has not seen.
    phones = phones_at(world, sample)
    while "outcome" not in phones[0].match:
        play_on(world, phones)

    record = phones[0].ask("get_record")["record"]
    for seat in range(record["players"]):
        before, now = ([m for m in each["moves"] if m[0] == seat] for each in (sample, record))
        assert now[: len(before)] == before
    assert "own-pace" in name or record["moves"][: len(sample["moves"])] == sample["moves"]
    assert replay(Record(**record)).result()["winners"] == phones[0].match["outcome"]["winners"]


@pytest.mark.parametrize("name", SAMPLES)
def test_a_table_in_a_sqlite_file_opens(name, tmp_path):
    with closing(SqliteStore(in_sqlite(SAMPLES[name], tmp_path))) as store:
        assert phones_at(World(store=store), SAMPLES[name])


@pytest.mark.parametrize("kept_in", ["dynamodb", "a backup of sqlite"])
def test_a_kept_table_opens_with_its_book_and_those_who_are_at_home(kept_in, tmp_path):
    sample = SAMPLES["tower-kept"]
    backup(in_sqlite(sample, tmp_path).parent, tmp_path / "copy")
    with closing(SqliteStore(tmp_path / "copy")) as copy:
        world = World(store=in_dynamodb(sample) if kept_in == "dynamodb" else copy)
        ana, _ = phones_at(world, sample)
        assert record_of(ana) == {"Cleo": (1, 1), "Ana": (1, 0), "Ben": (1, 0)}
        assert ana.ask("daily", game="nmbr9", deck="2027-01-15")["played"] == 1
        cleo = Phone(world, "", CLEOS_TOKEN)
        assert cleo.ask("join", table=ana.table)["type"] == "done"
        assert (cleo.update["watchers"][0]["name"], cleo.update["subscribed"]) == ("Cleo", True)


@pytest.mark.parametrize("kept_in", ["dynamodb", "sqlite"])
def test_records_and_pars_that_were_put_away_are_still_given(kept_in, tmp_path):
    sample = json.loads(SHELVES.read_text())
    with closing(SqliteStore(in_sqlite(sample, tmp_path))) as file:
        world = World(store=in_dynamodb(sample) if kept_in == "dynamodb" else file)
        world.now = sample["now"]
        for saved in sample["phones"]:
            phone = Phone(world, "", saved["token"])
            record = phone.ask("get_record", table=saved["table"], match=1)["record"]
            assert as_sampled(record, saved["record"]) == saved["record"]
            assert replay(Record(**saved["record"])).result() == saved["result"]
        assert phone.ask("get_par", game="nmbr9", deck=shelves.DAY)["score"] == sample["par"]


def test_the_totals_of_a_sqlite_file_are_still_counted(tmp_path, monkeypatch):
    sample = json.loads(SHELVES.read_text())
    monkeypatch.setattr(stats, "now_ms", lambda: sample["now"])
    assert stats.counted(in_sqlite(sample, tmp_path).parent) == shelves.TOTALS


def test_every_command_and_frame_has_a_sample():
    lines = [line for path in EXCHANGES for line in path.read_text().splitlines()]
    sampled = {json.loads(line)["frame"]["type"] for line in lines}
    kinds = (*get_args(Command), *get_args(Frame))
    assert sampled == {get_args(get_type_hints(kind)["type"])[0] for kind in kinds}


@pytest.mark.parametrize("exchange", EXCHANGES, ids=lambda path: path.stem)
def test_each_releases_client_gets_the_same_answers(exchange):
    world, heard, expected = exchange_world(), defaultdict(list), defaultdict(list)
    for line in map(json.loads, exchange.read_text().splitlines()):
        world.run(START_MS + line["ms"] - world.now)
        if connection := line.get("from"):
            world.sockets[connection] = lambda text, to=connection: heard[to].append(text)
            world.receive(connection, json.dumps(line["frame"]), world.clock(), "192.0.2.1")
        else:
            # NMBR 9 had four seats then, and so would have left a fifth person out.
            line["frame"].get("left_out", {}).pop("nmbr9", None)
            expected[line["to"]].append(line["frame"])

    known = {frame["type"] for frames in expected.values() for frame in frames}
    for connection, frames in expected.items():
        now = [frame for frame in map(json.loads, heard[connection]) if frame["type"] in known]
        assert as_sampled(now, frames) == frames


def test_a_sample_lets_a_field_be_added_but_not_changed_or_dropped():
    sample = {"view": {"hand": [1, 2]}, "reason": "No."}
    assert as_sampled({"view": {"hand": [1, 2], "new": 1}, "reason": "Not so."}, sample) == sample
    for broken in ({"hand": [1]}, {"hand": [1, 3]}, {"cards": [1, 2]}):
        assert as_sampled(sample | {"view": broken}, sample) != sample


def test_a_sample_lets_a_game_be_added_but_not_dropped():
    def offering(*games):
        return {"offers": [{"type": "choose", "game": list(games)}]}

    sample = offering("the-mind", "tower")
    assert as_sampled(offering("the-mind", "tower", "new"), sample) == sample
    assert as_sampled(offering("the-mind", "new"), sample) != sample


@pytest.mark.parametrize(("name", "kind"), [("notice-2", "turn"), ("notice-3", "news")])
def test_a_notice_says_what_an_installed_service_worker_expects(name, kind):
    sample = json.loads((HERE / f"{name}.json").read_text())
    news = News(1, "stand_in", "link-o", "Ana", "Ben", yours=True)
    notice = Notice(kind, "BCDFG", "Link-O", ("Ana",), waits=True, news=news)
    assert as_sampled(to_data(Notice, notice), sample) == sample

"""Write the samples that are missing. One that exists belongs to a release, and is left alone."""

import base64
import json
import sqlite3
import tempfile
from contextlib import closing
from functools import partial
from pathlib import Path

from tacit.games.registry import GAME_IDS, find_game
from tacit.records import Record, replay
from tacit_aws.store import DynamoStore
from tacit_local.sqlite_store import SqliteStore
from testkit.dynamo import MemoryDynamo
from testkit.phone import Phone, gather
from testkit.world import START_MS, World
from tests.compatibility import kept, second, shelves, third
from tests.compatibility.samples import EXCHANGES, SHELVES, TABLES, exchange_world
from tests.support.playing import play_on
from tests.support.tables import visitor


def mid_game(world, game_id, mode, one_phone, turns):
    """Two people and a bot, some way into a game."""
    shared = {"one_phone": True, "guests": ["Ben"]} if one_phone else {}
    phones = gather(world, 1 if one_phone else 2, game_id, mode=mode, bots=1, **shared)
    if not one_phone:
        phones[0].ask("start")
    for _ in range(turns):
        play_on(world, phones)
    return phones


def cut_short(scene, turns=9):
    """The scene, with fewer turns if its game would be over by then."""
    phones = scene(world := World(3), turns=turns)
    if world.table(phones[0].table).playing:
        return partial(scene, turns=turns)
    return cut_short(scene, turns // 2)


def dumped(path):
    with closing(sqlite3.connect(path)) as db:
        (version,) = db.execute("PRAGMA user_version").fetchone()
        return [*db.iterdump(), f"PRAGMA user_version = {version};"]


def as_json(item):
    packed = {name: value["B"] for name, value in item.items() if "B" in value}
    return item | {name: {"B": base64.b64encode(data).decode()} for name, data in packed.items()}


def table_sample(scene):
    dynamo = MemoryDynamo()
    world = World(3, DynamoStore(dynamo, "tacit"))
    phones = scene(world)
    code, table = phones[0].table, world.table(phones[0].table)
    assert table.playing

    def item(key):
        return as_json(dynamo.get_item(TableName="tacit", Key={"pk": {"S": key}})["Item"])

    papers = table.kept.papers.values() if table.kept else ()
    with tempfile.TemporaryDirectory() as folder:
        with closing(SqliteStore(Path(folder, "db"))) as store:
            stored = world.store.load(code)
            for version in range(1, stored.version + 1):
                store.save(code, stored._replace(version=version))
            for filed in papers:
                store.shelve(filed.key, world.store.shelved(filed.key), filed.until)
        dump = dumped(Path(folder, "db"))
    for phone in phones:
        phone.update["match"].pop("events", None)
    return {
        "now": world.clock(),
        "dynamodb": item(f"table#{code}"),
        "papers": [item(f"record#{filed.key}") for filed in papers],
        "sqlite": dump,
        "moves": table.match.record(table.game_id, [])["moves"],
        "phones": [
            {"token": phone.token, "connection": phone.connection, "update": phone.update}
            for phone in phones
        ],
    }


def shelves_sample():
    """The same scene, played on each store."""
    dynamo = MemoryDynamo()
    shelves.shelve(World(3, DynamoStore(dynamo, "tacit")))
    with tempfile.TemporaryDirectory() as folder, closing(SqliteStore(Path(folder, "db"))) as store:
        phones, par = shelves.shelve(world := World(3, store))
        store.tally(world.clock(), shelves.TOTALS)
        dump = dumped(store.path)
        records = [visitor(phone).ask("get_record", match=1)["record"] for phone in phones]
    first, *rest = map(as_json, dynamo._items.values())
    return {
        "now": world.clock(),
        "dynamodb": first,
        "papers": rest,
        "sqlite": dump,
        "par": par,
        "phones": [
            {"table": phone.table, "token": phone.token, "record": record}
            | {"result": replay(Record(**record)).result()}
            for phone, record in zip(phones, records, strict=True)
        ],
    }


def write(path, sample):
    fields = (f" {json.dumps(key)}: {json.dumps(sample[key])}" for key in sample)
    path.write_text("{\n" + ",\n".join(fields) + "\n}\n")


def exchange_sample(converse):
    world, lines = exchange_world(), []
    receive, send = world.receive, world.send

    def received(connection, text, arrived, address):
        lines.append({"ms": arrived - START_MS, "from": connection, "frame": json.loads(text)})
        receive(connection, text, arrived, address)

    def sent(posts):
        ms = world.clock() - START_MS
        lines.extend({"ms": ms, "to": to, "frame": json.loads(text)} for to, text in posts)
        return send(posts)

    world.receive, world.send = received, sent
    converse(world)
    return lines


def first_conversation(world):
    """Every command and every kind of frame of the first release."""
    ana, ben = gather(world, 2, "tower")
    ana.ask("clock")
    ben.ask("start")
    ana.ask("add_bot")
    ana.ask("remove", name="Pebble")
    ana.ask("choose", game="the-mind", mode="classic")
    ana.ask("start")
    while "outcome" not in ana.match:
        for phone in (ana, ben):
            phone.move("ready")
        world.run(2000)
        ana.move("propose")
        ben.move("vote", False)
        world.run(2000)
        high = max(ana, ben, key=lambda phone: phone.view["hand"])
        high.move(*high.moves[0])
        world.run(3000)
        while ana.view["phase"] == "playing":
            play_on(world, [ana, ben])
    ben.ask("get_record")
    ana.ask("start")
    ben.ask("ping", version=0, hidden=True)
    ana.ask("stand_in", name="Ben")
    ben.ask("sit")
    spare = Phone(world, "Spare")
    spare.ask("join", table=ana.table.lower())
    ana.ask("lock", locked=True)
    spare.table = ana.table
    spare.ask("claim", name="Ben")
    ana.ask("approve", name="Spare", seat="Ben", allow=True)
    ana.ask("end", match=2)
    spare.ask("leave")
    for game_id in GAME_IDS[1:]:
        (phone,) = gather(world, 1, game_id, one_phone=True, guests=["Ben", "Cleo"])
        play_on(world, [phone])


def fourth_conversation(world):
    """A lesson on a display, a bot's name, and more people than seats."""
    ana, *_ = gather(world, 5, "fuji-flush")
    Phone(world, None).ask("join", table=ana.table, display=True)
    ana.ask("add_bot", bot_names=["Galet"])
    ana.ask("teach", step=1)


def par_conversation(world):
    """A day's par, before and after it has been worked out."""
    ana = Phone(world, "Ana")
    for deck in ("2027-01-01", "2027-01-01", "2027-02-30"):
        ana.ask("get_par", game="nmbr9", deck=deck)
        world.run(1000)


def main():
    named = (*second.SCENES, *third.SCENES, kept.tower_kept)
    scenes = {scene.__name__.replace("_", "-"): scene for scene in named}
    for info in (find_game(game_id).info for game_id in GAME_IDS):
        kinds = [(mode, mode, False) for mode in info.modes]
        kinds += [("one-phone", info.modes[0], True)] * info.pass_round
        for name, mode, one_phone in kinds:
            scene = partial(mid_game, game_id=info.id, mode=mode, one_phone=one_phone)
            scenes[f"{info.id}-{name}"] = cut_short(scene)
    for name, scene in scenes.items():
        if not (path := TABLES / f"{name}.json").exists():
            write(path, table_sample(scene))
    if not SHELVES.exists():
        write(SHELVES, shelves_sample())
    conversations = (first_conversation, second.converse, third.converse, fourth_conversation)
    conversations += (par_conversation, kept.converse)
    for path, converse in zip(EXCHANGES, conversations, strict=True):
        if not path.exists():
            lines = (json.dumps(line, separators=(",", ":")) for line in exchange_sample(converse))
            path.write_text("\n".join(lines) + "\n")


if __name__ == "__main__":
    main()

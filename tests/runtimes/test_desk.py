"""Jobs in groups: whose turn it is, and what is sent when."""

import asyncio
import json
from contextlib import asynccontextmanager, closing
from functools import partial
from types import SimpleNamespace

from tacit.ports import CannotSave, Stored
from tacit_local import log
from tacit_local.desk import Desk
from tacit_local.sqlite_store import SqliteStore


@asynccontextmanager
async def desk_at(path, on_write):
    async def write(data):
        on_write(data.decode())

    with closing(SqliteStore(path)) as store:
        desk = Desk(store, {"phone": SimpleNamespace(write=write)}, on_write)
        working = asyncio.create_task(desk.work())
        yield desk, store
        working.cancel()


def save_and_tell(desk, store, code):
    store.save(code, Stored(1, "{}", 5))
    desk.send([("phone", code)])


def test_addresses_take_turns(tmp_path):
    async def run():
        order = []
        async with desk_at(tmp_path / "db", order.append) as (desk, store):
            codes = ["a1", "a2", "a3", "a4", "b1", "b2", "c1"]
            await asyncio.gather(
                *(desk.do(partial(save_and_tell, desk, store, code), code[0]) for code in codes)
            )
        return order

    assert asyncio.run(run()) == ["a1", "b1", "c1", "a2", "b2", "a3", "a4"]


def test_nothing_of_a_group_is_sent_or_kept_but_what_could_be_saved(tmp_path):
    def on_write(code):
        with closing(SqliteStore(tmp_path / "db")) as from_outside:
            sent.append((code, from_outside.load(code) is not None))

    async def run():
        async with desk_at(tmp_path / "db", on_write) as (desk, store):
            store._db.execute(
                f"PRAGMA max_page_count = {(tmp_path / 'db-wal').stat().st_size // 4096}"
            )
            jobs = [
                partial(save_and_tell, desk, store, "before"),
                partial(store.save, "large", Stored(1, "x" * 500_000, 5)),
                partial(save_and_tell, desk, store, "after"),
            ]
            return await asyncio.gather(*map(desk.do, jobs)), desk.trouble

    sent = []
    (before, large, after), trouble = asyncio.run(run())
    assert (before, type(large), after) == (None, CannotSave, None)
    assert (sent, trouble) == ([("before", True), ("after", True)], "database or disk is full")


def test_a_job_that_crashes_is_logged_without_its_words_and_stops_no_other(tmp_path):
    def crash():
        raise KeyError("".join(["a ", "hand"]))

    async def run():
        async with desk_at(tmp_path / "db", sent.append) as (desk, store):
            await asyncio.gather(desk.do(crash), desk.do(partial(save_and_tell, desk, store, "a")))

    sent = []
    with log.logging_to(tmp_path):
        asyncio.run(run())
    line = (tmp_path / log.LOG_NAME).read_text()
    assert (sent, json.loads(line)["cause"], "a hand" in line) == (["a"], "KeyError", False)

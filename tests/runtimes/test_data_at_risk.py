"""The server's data is safe by default, and its operator is told when something is wrong."""

import json
import resource
import shutil
import sqlite3
import subprocess
import sys
from collections import Counter
from contextlib import closing
from pathlib import Path
from urllib.error import HTTPError
from urllib.request import urlopen

import pytest

from tacit.ports import Stored
from tacit_aws.wakes import now_ms
from tacit_local import stats
from tacit_local.cli import main
from tacit_local.salvage import is_sound, mend
from tacit_local.sqlite_store import DAY_MS, FILE_NAME, SqliteStore
from tests.support.capped import CappedServer
from tests.support.sets import quick_for

PAGE = 4096


def health(server):
    try:
        with urlopen(f"{server.url}/health") as answer:
            return answer.status, json.load(answer)
    except HTTPError as error:
        with error:
            return error.code, json.load(error)


def alone(server, connect):
    ana = connect(server)
    ana.ask("create", game="nmbr9", name="Anastasia", one_phone=True)
    return ana


def tiles_on_return(server, connect, phone):
    back = connect(server, token=phone.token, table=phone.table)
    assert back.ask("join")["type"] == "done"
    return len(back.view["boards"][0].get("tiles", ()))


def test_a_disk_that_takes_no_more_fails_health_names_the_cause_and_loses_nothing(
    env, connect, capfd
):
    def room(size):
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (size, resource.RLIM_INFINITY))

    with CappedServer(env=env) as server:
        ana = alone(server, connect)
        room(PAGE)
        answers = [ana.move("place", 0, 0, 0) for _ in range(30)]
        assert {(each["code"], each["key"]) for each in answers} == {("unavailable", "cannot_save")}
        assert ana.ask("ping", version=0)["type"] == "pong"
        assert not ana.view["boards"][0].get("tiles")
        assert health(server) == (503, {"status": "no tables", "cause": "disk I/O error"})
        (told,) = capfd.readouterr().err.splitlines()
        assert told == f"tacit: CannotSave: {server.data / FILE_NAME}: disk I/O error"

        room(resource.RLIM_INFINITY)
        assert health(server) == (200, {"status": "ok"})
        assert ana.move("place", 0, 0, 0)["type"] == "done"
        assert tiles_on_return(server, connect, ana) == 1
        server.stop()
        assert stats.counted(server.data)["Unavailable"] == 30


def test_a_second_server_on_one_folder_is_refused_and_the_first_plays_on(env, connect):
    with CappedServer(env=env) as server:
        ana = alone(server, connect)
        command = [sys.executable, "-m", "tacit_local", "serve", "--port", "0", "--data"]
        second = subprocess.run(
            [*command, f"{server.data}/."], env=env, capture_output=True, text=True, timeout=60
        )
        assert (second.returncode, second.stderr.count("\n")) == (1, 1)
        assert "Another tacit serve is using" in second.stderr
        assert ana.move("place", 0, 0, 0)["type"] == "done"
        server.kill()
        assert tiles_on_return(server.start(), connect, ana) == 1


@pytest.mark.parametrize("shared", [False, True])
def test_only_the_owner_can_read_the_data(env, connect, tmp_path, shared):
    SqliteStore(tmp_path / FILE_NAME).close()
    for name in (FILE_NAME, "server.log.1", *["notes.txt"] * shared):
        (tmp_path / name).touch()
        (tmp_path / name).chmod(0o644)
    tmp_path.chmod(0o755)
    with CappedServer(data=tmp_path, env=env) as server:
        alone(server, connect)
        modes = {path.name: path.stat().st_mode & 0o777 for path in tmp_path.iterdir()}
    assert modes.pop("notes.txt", 0o644) == 0o644
    assert (len(modes), set(modes.values())) == (5, {0o600})
    assert tmp_path.stat().st_mode & 0o777 == (0o755 if shared else 0o700)


@pytest.mark.slow
def test_an_answered_move_survives_a_power_cut(env, connect, tmp_path):
    source, library = Path(__file__).parents[1] / "support" / "synced.c", tmp_path / "synced.so"
    subprocess.run(["cc", "-shared", "-fPIC", source, "-o", library], check=True)
    (disk := tmp_path / "disk").mkdir()
    with CappedServer(env=env | {"LD_PRELOAD": str(library), "SYNCED": str(disk)}) as server:
        ana = alone(server, connect)
        assert ana.move("place", 0, 0, 0)["type"] == "done"
        server.kill()
    with CappedServer(data=disk, env=env) as rebooted:
        assert tiles_on_return(rebooted, connect, ana) == 1


def filled(path):
    """Tables of one page and of several, each saved twice. Returns their texts."""
    texts = {f"T{n:04}": json.dumps({"n": n, "pad": "x" * (n % 5 * 1500)}) for n in range(40)}
    with closing(SqliteStore(path)) as store, store.together():
        store.keep_secret("push_key", "the key")
        store.shelve("T0000#1", "{}", 5)
        for code in texts:
            store.save(code, Stored(1, json.dumps("earlier" * 200), 4))
        for code, text in texts.items():
            store.save(code, Stored(2, text, 5))
    return texts


def zero(path, page):
    with path.open("r+b") as file:
        file.seek(page * PAGE)
        file.write(bytes(PAGE))


@pytest.mark.slow
def test_whichever_page_is_zeroed_only_what_was_on_it_is_lost(tmp_path):
    texts = filled(whole := tmp_path / "whole")
    pages, keys = range(whole.stat().st_size // PAGE), Counter()
    for page in pages:
        (folder := tmp_path / str(page)).mkdir()
        zero(path := Path(shutil.copy(whole, folder / FILE_NAME)), page)
        damaged = path.read_bytes()
        if mend(path):
            assert [kept.read_bytes() for kept in folder.glob("*.damaged-*")] == [damaged]
        assert is_sound(path)
        with closing(SqliteStore(path)) as store:
            left = {code: stored.text for code in texts if (stored := store.load(code))}
            keys[store.keep_secret("push_key", "lost")] += 1
        assert left.items() <= texts.items()
        assert len(left) >= len(texts) - 4, page
    assert keys == {"the key": len(pages) - 1, "lost": 1}


@pytest.mark.slow
@pytest.mark.parametrize("page", quick_for(0, among=[0, 2]), ids=["the schema", "an index"])
def test_a_damaged_file_is_backed_up_and_served_with_its_latest_move(env, connect, tmp_path, page):
    with CappedServer(env=env) as server:
        ana = alone(server, connect)
        server.stop()
        server.start()
        ana = connect(server, token=ana.token, table=ana.table)
        ana.ask("join")
        ana.move("place", 0, 0, 0)
        server.kill()  # So that the move is only in the write-ahead log.
        zero(server.data / FILE_NAME, page)
        assert main(["backup", "--data", str(server.data), str(tmp_path / FILE_NAME)]) == 0
        assert tiles_on_return(server.start(), connect, ana) == 1
    with CappedServer(data=tmp_path, env=env) as restored:
        assert tiles_on_return(restored, connect, ana) == 1


def test_the_operator_is_told_of_damage_in_one_line_and_in_the_stats(env, connect, capfd):
    with CappedServer(env=env) as server:
        ana = alone(server, connect)
        server.stop()
        zero(server.data / FILE_NAME, 2)
        assert tiles_on_return(server.start(), connect, ana) == 0
        (kept,) = server.data.glob("*.damaged-*")
        (told,) = capfd.readouterr().err.splitlines()
        assert "was damaged" in told
        assert str(kept) in told
        server.stop()
        assert stats.counted(server.data)["DamagedFiles"] == 1


def test_stats_tell_the_last_30_days_and_name_nobody(env, connect, tmp_path, capsys):
    with closing(SqliteStore(tmp_path / FILE_NAME)) as store:
        store.tally(now_ms() - 28 * DAY_MS, Counter(TablesOpened=1200, FailedNotices=2))
        store.tally(now_ms() - 31 * DAY_MS, Counter(TablesOpened=5, Crashes=1))
    with CappedServer(data=tmp_path, env=env) as server:
        alone(server, connect).move("place", 0, 0, 0)
    assert main(["stats", "--data", str(tmp_path)]) == 0
    assert [" ".join(line.split()) for line in capsys.readouterr().out.splitlines()] == [
        "The last 30 days",
        "1,201 Tables opened",
        "1 Games started",
        "1 NMBR 9",
        "0 Games finished",
        "1 Moves",
        "Faults",
        "2 Notices that a push service did not take",
    ]


def test_stats_that_cannot_be_read_say_why(tmp_path, capsys):
    def refusal(*flags):
        assert main(["stats", "--data", str(tmp_path), *flags]) == 1
        return capsys.readouterr().err

    assert "Give the --data" in refusal()
    assert "--stack" in refusal("--region", "eu-north-1")
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as db:
        db.execute("CREATE TABLE tables (code)")
    assert "no totals yet" in refusal()
    (tmp_path / FILE_NAME).write_text("something else")
    assert "not a database" in refusal()

"""A change reaches the screens that are already open."""

import re
import shutil
import time
from contextlib import closing, contextmanager
from dataclasses import replace

import pytest
from playwright.sync_api import expect

from tacit.ports import Stored
from tacit.tables.storing import write_table
from tacit_local.cli import main as tacit
from tacit_local.sqlite_store import FILE_NAME, SqliteStore
from testkit.phone import gather as gather_phones
from testkit.world import World
from tests.browser import fuji_flush, mind, tower
from tests.browser.phone import gather
from tests.support.seeded import SeededServer

pytestmark = pytest.mark.slow


def test_the_cover_clears_what_a_screen_reader_was_told_of_the_last_hand(phone):
    ana = phone("Ana")
    ana.play_alone(fuji_flush.GAME, ["Ben", "Cleo"])
    ana.uncover()
    low, *_, high = fuji_flush.hand(ana)
    spoken = ana.page.locator("[role=log]")
    fuji_flush.choose(ana, high)
    expect(spoken).to_contain_text(str(high))
    fuji_flush.play(ana, low)
    expect(ana.page.locator(".cover")).to_be_visible()
    assert not re.search(rf"\b{high}\b", spoken.text_content())


def test_there_is_one_host_on_every_screen_and_a_display_can_be_sent_away(phone):
    ana, ben, screen = phone("Ana"), phone("Ben"), phone("")
    code = ana.host(tower.GAME)
    ben.join(code)
    screen.show(code)
    ben.about("Ben", "Sit out")
    ana.about("Ben", "Make host")
    for each in (ana, ben):
        hosts = each.page.locator(".people li").filter(has_text="host")
        expect(hosts).to_have_text([re.compile("Ben")])
    ana.about("Ben")
    expect(ana.page.get_by_role("dialog")).not_to_contain_text("Remove")
    ben.check_screen()
    ben.tap(re.compile("^Options"), "Disconnect big screen 1")
    screen.sees("The host removed you")


def test_the_turn_clock_that_is_shown_follows_a_change(phone):
    ana, ben = phone("Ana"), phone("Ben")
    gather(tower.GAME, ana, ben)
    for label, shown in (("15 s", r"\b(1[0-5]|\d)\ss"), ("120 s", r"\b1[01]\d\ss")):
        ana.menu("Options")
        ana.choose(label)
        ana.tap("Close")
        ana.sees(re.compile(f"You have.*{shown}"))


def test_an_invitation_names_the_game_that_the_host_has_changed_to(phone):
    ana, ben = phone("Ana"), phone("Ben")
    code = ana.host(mind.GAME)
    ben.open(f"/t/{code}").sees("The Mind")
    ana.choose("Tower Climb")
    ben.sees("Tower Climb")


@contextmanager
def emptied(server):
    """Yields the path of a stopped server's data file, which has been deleted."""
    server.stop()
    for file in server.data.glob(f"{FILE_NAME}*"):
        file.unlink()
    yield server.data / FILE_NAME
    server.start()


def test_open_pages_show_a_restored_table_as_it_is(phone, tmp_path):
    with SeededServer() as server:
        ana, ben, _ = phones = [phone(name, server.url) for name in mind.NAMES[:3]]
        gather(fuji_flush.GAME, *phones)
        hand, backup = fuji_flush.hand(ana), tmp_path / "backup"
        assert tacit(["backup", "--data", str(server.data), str(backup)]) == 0
        for each in (ana, ben):
            each.sees_own_turn()
            assert fuji_flush.take_turn(each)
        with emptied(server) as file:
            shutil.copy(backup, file)

        expect(ana.page.locator(".table[data-live=true] .fuji.mine")).to_be_visible()
        assert fuji_flush.hand(ana) == hand
        assert fuji_flush.take_turn(ana)
        ben.sees_own_turn()


def test_an_open_page_does_not_take_a_new_table_with_its_code_for_its_own(phone):
    with SeededServer() as server:
        ana, ben = phone("Ana", server.url), phone("Ben", server.url)
        gather(mind.GAME, ana, ben)
        world = World()
        world.now = time.time() * 1000
        (zoe,) = gather_phones(world, 1, tower.GAME, name="Zoe")
        other = replace(world.table(zoe.table), code=ana.code)
        with emptied(server) as file, closing(SqliteStore(file)) as store:
            store.save(other.code, Stored(1, write_table(other), other.closes))

        ana.sees("Not at this table")
        ana.tap("Join again")
        ana.give_name()
        expect(ana.page.locator(".people .name")).to_have_text(["Zoe", "Ana"])

"""Playing on an installed app, in a browser started after the server has stopped."""

import json
import re

import pytest
from playwright.sync_api import expect

from testkit.handset import ENGINE_WITHIN_MS, kill, wait_for_engine
from tests.browser import fuji_flush, mind, nmbr9, tower
from tests.browser.games import screen_of
from tests.browser.phone import play_out
from tests.compatibility.add_offline_saves import SAVES
from tests.support.games import PASSED_ROUND, TURN_GAMES, seats_for
from tests.support.sets import quick_for

PUT = """(saves) => new Promise((done) => {
    indexedDB.open("tacit").onsuccess = ({ target: { result: database } }) => {
        const transaction = database.transaction("saves", "readwrite");
        for (const save of saves) transaction.objectStore("saves").put(save, save.code);
        transaction.oncomplete = () => done();
    };
})"""
SAME_LUCK = """() => {
    let seed = 2;
    const next = () => (seed = (seed * 48271) % 2147483647) >> 8;
    crypto.getRandomValues = (bytes) => (bytes.set(bytes.map(next)), bytes);
}"""
# Bots move at a pace that people can follow. This moves the worker's clock past each such wait.
SKIP_WAITS = """() => {
    const [now, wait] = [Date.now, setTimeout];
    let skipped = 0;
    Date.now = () => now() + skipped;
    self.setTimeout = (then, ms = 0) => {
        if (ms > 5000) return wait(then, ms);
        const due = Date.now() + ms;
        return wait(() => { skipped += Math.max(0, due - Date.now()); then(); });
    };
}"""
BREAK_SAVING = """(name) => {
    self.put ??= IDBObjectStore.prototype.put;
    const broken = () => { throw new DOMException("", name) };
    IDBObjectStore.prototype.put = name ? broken : self.put;
}"""


def finish(phone, game):
    def take_turn(phone):
        phone.uncover()
        return game.take_turn(phone)

    play_out(take_turn, phone)
    phone.sees_result()


def tiles(phone):
    return phone.page.locator(".nmbr-board .nmbr-tile")


def place(phone, count):
    for _ in range(count):
        phone.page.locator(".nmbr-loose").wait_for()
        assert nmbr9.take_turn(phone)


@pytest.mark.slow
@pytest.mark.parametrize("game", PASSED_ROUND)
def test_a_game_is_played_to_its_end_on_a_phone_passed_round(restart, game):
    ana = restart()
    ana.page.on("worker", lambda worker: worker.evaluate(SAME_LUCK))
    ana.play_alone(game, mind.NAMES[1 : seats_for(game, 2)])
    finish(ana, screen_of(game))


@pytest.mark.slow
@pytest.mark.parametrize("game", quick_for(fuji_flush.GAME, among=TURN_GAMES))
def test_a_game_is_played_to_its_end_against_bots(restart, game):
    ana = restart()
    ana.page.on("worker", lambda worker: worker.evaluate(SAME_LUCK))
    ana.page.on("worker", lambda worker: worker.evaluate(SKIP_WAITS))
    ana.play_alone(game, bots=seats_for(game, 2) - 1)
    finish(ana, screen_of(game))


@pytest.mark.slow
def test_the_mind_is_played_to_its_end_with_a_bot_and_its_lobby_invites_nobody(restart):
    ana = restart()
    ana.play_alone(mind.GAME, bots=1)
    # Playing every card at once soon loses.
    offered = ":is(.mind-ready, .mind-play)[aria-disabled=false]"
    while not ana.finished:
        ana.until("(s) => document.querySelector(s)", f"{offered}, [data-over=true]")
        ana.page.evaluate("(s) => document.querySelector(s)?.click()", offered)
    ana.sees("reached level")
    ana.tap("Change game", "Add a bot")
    expect(ana.page.locator(".people .name")).to_have_count(3)
    assert not ana.page.locator(".invitation").count()

    ana.set_up(mind.GAME)
    ana.tap("Open a table")
    ana.sees("Play The Mind with no signal")
    ana.set_up(tower.GAME)
    ana.tap("Open a table")
    ana.sees("Playing on several phones takes a connection.")


@pytest.mark.slow
def test_a_solo_game_resumes_after_a_kill_and_is_finished(restart):
    ana = restart()
    ana.play_alone(nmbr9.GAME)
    place(ana, 3)
    board = tiles(ana).evaluate_all("(all) => all.map((tile) => tile.textContent)")
    kill(ana.context)

    ana = restart().open()
    ana.text("Return to NMBR 9").click()
    ana.wait_until_live()
    expect(tiles(ana)).to_have_text(board)
    assert len(board) == 3
    finish(ana, nmbr9)
    ana.open().tap("History")
    expect(ana.page.locator(".games-played").first).to_contain_text("NMBR 9")


@pytest.mark.slow
def test_a_second_tab_takes_the_game_over_and_no_move_is_lost(restart):
    ana = restart()
    ana.play_alone(nmbr9.GAME, bots=1)
    place(ana, 1)
    first, address = ana.page, ana.page.url
    ana.new_tab()
    ana.page.goto(address)
    expect(first.get_by_text("Open in another tab").first).to_be_visible(timeout=ENGINE_WITHIN_MS)
    ana.wait_until_live()
    place(ana, 1)
    ana.page = first
    first.bring_to_front()
    ana.tap("Take over here")
    expect(tiles(ana)).to_have_count(2)


@pytest.mark.slow
def test_failing_storage_is_named_and_the_game_goes_on_and_is_saved_later(restart):
    ana = restart()
    ana.play_alone(nmbr9.GAME)
    (worker,) = ana.page.workers
    for error, words in [("QuotaExceededError", "is full"), ("UnknownError", "is unavailable")]:
        worker.evaluate(BREAK_SAVING, error)
        place(ana, 1)
        ana.sees(f"Not saved: storage {words}")
    ana.check_screen(language="de")
    worker.evaluate(BREAK_SAVING, None)
    place(ana, 1)
    expect(ana.page.locator(".banner")).to_have_count(0)
    ana.page.reload()
    ana.wait_until_live()
    expect(tiles(ana)).to_have_count(3)


@pytest.mark.slow
def test_an_engine_that_breaks_in_a_game_says_so_and_starts_again_from_the_save(restart):
    ana = restart()
    ana.play_alone(nmbr9.GAME)
    place(ana, 1)
    ana.page.workers[0].evaluate("() => { Promise.reject(new Error('Broken')) }")
    ana.sees("Your saved game is kept")
    ana.tap("Try again")
    ana.wait_until_live()
    expect(tiles(ana)).to_have_count(1)
    ana.errors = [error for error in ana.errors if "Broken" not in error]


@pytest.mark.slow
def test_an_earlier_releases_save_opens_and_a_later_ones_is_kept_until_deleted(restart):
    old, new = (
        json.loads((SAVES / f"{game}-format-1.json").read_text())["save"]
        for game in (fuji_flush.GAME, tower.GAME)
    )
    ana = restart().open()
    wait_for_engine(ana.page)
    ana.page.evaluate(PUT, [old, new | {"format": 99, "code": "BBBBB", "saved": 1}])
    ana.open().text("Return to Fuji Flush").click()
    ana.wait_until_live(old["version"])
    assert fuji_flush.take_turn(ana)
    ana.page.go_back()
    ana.tap("All your tables (2)")
    ana.check_screen(language="de")
    ana.page.locator(".save .tile").last.click()
    ana.sees("saved by a newer version")
    ana.tap("Back to the games", "All your tables (2)", "Delete Tower Climb", "Delete")
    expect(ana.page.locator(".save b")).to_have_text(["Return to Fuji Flush"])


@pytest.mark.slow
def test_leaving_says_that_the_save_is_deleted_and_a_finished_game_can_be_returned_to(restart):
    ana = restart()
    ana.play_alone(nmbr9.GAME, ["Ben"])
    ana.leave("Leave table")
    ana.sees("The saved game is deleted for everyone")
    ana.tap("Leave")
    ana.sees("The daily deck")
    assert not ana.text(re.compile("Return to|All your tables")).count()

    ana.play_alone(nmbr9.GAME)
    finish(ana, nmbr9)
    ana.tap("Home")
    ana.tap("All your tables (1)")
    ana.text("Finished on this phone").click()
    ana.sees("You scored")


@pytest.mark.slow
def test_any_language_is_there_offline(restart):
    ana = restart()
    ana.play_alone(tower.GAME)
    ana.menu("Settings")
    ana.page.get_by_label("Language").select_option("de")
    ana.sees("Einstellungen")
    ana.open().sees("Auf diesem Handy gespeichert")

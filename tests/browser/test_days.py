"""Games over days, and the list of a phone's tables."""

import time
from contextlib import closing

import pytest
from playwright.sync_api import expect

from tacit import limits
from tacit.ports import Stored
from tacit.tables import clock
from tacit.tables.storing import read_table, write_table
from tacit_local.sqlite_store import FILE_NAME, SqliteStore
from tests.browser import fuji_flush, nmbr9
from tests.browser.phone import gather

pytestmark = pytest.mark.slow

DAY = limits.TABLE_IDLE_MS
BADGE = "navigator.setAppBadge = async (turns) => { window.badge = turns }"


def over_days(game, host, *guests):
    host.set_up(game)
    host.choose("Over days")
    host.tap("Open a table")
    code = host.page.locator(".code").inner_text()
    for guest in guests:
        guest.join(code)
    return code


def let_pass(server, code, ms):
    """Move the table's beginning, its last move and its waits that much further back.

    Returns when it closes.
    """
    with closing(SqliteStore(server.data / FILE_NAME)) as store:
        stored = store.load(code)
        table = read_table(stored.text)
        clock.follow_back(table, table.changed - ms)
        store.save(code, Stored(stored.version + 1, write_table(table), table.closes))
    return table.closes


def tiles(phone):
    return phone.page.locator(".tile.return")


def test_a_game_is_played_in_visits_and_each_is_told_what_they_missed(server, phone):
    ana, ben = phone("Ana"), phone("Ben")
    code = over_days(fuji_flush.GAME, ana, ben)
    ben.open()
    expect(ana.person("Ben")).to_contain_text("away")
    with ana.sheet("Options"):
        ana.sees("With no move, the table closes")
        assert not ana.text("Turn clock").count()
    assert not ana.page.get_by_role("radio", name="The Mind").count()
    ana.check_screen()
    ana.tap("Fill up with bots", "Start")
    ana.wait_until_live()
    assert fuji_flush.take_turn(ana)
    assert not ana.text("is away").count()
    ana.open().sees("Waiting for")

    ben.open()
    expect(tiles(ben)).to_contain_text("Your turn")
    tiles(ben).click()
    expect(ben.page.locator("dialog li")).to_contain_text(["Ana"])
    ben.sees("While you were away")
    ben.check_screen()
    ben.tap("Back to the table")
    ben.page.reload()
    ben.wait_until_live()
    assert not ben.text("While you were away").count()
    assert fuji_flush.take_turn(ben)
    while [f for f in ben.received if "match" in f][-1]["match"]["awaited"] != [0]:
        ben.wait_until_live(ben.version + 1)
    ben.wait_until_live([f for f in ben.received if "match" in f][-1]["version"])
    ben.tap("Home")

    ana.open(f"/t/{code}")
    expect(ana.page).to_have_title("(1) Tacit: number games for friends")
    expect(ana.page.locator("dialog li")).to_contain_text(["Ben", "Pebble"])
    let_pass(server, code, 2 * DAY)
    ben.open(f"/t/{code}").wait_until_live()
    ben.about("Ana", "Nudge")
    ben.menu("Players")
    ben.sees("nudged")
    assert not ben.text("Let a bot play").count()
    let_pass(server, code, DAY)
    ben.open().open(f"/t/{code}").sees("The table has waited 3 days for")
    ben.check_screen()
    ben.tap("Let a bot play")
    ana.tap("Close")
    ana.sees("A bot is playing your seat.")


def test_home_lists_every_table_with_your_turns_first_and_takes_no_seat(phone):
    ana, ben = phone("Ana"), phone("Ben")
    ana.context.add_init_script(BADGE)
    codes = []
    for game in (nmbr9.GAME, "tower"):
        codes.append(over_days(game, ben, ana))
        ana.open()
        ben.tap("Start")
        ben.wait_until_live()
    over_days("link-o", ana)
    lobby, heard, ana.sent = ana.page, len(ben.received), []

    ana.new_tab()
    ana.open()
    expect(tiles(ana)).to_contain_text(["NMBR 9", "Tower Climb", "Link-O"])
    expect(tiles(ana).locator(".state")).to_contain_text(["Your turn", "Ben", "Not started"])
    expect(tiles(ana).first).to_contain_text("With \u2068Ben")
    expect(ana.page).to_have_title("(1) Tacit: number games for friends")
    ana.until("() => window.badge === 1")
    for_the_worker = "caches.match('/turns').then((turns) => turns.json())"
    assert ana.page.evaluate(for_the_worker) == [codes[0]]
    ana.check_screen()
    the_lobbys = ("ping", "clock", "get_news")
    (asked,) = [frame for frame in ana.sent if frame["type"] not in the_lobbys]
    assert (asked["type"], len(asked["tables"])) == ("survey", 3)
    expect(lobby.get_by_role("button", name="Table menu")).to_be_visible()
    assert "update" not in [frame["type"] for frame in ben.received[heard:]]


def test_the_host_carries_nmbr_9_on_over_days_and_each_plays_at_their_own_pace(phone):
    ana, ben = phone("Ana"), phone("Ben")
    gather(nmbr9.GAME, ana, ben)
    nmbr9.place(ana)
    ana.menu("Options")
    ana.switch("Play over days").click()
    ana.check_screen()
    ana.tap("Continue over days")
    ben.sees("The game now goes on over days.")
    for tile in (2, 3, 4):
        ana.sees(f"Tile {tile}")
        assert nmbr9.take_turn(ana)
    ben.sees("4/20")
    nmbr9.place(ben)
    ben.page.locator(".nmbr-players button").first.click()
    ben.sees("You see it only as far as you have got.")
    expect(ben.page.locator(".nmbr-board .nmbr-tile")).to_have_count(1)
    ben.check_screen()


@pytest.mark.parametrize("slow", [False, True])
def test_a_table_warns_that_it_will_close_and_then_says_when_it_did(server, phone, slow):
    ana = phone("Ana")
    code = over_days(nmbr9.GAME, ana) if slow else ana.host(nmbr9.GAME)
    ana.tap("Start")
    ana.wait_until_live()
    let_pass(server, code, (30 if slow else 7) * DAY - 3_600_000)
    ana.page.reload()
    ana.sees("This table closes on")
    ana.open().sees("This table closes on")

    closed = ana.page.evaluate(
        "(when) => new Date(when).toLocaleDateString('en-US', { day: 'numeric', month: 'long' })",
        let_pass(server, code, DAY),
    )
    ana.open()
    expect(tiles(ana)).to_contain_text(f"This table closed on \u2068{closed}")
    tiles(ana).click()
    expect(ana.page.get_by_role("status").first).to_contain_text(f"closed on \u2068{closed}")
    ana.tap("Back to the games")
    expect(tiles(ana)).to_have_count(0)


def test_a_table_that_the_server_has_forgotten_is_still_said_to_have_closed(phone):
    ana = phone("Ana").open()
    place = {"token": "t" * 22, "seen": 1, "game": "tower", "slow": True}
    ana.page.evaluate(
        "(data) => localStorage.setItem('tacit.places', JSON.stringify({ format: 1, data }))",
        {"BCDFG": place | {"closes": time.time() * 1000 - 9 * DAY}},
    )
    ana.open().text("This table has closed.").click()
    ana.sees("or later if the others played on.")
    ana.check_screen()

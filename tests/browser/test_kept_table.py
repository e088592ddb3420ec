"""The same friends, next week."""

import re
from datetime import UTC, datetime

import pytest
from playwright.sync_api import expect

from tests.browser import club, fuji_flush, mind, nmbr9, tower
from tests.browser.club import TITLE, come, found, go_home, win
from tests.browser.gallery import LONG_NAMES, TELEVISION
from tests.browser.legible import check_enlarged
from tests.browser.memory import play_deck
from tests.browser.test_screens import _NOTE_WRITING, CLIPBOARD, LOBBY_CONTROLS, check_fits
from tests.browser.test_television import check_fits as check_television


def faces(phone):
    return phone.page.locator(".people .name")


def cells(phone, name):
    return phone.page.get_by_role("row", name=name).get_by_role("cell")


def test_it_is_offered_once_and_then_a_regular_is_back_with_one_tap(server, phone):
    ana, ben, cleo = phones = [phone(name, **CLIPBOARD) for name in mind.NAMES[:3]]
    code = ana.host(tower.GAME)
    ben.join(code), cleo.join(code)
    for games in range(1, 4):
        win(ana, ben, ana, cleo)
        ana.sees(f"Tonight: {games} game")
        expect(ana.button("Keep this table")).to_have_count(int(games == 2))
        expect(ben.button("Keep this table")).to_have_count(0)
    ana.menu("Options", "Keep this table", "Keep it")
    ana.sees("Type a title")
    ana.page.get_by_label("Its title").fill(TITLE)
    ana.tap("Keep it", "Share")
    ana.sees("Copied")
    assert ana.page.evaluate("navigator.clipboard.readText()") == server.url + club.link(ana)

    go_home(server, *phones)
    come(cleo), come(ben)
    expect(faces(cleo)).to_have_text(["Cleo", "Ben"])
    ana.open().sees(re.compile("Cleo.* and .*Ben.* are there"))
    cleo.tap("Call the others")
    expect(ben.button("The others are called")).to_be_disabled()
    ana.open().sees("calls you to the table")
    check_fits(ana, 20)
    ben.tap("Standings")
    expect(cells(ben, "Ben")).to_have_text(["3", "3"])


@pytest.mark.slow
def test_a_code_is_no_use_between_evenings_and_the_link_is_until_it_is_replaced(server, phone):
    ana, zed = phone("Ana"), phone("Zed")
    link = found(tower.GAME, ana, title="<b>{x}</b> & co")
    go_home(server, ana)
    zed.open(link.partition("#")[0]).sees("A kept table needs its link")
    assert "{x}" not in str(zed.received)
    zed.open(link).sees("invited to")
    zed.open().page.get_by_label("Join a table").fill(f"Come! {server.url}{link.lower()}.")
    zed.tap("Join")
    zed.sees(re.compile(r"invited to .<b>\{x\}</b> & co"))
    zed.open("/about").open(link.upper().replace("#", "%23")).sees("invited to")
    zed.tap("Be the big screen")
    zed.sees("Open this table from")

    come(ana, "<b>{x}</b> & co")
    ana.tap(re.compile("^Options"), "Title, link and seasons", "Replace the link", "Replace")
    ana.sees("its link goes on working")
    renewed = club.link(ana)
    go_home(server, ana)
    phone("Yan").open(link).sees("may have been cut short or replaced")
    phone("Yan").open(renewed).give_name()


@pytest.mark.slow
def test_a_forgotten_phone_is_its_owner_again_when_a_regular_agrees(server, phone):
    ana, ben = phone("Ana"), phone("Ben")
    link = found(tower.GAME, ana, ben)
    win(ana, ben, ana)
    go_home(server, ana, ben)
    (new := phone("ben")).open(link).give_name()
    new.sees("Once a regular here agrees")
    new.check_screen()
    come(ana)
    ana.sees("really")
    ana.tap("Allow")
    expect(faces(new)).to_have_text(["Ben", "Ana"])
    new.tap("Standings")
    expect(cells(new, "Ben")).to_have_text(["1", "1"])
    ben.open().sees("moved your seat to another device")


@pytest.mark.slow
def test_the_next_game_of_the_mind_sets_out_to_beat_the_line_ups_best_on_a_new_phone_too(
    server, phone
):
    ana, ben = phones = [phone("Ana"), phone("Ben")]
    found(mind.GAME, ana, ben)
    ana.tap("Start")
    ben.wait_until_live()
    mind.lose_at(server, phones, 7)
    go_home(server, *phones)
    ben.page.evaluate("localStorage.removeItem('tacit.results')")
    come(ben), come(ana)
    screen = phone("", **TELEVISION).show(ana.code)
    ana.tap("Start")
    for each in (ana, ben, screen):
        each.sees("To beat: this team\u2019s 6 levels")


@pytest.mark.slow
def test_leaving_striking_and_deleting_each_ask_first_and_reach_every_home_screen(server, phone):
    ana, ben, cleo, dev = phones = [phone(name) for name in mind.NAMES]
    found(tower.GAME, *phones)
    ben.menu("Leave")
    ben.sees("Your name and standings are taken off")
    ben.tap("Leave")
    ben.sees("The daily deck")
    expect(ben.page.locator("main")).not_to_contain_text(TITLE)
    go_home(server, ana, cleo, dev)
    come(ana)
    ana.tap("Standings")
    ana.choose("Members")
    ana.text("Cleo").click()
    ana.tap(re.compile("^Remove "), "Remove")
    expect(ana.page.locator("summary bdi")).to_have_text(["Ana", "Dev"])
    cleo.open().sees("removed you from the table")
    ana.tap("Close", re.compile("^Options"), "Title, link and seasons", "Delete this table")
    ana.sees("It cannot be brought back")
    ana.tap("Delete")
    ana.sees("The host has deleted this table")
    dev.open().sees("deleted the table")
    dev.tap(re.compile(f"^{TITLE}"))
    dev.sees("This table is no more")


@pytest.mark.slow
def test_an_evening_ends_on_a_podium_and_every_screen_fits(server, phone):
    host, *_ = phones = [phone(name) for name in LONG_NAMES[:6]]
    host.context.add_init_script(_NOTE_WRITING)
    found(fuji_flush.GAME, *phones, title="The Wednesday Evening Irregulars"[:30])
    screen = phone("", **TELEVISION).show(host.code)
    host.tap("Not now")
    check_fits(host, LOBBY_CONTROLS)
    for winner in (*phones[:2], *phones[1:]):
        win(host, winner, *(each for each in phones if each is not winner))
    host.check_screen()
    host.menu()
    check_fits(host, 10)
    host.tap("Close", "End the evening")
    steps = screen.page.locator(".podium li")
    expect(steps).to_contain_text([f"{LONG_NAMES[1]}12 wins", LONG_NAMES[5]])
    check_television(screen)
    assert screen.violations() == []
    host.check_screen(["landscape", "small"])
    check_enlarged(host)
    with host.page.expect_download():
        host.tap("Share")
    assert {*LONG_NAMES[:6], "2 wins", "7 games"} <= set(host.page.evaluate("written"))

    host.tap("Back to the table", re.compile("^Options"), "Title, link and seasons")
    host.check_screen()
    check_enlarged(host)
    host.tap("Start a new season", "Start")
    host.menu("Standings")
    host.page.get_by_label("Season").select_option(label="Season 1")
    for part, words in ("Standings", "Wins"), ("Evenings", "7 games"), ("Members", "Against"):
        host.choose(part)
        host.sees(words)
        host.check_screen()
        check_enlarged(host)


@pytest.mark.slow
def test_daily_scores_are_sent_and_seen_only_by_those_who_choose_to(server, phone):
    ana, ben = phones = [phone(name, timezone_id="UTC") for name in ("Ana", "Ben")]
    today = datetime.now(UTC).date().isoformat()
    found(nmbr9.GAME, ana, ben)
    go_home(server, *phones)
    for each in phones:
        each.page.evaluate("localStorage.removeItem('tacit.name')")
        play_deck(each, today)
        assert "daily" not in {frame["type"] for frame in each.sent}
    ana.switch("Compare daily scores").click()
    ana.sees("Nobody else has shown")
    ben.switch("Compare daily scores").click()
    expect(ben.page.locator(".friends li")).to_have_count(2)
    ana.open(f"/deck/nmbr9/{today}")
    score = re.search(r"\d+ points?", ana.text("You scored").inner_text())[0]
    expect(ana.page.locator(".friends .players")).to_have_text(f"Ana{score}")
    expect(ana.page.locator(".friends li")).to_have_count(2)
    ana.check_screen()
    check_enlarged(ana)

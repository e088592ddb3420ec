"""Who sits where: idle players, watchers who go on, seats that move, and the queue."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser import mind, tower
from tests.browser.legible import check_enlarged
from tests.browser.phone import gather
from tests.browser.rig import rigged


def people(phone):
    return phone.page.locator(".people .name")


def keep_waiting(server, phones, seconds):
    with rigged(server, phones) as table:
        for player in table.players:
            if player.awaited_since:
                player.awaited_since -= seconds * 1000


@pytest.mark.slow
def test_a_host_who_walks_off_is_nudged_then_stood_in_for_and_takes_the_seat_back(server, phone):
    ana, ben = phones = [phone("Ana"), phone("Ben")]
    gather(tower.GAME, *phones)
    assert not ben.page.locator(".banner").count()
    keep_waiting(server, phones, 29)
    ben.tap("Nudge")
    ana.sees("The others are waiting for you")
    expect(ben.button("Nudged")).to_be_disabled()
    assert not ben.button("Let a bot play").count()
    keep_waiting(server, phones, 31)
    ben.menu("Leave")
    ben.sees("End game")
    ben.tap("Close", "Let a bot play")
    ben.sees_own_turn()
    ana.tap("Take it back")
    expect(ana.page.locator(".banner")).to_have_count(0)
    assert tower.take_turn(ben)
    ana.sees_own_turn()


@pytest.mark.slow
def test_a_watcher_left_with_bots_takes_a_seat_or_starts_afresh(phone):
    ana, ben = phone("Ana"), phone("Ben")
    code = ana.host(mind.GAME)
    ana.tap("Add a bot", "Start")
    ana.wait_until_live()
    ben.join(code)
    ana.leave("Leave table", "Leave")
    ben.sees("Only bots are playing")
    ben.menu("Leave")
    ben.sees("End game")
    ben.tap("Close", "Take a bot\u2019s seat")
    ben.leave("End game", "End it")
    ben.sees("you · host")


@pytest.mark.slow
def test_only_its_holder_is_asked_for_a_seat_and_the_asker_hears_each_answer(server, phone):
    ana, ben = mind.table_with(server, phone, [10], [50])
    eve = phone("Eve")
    eve.join(ana.code)
    eve.tap("Changed phones?", "Ben")
    ben.sees("asks for your seat")
    ana.wait_until_live(ben.version)
    assert not ana.button("Allow").count()
    ben.check_screen()
    ben.tap("Refuse")
    eve.sees("seat was refused")
    eve.tap("OK", "Changed phones?", "Ben")
    ben.sees("asks for your seat")
    ben.leave("Leave table", "Leave")
    ana.leave("End game", "End it")
    eve.sees("no longer at the table")


@pytest.mark.slow
def test_sam_is_sam_again_in_another_browser_and_the_first_says_that_the_seat_moved(phone):
    ana, chat, sam = phone("Ana"), phone("Sam"), phone("Sam\u200b")
    code = ana.host(mind.GAME)
    chat.join(code)
    chat.open()
    sam.join(code)
    expect(people(ana)).to_have_text(["Ana", "Sam", "Sam 2"])
    sam.tap("That\u2019s me")
    ana.tap("Allow")
    expect(people(sam)).to_have_text(["Ana", "Sam"])

    chat.text("Return to The Mind").click()
    chat.sees("Your seat has moved")
    chat.page.reload()
    chat.sees("Your seat has moved")
    chat.tap("Back to the games")
    chat.sees_home()
    assert not chat.text("Return to").count()
    chat.open(f"/t/{code}").tap("Join again")
    chat.give_name()


@pytest.mark.slow
def test_on_a_result_a_newcomer_plays_next_and_a_player_asks_for_their_seat(server, phone):
    ana, ben = mind.table_with(server, phone, [10], [50], lives=1)
    mind.play(ben, 50)
    ben.sees("reached level")
    ben.page.close()
    cleo, again = phone("Cleo"), phone("Ben")
    for each in cleo, again:
        each.open(f"/t/{ana.code}").page.get_by_label("Your name").fill(each.name)
        each.tap("Join the table")
        each.sees_result()
    check_enlarged(cleo)
    cleo.sees("You have a seat in the next game")
    again.tap("Changed phones?", "Ben")
    ana.tap("Allow", "Change game")
    expect(people(ana)).to_have_text(["Ana", "Ben", "Cleo"])


@pytest.mark.slow
def test_people_come_before_bots_and_a_full_table_keeps_a_queue(phone):
    ana, *others, eve = [phone(name) for name in (*mind.NAMES, "Eve")]
    code = ana.host(mind.GAME)
    ana.tap("Add a bot", "Add a bot", "Add a bot")
    for each in *others, eve:
        each.join(code)
    eve.sees("You are number 1 in the queue")
    ana.remove("Ben")
    expect(people(eve)).to_have_text(["Ana", "Cleo", "Dev", "Eve"])
    expect(eve.page.locator(".banner")).to_have_count(0)


def test_a_double_tap_on_remove_asks_and_removes_one(phone):
    ana = phone("Ana")
    ana.host(mind.GAME)
    ana.tap("Add a bot", "Add a bot")
    expect(people(ana)).to_have_count(3)
    ana.about("Pebble")
    ana.button(re.compile("Remove .Pebble")).dblclick(delay=40)
    expect(ana.page.get_by_role("dialog", name=re.compile("Remove .Pebble"))).to_be_visible()
    assert not [frame for frame in ana.sent if frame["type"] == "remove"]
    ana.button("Remove").dblclick(delay=40)
    expect(people(ana)).to_have_text(["Ana", "Maple"])
    assert [frame["type"] for frame in ana.sent if frame["type"] in ("remove", "start")] == [
        "remove"
    ]


def test_a_game_that_one_phone_has_too_many_for_is_not_offered(phone):
    shared = phone("Ana")
    shared.play_alone("fuji-flush", guests="BCDE")
    shared.leave("End game", "End it")
    expect(shared.page.get_by_role("radio", name="Fuji Flush")).to_be_checked()
    offered = [shared.page.get_by_role("radio", name=name).count() for name in ("Link-O", "Tower")]
    assert offered == [1, 0]

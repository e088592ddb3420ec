"""What someone who was away is shown, and what they keep."""

import pytest
from playwright.sync_api import expect

from tacit import limits
from tests.browser import fuji_flush, mind, nmbr9, tower
from tests.browser.legible import check_enlarged
from tests.browser.phone import gather
from tests.browser.test_days import let_pass, over_days, tiles

pytestmark = pytest.mark.slow

THE_WAIT = limits.SLOW_STAND_IN_AFTER_MS


def said(phone, sentence):
    """Names are set apart by marks that cannot be seen."""
    phone.until(
        r"(words) => document.body.innerText.replace(/[\u2068\u2069]/g, '').includes(words)",
        sentence,
    )


def slow_game(game, ana, ben):
    code = over_days(game, ana, ben)
    ben.page.goto("about:blank")
    ana.tap("Start")
    ana.wait_until_live()
    return code


def resign(phone):
    phone.leave("Resign", "Resign")


def played(phone):
    phone.open().tap("History")
    return phone.page.locator(".games-played").first.locator("li")


def test_the_winner_who_was_away_is_shown_the_end_and_keeps_it_whatever_came_after(phone):
    ana, ben = phone("Ana"), phone("Ben")
    slow_game(tower.GAME, ana, ben)
    resign(ana)
    ana.check_screen()
    ana.play_again()
    resign(ana)
    ana.tap("Change game")

    said(ben.open(), "You won Tower Climb.")
    ben.check_screen()
    expect(played(ben)).to_have_count(2)
    tiles(ben.open()).click()
    said(ben, "Ana resigned.")
    expect(ben.button("Replay")).to_have_count(2)
    ben.check_screen(("small", "landscape"))
    check_enlarged(ben)
    ben.button("Replay").first.click()
    ben.sees("Replays run on this phone")
    expect(played(ben)).to_have_count(2)
    expect(tiles(ben.open())).not_to_contain_text("You won")


def test_a_locked_phone_at_a_live_table_is_shown_the_game_that_it_missed(phone):
    ana, ben = phone("Ana"), phone("Ben")
    gather(tower.GAME, ana, ben)
    ben.set_hidden(True)
    resign(ana)
    ana.play_again()
    ana.wait_until_live()
    ben.set_hidden(False)
    said(ben, "You won Tower Climb.")
    ben.tap("Back to the table")
    expect(played(ben)).to_have_count(1)


@pytest.mark.parametrize(
    ("deed", "sentence"),
    [
        (lambda ana: ana.leave("End game", "End it"), "Ana ended Tower Climb, with no result."),
        (lambda ana: ana.remove("Ben"), "Ana removed you from the table."),
        (lambda ana: ana.tap("Let a bot play"), "Ana let a bot play for you."),
    ],
    ids=["ended", "removed", "stood in for"],
)
def test_the_tile_and_the_table_say_what_was_done_and_by_whom(server, phone, deed, sentence):
    ana, ben = phone("Ana"), phone("Ben")
    code = slow_game(tower.GAME, ana, ben)
    assert tower.take_turn(ana)
    let_pass(server, code, THE_WAIT)
    ana.page.reload()
    version = ana.version
    deed(ana)
    ana.until("(v) => !(document.querySelector('.table')?.dataset.version <= v)", version)
    said(ben.open(), sentence)
    tiles(ben).click()
    expect(tiles(ben)).to_have_count(0)
    said(ben, sentence)
    ben.check_screen()
    check_enlarged(ben)


def test_a_friend_who_joins_a_slow_lobby_counts_as_a_turn(phone):
    ana, ben = phone("Ana"), phone("Ben")
    code = over_days(tower.GAME, ana)
    ana.page.goto("about:blank")
    ben.join(code)
    said(ana.open(), "Ben joined the table.")
    expect(ana.page).to_have_title("(1) Tacit: number games for friends")


def test_a_move_that_a_bot_made_is_not_said_to_be_yours(phone):
    ana, ben, cleo = phone("Ana"), phone("Ben"), phone("Cleo")
    gather(fuji_flush.GAME, ana, ben, cleo)
    ana.set_hidden(True)
    ben.tap("Let a bot play")
    ben.sees_own_turn()
    ana.set_hidden(False)
    said(ana, "Ben let a bot play for you.")
    said(ana, "Your bot played")
    assert not ana.text("You played").count()


def test_the_others_are_told_of_a_removal_a_new_host_and_an_end(phone):
    ana, ben, cleo = phone("Ana"), phone("Ben"), phone("Cleo")
    gather(tower.GAME, ana, ben, cleo)
    ana.remove("Cleo")
    said(ben, "Ana removed Cleo from the table.")
    said(cleo, "Ana removed you from the table.")
    ana.about("Ben", "Make host")
    said(ben, "Ana made you the host.")
    ben.leave("End game", "End it")
    said(ana, "Ben ended Tower Climb, with no result.")


def test_someone_whose_network_was_cut_is_told_which_cards_were_excused(server, phone):
    ana, ben = mind.table_with(server, phone, [45, 90], [30, 39])
    # Nothing more leaves by the socket that he has. His phone notices, and opens another.
    ben.page.evaluate(
        """() => {
            const send = WebSocket.prototype.send;
            let cut;
            WebSocket.prototype.send = function (text) {
                cut ??= this;
                if (this !== cut) send.call(this, text);
            };
        }"""
    )
    with ben.page.expect_websocket():
        mind.play(ana, 45)
        ana.sees("Paused")
    ben.wait_until_live()
    said(ben, "30 and 39")
    ben.sees("o life was lost")
    assert not ben.text("Nothing is lost").count()
    ben.check_screen()


def test_a_request_to_take_back_can_be_withdrawn_beside_the_usual_ways_on(phone):
    ana, ben = phone("Ana"), phone("Ben")
    gather(nmbr9.GAME, ana, ben)
    nmbr9.place(ana)
    ana.tap("Take back")
    ben.page.goto("about:blank")
    expect(ana.button("Let a bot play")).to_be_visible()
    ana.check_screen()
    check_enlarged(ana)
    ana.tap("Keep my move")
    expect(ana.button("Keep my move")).to_have_count(0)


def test_the_only_person_among_bots_gets_her_seat_back_on_a_new_phone(server, phone):
    old, new = phone("Ana"), phone("Ana")
    code = old.host(fuji_flush.GAME)
    old.tap("Fill up with bots", "Start")
    old.sees_own_turn()
    hand = fuji_flush.hand(old)
    old.page.goto("about:blank")
    new.join(code)
    new.tap("Changed phones?", "Ana")
    new.sees("and then you can take it")
    new.check_screen()
    let_pass(server, code, limits.WATCHERS_WAIT_MS + 1000)
    new.page.reload()
    new.tap("Take it")
    new.sees_own_turn()
    assert fuji_flush.hand(new) == hand
    said(old.open(f"/t/{code}"), "moved your seat to another device.")


def test_over_days_a_second_browser_is_told_of_the_wait_and_nobody_can_cut_it_short(phone):
    ana, ben, second = phone("Ana"), phone("Ben"), phone("Ben")
    second.join(slow_game(tower.GAME, ana, ben))
    second.tap("Changed phones?", "Ben")
    said(second, "once the table has waited 3 days for Ben.")
    second.check_screen()
    check_enlarged(second)
    ana.wait_until_live(second.version)
    assert not ana.button("Allow").count()
    said(ben.open(), "Ben 2 asked for your seat.")


def test_the_menu_leads_on_when_someone_walks_off_in_a_level_of_the_mind(server, phone):
    ana, ben = mind.table_with(server, phone, [90], [10])
    for each in (ana, ben):  # The same for whoever holds the next card.
        each.menu()
        expect(each.button("Someone has walked off")).to_be_visible()
    ana.check_screen()
    ana.tap("Someone has walked off", "Ready")
    let_pass(server, ana.code, limits.STAND_IN_AFTER_MS + 1000)
    ana.page.reload()
    said(ana, "The table is waiting for Ben.")
    expect(ana.button("Nudge")).to_be_visible()
    ana.tap("Let a bot play")
    ben.sees("A bot is playing your seat.")

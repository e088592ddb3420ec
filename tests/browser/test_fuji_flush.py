"""Fuji Flush through the screen: a phone each, one phone passed round, and with bots."""

import pytest
from playwright.sync_api import expect

from tests.browser.fuji_flush import GAME, cards, choose, hand, play, take_turn
from tests.browser.phone import SIZES, gather, play_out, replayed
from tests.browser.rig import rig_state

PLACES = """() => [...document.querySelectorAll(".fuji-pond .seat")]
    .sort((a, b) => a.dataset.seat - b.dataset.seat)
    .map((place) => [
        ...[...place.querySelectorAll(".numeral")].map((numeral) => numeral.ariaLabel),
        place.querySelector(".fuji-fate")?.textContent ?? "",
    ].join(" ").trim())"""
SPILLS = """() => {
    const pond = document.querySelector(".fuji-pond").getBoundingClientRect();
    return [...document.querySelectorAll(".fuji-pond .seat > :not(.unseen)")].some((piece) => {
        const { left, right, top, bottom } = piece.getBoundingClientRect();
        return left < pond.left || right > pond.right || top < pond.top || bottom > pond.bottom;
    });
}"""


def shown_winners(phone):
    return phone.page.locator(".result li:has(.fuji-winner) bdi").all_inner_texts()


@pytest.mark.slow
def test_three_phones_play_a_whole_game_while_a_fourth_watches(phone, tmp_path, capsys):
    phones = [phone(name) for name in ("Ana", "Ben", "Cleo")]
    gather(GAME, *phones)
    watcher = phone("Dev")
    watcher.join(phones[0].code)
    watcher.sees("Ana\u2069\u2019s turn")
    assert (len(hand(phones[0])), hand(watcher), take_turn(phones[1])) == (6, [], False)
    watcher.check_screen(["landscape", "small"])
    play_out(take_turn, *phones)
    winners = [phones[seat].name for seat in replayed(phones[1], tmp_path, capsys)["winners"]]
    watcher.sees("Every card gone")
    assert winners
    assert shown_winners(watcher) == shown_winners(phones[1]) == winners
    watcher.check_screen()


def test_one_phone_covers_each_hand_and_tells_the_next_player_the_last_move(phone):
    shared = phone("Ana")
    shared.play_alone(GAME, guests=["Ben", "Cleo"])
    assert hand(shared) == []
    shared.tap("I\u2019m \u2068Ana\u2069")
    expect(cards(shared)).to_have_count(6)
    play(shared, card := hand(shared)[0])

    # Left alone, the cover comes down by itself.
    expect(shared.button("I\u2019m \u2068Ben\u2069")).to_be_focused()
    expect(shared.page.locator(".cover li")).to_have_text([f"\u2068Ana\u2069 played {card}."])
    assert hand(shared) == []
    shared.page.keyboard.press("Enter")
    expect(cards(shared)).to_have_count(6)
    his = hand(shared)
    shared.page.reload()
    shared.sees("Pass the phone to")
    assert hand(shared) == []
    shared.uncover()
    assert hand(shared) == his


@pytest.mark.slow
def test_three_people_play_a_whole_game_on_one_phone(phone, tmp_path, capsys):
    shared = phone("Ana")
    shared.play_alone(GAME, guests=["Ben", "Cleo"])
    play_out(take_turn, shared)
    winners = replayed(shared, tmp_path, capsys)["winners"]
    assert shown_winners(shared) == [("Ana", "Ben", "Cleo")[seat] for seat in winners]


@pytest.mark.slow
def test_eight_long_names_fit_and_a_card_is_tried_before_it_is_played(server, phone):
    shared = phone("W" * 20)
    shared.play_alone(GAME, guests=[letter * 20 for letter in "MQBCDEF"])
    hands = ((2, 4, 7, 12, 19), *[(3, 6, 8, 9)] * 7)
    for table in (None, *[2] * 7), (None, 20, 4, 4, 3, 3, 2, 2), (None, 20, 14, 7, 5, 5, 3, 2):
        rig_state(server, [shared], hands=hands, table=table)
        shared.uncover()
        choose(shared, 2)
        for size in SIZES:
            shared.resize(size)
            shared.until(f"() => !({SPILLS})()")
    choose(shared, 7)
    shared.sees("to make 14, and flushes 4 cards.")
    tried = ["7 14", "20", "14", "7 14", "5 10 Flush", "5 10 Flush", "3 Flush", "2 Flush"]
    assert shared.page.evaluate(PLACES) == tried
    shared.check_screen(SIZES)
    assert not [frame for frame in shared.sent if frame["type"] == "move"]

    shared.resize("small")
    tapped = shared.button("Play 7").bounding_box()
    shared.tap("Play 7")
    shared.sees("While you waited")
    left = ["7 14", "20 Through!", "14", "7 14", "5 Flushed", "5 Flushed", "3 Flushed", "2 Flushed"]
    assert shared.page.evaluate(PLACES) == left
    uncover = shared.page.locator(".cover .button").bounding_box()
    assert uncover["y"] + uncover["height"] < tapped["y"], "a second tap would show the next hand"
    shared.check_screen(SIZES)
    shared.page.reload()
    shared.uncover()
    shared.sees("played 7, making 14.")
    assert shared.page.evaluate(PLACES) == left
    shared.check_screen()
    shared.menu("How to play")
    shared.sees("You start with 5 cards.")
    shared.check_screen()


@pytest.mark.slow
def test_the_keyboard_plays_and_the_bots_moves_are_told(server, phone):
    ana = phone(moving=True)
    ana.play_alone(GAME, bots=2)
    rig_state(server, [ana], hands=((4, 20), (5, 5), (5, 5)))
    for key in "ArrowRight", "Enter":
        expect(ana.page.locator(".fuji-hand button:focus[aria-disabled=false]")).to_be_visible()
        ana.page.keyboard.press(key)
    log = ana.page.get_by_role("log")
    expect(log).to_contain_text("played 5, making 10. You pushed 20 through.")
    expect(log.locator("p").last).to_have_text("Your turn.")
    assert hand(ana) == [4]


@pytest.mark.slow
def test_a_card_out_of_turn_says_why_and_the_first_flush_is_explained(server, phone):
    ana, ben, _ = phones = [phone(name) for name in ("Ana", "Ben", "Cleo")]
    gather(GAME, *phones)
    rig_state(server, phones, hands=((9, 20), (5, 5), (5, 5)), table=(None, None, 6), turn=0)
    ben.sees("Get rid of every card")
    ben.press(".fuji-hand button")
    ben.sees("Wait for your turn. \u2068Ana\u2069 is playing.")
    assert not ben.page.locator(".trying").count()
    play(ana, 9)
    expect(ben.page.locator(".toast.tip")).to_contain_text("Their owners draw again.")

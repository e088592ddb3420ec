"""Every screen fits every size, passes axe-core, and can be played without a touch."""

import pytest
from playwright.sync_api import expect

from tests.browser import mind
from tests.browser.phone import SIZES, gather

TWELVE = [12, 21, 28, 33, 41, 47, 56, 64, 70, 85, 92, 100]
COVERED = """() => [...document.querySelectorAll(".fan .numeral")].filter((numeral) => {
    const { x, y, width, height } = numeral.getBoundingClientRect();
    const card = numeral.closest(".card");
    card.closest(".fan").style.pointerEvents = "auto";
    return document.elementFromPoint(x + width * 0.7, y + height / 2)?.closest(".card") !== card;
}).map((numeral) => numeral.ariaLabel)"""


def test_the_screens_before_a_game(phone):
    ana, ben = phone("W" * 20), phone("Ben")
    ana.open().check_screen(SIZES)
    ana.tap("How to play")
    ana.sees("Wolfgang Warsch")
    ana.check_screen()
    ana.set_up(mind.GAME)
    ana.sees("One phone will not do, since hands are secret")
    expect(ana.page.get_by_role("radio", name="passed round")).to_have_count(0)
    ana.choose("With bots")
    ana.check_screen()
    ben.open("/t/ZZZZZ").sees("No such table")
    ben.check_screen()
    ben.open(f"/t/{ana.host(mind.GAME)}").sees("Your name")
    ben.check_screen()
    ben.give_name()
    ana.tap("Add a bot")
    ana.check_screen(SIZES)
    ana.tap("How to play")
    ana.sees("With 3 players you have 10 levels")


@pytest.mark.slow
def test_the_screens_of_a_game_with_twelve_cards_and_the_longest_names(server, phone):
    ana, *others = phones = [phone(letter * 20) for letter in "WMQ"]
    gather(mind.GAME, *phones)
    ana.check_screen()
    mind.deal(server, phones, TWELVE, [8, 24], [15, 16], level=10)
    mind.play(others[0], 8)
    for size in SIZES:
        ana.resize(size)
        assert (ana.misfits(), ana.page.evaluate(COVERED)) == ([], []), size
    ana.check_screen()
    place = mind.control(ana).bounding_box()
    mind.play(others[0], 24)
    ana.sees("A life lost")
    ana.check_screen()
    others[0].tap("Shuriken")
    others[1].set_hidden(True)
    ana.sees("is away")
    ana.check_screen(["landscape", "small"])
    ana.tap("Not now")
    assert mind.control(ana).bounding_box() == place
    others[1].set_hidden(False)
    for sheet in "The pile: 24 on top", "Table menu":
        ana.tap(sheet)
        ana.check_screen()
        ana.tap("Close")
    for level, words in (3, "Level 3 cleared"), (10, "You won"):
        mind.deal(server, phones, [1], [2], [3], level=level)
        mind.play_in_order(phones)
        ana.sees(words)
        ana.check_screen(["landscape", "small"])
    ana.open().tap("History")
    ana.sees("10 levels")
    ana.check_screen()


def test_a_level_by_keyboard_is_announced_and_nothing_moves_meanwhile(server, phone):
    ana, ben = phones = [phone("Ana"), phone("Ben")]
    gather(mind.GAME, *phones)
    for each in phones:
        expect(each.button("Ready")).to_be_focused()
        each.page.keyboard.press("Space")
    assert len(mind.hand(ana)) == 1
    mind.deal(server, phones, [10, 30], [20])
    expect(mind.control(ana)).to_be_focused()
    ana.page.evaluate("void (Element.prototype.animate = () => reportError(Error('it moved')))")
    ana.page.keyboard.press("Enter")
    expect(ben.page.get_by_role("log")).to_contain_text("\u2068Ana\u2069 played 10.")
    assert ana.page.evaluate("document.getAnimations().length") == 0
    ben.until("() => document.getAnimations().length === 0")

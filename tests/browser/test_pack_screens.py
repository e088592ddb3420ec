"""The pack's screens fit, and can be read."""

import pytest
from playwright.sync_api import expect

from tests.browser import pack
from tests.browser.languages import LANGUAGES, language_faults
from tests.browser.legible import check_enlarged
from tests.browser.pack import CODE, MY_HAND, tap


@pytest.mark.slow
@pytest.mark.parametrize("level", [7, 12])
def test_no_card_of_a_large_hand_hides_the_number_of_another(phone, level):
    ana = phone().open("/pack/BFTKZHKK")
    tap(ana, "Seat 2")
    for onward in range(2, level + 1):
        tap(ana, "Menu", f"On to level {onward}")
    tap(ana, "See my hand")
    for size in "small", "phone", "landscape":
        ana.resize(size)
        ana.until(
            """() => [...document.querySelectorAll(".fan .numeral")].every((number) => {
                const { right, top, height } = number.getBoundingClientRect();
                const above = document.elementFromPoint(right - 2, top + height / 2);
                return number.parentElement.contains(above);
            })"""
        )
    expect(ana.page.locator(".fan .numeral")).to_have_count(level - 1)


@pytest.mark.slow
def test_every_screen_fits_and_can_be_read(phone):
    ana, ben = phone().open("/pack"), phone("Ben")

    def check(phone, *taps):
        tap(phone, *taps)
        phone.check_screen(("landscape", "small"))
        assert not (faults := language_faults(phone, LANGUAGES)), faults
        check_enlarged(phone)

    def fullest_hand():
        tap(ana, "Everyone has it")
        for level in range(2, 13):
            tap(ana, "Menu", f"On to level {level}")
            if level == 10:
                check(ana)
        check(ana, "See my hand")
        return sorted(pack.shuffled(ana.code, 12)[:12])

    pack.type_code(ana, "bcdfg")
    check(ana)
    check(ben.open(f"/pack/{CODE}"), "Seat 4", "Change seat")
    check(ben, "Seat 2")
    check(ben, "See my hand")
    ben.open().sees("Return to The Mind")
    check(ben)
    pack.deal(ana, 2)
    check(ana)
    hand = fullest_hand()
    check(ana, "Menu")
    check(ana, "Deal code")
    check(ana, "Close", "Shuriken")
    check(ana, "Cancel", f"Play {hand[0]}")
    check(ana, MY_HAND, "Mistake", str(hand[-1]))
    check(ana, "Lose a life")
    check(ana, MY_HAND)
    check(ana, "Level cleared")
    tap(ana, "Carry on in extreme mode")
    for card in fullest_hand():
        pack.play(ana, card)
    check(ana)
    check(ana, MY_HAND)
    check(ana, "Turn the cards over")

"""What The Mind tells someone who has not played before."""

import pytest
from playwright.sync_api import expect

from tests.browser import mind

pytestmark = pytest.mark.slow


def tip(phone):
    return phone.page.locator(".toast.tip")


def test_the_goal_and_what_to_do_stay_on_screen_and_a_higher_card_says_why_not(server, phone):
    ana, ben = mind.table_with(server, phone, [10, 50, 70], [20], level=3)
    mind.play(ana, 10)
    mind.play(ben, 20)
    for each, now in (ana, "Play when it feels right."), (ben, "while the others finish."):
        each.sees("Together, play every card from low to high.")
        each.sees(now)
        each.check_screen()
    ana.page.locator(".fan .card").tap(position={"x": 20, "y": 12})
    ana.sees("Only your lowest card can be played.")
    assert mind.hand(ana) == [50, 70]
    mind.play(ana, 50)
    ana.sees("Play when it feels right.")


def test_a_tip_waits_for_the_end_of_the_level_goes_with_the_deal_and_comes_once(server, phone):
    phones = ana, ben = mind.table_with(server, phone, [10, 90], [20], level=4, lives=3)
    mind.play(ben, 20)
    ana.sees("A life lost")
    expect(tip(ana)).to_have_count(0)
    mind.play(ana, 90)
    expect(tip(ana)).to_contain_text("costs the team a life")
    mind.get_ready(phones)
    expect(mind.control(ana)).to_be_visible()
    assert tip(ana).is_hidden()

    ana.page.reload()
    ana.wait_until_live()
    mind.deal(server, phones, [10], [20], level=2)
    mind.play(ben, 20)
    expect(tip(ana)).to_contain_text("Some levels earn")


@pytest.mark.parametrize(("why", "words"), [("excused", "slow connection"), ("thrown", "is gone")])
def test_a_card_that_went_face_up_for_free_is_explained(server, phone, why, words):
    ana, _ = mind.table_with(server, phone, [10], [], face_up=((1, 5, why),))
    mind.play(ana, 10)
    expect(tip(ana)).to_contain_text(words)

"""A hint is really on the board, and a move is told as it was made."""

import pytest
from playwright.sync_api import expect

from tests.browser import link_o, nmbr9, tower
from tests.browser.languages import prefer
from tests.browser.phone import gather
from tests.browser.rig import rig_state
from tests.browser.test_link_o import position


def test_a_hint_turns_to_your_own_stack_each_time(phone):
    ana = phone()
    ana.play_alone(nmbr9.GAME, bots=1)
    for taps in (["Hint", "Show me a hint"], ["Hint"]):
        ana.page.locator(".nmbr-players button").last.click()
        expect(ana.page.locator(".nmbr-loose")).to_have_count(0)
        ana.tap(*taps)
        expect(ana.page.locator(".nmbr-loose.fits")).to_be_visible()


@pytest.mark.slow
def test_a_hint_puts_the_score_sheet_away(server, phone):
    ana = phone()
    ana.play_alone(link_o.GAME, bots=1)
    position(server, [ana], "R22@3", "R23", "B01")
    assert link_o.take_turn(ana)
    ana.tap("On to round 2")
    expect(ana.page.locator(".link-o[data-mine=true]")).to_be_visible()
    ana.tap("Scores")
    expect(ana.page.locator(".link-scoring")).to_be_visible()
    ana.tap("Hint", "Show me a hint")
    expect(ana.page.locator(".link-confirm")).to_be_enabled()


@pytest.mark.slow
def test_a_player_lifts_their_own_climber(server, phone):
    mum, ben = phones = phone("Mum"), phone("Ben")
    gather(tower.GAME, *phones)
    hands = (("lift", "1", "2"), ("1", "2", "3"))
    rig_state(server, phones, climbers=((0, 0, 0, 3), (0, 0, 0, 0)), hands=hands, turn=0)
    tower.make(mum, ("lift", 0, 3, 7))
    mum.sees("You lifted your own climber from 3 to 7.")
    for language, said in {
        "en": "lifted their own climber",
        "de": "hat die eigene Figur",
        "es": "a su propio escalador",
        "fr": "son propre grimpeur",
    }.items():
        prefer(ben, language)
        expect(ben.page.locator(".caption")).to_contain_text(said)

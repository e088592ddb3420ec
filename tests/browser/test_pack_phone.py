"""One phone of the pack: its code, its seat, its storage and its controls."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser import pack
from tests.browser.pack import CODE, MY_HAND, tap


def test_a_code_that_is_wrong_is_refused_with_the_reason(phone):
    ana = phone().open()
    pack.type_code(ana, CODE[:-1])
    ana.sees("A deal code is eight")
    pack.type_code(ana, "DFTK KZDH")
    ana.sees("A letter is wrong")
    expect(ana.page.get_by_role("textbox")).to_have_value("DFTKKZDH")
    for typed, why in ("bcdfg", "Five letters are a table"), ("dftk", "is eight letters"):
        pack.type_code(ana, typed)
        ana.sees(why)
    assert ana.page.evaluate("localStorage['tacit.packs']") is None
    pack.type_code(ana, " dftk-zkdh ")
    ana.sees("Take a seat")
    ana.open(f"/Pack/{CODE.lower()}.Come").sees("Take a seat")
    assert ana.code == CODE


def test_a_phone_that_has_shown_a_hand_keeps_its_seat(phone):
    ana = phone().open(f"/pack/{CODE}")
    tap(ana, "Seat 2", "Change seat")
    choosing = ana.page
    ana.new_tab()
    tap(ana.open(f"/pack/{CODE}"), "Change seat", "Seat 3", "See my hand")
    pack.shows(ana, pack.shuffled(CODE, 1)[2:3])
    expect(choosing.get_by_role("heading")).to_have_text("Level 1 Seat 3")
    assert not choosing.locator(".card").count()

    tap(ana, "Undo", "Menu", "Leave")
    pack.type_code(ana, CODE)
    expect(ana.page.locator(".pack-seat .numeral")).to_have_accessible_name("3")
    assert not ana.button("Change seat").count()


@pytest.mark.slow
def test_a_phone_that_is_out_of_step_goes_on_or_back_without_showing_its_hand(phone):
    ana = phone().open(f"/pack/{CODE}")
    tap(ana, "Seat 2", "Menu", "On to level 2", "See my hand")
    second, hand = pack.sign(ana), sorted(pack.shuffled(CODE, 2)[2:4])
    pack.play(ana, hand[0])
    tap(ana, MY_HAND, "Menu", "On to level 3", "See my hand")
    assert pack.sign(ana) != second
    tap(ana, "Menu", "Back to level 2")
    pack.shows(ana, hand[:1])
    assert pack.sign(ana) == second


def test_a_run_is_played_by_keyboard_and_a_held_key_plays_one_card(phone):
    ana = phone().open(f"/pack/{CODE}")
    tap(ana, "Seat 2", "Menu", "On to level 2", "See my hand")
    first, second = sorted(pack.shuffled(CODE, 2)[2:4])
    ana.button(f"Play {first}").focus()
    for _ in range(3):
        ana.page.keyboard.down("Enter")
        expect(ana.button(MY_HAND)).to_be_focused()
    pack.shows(ana, [first])
    ana.page.keyboard.up("Enter")
    ana.page.keyboard.press("Enter")
    expect(ana.button(f"Play {second}")).to_be_focused()


@pytest.mark.slow
@pytest.mark.parametrize("size", ["small", "phone", "landscape", "tablet"])
def test_a_double_tap_on_my_hand_plays_nothing(phone, size):
    ana = phone().open(f"/pack/{CODE}")
    ana.resize(size)
    tap(ana, "Seat 2", "Menu", "On to level 2", "See my hand")
    first, second = sorted(pack.shuffled(CODE, 2)[2:4])
    pack.play(ana, first)
    under = ana.button(MY_HAND).bounding_box()
    tap(ana, MY_HAND)
    card = ana.button(f"Play {second}").bounding_box()
    assert card["x"] + card["width"] <= under["x"] or card["y"] + card["height"] <= under["y"]


def test_damaged_storage_costs_only_what_it_touched(phone):
    ana = phone().open()
    steps = [["show"], None, ["play"], ["clear"]]
    stored = {"format": 1, "data": {"X": None, CODE: {"seat": 2, "at": "", "steps": steps}}}
    ana.page.evaluate("(text) => { localStorage['tacit.packs'] = text }", json.dumps(stored))
    tap(ana.open(f"/pack/{CODE}"), "See my hand")
    pack.shows(ana, pack.shuffled(CODE, 2)[2:4])

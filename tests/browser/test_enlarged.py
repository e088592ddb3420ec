"""The page zoomed to 200%, and text at 200%. The Mind's screen has tests of its own."""

import pytest

from tests.browser import fuji_flush, link_o, nmbr9, tower
from tests.browser.legible import check_enlarged, enlarged
from tests.browser.rig import rig_state
from tests.browser.test_link_o import RED_BUT_ONE, position

NAMES = ["Alexandra", "Christopher", "Christina", "Maximilian A", "Maximilian B", "Sam", "Sam 2"]
AS_READ = """(names) => names.map((name) => [...name.children].map(({ firstChild: text }) => {
    const edge = text.parentElement.getBoundingClientRect().right;
    const ends = (index) => {
        const range = new Range();
        range.setStart(text, 0);
        range.setEnd(text, index + 1);
        return range.getBoundingClientRect().right;
    };
    if (ends(text.length - 1) <= edge + 0.5) return text.data;
    const { fontSize, textOverflow } = getComputedStyle(text.parentElement);
    const dots = textOverflow === "clip" ? 0 : parseFloat(fontSize);
    return `${[...text.data].filter((_, index) => ends(index) <= edge - dots).join("")}…`;
}).join(""))"""
FOCUS_SHOWN = """() => {
    const focus = document.activeElement;
    const { x, width, bottom } = focus.getBoundingClientRect();
    const top = document.elementFromPoint(x + width / 2, bottom - 3);
    return [focus.ariaLabel ?? focus.textContent, focus.contains(top)];
}"""


def full_pond(server, phone):
    shared = phone("Alexander")
    shared.play_alone(fuji_flush.GAME, guests=NAMES)
    hands = ((2, 4, 7, 12, 19, 20), *[(3, 6, 8, 9)] * 7)
    rig_state(server, [shared], hands=hands, table=(None, 20, 14, 7, 5, 5, 3, 2), turn=0)
    shared.uncover()
    return shared


@pytest.mark.slow
def test_long_names_are_told_apart_in_fuji_flush_on_a_small_phone(server, phone):
    shared = full_pond(server, phone)
    shared.resize("small")
    fuji_flush.choose(shared, 2)
    read = shared.page.locator(".fuji-pond .name").evaluate_all(AS_READ)
    assert len(set(read)) == 8, read
    assert all(name == "Sam" or len(name.replace("…", "")) > 3 for name in read), read


@pytest.mark.slow
def test_fuji_flush(server, phone):
    shared = full_pond(server, phone)
    fuji_flush.choose(shared, 7)
    check_enlarged(shared)
    with enlarged(shared, "zoom"):
        fuji_flush.choose(shared, 20)
        shared.tap("Play 20")
    shared.sees("While you waited")
    check_enlarged(shared)


@pytest.mark.slow
def test_tower_climb(phone):
    shared = phone("Alexander")
    shared.play_alone(tower.GAME, guests=NAMES[:3])
    shared.uncover()
    check_enlarged(shared)
    shared.page.locator(".tower-hand .usable").first.click()
    check_enlarged(shared)


@pytest.mark.slow
def test_link_o(server, phone):
    shared = phone("Alexander")
    shared.play_alone(link_o.GAME, guests=NAMES[:5])
    position(server, [shared], RED_BUT_ONE, "R03", *[f"B0{n} G1{n or '1'}" for n in range(5)])
    shared.uncover()
    check_enlarged(shared)
    with enlarged(shared, "zoom"):
        shared.tap("red 0-3")
        link_o.places(shared).click()
        shared.tap("Lay it here")
    shared.sees("went out first")
    check_enlarged(shared)


@pytest.mark.slow
def test_nmbr9_and_its_result(phone):
    ana = phone("Alexander")
    ana.play_alone(nmbr9.GAME, bots=3)
    check_enlarged(ana)
    ana.play_alone(nmbr9.GAME)
    check_enlarged(ana)
    for _ in range(20):
        ana.page.locator(".nmbr-loose").wait_for()
        nmbr9.take_turn(ana)
    ana.sees("Total")
    check_enlarged(ana)


@pytest.mark.slow
def test_the_screens_before_a_game(phone):
    ana, ben = phone("Alexander"), phone("Ben")
    ana.open().sees("The daily deck")
    check_enlarged(ana)
    with ana.sheet("Settings"):
        ana.sees("Playing offline")
        check_enlarged(ana)
    ana.set_up(tower.GAME)
    ana.choose("passed round")
    check_enlarged(ana)
    code = ana.host(tower.GAME)
    ana.tap("Add a bot")
    check_enlarged(ana)
    ana.tap("Start")
    ana.wait_until_live()
    ben.join(code)
    check_enlarged(ben)
    ben.tap("Changed phones?", "Alexander")
    ana.sees("asks for your seat")
    check_enlarged(ana)
    for sheet in "Table menu", "Players", "Invite", "Options", "Leave":
        with ana.sheet(sheet):
            check_enlarged(ana)
    ana.about("Ben")
    check_enlarged(ana)


@pytest.mark.parametrize("height", [320, 420])
def test_the_focus_never_hides_under_start_in_a_low_window(phone, height):
    ana = phone("Ana", viewport={"width": 568, "height": height})
    ana.host("the-mind")
    ana.tap("Add a bot")
    ana.sees("Pebble")
    ana.button("Table menu").focus()
    for _ in range(12):
        ana.page.keyboard.press("Tab")
        name, shown = ana.page.evaluate(FOCUS_SHOWN)
        assert shown, name
        if name == "Start":
            break
    assert name == "Start"

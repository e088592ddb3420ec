"""`/tv`: worked by a remote, and fitting a screen that cannot scroll."""

import json
import re
from dataclasses import replace

import pytest
from playwright.sync_api import expect

from lessons import find_lesson
from tacit.games.registry import GAME_IDS, find_game
from tests.browser import fuji_flush, lessons, link_o, mind, tower
from tests.browser.gallery import LONG_NAMES, TELEVISION
from tests.browser.games import screen_of
from tests.browser.languages import LANGUAGES, PSEUDO, language_faults
from tests.browser.legible import misread
from tests.browser.phone import catch_up, gather, play_out
from tests.browser.rig import rig_state, rigged
from tests.support.games import TURN_GAMES
from tests.support.sockets import Socket

SETS = [(1920, 1080), (1280, 720), (960, 540)]
SHORT_CUTS = {
    fuji_flush.GAME: {"turn": 0, "hands": ((20,), *[(2, 3, 4, 5, 6)] * 7)},
    tower.GAME: {"climbers": ((15, 16, 16, 16),) * 4, "hands": (("1", "1", "1"),) * 4},
    link_o.GAME: {"scores": (99,) * 6},
}
"""To near the end of a full table. A game that has none is played from its start."""
_OFF_THE_SCREEN = """() => [...document.querySelectorAll("main :is(h1, h2, p, li, table, .qr)")]
    .filter((each) => each.checkVisibility() && !each.closest(".unseen"))
    .filter((each) => {
        const { top, right, bottom, left } = each.getBoundingClientRect();
        return Math.min(top, left, innerWidth - right, innerHeight - bottom) < -1;
    })
    .map((each) => each.textContent)"""
_SCROLLING = """() => [...document.querySelectorAll("html, main, main *")]
    .filter((each) => each.matches("html") || /auto|scroll/.test(getComputedStyle(each).overflowY))
    .filter((each) => each.scrollHeight > each.clientHeight + 1)
    .map((each) => each.className)"""
_WAY_TO = """(target) => {
    const [to, at] = [target, document.activeElement].map((each) => each.getBoundingClientRect());
    if (target === document.activeElement) return "Enter";
    if (to.left >= at.right) return "ArrowRight";
    if (to.right <= at.left) return "ArrowLeft";
    return to.top > at.top ? "ArrowDown" : "ArrowUp";
}"""


def with_remote(screen, *names):
    """Press the arrow that points at each button until it has the focus, and then OK."""
    for name in names:
        pressed = []
        while "Enter" not in pressed:
            assert len(pressed) < 12, (name, pressed)
            pressed.append(screen.button(name).evaluate(_WAY_TO))
            screen.page.keyboard.press(pressed[-1])


def check_fits(screen):
    for width, height in reversed(SETS):
        screen.page.set_viewport_size({"width": width, "height": height})
        for _ in range(3):  # It is measured in one frame, and scaled in the next.
            screen.page.evaluate("() => new Promise(requestAnimationFrame)")
        faults = screen.page.evaluate(_OFF_THE_SCREEN) + screen.page.evaluate(_SCROLLING)
        assert faults + misread(screen) == [], width


def share_of_height(screen):
    return screen.page.locator(".qr").bounding_box()["height"] / 1080


def test_a_remote_opens_a_table_whose_invitation_is_huge_and_then_in_a_corner(phone):
    screen = phone("", **TELEVISION).open()
    screen.sees("The daily deck")
    screen.page.keyboard.press("ArrowDown")
    with_remote(screen, re.compile("Make this the big screen"))
    expect(screen.button("Open a table")).to_be_focused()
    assert not language_faults(screen, [*LANGUAGES, PSEUDO])
    assert screen.violations() == []
    with_remote(screen, "Open a table")
    screen.sees("Scan to join")
    assert share_of_height(screen) > 0.6
    check_fits(screen)

    ana = phone("Ana").open()
    expect(ana.text("Make this the big screen")).to_be_hidden()
    ana.join(screen.code)
    ana.tap("Add a bot", "Start")
    screen.sees("Level 1")
    corner = screen.page.locator(".qr").bounding_box()
    assert (share_of_height(screen) < 0.2, corner["x"] > 1600, corner["y"] < 50) == (True,) * 3
    screen.page.keyboard.press("ArrowDown")
    with_remote(screen, "Leave")
    screen.sees("Stop showing this table?")
    with_remote(screen, "Leave")
    expect(screen.button("Open a table")).to_be_focused()


@pytest.mark.slow
def test_a_remote_joins_a_table_and_a_wrong_code_is_named_and_can_be_put_right(phone):
    code, screen = phone("Ana").host(tower.GAME), phone("", **TELEVISION).open("/tv")
    expect(screen.button("Open a table")).to_be_focused()
    with_remote(screen, *"BZBZB")
    expect(screen.page.get_by_role("alert")).to_contain_text(re.compile("BZBZB.*No table"))
    with_remote(screen, "X", "Erase a letter", *code)
    screen.sees("Waiting for")
    assert screen.code == code


@pytest.mark.slow
@pytest.mark.parametrize("typed", ["{}", " {} ", "{0[0]}-{0[1]}-{0[2]}-{0[3]}-{0[4]}"])
def test_a_laptop_types_the_code(phone, typed):
    code, screen = phone("Ana").host(tower.GAME), phone("", **TELEVISION).open("/tv")
    expect(screen.button("Open a table")).to_be_focused()
    screen.page.keyboard.type(typed.format(code.lower()))
    screen.sees("Waiting for")
    assert screen.code == code


def test_a_second_tab_of_the_hosts_browser_is_a_television_and_takes_no_seat_or_hand(phone):
    ana, ben = phones = [phone("Ana"), phone("Ben")]
    gather(mind.GAME, *phones)
    playing, code = ana.page, ana.code
    ana.new_tab()
    ana.show(code).page.reload()
    expect(ana.page.locator(".display")).to_be_visible()
    ana.page = playing
    mind.get_ready(phones)
    assert len(mind.hand(ana)) == 1
    assert [frame for frame in ben.received if frame["type"] == "update"][-1]["displays"] == 1


@pytest.mark.slow
@pytest.mark.parametrize("game", GAME_IDS)
def test_the_host_teaches_the_room_and_a_television_that_reloads_finds_the_step(phone, game):
    ana, ben = phone("Ana"), phone("Ben")
    ben.join(code := ana.host(game))
    screen = phone("", **TELEVISION).show(code)
    ana.tap("How to play", "Teach everyone on the big screen")
    ben.sees("is teaching on the big screen")
    steps = find_lesson(game).steps
    for number, step in enumerate(steps):
        lessons.reaches(ana, step.id)
        if number == len(steps) // 2:
            screen.page.reload()
        expect(screen.page.locator(".teaching")).to_have_attribute("data-step", step.id)
        expect(lessons.sentence(screen)).to_have_text(lessons.sentence(ana).inner_text())
        assert screen.page.evaluate(_OFF_THE_SCREEN) + screen.page.evaluate(_SCROLLING) == []
        lessons.go_on(ana)
    expect(screen.page.locator(".gathering")).to_be_visible()


@pytest.mark.slow
def test_a_lesson_for_oneself_is_not_shown_and_one_whose_host_goes_ends(phone):
    ana, ben = phone("Ana"), phone("Ben")
    ben.join(code := ana.host(tower.GAME))
    screen = phone("", **TELEVISION).show(code)
    ana.tap("How to play", "Learn by playing", "Leave the lesson")
    assert "teach" not in [frame["type"] for frame in ana.sent]
    ana.tap("How to play", "Teach everyone on the big screen")
    expect(screen.page.locator(".teaching")).to_be_visible()
    ana.page.close()
    expect(screen.page.locator(".gathering")).to_be_visible()


@pytest.mark.slow
@pytest.mark.timeout(600)
def test_eight_long_names_fit_in_the_lobby_in_play_and_in_each_games_result(server, phone):
    host, *_ = phones = [phone(name) for name in ("W" * 20, *LONG_NAMES[1:])]
    screen = phone("", **TELEVISION).show(code := host.host(fuji_flush.GAME))
    for guest in phones[1:]:
        guest.join(code)
    screen.sees(LONG_NAMES[-1])
    check_fits(screen)

    def begin(name):
        host.choose(name)
        screen.sees(name)
        host.tap("Start")
        for each in (*phones, screen):
            each.wait_until_live()
        catch_up([*phones, screen])
        check_fits(screen)

    def end():
        screen.page.locator(".display-result").wait_for()
        check_fits(screen)
        host.tap("Change game")
        screen.sees("Waiting for")
        check_fits(screen)

    for game in TURN_GAMES:
        begin(find_game(game).info.name)
        if near_the_end := SHORT_CUTS.get(game):
            rig_state(server, [screen, *phones], **near_the_end)
        play_out(screen_of(game).take_turn, *phones)
        end()


@pytest.mark.slow
def test_the_charts_of_the_mind_fit(server, phone):
    phones = [phone(name) for name in LONG_NAMES[:4]]
    gather(mind.GAME, *phones)
    screen = phone("", **TELEVISION).show(phones[0].code)
    for level in (5, 6, 7):
        mind.deal(server, phones, [1], [2], [3], [4], level=level)
        mind.play_in_order(phones)
    mind.deal(server, phones, [10, 11], [20, 21], [30, 31], [90], level=8, lives=1)
    mind.play(phones[3], 90)
    screen.sees("reached level 8")
    check_fits(screen)


@pytest.mark.slow
def test_a_result_is_revealed_from_the_last_place_up_to_the_verdict(server, phone):
    phones = [phone(name) for name in mind.NAMES[:3]]
    gather(fuji_flush.GAME, *phones)
    screen = phone("", moving=True, **TELEVISION).show(phones[0].code)
    with rigged(server, phones) as table:
        hands = ((20,), (2, 3), (4, 5, 6))
        table.match.live.state = replace(table.match.live.state, turn=0, hands=hands)
    play_out(fuji_flush.take_turn, *phones)
    screen.page.locator(".display-result").wait_for()
    verdict, *places = screen.page.locator(".display-result :is(h2, .rows > li)").evaluate_all(
        "(all) => all.map((each) => parseFloat(getComputedStyle(each).animationDelay))"
    )
    assert verdict > places[0] > places[1] > places[2]


def test_a_display_that_the_first_release_kept_among_its_seats_is_still_that_display(server, phone):
    token = "a-display-from-the-first-release"
    with Socket(server.socket_url, token=token) as earlier:
        code = earlier.ask("create", game=mind.GAME, display=True)["table"]
    screen = phone("", **TELEVISION).open()
    places = {"format": 1, "data": {code: {"token": token, "seen": 1, "game": mind.GAME}}}
    screen.page.evaluate("(text) => { localStorage['tacit.places'] = text }", json.dumps(places))
    screen.open(f"/t/{code}").sees("Scan to join")
    expect(screen.page).to_have_url(f"{screen.url}/tv/{code}")
    assert {frame["token"] for frame in screen.sent if frame["type"] == "join"} == {token}

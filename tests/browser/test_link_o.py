"""Link-O, played through its screen."""

import re

import pytest
from playwright.sync_api import expect

from tacit.games.link_o.board import JUNCTIONS, TILES
from tests.browser import link_o
from tests.browser.phone import SIZES, catch_up, gather
from tests.browser.rig import rig_state

NEAREST_ENDS = """(tiles) => {
    const ends = (tile) => document.querySelectorAll(`.link-board [data-tile="${tile}"] .end`);
    const [own, other] = tiles.map((tile) => [...ends(tile)].map((end) => {
        const { x, y, width, height } = end.getBoundingClientRect();
        return [x + width / 2, y + height / 2, end.querySelectorAll("circle").length];
    }));
    const board = document.querySelector(".link-board").clientWidth;
    return own
        .flatMap(([x, y, a]) => other.map(([u, v, b]) => [Math.hypot(x - u, y - v) / board, a, b]))
        .sort((first, second) => first[0] - second[0])[0];
}"""
NOTE_PARTY = """new MutationObserver(() => {
    window.party ??= document.querySelector(".link-o:has(.link-R .link-party)")?.textContent;
}).observe(document.body, { childList: true, subtree: true })"""
TILE_NAMES = "(tiles) => tiles.map((tile) => tile.dataset.tile)"
RED_BUT_ONE = "R00@0 R01@1 R12@2 R22@3 R23@4 R33@5 R34@6 R44@7 R41@8 R11@9 R13@10"


def laid(text):
    return tuple((tile[:3], int(tile[4:])) for tile in text.split())


def position(server, phones, board, *hands, **state):
    held = tuple(tuple(hand.split()) for hand in hands)
    rig_state(server, phones, board=laid(board), hands=held, **{"turn": 0, **state})


def lit(phone):
    return phone.page.locator(f"{link_o.FITTING} [data-tile]").evaluate_all(TILE_NAMES)


def moves_sent(phone):
    return [frame for frame in phone.sent if frame["type"] == "move"]


@pytest.fixture
def pair(phone):
    phones = [phone(name) for name in ("Ana", "Ben")]
    gather(link_o.GAME, *phones)
    return phones


@pytest.mark.slow
def test_a_whole_game_with_a_phone_each(pair):
    while not pair[0].finished:
        assert any(link_o.take_turn(each) for each in pair)
        catch_up(pair)
    for each in pair:
        expect(each.page.locator(".result .link-totals li")).to_have_count(2)
    totals = [each.page.locator(".link-totals b").all_inner_texts() for each in pair]
    assert totals[0] == totals[1]
    assert int(totals[0][0]) >= 100
    pair[0].check_screen(["landscape", "small"])


def test_tiles_that_fit_stand_out_and_turn_themselves(server, pair):
    ana, ben = pair
    position(server, pair, "R12@3", "B12 R04 R24 Y01", "G00 G01")
    assert (lit(ana), lit(ben)) == (["R24", "Y01"], [])
    ana.tap("yellow 0-1")
    expect(link_o.places(ana)).to_have_text(["Lay at 8 o\u2019clock"])
    expect(link_o.places(ana).locator("[data-tile]")).to_have_attribute("data-tile", "Y10")
    link_o.places(ana).click()
    assert not moves_sent(ana)
    ana.tap("Lay it here")
    expect(ben.page.locator(".latest [data-tile]")).to_have_attribute("data-tile", "Y10")
    expect(ben.page.get_by_role("log")).to_contain_text("laid the yellow 1-0.")
    ben.page.reload()
    expect(ben.page.locator(".caption")).to_contain_text("laid the yellow 1-0.")
    expect(ben.page.locator(".link-peg")).to_have_text(["A"])


@pytest.mark.slow
def test_a_tile_that_does_not_fit_says_why_and_a_junction_is_explained(server, pair):
    ana, ben = pair
    position(server, pair, "R12@2", "B12 R04 R23", "G00 G01")
    for each, tile, why in (
        (ana, "B12", "The blue ring has no tile yet."),
        (ana, "R04", "No space on the red ring takes it."),
        (ben, "G00", "Wait for your turn."),
    ):
        each.press(f".link-hand button:has([data-tile={tile}])")
        each.sees(why)
        assert not link_o.places(each).count()
    expect(ana.page.locator(".link-open text")).to_have_text(["1", "2"])
    link_o.make(ana, ["lay", "R23", 3])
    expect(ben.page.locator(".toast.tip")).to_contain_text("A junction is part of two rings.")


@pytest.mark.slow
def test_a_tile_that_fits_both_ways_can_be_turned_and_by_keyboard(server, pair):
    ana, ben = pair
    position(server, pair, "R**@3", "G00 R12", "G01 G02")
    ana.button("red 1-2").press("Enter")
    expect(link_o.places(ana).first).to_be_focused()
    ana.page.keyboard.press("Enter")
    expect(ana.button("Lay it here")).to_be_focused()
    ana.check_screen(SIZES)
    ana.page.keyboard.press("Tab")
    expect(ana.button("Turn")).to_be_focused()
    ana.page.keyboard.press("Enter")
    expect(ana.page.get_by_role("log")).to_contain_text("2 then 1, going anticlockwise")
    ana.page.keyboard.press("Shift+Tab")
    ana.page.keyboard.press("Enter")
    expect(ben.page.locator(".latest [data-tile]")).to_have_attribute("data-tile", "R21")


@pytest.mark.slow
def test_matching_ends_touch_at_every_junction(server, pair):
    for (a, _), (b, _) in JUNCTIONS:
        neighbours = {f"{a}01@2": 1, f"{a}23@4": 2, f"{b}14@1": 1, f"{b}32@11": 2}
        position(server, pair, " ".join([f"{a}12@3", *neighbours]), "R44", "G44")
        for tile, end in neighbours.items():
            apart, *ends = pair[0].page.evaluate(NEAREST_ENDS, [f"{a}12", tile[:3]])
            assert ends == [end, end], tile
            assert apart < 0.1, tile


@pytest.mark.slow
def test_drawing_and_passing(server, pair):
    ana, ben = pair
    position(server, pair, "R22@3", "B01", "B00 G01", bag=("G44", "R23"))
    ana.tap("Draw", "Cancel", "Draw")
    assert not moves_sent(ana)
    ana.tap("Draw until one fits")
    ben.sees("drew 2 tiles")
    expect(ana.button("red 2-3")).to_be_visible()
    assert link_o.take_turn(ana)
    ben.tap("Pass")
    assert not moves_sent(ben)
    ben.tap("Pass this turn")
    ana.tap("Pass", "Pass this turn")
    ana.sees("held the least when nobody could lay, for 9 points")


@pytest.mark.slow
def test_a_closed_ring_is_celebrated_and_the_round_is_scored_tile_by_tile(server, pair):
    ana, ben = pair
    position(server, pair, RED_BUT_ONE, "R03", "B** G24 Y01")
    ben.page.evaluate(NOTE_PARTY)
    ana.tap("red 0-3")
    ana.tap(re.compile("closing red"), "Lay it here")
    ben.sees("went out first, for 23 points")
    assert "closed the red ring for 16!" in ben.page.evaluate("window.party")
    counted = ben.page.locator(".link-count ul li")
    assert counted.locator("[data-tile]").evaluate_all(TILE_NAMES) == ["B**", "G24", "Y01"]
    expect(counted).to_have_text(["16", "6", "1"])
    expect(ben.page.locator(".link-count .row > *")).to_have_text(
        ["Your tiles", "23 to \u2068Ana\u2069"]
    )
    expect(ben.page.locator(".link-totals b")).to_have_text(["39", "0"])
    ben.check_screen(SIZES)
    ben.tap("On to round 2")
    expect(ben.page.locator(".link-hand li")).to_have_count(8)
    ana.page.reload()
    ana.sees("You went out first")
    ben.tap("Scores")
    ben.sees("went out first")


@pytest.mark.slow
def test_one_phone_shows_each_player_the_scoring_and_only_their_own_tiles(server, phone):
    shared = phone()
    shared.play_alone(link_o.GAME, guests=["Ben"])
    position(server, [shared], "R22@3", "R23 Y12", "B01 R24")
    for hand in ["R23", "Y12"], ["R24"], ["Y12"]:
        shared.uncover()
        assert lit(shared) == hand
        assert link_o.take_turn(shared)
        expect(shared.page.locator(".link-hand li")).to_have_count(0)
    shared.sees("\u2068Ana\u2069 went out first, for 1 point")
    shared.check_screen()
    shared.tap("Pass the phone on")
    shared.uncover()
    shared.sees("went out first")
    while shared.page.locator(".link-hand li, .link-scoring .button").count():
        assert link_o.take_turn(shared)
    shared.uncover()
    expect(shared.page.locator(".link-hand li")).to_have_count(8)


@pytest.mark.slow
def test_one_phone_is_covered_even_when_who_ends_a_round_starts_the_next(server, phone):
    shared = phone()
    shared.play_alone(link_o.GAME, guests=["Ben"])
    position(server, [shared], "R22@3", "B01", "R23", turn=1)
    shared.uncover()
    assert link_o.take_turn(shared)
    shared.sees("\u2068Ben\u2069 went out first")
    assert not shared.button("On to round 2").count()
    shared.tap("Pass the phone on")
    expect(shared.button("I\u2019m \u2068Ben\u2069")).to_be_visible()
    assert not shared.page.locator(".link-hand li").count()


@pytest.mark.slow
def test_six_seats_a_huge_hand_and_a_watcher_fit_every_size(server, phone):
    ana, watcher = phones = [phone(letter * 20) for letter in "WM"]
    code = ana.host(link_o.GAME)
    for bots in range(1, 6):
        ana.tap("Add a bot")
        expect(ana.page.locator(".avatar .icon-bot")).to_have_count(bots)
    ana.tap("Start")
    ana.wait_until_live()
    watcher.join(code)
    watcher.sees("You have a seat in the next game")
    position(server, phones, RED_BUT_ONE, " ".join(TILES[16:46]), *["B01 B02"] * 5)
    ana.check_screen(SIZES)
    ana.tap("yellow wild")
    ana.check_screen(SIZES)
    width = watcher.page.locator(".link-board").bounding_box()["width"]
    watcher.tap(re.compile("^The red ring, 1 space left. Zoom in. Anticlockwise: 0-0 at 6"))
    assert watcher.page.locator(".link-board").bounding_box()["width"] > 1.5 * width
    watcher.check_screen()
    assert link_o.take_turn(watcher) is False
    ana.menu("How to play")
    ana.sees("Our own rulings")
    ana.check_screen()

"""Tower Climb, played through its screen."""

import pytest
from playwright.sync_api import expect

from testkit.handset import ENGINE_WITHIN_MS
from tests.browser import lessons, tower
from tests.browser.phone import SIZES, catch_up, gather
from tests.browser.rig import rig_state
from tests.browser.test_alone import RECORDS, at_step, open_file

GROUND = (0, 0, 0, 0)
OFF_SCREEN = """() => [...document.querySelectorAll(".tower-piece, .tower-stories > div")]
    .map((part) => part.getBoundingClientRect())
    .filter((box) => !box.height || box.top < 0 || box.bottom > innerHeight
        || box.left < 0 || box.right > innerWidth).length"""
HIDDEN_CHOICES = """() => [...document.querySelectorAll(".tower-choices button")].filter((one) => {
    const { x, top, bottom, width } = one.getBoundingClientRect();
    const covered = (y) => !one.contains(document.elementFromPoint(x + width / 2, y));
    return covered(top + 3) || covered(bottom - 3) || one.scrollWidth > one.clientWidth;
}).length"""

CROWDED_NUMBERS = """() => {
    const tabs = [...document.querySelectorAll(".tower-stories > div")].slice(1).map((story) => {
        const { fontSize, height, marginRight: column } = getComputedStyle(story, "::before");
        const { bottom } = story.getBoundingClientRect();
        return { bottom, column, tall: parseFloat(height), type: parseFloat(fontSize) };
    });
    return tabs.filter((tab) => tab.tall < tab.type || tabs.some((other) => other !== tab
        && other.column === tab.column && Math.abs(other.bottom - tab.bottom) < tab.tall));
}"""


def marked(phone, selector):
    """Such as "0@5", for the first seat and the fifth story."""
    return sorted(
        phone.page.locator(selector).evaluate_all("(all) => all.map((one) => one.dataset.at)")
    )


def stories(phone, seat):
    return sorted(int(at[2:]) for at in marked(phone, f".tower-piece[data-at^='{seat}@']"))


def climber_at(phone, place):
    """The one on top: a climber that can move is drawn again among the choices."""
    return phone.page.locator(f":is(.tower-piece, .tower-able)[data-at='{place}']").last


def offers(phone):
    said = tower.choices(phone).locator(".unseen").all_text_contents()
    return [text.replace("\u2068", "").replace("\u2069", "") for text in said]


def choose(phone, words):
    tower.choices(phone).nth(offers(phone).index(words)).click()


def play(phones, words):
    version = phones[0].version
    choose(phones[0], words)
    phones[0].wait_until_live(version + 1)
    catch_up(phones)


@pytest.fixture
def pair(phone):
    phones = [phone(name) for name in ("Ana", "Ben")]
    gather(tower.GAME, *phones)
    return phones


@pytest.mark.slow
def test_a_whole_game_with_a_phone_each(pair):
    while not pair[0].finished:
        assert any(tower.take_turn(each) for each in pair)
        catch_up(pair)
    (winner,) = [seat for seat in (0, 1) if stories(pair[0], seat) == [16] * 4]
    assert marked(pair[0], ".tower-piece") == marked(pair[1], ".tower-piece")
    pair[winner].sees("You win")
    pair[1 - winner].sees("to go")
    pair[1 - winner].check_screen(["landscape", "small"])


@pytest.mark.slow
def test_one_phone_hides_each_hand_between_turns(server, phone):
    shared = phone()
    shared.play_alone(tower.GAME, guests=["Ben"])
    late = ((10, 16, 16, 16), (0, 0, 16, 16))
    rig_state(server, [shared], climbers=late, hands=(("1", "2", "3"),) * 2, deck=("3",) * 9)
    shown = []
    for name in "Ana", "Ben", "Ana":
        shared.sees(f"I\u2019m \u2068{name}\u2069")
        shown.append(shared.page.locator(".cover .tower-figure .body").get_attribute("d"))
        shared.uncover()
        assert tower.take_turn(shared)
        assert shared.finished or not shared.page.locator(".tower-hand .card").count()
    shared.sees("\u2068Ana\u2069 wins")
    assert shown[0] == shown[2] != shown[1]


@pytest.mark.slow
def test_a_short_open_game_is_played_by_following_the_finger(phone):
    shared = phone()
    shared.set_up(tower.GAME)
    shared.choose("passed round")
    shared.page.get_by_role("textbox", name="Player 2").fill("Ben")
    for option in "Short game", "Open hands":
        shared.switch(option).click()
    shared.tap("Start")
    shared.wait_until_live()
    assert stories(shared, 0) == stories(shared, 1) == [0, 0, 16, 16]
    expect(shared.page.locator(".tower-open .card:visible")).to_have_count(6)
    for card in shared.page.locator(".tower-hand button").all():
        expect(card.locator(".pip")).to_have_count(int(card.get_attribute("aria-label")))
    shared.check_screen()
    while not shared.finished:
        assert not shared.page.locator(".cover, .pass-on, .special").count()
        version = shared.version
        lessons.follow_finger(shared)
        if tower.choices(shared).count() > 1:
            lessons.follow_finger(shared)
        lessons.follow_finger(shared)
        shared.wait_until_live(version + 1)
    shared.sees("wins")


@pytest.mark.slow
def test_a_card_or_a_climber_that_cannot_be_played_says_why(server, pair):
    ana, ben = pair
    climbers = ((12, 15, 16, 16), (0, 0, 7, 7))
    rig_state(server, pair, climbers=climbers, hands=(("2", "8", "swap"),) * 2)
    ben.tap("2")
    ben.sees("It is not your turn.")
    climber_at(ana, "0@12").tap()
    ana.sees("Choose a card first.")
    for card, why in ("8", "past the top"), ("Swap", "no lone rival"):
        ana.tap(f"{card}, cannot be played")
        expect(ana.page.locator(".caption")).to_contain_text(why)
    ana.tap("2")
    for climber, why in ("0@15", "No move may go past"), ("1@7", "are safe"), ("0@16", "is home"):
        climber_at(ana, climber).tap()
        expect(ana.page.locator(".toast")).to_contain_text(why)
    assert not [message for each in pair for message in each.sent if "move" in message]


@pytest.mark.slow
def test_a_card_shows_who_can_use_it_where_they_land_and_who_falls(server, pair):
    ana, ben = pair
    climbers = ((0, 2, 4, 14), (5, 7, 7, 9))
    rig_state(server, pair, climbers=climbers, hands=(("1", "5", "8"),) * 2)
    expect(ben.page.locator(".tower-safe")).to_have_count(1)
    ben.sees("2 on 7 (safe)")
    ana.tap("5")
    assert marked(ana, ".tower-able") == ["0@0", "0@2", "0@4"]
    assert marked(ana, ".tower-landing") == ["0@5", "0@7", "0@9"]
    assert marked(ana, ".hit") == ["1@5", "1@9"]
    assert offers(ana) == [
        "Climb from 4 to 9. Ben falls from 9.",
        "Climb from 2 to 7.",
        "Climb from the ground to 5. Ben falls from 5.",
    ]
    climber_at(ana, "0@4").tap()
    assert marked(ana, ".hit") == ["1@9"]
    ana.page.locator(".tower-landing[data-at='0@9']").tap()
    expect(ben.page.get_by_role("log")).to_contain_text("from 4 to 9. You fell from 9.")
    expect(ben.page.locator(".tower-piece.fell")).to_have_attribute("data-at", "1@0")
    assert (stories(ben, 0), stories(ben, 1)) == ([0, 2, 9, 14], [0, 5, 7, 7])
    expect(ben.page.locator(".toast.tip")).to_contain_text("stands alone falls")
    ben.page.reload()
    expect(ben.page.locator(".caption")).to_contain_text("from 4 to 9. You fell from 9.")
    assert marked(ben, ".tower-fall") == ["1@9"]
    expect(ben.page.locator(".tower-trail")).to_have_count(1)


@pytest.mark.slow
def test_each_special_card_explains_itself_and_does_what_it_showed(server, pair):
    ana, ben = pair
    cases = [
        (
            "rampage",
            "on the way",
            "Rampage from 1 to 6. Ben falls from 3. Ben falls from 5.",
            6,
            0,
            0,
        ),
        ("grapple", "as far as 8", "Grapple from 1 to 5. Ben falls from 5.", 5, 0, 3),
        ("swap", "Trade places", "Swap with Ben\u2019s climber, from 1 to 5.", 5, 1, 3),
        ("lift", "up or down", "Lift Ben\u2019s climber from 5 to 1. You fall from 1.", 0, 1, 3),
    ]
    for card, explanation, move, own, *others in cases:
        climbers = ((1, 16, 16, 16), (3, 5, 8, 8))
        rig_state(server, pair, turn=0, climbers=climbers, hands=(("1", "2", card),) * 2)
        ana.tap(card.capitalize())
        expect(ana.page.locator(".caption")).to_contain_text(explanation)
        play(pair, move)
        assert (stories(ben, 0), stories(ben, 1)) == ([own, 16, 16, 16], [*others, 8, 8]), card


@pytest.mark.slow
def test_a_tap_on_the_tower_singles_out_a_move_before_it_plays_it(server, pair):
    ana, ben = pair
    climbers = ((1, 16, 16, 16), (3, 6, 8, 8))
    rig_state(server, pair, climbers=climbers, hands=(("1", "2", "swap"),) * 2)
    ana.tap("Swap")
    assert marked(ana, ".tower-landing") == ["0@3", "0@6", "1@1", "1@1"]
    climber_at(ana, "1@6").tap()
    assert marked(ana, ".tower-landing") == ["0@6", "1@1"]
    climber_at(ana, "1@6").tap()
    expect(ben.page.get_by_role("log")).to_contain_text("swapped with your climber, from 1 to 6.")


@pytest.mark.slow
def test_a_tap_on_the_rival_that_a_card_would_knock_off_is_that_move(server, pair):
    ana, ben = pair
    rig_state(server, pair, climbers=((0, 0, 3, 9), (0, 2, 7, 12)), hands=(("1", "4", "8"),) * 2)
    ana.tap("4")
    climber_at(ana, "1@12").tap()
    ana.sees("That climber is not yours.")
    climber_at(ana, "1@7").tap()
    expect(ben.page.get_by_role("log")).to_contain_text("from 3 to 7. You fell from 7.")


@pytest.mark.slow
def test_each_of_five_grapples_says_which_climber(server, pair):
    ana, _ = pair
    climbers = ((0, 9, 10, 16), (0, 0, 7, 15))
    rig_state(server, pair, climbers=climbers, hands=(("1", "2", "grapple"),) * 2)
    ana.tap("Grapple")
    for size in SIZES:
        ana.resize(size)
        read = [each.split() for each in tower.choices(ana).locator(".sum").all_inner_texts()]
        assert read == [["10", "16"], ["9", "16"], ["10", "15"], ["9", "15"], ["0", "7"]]
        assert ana.page.evaluate(HIDDEN_CHOICES) == 0


def test_a_child_alone_with_a_bot_can_play_with_open_hands(phone):
    child = phone()
    child.set_up(tower.GAME)
    child.choose("bots")
    child.page.get_by_role("radio", name="1", exact=True).click()
    child.switch("Open hands").click()
    child.tap("Start")
    expect(child.page.locator(".tower-open .card:visible")).to_have_count(6)


@pytest.mark.slow
def test_a_replay_can_be_read_on_its_side_and_a_step_back_moves_the_climber_back(phone):
    ana = phone("Ana", moving=True, service_workers="allow").open("/history")
    open_file(ana, (RECORDS / "tower-whole.json").read_bytes())
    ana.tap("Make available offline")
    ana.page.get_by_role("slider").fill("1", timeout=ENGINE_WITHIN_MS)
    at_step(ana, 1)
    ana.settle()
    ana.page.evaluate(
        """addEventListener("transitionrun", (e) => { window.slid ??= e.target.dataset.at })"""
    )
    ana.tap("Move before")
    ana.until("() => window.slid === '0@0'")
    for width, height in (568, 320), (844, 390):
        ana.page.set_viewport_size({"width": width, "height": height})
        assert ana.page.evaluate(CROWDED_NUMBERS) == []


@pytest.mark.slow
def test_a_hand_that_cannot_be_played_is_discarded_by_keyboard(server, pair):
    ana, ben = pair
    rig_state(server, pair, climbers=((15, 16, 16, 16), GROUND), hands=(("6", "7", "8"),) * 2)
    ana.sees("No card can be played")
    ana.button("8").press("Enter")
    ana.page.keyboard.press("Tab")
    ana.page.keyboard.press("Enter")
    expect(ben.page.get_by_role("log")).to_contain_text("discarded the 8")
    expect(ben.button("6")).to_be_focused()


@pytest.mark.slow
def test_climbers_are_seen_to_climb_and_then_to_fall(server, phone):
    ana, watcher = phone("Ana", moving=True), phone("Wil", moving=True)
    code = ana.host(tower.GAME)
    ana.tap("Add a bot", "Start")
    ana.wait_until_live()
    watcher.join(code)
    watcher.sees("You have a seat in the next game")
    rig_state(server, [ana, watcher], climbers=(GROUND, (0, 0, 0, 3)), hands=(("3", "4", "5"),) * 2)
    watcher.settle()
    # A set, since a change of layout starts a climber's transition again.
    watcher.page.evaluate(
        """window.started = new Set(); addEventListener("transitionstart", ({ target }) =>
            target.matches(".tower-piece") && started.add(target.dataset.at))"""
    )
    ana.tap("3")
    choose(ana, "Climb from the ground to 3. Pebble falls from 3.")
    watcher.until("() => started.size >= 2")
    assert watcher.page.evaluate("[...started]")[:2] == ["0@3", "1@0"]
    watcher.sees("\u2068Pebble\u2069 climbed")
    assert not tower.take_turn(watcher)


@pytest.mark.slow
def test_the_fullest_tower_and_the_most_choices_fit_every_size(server, phone):
    ana, *_ = phones = [phone(letter * 20) for letter in "WMQO"]
    gather(tower.GAME, *phones)
    climbers = ((0, 1, 2, 3), (4, 7, 10, 13), (5, 8, 11, 14), (6, 9, 12, 15))
    rig_state(server, phones, climbers=climbers, hands=(("lift", "rampage", "swap"),) * 4)
    expect(ana.page.locator(".tower-piece")).to_have_count(16)
    for card, count in ("Lift", 16), ("Rampage", 4), ("Swap", 13):
        ana.tap(card)
        if card == "Swap":
            choose(ana, "Your climber on 3")
        expect(tower.choices(ana)).to_have_count(count)
        for size in SIZES:
            ana.resize(size)
            unseen = ana.page.evaluate(OFF_SCREEN) + ana.page.evaluate(HIDDEN_CHOICES)
            assert (ana.misfits(), unseen) == ([], 0), (card, size)
        ana.check_screen()
    tower.make(ana, ["swap", 1, 2, 8])
    expect(climber_at(ana, "0@8")).to_be_visible()
    ana.check_screen()
    ana.menu("How to play")
    ana.sees("Our own rulings")
    ana.check_screen()


def test_the_cover_s_button_does_not_move_when_the_game_s_code_comes_late(phone):
    ana, late = phone("Ana"), []
    ana.page.route("**/assets/play-*.js", lambda route: late.append(route))
    ana.page.add_init_script(
        """window.places = new Set();
        new MutationObserver(() => {
            const button = document.querySelector(".cover .button");
            if (button) places.add(button.getBoundingClientRect().y);
        }).observe(document, { childList: true, subtree: true });"""
    )
    ana.set_up("tower")
    ana.choose("passed round")
    ana.page.get_by_role("textbox", name="Player 2").fill("Ben")
    ana.tap("Start")
    ana.until("() => document.querySelector('.table .fetching')")
    ana.page.unroute("**/assets/play-*.js")
    ana.wait_until_live()
    assert late
    assert len(ana.page.evaluate("[...places]")) == 1

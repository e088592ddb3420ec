"""Learning each game by playing its lesson."""

import pytest
from playwright.sync_api import expect

from tacit.games.registry import GAME_IDS
from testkit.server import Server
from tests.browser import lessons, link_o, mind, tower
from tests.browser.legible import check_enlarged

pytestmark = pytest.mark.slow


@pytest.mark.parametrize("game", GAME_IDS)
def test_a_lesson_is_played_on_the_real_board_and_leads_to_the_real_game(phone, game):
    ana = phone("Ana")
    ana.resize("small")
    ana.set_up(game)
    ana.tap("How to play", "Learn by playing")
    said = []

    def check():
        said.append(lessons.sentence(ana).inner_text())
        ana.check_screen()

    assert lessons.play_through(ana, game, check) > 0
    assert len(set(said)) == len(said)
    assert not [words for words in said if "Show me" in words], "a step lacks a hint"
    assert ana.sent == []
    ana.tap("Play a real game")
    expect(ana.page.get_by_label("Your name")).to_have_value("Ana")


@pytest.mark.parametrize("size", ["small", "phone"])
@pytest.mark.parametrize("game", GAME_IDS)
def test_following_the_finger_alone_reaches_the_end_with_no_wrong_move(phone, game, size):
    ana = phone("Ana")
    ana.resize(size)
    ana.open(f"/new/{game}/learn").page.locator(".lesson").wait_for()
    for _ in range(100):
        lessons.follow_finger(ana)
        if not ana.page.url.endswith("/learn") or not ana.page.locator(".lesson").count():
            break
        assert not ana.page.locator(".coach[data-slipped=true], .toast").count()
    expect(ana.button("Open a table")).to_be_visible()


def test_the_finger_leads_back_from_a_wrong_choice(phone):
    ana = phone("Ana").open(f"/new/{tower.GAME}/learn")
    lessons.skip_to(ana, tower.GAME, "pair")
    lessons.make(ana, tower.GAME, ("climb", 7, 7))
    ana.sees("Play your 7 on a climber on the ground.")
    for _ in range(2):
        lessons.follow_finger(ana)
    lessons.reaches(ana, "safe")


def test_link_o_says_that_a_round_is_played_out(phone):
    rule = "Once a round ends with anyone on 100 or more, the top score wins."
    ana = phone("Ana")
    ana.host(link_o.GAME)
    ana.sees(rule)
    ana.tap("How to play", "Learn by playing")
    expect(lessons.sentence(ana)).to_contain_text(rule)


def test_a_wrong_move_is_turned_back_with_a_hint_and_the_right_one_still_works(phone):
    ana = phone("Ana").open("/new/the-mind/learn")
    lessons.skip_to(ana, mind.GAME, "wait")
    lessons.make(ana, mind.GAME, ("play", 82))
    ana.sees("Waiting is the game.")
    mind.shows(ana, "The pile: empty")
    assert mind.hand(ana) == [82]
    check_enlarged(ana)

    lessons.go_on(ana)
    lessons.reaches(ana, "waitMore")
    lessons.go_on(ana)
    lessons.make(ana, mind.GAME, ("pause",))
    ana.sees("No need for that")
    lessons.make(ana, mind.GAME, ("play", 82))
    lessons.reaches(ana, "cleared")
    ana.tap("Leave the lesson")
    expect(ana.button("Open a table")).to_be_visible()


def test_a_lesson_needs_neither_the_network_nor_the_engine_nor_a_finger(phone):
    with Server() as server:
        ana = phone("Ana", server.url, service_workers="allow").open()
        ana.page.evaluate("navigator.serviceWorker.ready.then(() => true)")
    fetched = []
    ana.context.on("request", lambda request: fetched.append(request.url))
    ana.open().tap("How to play", "Learn by playing")
    lessons.play_through(ana, mind.GAME)
    assert any("lesson" in url for url in fetched)
    assert not [url for url in fetched if "/engine/" in url]
    ana.page.reload()
    for step in ("goal", "silence", "wait"):
        lessons.reaches(ana, step)
        expect(ana.page.locator(".lesson :focus")).to_have_count(1)
        ana.page.keyboard.press("Enter")
    ana.page.go_back()
    ana.sees_home()


def test_a_guest_learns_in_the_lobby_keeps_the_seat_and_is_called_to_the_game(phone):
    ana, ben = phone("Ana"), phone("Ben")
    ben.join(code := ana.host(mind.GAME))
    joins = [sent for sent in ben.sent if sent["type"] == "join"]
    ben.tap("How to play", "Learn by playing")
    lessons.play_through(ben, mind.GAME)
    ben.tap("Back to the table")
    ben.sees("Waiting for")

    ben.tap("How to play", "Learn by playing")
    lessons.skip_to(ben, mind.GAME, "wait")
    ben.tap("The pile: empty")
    ana.tap("Start")
    ben.wait_until_live()
    expect(ben.page).to_have_url(f"{ben.url}/t/{code}")
    assert [sent for sent in ben.sent if sent["type"] == "join"] == joins
    assert not [seat for got in ana.received for seat in got.get("seats", ()) if seat.get("away")]
    mind.get_ready([ana, ben])
    assert len(mind.hand(ben)) == 1

    ben.menu("How to play")
    ben.sees("You are one team")
    expect(ben.button("Learn by playing")).to_have_count(0)

"""The result of a game: leaving it, finding it again, and what the phone remembers of it."""

import pytest
from playwright.sync_api import expect

from tests.browser import mind, nmbr9
from tests.browser.phone import gather


@pytest.mark.slow
def test_the_board_is_behind_a_result_home_returns_to_it_and_a_double_tap_starts_once(
    server, phone
):
    ana, ben = mind.table_with(server, phone, [10], [50], lives=1)
    mind.play(ben, 50)
    ana.skip_to_result()
    ana.tap("See the board")
    expect(ana.page.locator(".mind")).to_be_visible()
    expect(ana.button("Show the result")).to_be_visible()
    ana.tap("Home")
    ana.text("Game finished").click()
    ana.button("Play The Mind again").evaluate("(button) => { button.click(); button.click(); }")
    expect(ana.button("Ready")).to_be_visible()
    assert [frame["type"] for frame in ana.sent].count("start") == 2
    assert not ana.page.locator(".toast").count()
    ana.page.go_back()
    ana.sees_own_turn()


def test_home_leads_back_to_every_table(phone):
    ana = phone("Ana")
    codes = [ana.host(game) for game in (mind.GAME, nmbr9.GAME, mind.GAME)]
    ana.tap("Home")
    expect(ana.page.locator(".tile.return small")).to_have_text(
        [f"Not startedTable {code}" for code in reversed(codes)]
    )


@pytest.mark.slow
def test_play_again_says_which_mode_it_starts_after_an_encore(server, phone):
    ana, _ = phones = [phone("Ana"), phone("Ben")]
    gather(mind.GAME, *phones)
    mind.deal(server, phones, [1], [2], level=12)
    mind.play_in_order(phones)
    ana.tap("Continue in extreme")
    expect(ana.button("Ready")).to_be_visible()
    mind.deal(server, phones, [10], [50], lives=1)
    mind.play(phones[1], 50)
    mind.play(ana, 10)
    ana.tap("Play again in classic")
    expect(ana.button("Ready")).to_be_visible()
    assert [frame for frame in ana.received if "mode" in frame][-1]["mode"] == "classic"


@pytest.mark.slow
def test_the_history_names_the_winner_of_a_shared_phone_and_keeps_bests_apart(phone):
    shared = phone("Ana")
    shared.play_alone(nmbr9.GAME, guests=["Ben"])
    while not shared.finished:
        nmbr9.take_turn(shared)
    outcome = [frame for frame in shared.received if "match" in frame][-1]["match"]["outcome"]
    shared.open().tap("History")
    recent, best = (shared.page.locator(".games-played").nth(n).locator("li") for n in (0, 1))
    for seat, name in enumerate(["Ana", "Ben"]):
        expect(best.filter(has_text=name)).to_contain_text(f"{outcome['scores'][seat]} point")
    winners = " and ".join(f"\u2068{('Ana', 'Ben')[seat]}\u2069" for seat in outcome["winners"])
    expect(recent.locator(".score")).to_have_text(f"{winners} won")

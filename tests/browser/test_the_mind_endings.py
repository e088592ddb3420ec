"""How a game of The Mind ends, and a partner who remembers."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser import mind
from tests.browser.legible import check_enlarged

pytestmark = pytest.mark.slow


def stored(phone, name):
    phone.until(f"() => localStorage['tacit.{name}']")
    return json.loads(phone.page.evaluate(f"localStorage['tacit.{name}']"))["data"]


def test_a_game_ends_on_its_best_moments_and_against_the_same_teams_best(server, phone):
    past = mind.earlier_levels(2, 11)
    ana, ben = phones = mind.table_with(
        server, phone, [50], [20], level=9, lives=1, recaps=past[:8]
    )
    mind.play(ana, 50)
    for words in "You reached level 9", "first score", "The best run", "keep almost the same time":
        ana.sees(words)
    expect(ana.page.locator(".result").get_by_text("came before")).to_have_count(0)
    ana.check_screen()
    check_enlarged(ana)
    ana.tap("See each level")
    ana.sees("Your 50 came before")
    ana.tap("Close")

    ana.play_again()
    screen = phone("").show(ana.code)
    mind.deal(server, phones, [50], [], level=12, recaps=past)
    mind.play(ana, 50)
    expect(ben.page.locator(".mind > .mind-sunrise")).to_be_visible()
    ben.sees("A new best for this team! Before, it was 8 levels.")
    screen.sees("Their best at this table before: 8 levels.")
    ben.check_screen()

    # At another table the phones remember, and not for another team.
    for friend, words in (
        (ben, "This team\u2019s best is 12 levels."),
        (phone("Cleo"), "first score"),
    ):
        mind.gather(mind.GAME, ana, friend)
        mind.deal(server, [ana, friend], [50], [20], level=3, lives=1)
        mind.play(ana, 50)
        ana.sees(words)


def test_a_partner_says_how_it_adapts_and_is_told_at_the_next_table(server, phone):
    ana = phone("Ana")
    ana.play_alone(mind.GAME)
    ana.sees("I\u2019ll learn your pace.")
    ana.tap("Ready")
    mind.deal(server, [ana], [60], [99])
    ana.tap("Ready")
    ana.sees("Go")
    ana.sees("Play when it feels right.")
    mind.play(ana, 60)
    ana.sees("I\u2019ll speed up to match you.")
    ana.check_screen()
    habit = stored(ana, "habit")

    ana.play_alone(mind.GAME)
    ana.sees("I remember your pace.")
    assert [m["habit"] for m in ana.sent if m["type"] == "create" and "habit" in m] == [habit]


@pytest.mark.parametrize("damaged", [["x"], [1.5], [2**20], [1] * 17, {"a": 1}])
def test_a_damaged_memory_keeps_nobody_from_a_table(phone, damaged):
    ana = phone("Ana")
    item = json.dumps({"format": 1, "data": damaged})
    ana.context.add_init_script(f"localStorage['tacit.habit'] = {json.dumps(item)}")
    ana.play_alone(mind.GAME)
    ana.sees("I\u2019ll learn your pace.")


def test_offline_practice_sets_no_best_and_the_partner_remembers_after_a_restart(restart):
    ana = restart()
    ana.context.set_offline(True)
    ana.set_up(mind.GAME)
    ana.choose("bots")
    ana.page.get_by_label("Start at level").select_option("12")
    ana.check_screen(language="de")
    ana.tap("Start")
    ana.sees("12 cards each")
    offered = ":is(.mind-ready, .mind-play)[aria-disabled=false], .mind-caption .button"
    while not ana.page.locator(".result").count():
        ana.page.locator(f"{offered}, .result").first.wait_for()
        ana.page.locator(offered).evaluate_all("([first]) => first?.click()")
    ana.sees("Practice sets no best.")
    ana.sees("Practise again from level 12")
    assert [(each["level"], "score" in each) for each in stored(ana, "results")] == [(12, False)]
    stored(ana, "habit")
    ana.context.close()

    ana = restart()
    ana.context.set_offline(True)
    ana.open("/history").sees("practice from level 12")
    ana.play_alone(mind.GAME)
    ana.sees("I remember your pace.")

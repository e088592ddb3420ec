"""NMBR 9 for five to eight: on a phone each, for a watcher, on a television and on one phone."""

from operator import lt

import pytest
from playwright.sync_api import expect

from tests.browser.gallery import LONG_NAMES, TELEVISION
from tests.browser.languages import LANGUAGES, prefer
from tests.browser.legible import check_enlarged
from tests.browser.nmbr9 import GAME, among, place_for, shown_totals, skip_to, take_turn
from tests.browser.phone import SIZES, replayed
from tests.browser.test_days import over_days
from tests.browser.test_enlarged import AS_READ, NAMES
from tests.browser.test_television import check_fits

PLATES = ".nmbr-players button"


def mats(phone):
    """The width and height of the large mat, at each size of screen and in each language."""
    found = {}
    for language in (*LANGUAGES, "en"):
        prefer(phone, language)
        for size in SIZES:
            phone.resize(size)
            box = phone.page.locator(".nmbr-area").bounding_box()
            found[size, language] = box["width"], box["height"]
    return found


def awaited(phone):
    return phone.page.get_by_role("button", name="still placing")


@pytest.mark.slow
def test_among_eight_the_mat_is_as_large_as_among_four_and_the_others_are_a_tap_away(server, phone):
    ana = phone("Alexander")
    with among(server, ana, NAMES[:3]):
        among_four = mats(ana)
    with among(server, ana, NAMES) as others:
        smaller = {
            screen: (mat, among_four[screen])
            for screen, mat in mats(ana).items()
            if any(map(lt, mat, among_four[screen]))
        }
        assert not smaller
        ana.resize("small")
        read = ana.page.locator(f"{PLATES} .name").evaluate_all(AS_READ)
        assert len(set(read)) == 7, read

        place_for(others[:2], [ana])
        expect(awaited(ana)).to_have_count(5)
        ana.page.locator(PLATES).last.click()
        ana.sees("Sam 2\u2069\u2019s board")
        ana.tap("Back to your board")
        assert take_turn(ana)
        ana.sees("5 players are still placing.")
        place_for(others[2:5], [ana])
        ana.sees("Still placing: \u2068Sam\u2069 and \u2068Sam 2")


@pytest.mark.slow
def test_every_screen_of_eight_fits_a_player_and_a_watcher(server, phone, tmp_path, capsys):
    ana, dev = phones = [phone(LONG_NAMES[0]), phone("Dev")]
    with among(server, ana, LONG_NAMES[1:]) as others:
        dev.join(ana.code)
        skip_to(server, phones, 20)
        place_for(others[:3], phones)
        expect(awaited(dev)).to_have_count(5)
        expect(dev.page.locator(f"{PLATES} .nmbr-tile")).to_have_count(8 * 19 + 3)
        on_plate = dev.page.locator(f"{PLATES} b > :first-child").first.inner_text()
        expect(ana.page.locator(".nmbr-own b")).to_have_text(on_plate)
        for each in phones:
            each.check_screen(SIZES)
            check_enlarged(each)

        (last := dev.page.locator(PLATES).last).press("Enter")
        dev.sees(f"{LONG_NAMES[7]}\u2069\u2019s board")
        expect(last).to_be_focused()
        dev.check_screen(SIZES)
        check_enlarged(dev)

        place_for(others[3:], phones)
        assert take_turn(ana)
        scores = replayed(ana, tmp_path, capsys)["summary"]["scores"]
        assert len(scores) == 8
        assert shown_totals(ana) == sorted(scores, reverse=True)
        ana.check_screen(["landscape", "small"])
        check_enlarged(ana)


@pytest.mark.slow
@pytest.mark.parametrize("players", [5, 6, 7, 8])
def test_a_television_shows_every_mat_large_and_then_every_total(server, phone, players):
    ana = phone(LONG_NAMES[0])
    with among(server, ana, LONG_NAMES[1:players]) as others:
        phones = [ana, screen := phone("", **TELEVISION).show(ana.code)]
        skip_to(server, phones, 20)
        place_for(others, phones)
        check_fits(screen)
        boxes = [each.bounding_box() for each in screen.page.locator(".nmbr-picture").all()]
        assert len(boxes) == players
        assert min(min(box["width"], box["height"]) for box in boxes) > 300
        expect(awaited(screen)).to_contain_text(LONG_NAMES[0])

        assert take_turn(ana)
        ana.sees_result()
        totals = screen.page.locator(".nmbr-results tfoot td")
        expect(totals).to_have_text(list(map(str, shown_totals(ana))))
        check_fits(screen)
        assert screen.violations() == []


@pytest.mark.slow
def test_over_days_each_of_the_seven_shows_how_far_they_have_got(server, phone):
    ana = phone("Ana")
    with among(server, ana, NAMES, over_days(GAME, ana)) as others:
        place_for([others[0]] * 20 + [others[1]] * 12, [ana])
        expect(ana.page.locator(".nmbr-progress > :first-child")).to_have_text(
            ["12/20", *["0/20"] * 5]
        )
        expect(ana.page.get_by_role("button", name="has placed")).to_contain_text(NAMES[0])
        ana.check_screen(["landscape", "small"])
        check_enlarged(ana)


@pytest.mark.slow
def test_one_phone_seats_eight_of_guests_and_bots(server, phone):
    shared = phone("Alexander")
    shared.set_up(GAME)
    shared.choose("bots")
    expect(shared.page.get_by_role("radio", name="7", exact=True)).to_be_visible()
    shared.check_screen()
    check_enlarged(shared)

    shared.play_alone(GAME, guests=NAMES[:5], bots=2)
    for name in ["Alexander", *NAMES[:5]]:
        shared.uncover()
        expect(shared.page.locator(".nmbr-own .name")).to_have_text(name)
        expect(shared.page.locator(PLATES)).to_have_count(7)
        assert shared.misfits() == []
        assert take_turn(shared)
    shared.sees("Pass the phone to")
    shared.check_screen()
    shared.uncover()
    shared.sees("Tile 2")
    shared.check_screen(["landscape", "small"])
    check_enlarged(shared)
    shared.menu("How to play")
    shared.sees("five to eight is a house ruling")

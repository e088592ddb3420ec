"""Links, codes and names as people type and paste them, and browsers that are too old."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser import mind, nmbr9, tower

pytestmark = pytest.mark.slow


def wide(text):
    return "".join(chr(ord(letter) + 0xFEE0) for letter in text)


def test_a_link_or_a_code_opens_its_table_however_it_was_pasted(server, phone):
    code = phone("Ana").host(mind.GAME)
    ben = phone("Ben")
    ben.open().page.get_by_label("Join a table").fill(wide(code.lower()))
    ben.tap("Join")
    ben.give_name()
    for path in f"/t/{code}.", f"/t/{code.lower()}).Come", f"/t/{wide(code)}\u3002", f"/t/{code}/":
        ben.open(path).sees("Table code")
        assert ben.page.url == f"{server.url}/t/{code}"


def test_a_refused_name_is_marked_and_does_not_replace_the_kept_one(phone):
    ana = phone("Ana")
    ana.host(mind.GAME)
    ana.open("/new/fuji-flush").choose("passed round")
    fields = ana.page.get_by_role("textbox")
    for names, wrong in (["x" * 21, "Ben", "Cleo"], 0), (["Anna", "Ben", " "], 2):
        for number, name in enumerate(names):
            fields.nth(number).fill(name)
        ana.tap("Start")
        expect(fields.nth(wrong)).to_be_focused()
        expect(fields.nth(wrong)).to_have_attribute("aria-invalid", "true")
        expect(ana.page.locator("[aria-invalid=true]")).to_have_count(1)
    expect(fields.nth(2)).to_have_accessible_description(re.compile("Type a name"))
    expect(ana.open("/new/tower").page.get_by_label("Your name")).to_have_value("Ana")


def test_a_game_begun_before_the_download_says_why_it_needs_a_connection(phone):
    ana = phone("Ana")
    ana.play_alone(nmbr9.GAME, bots=1)
    ana.page.route("**/{config,status}.json", lambda route: route.abort())
    ana.open().text("Return to NMBR 9").click()
    ana.sees("it is kept on the server")
    assert not ana.text("several phones").count()
    ana.page.unroute("**/{config,status}.json")
    ana.wait_until_live()


@pytest.mark.parametrize("lacks", ["window.HTMLDialogElement", "AbortSignal.timeout", "syntax"])
def test_a_browser_that_is_too_old_says_so(phone, lacks):
    ana = phone("Ana", locale="de-CH" if lacks == "syntax" else "it")
    if lacks == "syntax":
        newer = {"content_type": "text/javascript", "body": "const later = <~ syntax ~>;"}
        ana.page.route("**/assets/index-*.js", lambda route: route.fulfill(**newer))
    else:
        ana.page.add_init_script(f"delete {lacks}")
    ana.open().sees("Dieser Browser ist zu alt" if lacks == "syntax" else "This browser is too old")
    expect(ana.page.locator("#app")).to_be_empty()
    ana.errors = [error for error in ana.errors if "Unexpected token" not in error]


def test_an_invitation_names_the_game_and_who_is_there_unless_the_table_is_locked(phone):
    ana, ben, cleo = phone("Ana"), phone("Ben"), phone("Cleo")
    code = ana.host(tower.GAME)
    ben.open(f"/t/{code}").sees("\u2068Ana\u2069 invites you to Tower Climb")
    ben.give_name()
    ben.sees("Get all your climbers to the top first.")
    ana.tap(re.compile("^Options"))
    ana.switch("Short game").click()
    ben.sees("Number cards only")
    ben.tap("How to play")
    ben.sees("MindWare")
    cleo.open(f"/t/{code}").sees("At the table: \u2068Ana\u2069 and \u2068Ben\u2069")
    ana.switch("Lock").click()
    expect(ana.switch("Lock")).to_be_checked()
    cleo.open(f"/t/{code}").sees("This table is locked")
    expect(cleo.page.locator("body")).not_to_contain_text(re.compile("Ana|Tower"))


def test_a_link_names_a_preview_picture_by_its_whole_address(server, phone):
    page = phone().open("/t/BCDFG").page
    picture = page.locator("meta[property='og:image']").get_attribute("content")
    assert picture == f"{server.url}/preview.png"
    assert page.request.get(picture).body().startswith(b"\x89PNG")


def test_the_last_moves_are_found_again_after_a_reload(phone):
    ana = phone()
    ana.play_alone(tower.GAME)
    tower.take_turn(ana)
    ana.page.reload()
    ana.menu("Last moves")
    expect(ana.page.get_by_role("dialog").get_by_role("listitem").last).to_contain_text("You ")
    ana.check_screen()

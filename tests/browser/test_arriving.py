"""Links, codes and names as people type and paste them, and browsers that are too old."""

import pytest
from playwright.sync_api import expect

from tests.browser import mind, nmbr9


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


def test_a_game_begun_before_the_download_says_why_it_needs_a_connection(phone):
    ana = phone("Ana")
    ana.play_alone(nmbr9.GAME, bots=1)
    ana.page.route("**/config.json", lambda route: route.abort())
    ana.open().text("Return to NMBR 9").click()
    ana.sees("it is kept on the server")
    assert not ana.text("several phones").count()
    ana.page.unroute("**/config.json")
    ana.wait_until_live()


@pytest.mark.parametrize("lacks", ["Array.prototype.toSorted", "AbortSignal.timeout", "syntax"])
def test_a_browser_that_is_too_old_says_so(phone, lacks):
    ana = phone("Ana")
    if lacks == "syntax":
        newer = {"content_type": "text/javascript", "body": "const later = <~ syntax ~>;"}
        ana.page.route("**/assets/index-*.js", lambda route: route.fulfill(**newer))
    else:
        ana.page.add_init_script(f"delete {lacks}")
    ana.open().sees("This browser is too old")
    expect(ana.page.locator("#app")).to_be_empty()
    ana.errors = [error for error in ana.errors if "Unexpected token" not in error]

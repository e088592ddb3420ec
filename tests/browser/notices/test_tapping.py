"""Where a tap on a notice leads."""

import pytest
from playwright.sync_api import expect

from tests.browser.languages import LANGUAGES, language_faults
from tests.browser.legible import check_enlarged
from tests.browser.notices.steps import (
    go_home,
    notify,
    paste,
)
from tests.browser.push import shown, tap_notice

pytestmark = pytest.mark.slow
CALLED = "That notice is from another table."


def tap_is_taken(ben):
    ben.page.evaluate(
        "async () => { while (await (await caches.match('/tapped')).json() !== null); }"
    )


def arrives(ben, ana):
    ben.page.wait_for_url(f"**/t/{ana.table}")
    ben.sees(ana.table)
    expect(ben.button("Table menu")).to_be_visible()


def test_a_tap_leads_to_its_table_from_a_page_that_was_loaded_there_and_has_moved(pushable, table):
    ana, other, ben = table(), table(), pushable()
    ben.join(other.table)
    ben.join(ana.table)
    ben.tap("Home")
    ben.sees_home()
    for host in ana, other:
        notify(ben, host.table)
        assert tap_notice(ben) == []
        arrives(ben, host)
    notify(ben, ana.table)
    assert len(shown(ben)) == 1
    ben.open(f"/t/{ana.table}")
    assert shown(ben, 0) == []


def test_a_tap_in_the_middle_of_a_live_game_only_offers_the_way(pushable, table):
    ana, live, ben = table(), table("live"), pushable()
    ben.join(ana.table)
    paste(ben, live.table)
    ben.give_name()
    live.ask("start")
    ben.wait_until_live(live.version)
    notify(ben, ana.table)
    assert tap_notice(ben) == []
    ben.sees(CALLED)
    ben.check_screen()
    assert not language_faults(ben, LANGUAGES)
    check_enlarged(ben)
    ben.tap("Stay here")
    expect(ben.text(CALLED)).to_be_hidden()
    assert ben.code == live.table

    notify(ben, ana.table)
    tap_notice(ben)
    ben.tap("Go there")
    arrives(ben, ana)
    ben.page.go_back()
    ben.wait_until_live()
    assert ben.code == live.table
    expect(ben.text(CALLED)).to_be_hidden()


@pytest.mark.parametrize("at_table", [0, 1])
def test_a_tap_prefers_the_tab_that_is_at_its_table(pushable, table, at_table):
    ana, ben = table(), pushable()
    tabs = [ben.open().page]
    ben.new_tab()
    tabs.append(ben.open().page)
    ben.page = tabs.pop(at_table)
    ben.page.get_by_label("Join a table").fill(ana.table)
    ben.tap("Join")
    ben.give_name()
    notify(ben, ana.table)
    tabs[0].bring_to_front()
    assert tap_notice(ben) == []
    tap_is_taken(ben)
    assert (ben.code, tabs[0].url) == (ana.table, f"{ben.url}/")


def test_a_tap_leaves_a_big_screen_alone(pushable, table):
    ana, ben = table(), pushable()
    ben.open("/tv").tap("Open a table")
    ben.wait_until_live()
    notify(ben, ana.table)
    assert tap_notice(ben) == [f"/t/{ana.table}"]
    assert ben.code != ana.table


@pytest.mark.parametrize("seconds", [0, 60])
def test_an_app_that_starts_cold_finds_a_tap_once_and_only_while_fresh(pushable, table, seconds):
    ana, ben = table(), pushable()
    ben.join(ana.table)
    notify(ben, ana.table)
    assert tap_notice(ben, killed=True) == []
    ben.context.add_init_script(f"{{ const now = Date.now; Date.now = () => now() + {seconds}e3 }}")
    tap_is_taken(ben.open())
    if seconds:
        assert ben.code == ""
    else:
        arrives(ben, ana)


def test_on_plain_http_where_no_tap_can_be_stored_the_tables_are_still_watched(
    phone, table, server
):
    ana, ben = table(), phone("Ben", f"http://lan.test:{server.port}")
    ben.join(ana.table)
    go_home(ben, ana)
    ben.set_hidden(True)
    ana.ask("start")
    ben.set_hidden(False)
    ben.sees_own_turn()

"""A notice's way from a move to the real service worker, and what is shown."""

import pytest
from playwright.sync_api import expect

from testkit.waiting import PATIENCE_S
from tests.browser.notices.steps import (
    OFFER,
    go_home,
    notify,
    subscribe,
    subscriptions,
)
from tests.browser.push import deliver, shown, tap_notice

pytestmark = pytest.mark.slow


def test_a_turn_reaches_the_worker_and_a_tap_opens_its_table(pushable, table, service):
    ana, ben = table(), pushable()
    ben.join(ana.table)
    ben.sees(OFFER)
    ben.check_screen()
    assert not ben.page.evaluate("window.asked")
    subscribe(ben)
    go_home(ben, ana)

    ana.ask("start")
    assert deliver(ben, service.received.get(timeout=PATIENCE_S).text) == 1
    assert shown(ben) == ["Your turn in NMBR 9: With Ana"]
    assert tap_notice(ben) == []
    ben.page.wait_for_url(f"**/t/{ana.table}")
    ben.wait_until_live()
    assert (shown(ben, 0), len(subscriptions(ben))) == ([], 1)


def test_a_notice_and_the_tile_say_the_same_of_what_was_done(pushable, table, service):
    ana, ben = table(), pushable()
    ben.join(ana.table)
    subscribe(ben)
    go_home(ben, ana)
    ana.ask("remove", name="Ben")
    assert deliver(ben, service.received.get(timeout=PATIENCE_S).text) == 0
    assert shown(ben) == ["Ana removed you from the table.: NMBR 9 · With Ana"]
    ben.open().sees("removed you from the table.")


def test_the_worker_words_each_kind_in_the_phones_language_and_counts_turns(pushable):
    ben = pushable(locale="es").open()
    ben.until("() => navigator.serviceWorker.controller")
    notice = {"table": "BCDFG", "game": "Link-O", "others": ["Ana", "<b>{x}"]}

    ben.tap("Ajustes")

    def choose(language):
        ben.page.get_by_role("combobox").select_option(language)
        ben.until("(language) => document.documentElement.lang === language", language)
        ben.page.evaluate(
            """async (language) => {
                while (await (await caches.match("/language"))?.json() !== language);
            }""",
            language,
        )

    choose("de")
    assert deliver(ben, notice | {"kind": "turn"}) == 1
    assert shown(ben) == ["Du bist dran bei Link-O: Mit Ana und <b>{x}"]
    choose("fr")
    assert deliver(ben, notice | {"kind": "nudge"}) == 1
    assert shown(ben) == ["On t\u2019attend à Link-O: Avec Ana et <b>{x}"]
    choose("en")
    assert deliver(ben, notice | {"kind": "turn", "table": "HJKMN", "others": []}) == 2
    assert deliver(ben, notice | {"kind": "result"}) == 1
    assert deliver(ben, "not JSON") is None
    assert shown(ben, 3) == [
        "Link-O is over. See who won: With Ana and <b>{x}",
        "There is news from your table: ",
        "Your turn in Link-O: ",
    ]


def test_a_tables_last_notice_is_closed_where_a_tag_replaces_nothing(pushable):
    ben = pushable().open()
    notify(ben, "BCDFG")
    ben.context.service_workers[-1].evaluate(
        """() => {
            self.atShowing = [];
            const show = registration.showNotification.bind(registration);
            registration.showNotification = async (...notice) => {
                atShowing.push((await registration.getNotifications()).map(({ tag }) => tag));
                return show(...notice);
            };
        }"""
    )
    notify(ben, "HJKMN")
    notify(ben, "BCDFG")
    assert ben.context.service_workers[-1].evaluate("atShowing") == [["BCDFG"], ["HJKMN"]]


def test_an_open_home_screen_follows_a_notice(pushable, table):
    ana, ben = table(), pushable()
    # Or the page would in time ask by itself.
    ben.page.add_init_script("""{
        const wait = setTimeout;
        window.setTimeout = (then, ms, ...rest) => (ms >= 10_000 ? 0 : wait(then, ms, ...rest));
    }""")
    ben.join(ana.table)
    go_home(ben, ana)
    ben.until_heard(lambda: any(frame["type"] == "standings" for frame in ben.received))
    ben.page.evaluate("navigator.serviceWorker.ready.then(() => {})")
    ben.context.service_workers[-1].evaluate(
        "Object.defineProperty(navigator, 'languages', { value: ['C', 'en_US@posix'] }); 0"
    )
    ana.ask("start")
    deliver(ben, {"kind": "turn", "table": ana.table, "game": "NMBR 9", "others": ["Ana"]})
    assert shown(ben) == ["Your turn in NMBR 9: With Ana"]
    expect(ben.page.locator(".tile.my-turn")).to_be_visible()
    assert ben.page.title().startswith("(1) ")

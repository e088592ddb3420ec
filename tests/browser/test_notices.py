"""Asking for notices, and one's whole way: from a move to the real service worker, and back."""

import json
from contextlib import ExitStack

import pytest
from playwright.sync_api import expect

from scripts.find_browser import find_chromium
from testkit.push_service import push_service
from testkit.waiting import PATIENCE_S
from tests.browser.languages import LANGUAGES, language_faults
from tests.browser.legible import check_enlarged
from tests.browser.phone import BROWSER_ARGS
from tests.browser.push import change_subscription, deliver, give_push, shown, tap_notice
from tests.support.pushing import PushingServer
from tests.support.sockets import Socket

pytestmark = pytest.mark.slow

OFFER, SWITCH = "Get a notice when it is your turn?", "Notify me when it is my turn"
CALLED = "That notice is from another table."
IOS_TAB = "navigator.standalone = false; delete window.PushManager; delete window.Notification"


@pytest.fixture(scope="module")
def browser(browser):
    """The lean one shows no notifications."""
    whole = browser.browser_type.launch(executable_path=find_chromium(), args=BROWSER_ARGS)
    yield whole
    whole.close()


@pytest.fixture(scope="module")
def service(tmp_path_factory):
    with push_service(tmp_path_factory.mktemp("push")) as running:
        yield running


@pytest.fixture(scope="module")
def server(service):
    with PushingServer(service) as running:
        yield running


@pytest.fixture
def table(server):
    """Opens a table, whose host Ana is a script."""
    with ExitStack() as sockets:

        def make(pace="days"):
            ana = sockets.enter_context(Socket(server.socket_url))
            ana.ask("create", game="nmbr9", name="Ana", pace=pace)
            return ana

        yield make


@pytest.fixture
def pushable(phone, service):
    def make(permissions=("notifications",), **options):
        ben = phone("Ben", service_workers="allow", permissions=permissions, **options)
        return give_push(ben, service)

    return make


def switch(phone):
    return phone.switch(SWITCH)


def subscribe(ben):
    ben.tap("Notify me")
    ben.sees("You will be told when it is your turn.")


def subscriptions(ben):
    return [sent["endpoint"] for sent in ben.sent if sent["type"] == "subscribe"]


def wait_for_sent(ben, count):
    ben.until_heard(lambda: len(subscriptions(ben)) >= count)


def wait_for_subscriptions(ben, count):
    wait_for_sent(ben, count)
    ben.menu("Settings")
    expect(switch(ben)).to_be_checked()


def go_home(ben, ana):
    ben.open()
    ana.wait(lambda: ana.update["seats"][-1].get("away"))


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


def notify(ben, code):
    ben.until("() => navigator.serviceWorker.controller")
    deliver(ben, {"kind": "turn", "table": code, "game": "NMBR 9", "others": []})


def tap_is_taken(ben):
    ben.page.evaluate(
        "async () => { while (await (await caches.match('/tapped')).json() !== null); }"
    )


def arrives(ben, ana):
    ben.page.wait_for_url(f"**/t/{ana.table}")
    ben.sees(ana.table)
    expect(ben.button("Table menu")).to_be_visible()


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


def subscribed_at_two(pushable, table):
    first, second, declined, ben = table(), table(), table(), pushable()
    ben.join(declined.table)
    ben.tap("Not now")
    ben.join(first.table)
    subscribe(ben)
    ben.join(second.table)
    wait_for_subscriptions(ben, 2)
    go_home(ben, second)
    return first, second, declined, ben


def tables_told(service, count):
    received = [service.received.get(timeout=PATIENCE_S) for _ in range(count)]
    return {(each.endpoint, json.loads(each.text)["table"]) for each in received}


def test_a_subscription_renewed_at_one_table_reaches_one_that_dropped_it(pushable, table, service):
    first, second, declined, ben = subscribed_at_two(pushable, table)
    service.browsers.clear()
    for ana in first, second:
        dropped = ana.ask("start")["version"] + 2
        ana.wait(lambda ana=ana, dropped=dropped: ana.version >= dropped)
    ben.open(f"/t/{first.table}")
    wait_for_subscriptions(ben, 4)
    assert tables_told(service, 1) == {(*service.browsers, second.table)}
    second.ask("clock")
    assert second.update["seats"][1]["away"]
    assert declined.table not in [sent["table"] for sent in ben.sent if sent["type"] == "subscribe"]


@pytest.mark.parametrize("noticed_by", ["the worker", "the next start"])
def test_a_subscription_that_the_browser_changes_reaches_every_table(
    pushable, table, service, server, noticed_by
):
    first, second, declined, ben = subscribed_at_two(pushable, table)
    service.browsers.clear()
    versions = [(ana, ana.ask("lock", locked=True)["version"]) for ana in (first, second)]
    if noticed_by == "the worker":
        change_subscription(ben, service.subscribe(server.push_key))
    else:
        ben.page.evaluate("delete localStorage.subscription")
        wait_for_sent(ben.open(), 4)
    for ana, version in versions:
        ana.wait(lambda ana=ana, version=version: ana.version > version)
    for ana in declined, first, second:
        ana.ask("start")
    assert tables_told(service, 2) == {(*service.browsers, ana.table) for ana in (first, second)}


def test_the_next_table_follows_the_last_choice(pushable, table):
    first, second, third, ben = table(), table(), table(), pushable()
    ben.join(first.table)
    subscribe(ben)
    ben.join(second.table)
    wait_for_subscriptions(ben, 2)
    ben.check_screen()
    switch(ben).click()
    expect(switch(ben)).not_to_be_checked()

    ben.join(third.table)
    ben.tap("Not now")
    ben.page.reload()
    expect(ben.button("Table menu")).to_be_visible()
    expect(ben.text(OFFER)).to_be_hidden()
    ben.join(table("live").table)
    ben.menu("Settings")
    expect(ben.switch("Sound")).to_be_visible()
    expect(switch(ben)).to_be_hidden()
    assert len(subscriptions(ben)) == 2


@pytest.mark.parametrize("lapse", ["gone", "another key"])
def test_a_subscription_that_has_lapsed_is_made_anew(pushable, table, service, lapse):
    ana, ben = table(), pushable()
    ben.join(ana.table)
    subscribe(ben)
    go_home(ben, ana)
    if lapse == "gone":
        service.browsers.clear()
        dropped = ana.ask("start")["version"] + 2
        ana.wait(lambda: ana.version >= dropped)
    else:
        ben.page.evaluate(
            "localStorage.subscription = localStorage.subscription.replace('[4,', '[5,')"
        )
    ben.open(f"/t/{ana.table}")
    wait_for_subscriptions(ben, 2)
    assert len(set(subscriptions(ben))) == 2


@pytest.mark.parametrize(
    ("script", "host", "sentence"),
    [
        ("Notification.requestPermission = async () => 'denied'", "127.0.0.1", "was not allowed"),
        ("delete window.PushManager", "127.0.0.1", "This browser cannot receive notices."),
        ("window.serviceDown = true", "127.0.0.1", "could not reach its notice service"),
        ("", "lan.test", "Notices need an https address"),
    ],
    ids=["refused", "no push", "no service", "plain http"],
)
def test_whatever_stands_in_the_way_is_named(pushable, table, server, script, host, sentence):
    ben = pushable(url=f"http://{host}:{server.port}", permissions=["notifications"])
    ben.join(table().table)
    ben.page.evaluate(f"() => {{ {script} }}")
    ben.tap("Notify me")
    ben.sees(sentence)
    ben.check_screen()
    assert subscriptions(ben) == []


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


def paste(app, text):
    app.open().page.get_by_label("Join a table").fill(text)
    app.tap("Join")


def test_an_iphone_carries_its_seat_to_the_installed_app_with_nobody_there(phone, pushable, table):
    ana, safari = table(), phone("Ben", permissions=["clipboard-read", "clipboard-write"])
    safari.context.add_init_script(IOS_TAB)
    safari.join(ana.table)
    safari.tap("Notify me")
    safari.sees("Add to Home Screen")
    safari.check_screen()
    safari.tap("Copy my seat")
    safari.sees("Your seat is copied.")
    key = safari.page.evaluate("navigator.clipboard.readText()")
    ana.ask("start")
    ana.close()

    app = pushable()
    paste(app, key[:-3])
    app.sees("Copy it again.")
    paste(app, f" {key}\n")
    app.wait_until_live()
    safari.sees("Open in another tab")

    paste(app, key[:-8] + "0" * 8)
    app.sees("That key is for a seat that is no longer here.")
    app.open(f"/t/{ana.table}").wait_until_live()
    app.menu("Settings")
    switch(app).click()
    app.sees("You will be told when it is your turn.")
    update = [frame for frame in app.received if frame["type"] == "update"][-1]
    assert (update["seat"], update["subscribed"], "watchers" in update) == (1, True, False)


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

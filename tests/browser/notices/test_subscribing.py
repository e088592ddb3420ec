"""Asking for notices, and keeping every table's subscription alive."""

import json

import pytest
from playwright.sync_api import expect

from testkit.waiting import PATIENCE_S
from tests.browser.notices.steps import (
    OFFER,
    SWITCH,
    go_home,
    paste,
    subscribe,
    subscriptions,
)
from tests.browser.push import change_subscription

pytestmark = pytest.mark.slow
IOS_TAB = "navigator.standalone = false; delete window.PushManager; delete window.Notification"


def switch(phone):
    return phone.switch(SWITCH)


def wait_for_sent(ben, count):
    ben.until_heard(lambda: len(subscriptions(ben)) >= count)


def wait_for_subscriptions(ben, count):
    wait_for_sent(ben, count)
    ben.menu("Settings")
    expect(switch(ben)).to_be_checked()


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

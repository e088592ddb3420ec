"""A kept table, as its members' screens show it."""

import re
from contextlib import closing

from tacit import limits
from tacit.tables.storing import read_table, write_table
from tacit_local.sqlite_store import FILE_NAME, SqliteStore
from testkit.waiting import wait_until

TITLE = "Thursday club"


def keep(host, title=TITLE):
    """From the lobby."""
    host.tap(re.compile("^Options"), "Keep this table")
    give_title(host, title)


def give_title(host, title=TITLE):
    host.page.get_by_label("Its title").fill(title)
    host.tap("Keep it")
    host.sees("its link goes on working")
    host.tap("Close")


def found(game, host, *guests, title=TITLE):
    """A kept table's lobby. Returns the path of its link."""
    code = host.host(game)
    for guest in guests:
        guest.join(code)
    keep(host, title)
    return link(host)


def link(phone):
    update = [frame for frame in phone.received if frame.get("key")][-1]
    return f"/t/{update['table']}#{update['key']}"


def win(host, winner, *others):
    """A turn game that all but the winner resign."""
    host.page.locator(".result .primary, .lobby .page-foot .primary").click()
    for phone in (winner, *others):
        phone.page.locator(".table[data-over=false][data-live=true]").wait_for()
    for phone in others:
        phone.leave("Resign", "Resign")
    for phone in (winner, *others):
        phone.skip_to_result()


def go_home(server, *phones):
    """They all leave the page, having read its news, and hours pass."""
    code = phones[0].code
    for phone in phones:
        phone.open("/about")
    with closing(SqliteStore(server.data / FILE_NAME)) as store:

        def anyone_there():
            return any(each.device.connection for each in read_table(store.load(code).text).people)

        wait_until(lambda: not anyone_there())
        table = read_table((stored := store.load(code)).text)
        table.kept.visited -= limits.EVENING_GAP_MS
        for person in table.people:
            person.device.away_since -= limits.EVENING_GAP_MS
            person.read = table.logged
        store.save(code, stored._replace(version=stored.version + 1, text=write_table(table)))


def come(phone, title=TITLE):
    """With one tap from the home screen."""
    phone.open().page.locator(".tile", has_text=title).click()
    phone.button("Table menu").wait_for()

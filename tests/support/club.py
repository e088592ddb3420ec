"""A kept table, and the weeks between its evenings."""

from tacit import limits
from tacit.games.thinking import Puzzle, solve
from testkit.phone import Phone, gather
from testkit.world import World
from tests.support.tables import come_back, go, visitor

DAY_MS = limits.TABLE_IDLE_MS
WEEK_MS = 7 * DAY_MS
TODAY = "2027-01-15"
"""By a World's clock."""


def club(people=3, game="tower", world=None, **create):
    world = world or World()
    phones = gather(world, people, game, **create)
    assert phones[0].ask("configure", title="Thursday club")["type"] == "done"
    return world, *phones


def go_home(*phones):
    for phone in phones:
        if phone.connection in phone.world.sockets:
            go(phone)


def next_week(*phones, back=None):
    """They all go home. Those in `back` return, or else all of them."""
    go_home(*phones)
    phones[0].world.skip(WEEK_MS)
    for phone in phones if back is None else back:
        assert come_back(phone)["type"] == "done"


def win(winner, *losers):
    """A game of Tower Climb that the others resign."""
    phones = [winner, *losers]
    host = next(each for each in phones if {"type": "start"} in each.update["offers"])
    assert host.ask("start")["type"] == "done"
    for loser in losers:
        loser.ask("resign", match=loser.match["number"])
    assert "outcome" in winner.match


def lose_the_mind(level, host, other):
    """At that level, and so with a score of one less."""
    world = host.world
    assert host.ask("start")["type"] == "done"
    for phone in (host, other):
        phone.move("ready")
    seats = sorted((host, other), key=lambda phone: phone.update["seat"])
    world.rig(host.table, hands=((10, 91), (20, 92)), level=level, lives=1)
    for phone in seats:
        phone.wait(phone.ping())
    world.run(host.view["go_at"] - world.now + 1000)
    seats[1].move("play", 20)
    world.run_until(lambda: "outcome" in host.match)


def stranger(world, table, name="Zed"):
    phone = Phone(world, name)
    phone.table = table
    return phone


def book(phone, **fields):
    return visitor(phone).ask("get_book", **fields)


def members(phone):
    return sorted(each["name"] for each in book(phone)["members"])


def record_of(phone, game="tower", **fields):
    """Played and won, by name."""
    answer = book(phone, **fields)
    rows = answer["standings"].get(game, [])
    return {answer["members"][who]["name"]: (played, won) for who, played, won, _ in rows}


def daily_record(day=TODAY, strength="easy", seed=0):
    """A bot's game on that day's deck, as a one-phone table would record it."""
    world = World()
    (phone,) = gather(world, 1, "nmbr9", one_phone=True, deck=day)
    while "outcome" not in phone.match:
        table = world.table(phone.table)
        view = table.game.view(table.match.live.state, 0)
        phone.move(*solve(Puzzle("nmbr9", view, strength, seed)))
    return phone.ask("get_record")["record"], phone.match["outcome"]["scores"][0]


def everything_stored(world):
    return "".join([*(each.text for each in world.store.tables.values()), *papers(world).values()])


def papers(world):
    return {key: text for key, text in world.store.records.items() if key.count("#") == 2}

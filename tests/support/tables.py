"""Small steps that tests of a table share."""

from testkit.phone import Phone, gather
from testkit.world import World
from tests.support.mind import dealt
from tests.support.playing import play_on


def names(phone):
    return [seat["name"] for seat in phone.update["seats"]]


def arrive(world, table, name, **fields):
    phone = Phone(world, name)
    phone.table = table
    phone.welcome = phone.ask("join", **fields)
    return phone


def won():
    world, ana, ben = dealt([1], [], level=12, lives=4, shurikens=2)
    ana.move("play", 1)
    return world, ana, ben


def started(game="tower", people=2, **create):
    world = World()
    phones = gather(world, people, game, **create)
    phones[0].ask("start")
    return world, *phones


def slow(game="tower", people=2, **create):
    return started(game, people, pace="days", **create)


def go(*phones):
    for phone in phones:
        phone.close()
    phones[0].world.run()


def come_back(phone):
    phone.connect()
    return phone.ask("join")


def finish(*phones):
    while "outcome" not in phones[0].match:
        play_on(phones[0].world, phones)


def visitor(phone):
    """The same token on a socket of its own, as the home screen asks."""
    other = Phone(phone.world, phone.name, phone.token)
    other.table = phone.table
    return other


def news(phone):
    """What it has yet to read, moves apart."""
    return [each for each in visitor(phone).ask("get_news")["news"] if each["what"] != "move"]


def headlines(phone):
    return [(each["what"], each.get("by"), each.get("whom")) for each in news(phone)]


def standing(phone):
    answer = visitor(phone).ask("survey", tables=[{"table": phone.table, "token": phone.token}])
    (found,) = answer["tables"] + answer.get("former", [])
    return found


def notices(phone):
    """Those that have been sent to it, once all that are owed have been."""
    phone.world.run(60_000)
    endpoint = phone.subscription["endpoint"]
    return [notice for to, notice in phone.world.notices if to.endpoint == endpoint]

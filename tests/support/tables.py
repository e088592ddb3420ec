"""Small steps that tests of a table share."""

from testkit.phone import Phone
from tests.support.mind import dealt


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

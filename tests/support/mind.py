"""A table of The Mind with chosen hands."""

from random import Random

from testkit.app import sit_down
from testkit.people import Person
from testkit.phone import Link, gather
from testkit.world import World

HOUR_MS = 3_600_000


def rig(world, code, **changes):
    world.rig(code, **changes)


def dealt(*hands, world=None, mode="classic", answers=True, options=None, **changes):
    """A world and its phones, a second after the count-in of a level with these hands."""
    world = world or World()
    phones = gather(world, len(hands), mode=mode, options=options or {})
    for phone in () if answers else phones:
        phone.answers = False
        phone.ask("join")
    phones[0].ask("start")
    for phone in phones:
        phone.move("ready")
    rig(world, phones[0].table, hands=tuple(map(tuple, hands)), **changes)
    for phone in phones:
        phone.wait(phone.ping())
    for phone in phones if options else ():
        phone.move("ready")
    world.run(phones[0].view["go_at"] - world.now + 1000)
    return world, *phones


def dealt_to_apps(*hands, links, mode="classic", **changes):
    """The same, for phones that do all that the app does, each on its link from the start."""
    world = World()
    apps = sit_down(world, links, mode=mode)
    apps[0].ask("start")
    world.run_until(lambda: all(app.match for app in apps))
    for app in apps:
        app.move("ready")
    world.rig(apps[0].table, hands=tuple(map(tuple, hands)), **changes)
    for app in apps:
        app.wait(app.ping())
    world.run(apps[0].view["go_at"] - world.now + 1000)
    return world, *apps


def played_with(*habits, levels=8, seed=0, bots=1, mode="classic"):
    """People who have played that many levels, with lives to spare."""
    world = World(seed)
    apps = sit_down(world, [Link(30) for _ in habits], bots=bots, mode=mode)
    for app, each in zip(apps, habits, strict=True):
        Person(app, each, Random(seed))
    apps[0].ask("start")
    rig(world, apps[0].table, lives=99)
    world.run_until(lambda: all(app.view.get("level", 0) > levels for app in apps), HOUR_MS)
    return world, *apps


def pile(phone):
    return [card for _, card in phone.view["pile"]]


def face_up(phone):
    return {card: why for _, card, why in phone.view.get("face_up", [])}


def count_in(world, phone):
    world.run(phone.view["go_at"] - world.now)

"""A slow table whose people have subscribed to notices."""

from tacit.ports import Pushed
from testkit.phone import gather
from testkit.rescue import any_move
from testkit.world import World

A_WHILE = 60_000
HOUR = 3_600_000


def subscribed(game="link-o", people=2, world=None, **create):
    world = world or World()
    phones = gather(world, people, game, **{"pace": "days"} | create)
    for phone in phones:
        assert phone.ask("subscribe", **phone.subscription)["type"] == "done"
    world.run(1000)
    return world, *phones


def told(phone):
    endpoint = phone.subscription["endpoint"]
    return [notice.kind for to, notice in phone.world.notices if to.endpoint == endpoint]


def come_back(phone):
    phone.connect()
    phone.ask("join")
    phone.world.run(1000)


def take_turn(phone):
    seat = phone.update["seat"]
    while seat in phone.match.get("awaited", ()):
        assert phone.move(*any_move(phone))["type"] == "done"


def ana_to_move(**how):
    world, ana, ben = subscribed(**how)
    ana.start_heartbeat()
    ana.ask("start")
    world.run(1000)
    assert ana.match["awaited"] == [0]
    return world, ana, ben


def hide(phone):
    phone.hidden = True
    phone.start_heartbeat()


def go_dark(phone):
    phone.silent = True


class Held(World):
    """Its wakes come only when a test runs them."""

    def set(self, code, due):
        self.wakes.append(due)


def owed_to_ben():
    world, ana, ben = ana_to_move(world=Held())
    ben.close()
    take_turn(ana)
    return world, ana, ben


class Busy(World):
    """Its push service turns away one notice for each of `waits`, and asks for that wait."""

    def __init__(self, *waits):
        super().__init__()
        self.waits, self.tried = list(waits), []

    def push(self, notices):
        self.tried.append(self.now)
        if self.waits:
            return Pushed(later=((notices[0][1].receipt, self.waits.pop(0)),))
        return super().push(notices)


def sent_to_ben(world):
    _, ana, ben = ana_to_move(world=world)
    ben.close()
    world.run(1000)
    take_turn(ana)
    ana.close()
    world.run(1000)
    return ana, ben

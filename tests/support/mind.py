"""A table of The Mind with chosen hands."""

from dataclasses import replace

from tacit.ports import Stored
from tacit.tables.table import write_table
from testkit.phone import gather
from testkit.world import World


def rig(world, code, **changes):
    """Change the rules' state in the store, as if the game had come to that."""
    stored, table = world.store.load(code), world.table(code)
    table.match.live.state = replace(table.match.live.state, **changes)
    world.store.save(code, Stored(stored.version + 1, write_table(table), stored.expires))


def dealt(*hands, world=None, mode="classic", answers=True, **changes):
    """A world and its phones, a second after the count-in of a level with these hands."""
    world = world or World()
    phones = gather(world, len(hands), mode=mode)
    for phone in () if answers else phones:
        phone.answers = False
        phone.ask("join")
    phones[0].ask("start")
    for phone in phones:
        phone.move("ready")
    rig(world, phones[0].table, hands=tuple(map(tuple, hands)), **changes)
    for phone in phones:
        phone.wait(phone.ping())
    world.run(phones[0].view["go_at"] - world.now + 1000)
    return world, *phones


def pile(phone):
    return [card for _, card in phone.view["pile"]]


def face_up(phone):
    return {card: why for _, card, why in phone.view.get("face_up", [])}


def count_in(world, phone):
    world.run(phone.view["go_at"] - world.now)

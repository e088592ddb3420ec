"""What one person would try, with the protocol's commands alone, to get to make a move."""

from copy import copy
from typing import Any

from tacit import limits
from tacit.games.turns import TurnGame
from testkit.phone import Phone
from testkit.world import World

_TRIES = 30


def any_move(phone: Phone) -> list[Any] | None:
    seat, table = phone.update.get("seat"), phone.world.table(phone.table)
    if phone.moves:
        return phone.world.rng.choice(phone.moves)
    if isinstance(game := table.game, TurnGame) and table.match and seat in table.awaited:
        return list(phone.world.rng.choice(game.moves(game.view(table.match.live.state, seat))))
    return None


def can_get_a_game_moving(world: World, willing: Phone, present: list[Phone]) -> bool:
    """Tried on a copy of the table. The others stay present, and do nothing."""
    trial, stored = World(), world.store.load(willing.table)
    assert stored is not None
    trial.now, trial.serial = world.now, copy(world.serial)
    for version in range(1, stored.version + 1):
        trial.store.save(willing.table, stored._replace(version=version))
    phones = [Phone(trial, original.name, original.token) for original in present]
    for phone, original in zip(phones, present, strict=True):
        phone.tab = original.tab
        phone.ask("join", table=willing.table, resume=True)
        phone.start_heartbeat()
    trier = phones[present.index(willing)]
    return any(_try_everything(_in_play(phones) or trier) for _ in range(_TRIES))


def _in_play(phones: list[Phone]) -> Phone | None:
    """While silence is the game itself, a player who is there and does nothing is playing it."""
    return next((phone for phone in phones if phone.moves and "awaited" not in phone.match), None)


def _try_everything(phone: Phone) -> bool:
    phone.ask("sit")
    if any("deadline" in seat for seat in phone.update["seats"]):
        return True  # The turn clock keeps the game moving.
    if cover := phone.match.get("cover"):
        phone.ask("uncover", seat=cover["seat"])
    if (move := any_move(phone)) and phone.move(*move)["type"] == "done":
        return True
    if phone.match and "outcome" not in phone.match:
        moved_on = phone.ask("end", match=phone.match["number"])["type"] == "done"
    else:
        moved_on = _start_afresh(phone)
    if not moved_on:
        phone.world.run(limits.STAND_IN_AFTER_MS)
        if "pace" in phone.update:
            phone.world.skip(limits.SLOW_STAND_IN_AFTER_MS)
        for person in phone.update["seats"] + phone.update.get("watchers", []):
            phone.ask("stand_in", name=person["name"])
    return False


def _start_afresh(phone: Phone) -> bool:
    if phone.ask("choose", game="fuji-flush")["type"] != "done":
        return False
    for seat in phone.update["seats"]:
        phone.ask("remove", name=seat["name"])
    phone.ask("choose", game="nmbr9")
    return bool(phone.ask("start")["type"] == "done")

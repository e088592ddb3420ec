"""Commands for an evening: well formed, but with no care for whether they are allowed."""

from random import Random
from typing import Any

from tacit.games.registry import GAME_IDS
from tacit.protocol.commands import TURN_CLOCKS
from tacit.tables.table import Table
from testkit.offers import LISTED
from testkit.phone import NAMES, Frame, Phone
from testkit.rescue import any_move

_GAMES = (*GAME_IDS, *GAME_IDS[:1] * 2)
"""Random play soon loses the first, so more of it means more evenings that reach a result."""


def any_fields(rng: Random, kind: str, table: Table, phone: Phone) -> Frame:
    names = [*table.names, "Nobody"]
    claims = [(m.name, m.claims) for m in table.members if m.claims] or [("Nobody", "Nobody")]
    asker, wanted = rng.choice(claims)
    game = {"match": table.matches}
    turn = game | {"turn": phone.match.get("turn", 0)}
    named = {"name": rng.choice(names)}
    settings: list[Frame] = [
        {"turn_seconds": rng.choice(TURN_CLOCKS)},
        {"code_hidden": rng.random() < 0.5},
        {"pace": rng.choice(["days", "live"])},
        {"title": "Thursday club"},
    ]
    removals: list[Frame] = [named, named, {"display": rng.randint(1, 2)}]
    fields: dict[str, Frame] = {
        "look": {"table": table.code},
        "ping": {"version": rng.choice([0, phone.version])},
        "move": turn | {"move": kind == "move" and (any_move(phone) or ["ready"])},
        "start": {"encore": rng.random() < 0.1},
        "choose": {"game": rng.choice(_GAMES)},
        "end": game,
        "resign": game,
        "lock": {"locked": rng.random() < 0.3},
        "remove": rng.choice(removals),
        "stand_in": named,
        "nudge": named,
        "hand_over": named,
        "place": named | {"playing": rng.random() < 0.5},
        "set_strength": named | {"strength": "easy"},
        "configure": rng.choice(settings),
        "take_back": game | {"allow": rng.choice([None, None, True, False])},
        "hint": turn,
        "subscribe": phone.subscription,
        "teach": {"step": rng.randrange(3)},
        "react": {"reaction": "wow"},
        "claim": {"name": rng.choice([*names, None])},
        "approve": {"name": asker, "seat": wanted, "allow": rng.random() < 0.8},
        "reclaim": {"member": rng.choice(NAMES[:4])},
        "strike": {"member": rng.choice(NAMES[:4])},
        "daily": {"game": "nmbr9", "deck": "2027-01-15"},
        "uncover": {"seat": rng.randrange(3)},
    }
    return fields.get(kind, {})


def offered_command(rng: Random, phone: Phone, table: Table) -> tuple[str, Frame] | None:
    """One of the phone's offers, open or not. Leaving would soon empty the table."""
    offers = [offer for offer in phone.update["offers"] if offer["type"] not in ("leave", "delete")]
    if not offers:
        return None
    offer: dict[str, Any] = rng.choice(offers)
    rest = any_fields(rng, offer["type"], table, phone)
    chosen = {key: rng.choice(offer[key]) for key in LISTED if key in offer}
    chosen |= {"title": "Thursday club"} if "title" in chosen else {}
    return offer["type"], {key: rest[key] for key in rest if key not in LISTED} | chosen

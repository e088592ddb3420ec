"""Format 1 of a stored table, read as format 2. It is written back only in the new one."""

import json
from collections.abc import Callable
from dataclasses import fields, replace
from typing import Any

from tacit.codec import to_data
from tacit.games.game import Outcome
from tacit.protocol.frames import Result
from tacit.records import Record, replay
from tacit.tables import results
from tacit.tables.member import Device
from tacit.tables.table import Entry, Table, Wins

Data = dict[str, Any]
_ROOM_FOR_MOVES = 1000
"""Moves had no times, so they are given the milliseconds before the last of them."""


def from_format_1(old: Data, validated: Callable[[Data], Table]) -> Table:
    """Fields that kept their names pass through, and those that are no more are ignored."""
    members, seats, night = old.get("members", []), old.get("seats", []), old.get("night", {})
    changed = max([old.get("moved", 0), *(each["heard"] for each in members)]) or old["created"]
    began = min(old["created"], changed)  # A resting server had moved it into the future.
    new = old | {
        "format": 2,
        "kind_name": "one_phone" if old.get("one_phone") else old.get("pace", "live"),
        "renewed": max(began, old.get("moved", 0)),
        "changed": changed,
        "members": [_member(member, seats, began) for member in members],
        "seats": [seat | {"id": -1, "vacated": None} for seat in seats],
        "departed": [
            {"id": -1, "name": "", "device": {"key": key, "slot": 0, "heard": 0}, "gone": why}
            for key, why in old.get("departed", {}).items()
        ],
        "ids": max((member["number"] + 1 for member in members), default=0),
        "finished": night.get("games", 0),
        "logged": changed,
        "bests": night.get("bests", []),
    }
    if match := old.get("match"):
        lists = {key: json.loads(f"[{match.get(key, '')}]") for key in ("shuffles", "moves")}
        # A referee kept each of its recaps as JSON inside the JSON.
        recaps = {"recaps": list(map(json.loads, match["live"].get("recaps", [])))}
        new["match"] = match | lists | {"live": match["live"] | recaps}
    table = validated(new)
    if old["created"] > changed:
        table.kept_until = table.kind.closes(old["created"], old["created"])
    _give_identities(table, old)
    ended = old.get("moved") or changed
    _log_night(table, night.get("latest", []))
    if match and table.turns:
        _log_moves(table, match, ended)
    if outcome := table.outcome:
        table.log.append(replace(results.entry_for(table, outcome), at=ended))
    for member in table.members + table.departed:
        member.read = table.logged if member.gone else ended - _ROOM_FOR_MOVES
    for number, display in enumerate((each for each in table.members if each.display), 1):
        display.display = number
    return table


def _member(old: Data, seats: list[Data], began: int) -> Data:
    device = {field.name: old[field.name] for field in fields(Device) if field.name in old}
    away = "connection" not in old or "presence" in old
    device |= {"slot": old["number"], "away_since": old["heard"] if away else None}
    seat = next((seat for seat in seats if seat.get("owner") == old["number"]), {})
    since = seat.get("awaited_since")
    waits = {"awaited_since": since and max(since, began), "nudged": seat.get("nudged")}
    return old | waits | {"id": old["number"], "device": device}


def _give_identities(table: Table, old: Data) -> None:
    for seat, was in zip(table.seats, old.get("seats", []), strict=True):
        owner = table.person(seat.owner)
        seat.id = owner.id if owner and owner.name == seat.name else table.new_id()
        seat.vacated = "removed" if was.get("vacated") else None  # The safer of the two.
    for former in table.departed:
        former.id = table.new_id()
    leaders = [member["number"] for member in old.get("members", []) if member.get("leads")]
    table.host_id = next(iter([*leaders, *(player.id for player in table.players)]), None)
    ids = {seat.name: seat.id for seat in table.seats} | {p.name: p.id for p in table.people}
    for name, count in old.get("night", {}).get("wins", {}).items():
        table.wins.append(Wins(ids[name] if name in ids else table.new_id(), name, count))


def _log_night(table: Table, latest: list[Data]) -> None:
    """Only what the night's list shows is known of these games, and nobody is told of them."""
    for at, played in enumerate(latest[:-1] if table.outcome else latest, 1):
        names, score = (*played["winners"], "", ""), played.get("score")
        outcome = Outcome(tuple(range(len(played["winners"]))), None if score is None else (score,))
        result = Result(0, played["mode"], names, outcome)
        table.log.append(Entry("finished", at, played["game"], result=result))


def _log_moves(table: Table, old: Data, ended: int) -> None:
    moves, told = table.the_match.moves, old.get("recent", [])
    if table.passed_round:  # Its covers were kept apart, and at first only in English.
        record = table.the_match.record(table.game_id, [seat.name for seat in table.seats])
        plies = replay(Record.model_validate(record)).plies[-4 * len(table.seats) :]
        told = [[to_data(table.game.event_type, event) for event in ply.events] for ply in plies]
    quiet = len(old.get("unrevealing", []))
    for age, events in zip(range(len(told), 0, -1), told, strict=True):
        table.log.append(
            Entry(at=ended - age, seat=moves[-age][0], events=events, quiet=age <= quiet)
        )
    movers = [seat for seat, *_ in reversed(moves)]
    for number, seat in enumerate(table.seats):
        behind = old.get("behind", {}).get(str(number), [*movers, number].index(number))
        seat.moved, seat.forgotten = ended - behind - 1, max(0, behind - len(told))

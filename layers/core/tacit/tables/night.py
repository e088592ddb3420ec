"""The night's score. It stays the same size however many games are played."""

from tacit import limits
from tacit.games.game import Outcome
from tacit.protocol.frames import Night, Played
from tacit.tables import log
from tacit.tables.member import Member
from tacit.tables.table import Entry, Table, Wins
from tacit.text import plain


def note_result(table: Table, outcome: Outcome) -> None:
    """Once it is in the log."""
    played = _played(table, log.results(table)[-1])
    winners = (
        [table.seats[seat] for seat in outcome.winners]
        if len(table.seats) > 1 and table.level == 1
        else []
    )
    table.finished += 1

    wins = {each.id: each for each in table.wins}
    for seat in winners:
        if not seat.vacated:
            wins.setdefault(seat.id, Wins(seat.id, seat.name, 0)).count += 1
    # Those who have left make room first.
    here = _names(table)
    ranked = sorted(wins.values(), key=lambda each: (each.id not in here, -each.count))
    table.wins = ranked[: limits.PEOPLE]

    if table.game.info.cooperative and outcome.scores:
        alike = [
            best for best in table.bests if (best.game, best.mode) == (played.game, played.mode)
        ]
        others = [best for best in table.bests if best not in alike]
        table.bests = [*others, max([*alike, played], key=lambda game: game.score or 0)]

    for player in table.players:
        player.streak = player.streak + 1 if player.last_game == table.finished - 1 else 1
        player.last_game = table.finished


def merge(table: Table, was: Member, now: Member) -> None:
    """Two who turn out to be one person."""
    theirs = [each for each in table.wins if each.id in (was.id, now.id)]
    table.wins = [each for each in table.wins if each not in theirs]
    if theirs:
        table.wins.append(Wins(now.id, now.name, sum(each.count for each in theirs)))


def night(table: Table) -> Night | None:
    """Wins go by the name that each has now. One who has left is listed until theirs is taken."""
    if not table.finished:
        return None
    here, wins = _names(table), dict[str, int]()
    taken = set(map(plain, here.values()))
    for each in sorted(table.wins, key=lambda each: -each.count):
        if each.id in here or plain(each.name) not in taken:
            wins.setdefault(here.get(each.id, each.name), each.count)
    latest = [
        _played(table, entry)
        for entry in log.results(table)[-min(table.finished, log.NIGHTS_RESULTS) :]
    ]
    return Night(table.finished, latest, wins, table.bests)


def _played(table: Table, entry: Entry) -> Played:
    assert entry.result
    names, outcome = entry.result.names, entry.result.outcome
    # Whoever leaves a kept table takes their name off it.
    gone = {each.id for each in table.departed if table.kept and each.gone != "seat_moved"}
    nameless = {seat for seat, player in enumerate(entry.players) if player in gone}
    winners = [names[n] for n in outcome.winners if len(names) > 1 and n not in nameless]
    score = max(outcome.scores) if outcome.scores else None
    return Played(entry.game or "", entry.result.mode, winners, score)


def _names(table: Table) -> dict[int, str]:
    return {seat.id: seat.name for seat in table.seats} | {p.id: p.name for p in table.people}

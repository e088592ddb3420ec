"""The night's score. It stays the same size however many games are played."""

from tacit import limits
from tacit.games.game import Outcome
from tacit.protocol.frames import Played
from tacit.tables.table import Table

_LISTED_GAMES = 12


def note_result(table: Table, mode: str, outcome: Outcome) -> None:
    night = table.night
    alone = len(table.seats) == 1
    winners = [] if alone else [table.seats[seat].name for seat in outcome.winners]
    played = Played(table.game_id, mode, winners, max(outcome.scores) if outcome.scores else None)
    night.games += 1
    night.latest = [*night.latest, played][-_LISTED_GAMES:]

    for name in winners:
        night.wins[name] = night.wins.get(name, 0) + 1
    # Those who have left make room first.
    kept = sorted(night.wins, key=lambda name: (name not in table.names, -night.wins[name]))
    ranked = sorted(kept[: limits.PEOPLE], key=lambda name: -night.wins[name])
    night.wins = {name: night.wins[name] for name in ranked}

    if table.game.info.cooperative:
        alike = [best for best in night.bests if (best.game, best.mode) == (played.game, mode)]
        others = [best for best in night.bests if best not in alike]
        night.bests = [*others, max([*alike, played], key=lambda game: game.score or 0)]

    for player in table.players:
        player.streak = player.streak + 1 if player.last_game == night.games - 1 else 1
        player.last_game = night.games

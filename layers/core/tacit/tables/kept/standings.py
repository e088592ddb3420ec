"""Reading the book. Every total is worked out from its games, so none can go astray."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from itertools import combinations
from math import inf

from tacit import limits
from tacit.games.registry import GAME_IDS, find_game
from tacit.protocol import VERSION
from tacit.protocol.commands import GetBook, GetEvenings
from tacit.protocol.kept import (
    BookFrame,
    Evenings,
    Pair,
    PastEvening,
    PastGame,
    Podium,
    Regular,
    Tally,
    TeamBest,
)
from tacit.tables.kept import book
from tacit.tables.member import Member
from tacit.tables.papers import Evening, Game
from tacit.tables.step import Step

Names = Mapping[int | None, str]
_TEAMS_SHOWN = 15


def book_for(step: Step, reader: Member, question: GetBook) -> BookFrame:
    pages, people = book.catch_up(step), step.papers.people
    season = min(question.season or pages.season, pages.season)
    games = _counted(evening for evening in pages.evenings if evening.season == season)
    return BookFrame(
        "book",
        VERSION,
        question.id,
        members=tuple(Regular(each.name, each in step.table.members) for each in people),
        season=season,
        seasons=pages.season,
        standings=_tallies(games, people),
        pairs=_pairs(games, people),
        teams=_teams(_counted(pages.evenings), names_of(people), reader.name),
    )


def evenings_before(step: Step, question: GetEvenings) -> Evenings:
    before, names = question.before or inf, names_of(step.papers.people)
    left = [evening for evening in book.catch_up(step).evenings if evening.at < before]
    page: list[PastEvening] = []
    room = limits.EVENING_GAMES
    while left and (room := room - len(left[-1].games)) >= 0:
        page.append(_past(left.pop(), names))
    return Evenings("evenings", VERSION, question.id, tuple(page), bool(left))


def _counted(evenings: Iterable[Evening]) -> list[Game]:
    return [game for evening in evenings for game in evening.games if game.counts]


def names_of(people: Iterable[Member]) -> Names:
    return {person.id: person.name for person in people}


def _tallies(games: Sequence[Game], people: Sequence[Member]) -> dict[str, list[Tally]]:
    seats = defaultdict[tuple[str, int | None], list[tuple[Game, int]]](list)
    for game in games:
        for seat, player in enumerate(game.players):
            seats[game.game, player].append((game, seat))

    def tally(member: int, own: list[tuple[Game, int]]) -> Tally:
        scores = (game.scores[seat] for game, seat in own if game.scores)
        best = max((score for score in scores if score is not None), default=None)
        return Tally(member, len(own), sum(seat in game.winners for game, seat in own), best)

    found = {}
    for game_id in GAME_IDS:
        played = ((place, seats[game_id, person.id]) for place, person in enumerate(people))
        if rows := [tally(place, own) for place, own in played if own]:
            found[game_id] = sorted(rows, key=lambda row: (-row.won, -(row.best or 0), row.played))
    return found


def _pairs(games: Sequence[Game], people: Sequence[Member]) -> tuple[Pair, ...]:
    beaten = Counter(
        (game.players[winner], loser)
        for game in games
        for winner in game.winners
        for seat, loser in enumerate(game.players)
        if seat not in game.winners
    )
    every = (
        Pair(one, other, beaten[a.id, b.id], beaten[b.id, a.id])
        for (one, a), (other, b) in combinations(enumerate(people), 2)
    )
    return tuple(pair for pair in every if pair.won or pair.lost)


def _teams(games: Sequence[Game], names: Names, reader: str) -> tuple[TeamBest, ...]:
    ranked = _team_bests(games, names)
    own = [team for team in ranked if reader in team.names][:_TEAMS_SHOWN]
    return tuple(team for place, team in enumerate(ranked) if place < _TEAMS_SHOWN or team in own)


def podium(evening: Evening, names: Names) -> Podium:
    games = _counted([evening])
    winners = (game.players[seat] for game in games for seat in game.winners)
    wins = Counter(names[winner] for winner in winners if winner in names)
    bests = {(team.game, team.mode): team for team in reversed(_team_bests(games, names))}
    return Podium(evening.at, len(evening.games), dict(wins.most_common()), tuple(bests.values()))


def _past(evening: Evening, names: Names) -> PastEvening:
    games = (
        PastGame(g.game, g.mode, tuple(map(names.get, g.players)), g.winners, g.scores, g.counts)
        for g in evening.games
    )
    return PastEvening(podium(evening, names), tuple(games))


def _team_bests(games: Sequence[Game], names: Names) -> list[TeamBest]:
    """Best first. A line-up goes when one of its names does."""
    bests: dict[tuple[str, str, tuple[str, ...]], int] = {}
    for game in games:
        if (
            game.scores
            and find_game(game.game).info.cooperative
            and names.keys() >= {*game.players}
        ):
            team = game.game, game.mode, tuple(sorted(names[each] for each in game.players))
            bests[team] = max(bests.get(team, 0), game.top_score or 0)
    return sorted((TeamBest(*team, score) for team, score in bests.items()), key=lambda t: -t.score)

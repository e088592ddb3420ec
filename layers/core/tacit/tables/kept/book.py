"""Writing in the book. Results wait in the log, and are copied several at a time."""

from collections.abc import Iterator

from tacit import limits
from tacit.tables import log
from tacit.tables.papers import Book, Evening, Game
from tacit.tables.step import Step
from tacit.tables.table import Entry, Table


def counts(table: Table, winners: tuple[int, ...]) -> bool:
    """Whether the game that has just ended was among people, and no bot helped to decide it."""
    match, seats = table.the_match, table.seats
    deciding = range(len(seats)) if table.game.info.cooperative else winners
    people = len(seats) > 1 and all(seat.owner is not None or seat.vacated for seat in seats)
    return people and not match.hinted and set(deciding).isdisjoint(match.helped)


def catch_up_if_behind(step: Step) -> None:
    """Before the log could drop a result."""
    if step.table.kept and len(_unbooked(step.table)) >= log.NIGHTS_RESULTS:
        catch_up(step)


def catch_up(step: Step) -> Book:
    kept, book = step.table.the_kept, step.papers.book
    for entry in _unbooked(step.table):
        last = book.evenings[-1] if book.evenings else None
        if not last or last.number != kept.evening or len(last.games) >= limits.EVENING_GAMES:
            book.evenings.append(Evening(kept.evening, book.season, entry.at, []))
        book.evenings[-1].games.append(_game(entry))
        kept.booked = entry.at
    spare = sum(len(evening.games) for evening in book.evenings) - limits.BOOK_GAMES
    while spare > 0:
        spare -= len(book.evenings.pop(0).games)
    return book


def to_beat(step: Step, mode: str) -> int | None:
    """The best of those who are seated, if this is a game for a team."""
    table = step.table
    if not (table.kept and table.game.info.cooperative):
        return None
    contest = table.game_id, mode, {seat.owner for seat in table.seats}
    alike = (g for g in _games(step) if g.counts and (g.game, g.mode, set(g.players)) == contest)
    return max((game.top_score or 0 for game in alike), default=None)


def merge(step: Step, was: int, now: int) -> None:
    """Two who turn out to be one person. A game that both played stays the second's."""
    for evening in step.papers.book.evenings:
        for place, game in enumerate(evening.games):
            if was in game.players and now not in game.players:
                players = tuple(now if each == was else each for each in game.players)
                evening.games[place] = game._replace(players=players)
    for scores in step.papers.roll.scores.values():
        if was in scores:
            scores.setdefault(now, scores.pop(was))


def _games(step: Step) -> Iterator[Game]:
    for evening in step.papers.book.evenings:
        yield from evening.games
    yield from map(_game, _unbooked(step.table))


def _unbooked(table: Table) -> list[Entry]:
    """Of some results in a table of format 1, neither the players nor the time is known."""
    return [e for e in log.results(table) if e.at > table.the_kept.booked and e.players]


def _game(entry: Entry) -> Game:
    assert entry.result
    mode, outcome = entry.result.mode, entry.result.outcome
    unearned = (*outcome.resigned, *entry.helped)
    earned = (None if seat in unearned else each for seat, each in enumerate(outcome.scores or ()))
    scores = tuple(earned) or None
    return Game(entry.game or "", mode, tuple(entry.players), outcome.winners, scores, entry.counts)

"""A game's end: resigning, its result, and its record, which outlives the game on the table."""

import json
from collections import defaultdict
from collections.abc import Iterator
from itertools import count
from typing import Any, get_args

from tacit.games.abilities import NamesDecks, PlayedApart
from tacit.games.game import Outcome, Strength
from tacit.protocol.frames import Result
from tacit.tables import log, night, one_phone, waiting
from tacit.tables.kept import book
from tacit.tables.member import Member
from tacit.tables.step import Step
from tacit.tables.table import Entry, Table


def resign(step: Step, member: Member) -> None:
    table, seat = step.table, one_phone.playing_seat(step.table, member)
    assert seat is not None
    table.the_match.resigned.append(seat)
    table.the_match.take_back, table.seats[seat].bot = None, True
    log.note(step, "resigned", table.seats[seat])


def concede_if_decided(step: Step) -> None:
    """With one seat left there is no game, and with no person left nobody to play it for."""
    table, match = step.table, step.table.match
    if match and match.resigned and table.playing:
        rest = [seat for number, seat in enumerate(table.seats) if number not in match.resigned]
        match.conceded = len(rest) == 1 or all(seat.owner is None for seat in rest)
        if outcome := table.outcome:
            finish(step, outcome)


def finish(step: Step, outcome: Outcome) -> None:
    log.add(step, entry_for(step.table, outcome))
    night.note_result(step.table, outcome)
    waiting.invite_back(step.table)
    step.counts["GamesFinished"] += 1


def entry_for(table: Table, outcome: Outcome) -> Entry:
    match, names = table.the_match, tuple(seat.name for seat in table.seats)
    deck, level = deck_name(table), match.head_start.get("level", 1)
    result = Result(table.matches, match.mode, names, outcome, deck, match.hinted, level)
    bots = {seat.strength for seat in table.seats if seat.owner is None and not seat.vacated}
    result.strength = max(bots, key=get_args(Strength).index) if bots and table.turns else None
    players = [seat.owner for seat in table.seats]
    counts = book.counts(table, outcome.winners)
    entry = Entry("finished", game=table.game_id, result=result, players=players, counts=counts)
    entry.helped = match.helped if counts else []
    return entry


def best_before(table: Table, entry: Entry) -> int | None:
    """Of the same team at the same cooperative game, as far back as the log goes."""

    def contest(each: Entry) -> object:
        return each.result and (each.game, each.result.mode, set(each.result.names))

    alike = (
        e.result for e in log.results(table) if e.at < entry.at and contest(e) == contest(entry)
    )
    scores = [score for result in alike if result for score in result.outcome.scores or ()]
    return max(scores, default=None) if table.game.info.cooperative else None


def put_away(step: Step) -> None:
    table = step.table
    if table.match and (entry := log.result_of(table, table.matches)):
        step.shelved.append((log.shelf_key(table, entry), json.dumps(record(table, entry))))
    table.match = None
    log.forget_moves(table)


def deck_name(table: Table) -> str | None:
    """It tells the whole order, so until the game is over only one that was asked for is given."""
    game, match = table.game, table.the_match
    if match.deck or table.playing or not isinstance(game, NamesDecks):
        return match.deck
    return game.name_deck(match.shuffles[0])


def record(table: Table, entry: Entry) -> dict[str, Any]:
    """Of the finished game on the table, whose result is `entry`."""
    assert entry.result
    kept = table.the_match.record(table.game_id, entry.result.names)
    if isinstance(table.game, PlayedApart):
        # Everyone's first move, then everyone's second, as in a live game.
        made: defaultdict[int, Iterator[int]] = defaultdict(count)
        kept["moves"] = sorted(kept["moves"], key=lambda move: next(made[move[0]]))
        if table.the_match.conceded:
            kept["own_pace"] = True  # One seat may be any number of moves ahead.
    return kept

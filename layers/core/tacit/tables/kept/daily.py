"""Comparing the daily deck. A score is worked out from a record's moves, and the first stands."""

from typing import Any

from pydantic import ValidationError

from tacit import days
from tacit.codec import first_fault
from tacit.games.abilities import NamesDecks
from tacit.games.registry import find_game
from tacit.protocol import VERSION
from tacit.protocol.commands import Daily
from tacit.protocol.kept import Scores
from tacit.records import NotARecord, Record, replay
from tacit.refusal import Refusal
from tacit.tables import commands
from tacit.tables.step import Step
from tacit.text import plain

_DECKS_KEPT = 7


def hear(step: Step, command: Daily) -> bool:
    """Whether that adds a score."""
    member, roll, deck = (
        commands.kept_member_for(step, command.token),
        step.papers.roll,
        _deck(command),
    )
    if not isinstance(game := find_game(command.game), NamesDecks):
        raise Refusal("bad_deck", "That game has no daily deck.", "no_daily_deck")
    if not days.is_dealt(day := plain(command.deck), step.now):
        raise Refusal("bad_deck", "Only the deck of a day can be compared.", "not_a_day")
    if command.record is None or member.id in roll.scores.get(deck, {}):
        return False
    if days.is_over(day, step.now):
        raise Refusal("stale", "That day is over, so its deck no longer counts.", "day_over")
    dealt = {"game": command.game, "players": 1, "shuffles": [list(game.read_deck(day)[1])]}
    roll.scores.setdefault(deck, {})[member.id] = _score(command.record, dealt)
    roll.scores = dict(sorted(roll.scores.items())[-_DECKS_KEPT:])
    return True


def scores(step: Step, command: Daily) -> Scores:
    member, found = (
        commands.kept_member_for(step, command.token),
        step.papers.roll.scores.get(_deck(command), {}),
    )
    shown = {each.name: found[each.id] for each in step.papers.people if each.id in found}
    ranked = sorted(shown.items(), key=lambda each: -each[1]) if member.id in found else []
    return Scores("scores", VERSION, command.id, len(shown), dict(ranked), member.name)


def _deck(command: Daily) -> str:
    return f"{plain(command.deck)} {command.game}"


def _score(record: dict[str, Any], dealt: dict[str, Any]) -> int:
    """Of a record that must have been dealt so."""
    if record.get("hinted"):
        raise Refusal("bad_record", "A game with hints is not compared.", "hinted_record")
    if any(record.get(key) != value for key, value in dealt.items()):
        raise Refusal("bad_record", "That game was not one person's, on that day's deck.")
    try:
        run = replay(Record.model_validate(record))
    except ValidationError as error:
        raise Refusal("bad_message", f"record.{first_fault(error)}.") from None
    except NotARecord as error:
        raise Refusal("bad_message", f"The record cannot be replayed: {error}") from None
    if run.refused or not (run.outcome and run.outcome.scores):
        raise Refusal(
            "bad_record",
            "That game is unfinished, or has a move that is not allowed.",
            "unfinished",
        )
    return run.outcome.scores[0]

"""Game records, which replay in any later release. docs/clients/records.md is the guide."""

import json
import re
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

from pydantic import BaseModel, ConfigDict, ValidationError

from tacit import limits
from tacit.codec import first_fault
from tacit.games.abilities import PlayedApart
from tacit.games.chance import UNRECORDED, BadShuffle, Card
from tacit.games.game import Outcome
from tacit.games.moves import AnyMove, read_move
from tacit.games.registry import (
    GAME_IDS,
    AnyGame,
    check_mode,
    check_options,
    check_seats,
    deal,
    find_game,
)
from tacit.games.turns import TurnGame, outcome_of
from tacit.names import clean_name
from tacit.refusal import Refusal
from tacit.text import plain

FORMAT = 1
_TRUTHS = {"true": True, "false": False}


class NotARecord(Exception):
    """The message names the cause in English. An app words `kind` in its own language."""

    def __init__(
        self, cause: str, kind: Literal["foreign", "unknown", "broken"] = "broken"
    ) -> None:
        super().__init__(cause)
        self.kind = kind


class Record(BaseModel):
    model_config = ConfigDict(strict=True, extra="allow", defer_build=True)

    format: int
    game: str
    mode: str | None = None
    players: int
    shuffles: list[list[Any]]
    moves: list[Any]


class Ply(NamedTuple):
    """A move that was made, and the position that it was made in."""

    before: Any
    seat: int
    move: AnyMove
    events: Sequence[Any]


@dataclass
class Replay:
    game: AnyGame
    mode: str
    names: Sequence[str]
    state: Any
    played: int = 0
    events: list[Any] = field(default_factory=list)
    refused: str | None = None
    plies: list[Ply] = field(default_factory=list)
    options: dict[str, bool] = field(default_factory=dict)
    """Those that are on."""
    resigned: Sequence[int] = ()

    @property
    def outcome(self) -> Outcome | None:
        return outcome_of(self.game, self.state, self.resigned, conceded=self.refused is None)

    def result(self) -> dict[str, Any]:
        outcome = self.outcome
        return {
            "played": self.played,
            "winners": None if outcome is None else list(outcome.winners),
            "summary": self.game.summary(self.state),
            **({} if self.refused is None else {"refused": self.refused}),
        }


def read_record(content: bytes) -> Record:
    """It may be UTF-8, -16 or -32, with or without a byte order mark."""
    if len(content) > limits.RECORD_FILE_BYTES:
        raise NotARecord(f"it is larger than {limits.RECORD_FILE_BYTES / 1e6:g} MB", "foreign")
    try:
        data = json.loads(content)
    except RecursionError:
        raise NotARecord("it is nested too deeply", "foreign") from None
    except ValueError as error:
        raise NotARecord(f"it is not JSON ({error})", "foreign") from None
    if not isinstance(data, dict):
        raise NotARecord("it is not a JSON object", "foreign")
    data = _tidied(data)
    if type(data.get("format")) is int and data["format"] != FORMAT:
        raise NotARecord(f"its format is unknown: this release reads format {FORMAT}", "unknown")
    try:
        return Record.model_validate(data)
    except ValidationError as error:
        raise NotARecord(first_fault(error), "broken" if "game" in data else "foreign") from None


def _tidied(data: dict[str, Any]) -> dict[str, Any]:
    """A record as it would be had nobody edited it by hand."""
    tidy = {plain(key): value for key, value in data.items()} | data
    for key in tidy.keys() & {"format", "game", "mode", "players"}:
        tidy[key] = _spelled_plainly(tidy[key])
    if isinstance(options := tidy.get("options"), dict):
        tidy["options"] = {plain(name): _spelled_plainly(on) for name, on in options.items()}
    return tidy


def _spelled_plainly(value: Any) -> Any:
    """`" Play "` is `"play"`, and `1.0` and `"1"` are both `1`."""
    if isinstance(value, str):
        value = plain(value).rstrip(".")
        return int(value) if re.fullmatch("-?[0-9]{1,9}", value) else _TRUTHS.get(value, value)
    return int(value) if isinstance(value, float) and value.is_integer() else value


def _spelling(value: Any) -> str:
    """The same for every way to write a card or a move. True is not 1."""
    return repr(_spelled_plainly(value))


def replay(record: Record) -> Replay:
    """Apply the moves up to the first that the rules refuse."""
    shuffle = _RecordedShuffle(record.shuffles)
    extras = {key: _spelled_plainly(value) for key, value in (record.model_extra or {}).items()}
    try:
        game = find_game(record.game)
        mode = check_mode(game, record.mode)
        check_seats(game, record.players)
        options = check_options(game, extras.get("options", {}))
        state = deal(game, record.players, mode, shuffle, options, extras)
        if extras.get("own_pace") is True and isinstance(game, PlayedApart):
            state = game.at_own_pace(state)
        run = Replay(
            game, mode, _names(extras.get("names"), record.players), state, options=options
        )
        run.resigned = _resigned(extras.get("resigned", []), game, record.players)
        _play_through(run, record, shuffle)
    except (Refusal, BadShuffle) as error:
        raise NotARecord(str(error), "broken" if record.game in GAME_IDS else "unknown") from None
    return run


def _resigned(given: object, game: AnyGame, players: int) -> list[int]:
    seats = list(map(_spelled_plainly, given)) if isinstance(given, list) else [-1]
    if not all(type(seat) is int and 0 <= seat < players for seat in seats):
        raise NotARecord(f'"resigned" must be a list of seats, 0 to {players - 1}.')
    if seats and (len(set(seats)) == players or not isinstance(game, TurnGame)):
        raise NotARecord('"resigned" needs a turn game, and a seat that did not resign.')
    return seats


def _play_through(run: Replay, record: Record, shuffle: "_RecordedShuffle") -> None:
    game = run.game
    for entry in record.moves:
        try:
            if game.outcome(run.state) is not None:
                raise Refusal("game_over", "The game is over.")
            seat = _spelled_plainly(entry[0]) if isinstance(entry, list) and entry else None
            if type(seat) is not int or not 0 <= seat < record.players:
                raise Refusal("bad_move", f"A move starts with a seat, 0 to {record.players - 1}.")
            move = read_move(game.move_type, _as_meant(run, seat, entry[1:]))
            after, events = game.apply(run.state, seat, move, shuffle)
        except Refusal as refusal:
            run.refused = refusal.reason
            return
        run.plies.append(Ply(run.state, seat, move, events))
        run.state = after
        run.played += 1
        run.events += events


def _as_meant(run: Replay, seat: int, written: list[Any]) -> Sequence[Any]:
    """Only the game knows how it spells text after a move's name, such as a tile's."""
    move = list(map(_spelled_plainly, written))
    with suppress(Refusal):
        if not any(isinstance(part, str) for part in read_move(run.game.move_type, move)[1:]):
            return move
    spelled = list(map(_spelling, written))
    legal = run.game.moves(run.game.view(run.state, seat))
    as_written = [
        text if isinstance(text, str) else part for text, part in zip(written, move, strict=True)
    ]
    return next((m for m in legal if list(map(_spelling, m)) == spelled), move[:1] + as_written[1:])


def _names(given: Any, players: int) -> list[str]:
    """Names are decoration: a record whose names would be refused at a table still replays."""
    if isinstance(given, list) and len(given) == players and all(type(n) is str for n in given):
        try:
            return [clean_name(name) for name in given]
        except Refusal:
            pass
    return [f"Seat {seat}" for seat in range(players)]


class _RecordedShuffle:
    def __init__(self, shuffles: list[list[Any]]) -> None:
        self._shuffles = shuffles
        self._used = 0

    def __call__(self, cards: Sequence[Card], keep: int | None = None) -> tuple[Card, ...]:
        self._used += 1
        if self._used > len(self._shuffles):
            raise BadShuffle(f"shuffle {self._used} is missing")
        known = {_spelling(card): card for card in cards}
        order = [known.get(_spelling(card), card) for card in self._shuffles[self._used - 1]]
        left = Counter(cards)
        for place, card in enumerate(order, 1):
            if type(card) not in (int, str) or left[card] == 0:
                raise BadShuffle(
                    f"shuffle {self._used} has the wrong cards: its card {place}, "
                    f"{ascii(card)[:20]}, is not among those shuffled, or not that often"
                )
            left[card] -= 1
        padding: list[Any] = [UNRECORDED] * (len(cards) - len(order))
        return tuple(order + padding)[:keep]

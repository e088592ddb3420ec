"""One game being played: what is stored of it, its record, and how a seat sees it.

Nothing here knows of a table, so a replay or a lesson can make the views that a live game would.
"""

import json
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from typing import Any

from tacit import records
from tacit.codec import to_data
from tacit.games.abilities import HasEncore, NamesDecks
from tacit.games.moves import AnyEvent, AnyMove
from tacit.games.referee import AnyReferee, HoldsState
from tacit.games.registry import AnyGame
from tacit.protocol.frames import MatchView, Undoing

_compact = json.JSONEncoder(separators=(",", ":")).encode


@dataclass
class Match:
    mode: str
    live: Any
    """The referee's state, and in it the rules'. Its type is the referee's `live_type`."""
    shuffles: str = ""
    moves: str = ""
    """The record's two lists, as JSON without the brackets, so that a move only appends text.
    Only the methods below read or write them."""
    options: dict[str, bool] = field(default_factory=dict)
    recent: list[list[dict[str, Any]]] = field(default_factory=list)
    """The events of the last few moves, as JSON."""
    unrevealing: list[int] = field(default_factory=list)
    """The seats of the latest moves that revealed nothing, oldest first."""
    take_back: Undoing | None = None
    head_start: dict[str, int] = field(default_factory=dict)
    """How the game began, if not in the usual way. These are keys of the record."""
    holder: int | None = None
    """On a phone passed round, the seat that has uncovered it."""
    missed: dict[int, list[dict[str, Any] | str]] = field(default_factory=dict)
    """On a phone passed round, what has happened since each seat last moved: events, as JSON.
    The first release stored English sentences."""
    hinted: bool = False
    deck: str | None = None
    """The name of the deck that it was dealt from, if one was asked for."""
    behind: dict[int, int] = field(default_factory=dict)
    """At a slow table, how many moves have been made since each person's own last one."""

    @property
    def movers(self) -> list[int]:
        """The seat of each move."""
        return [seat for seat, *_ in json.loads(f"[{self.moves}]")]

    @property
    def record_bytes(self) -> int:
        return len(self.shuffles) + len(self.moves)

    def write_down(
        self, shuffles: Sequence[object], moves: Sequence[tuple[int, AnyMove]] = ()
    ) -> None:
        self.shuffles = _extend(self.shuffles, shuffles)
        self.moves = _extend(self.moves, [(seat, *move) for seat, move in moves])

    def strike(self, places: Collection[int]) -> None:
        """Take moves out of the record. The last is at place -1."""
        moves = json.loads(f"[{self.moves}]")
        kept = [move for place, move in enumerate(moves, -len(moves)) if place not in places]
        self.moves = _extend("", kept)

    def deck_name(self, game: AnyGame) -> str | None:
        """Until the game is over, only `deck` may be told."""
        named = isinstance(game, NamesDecks) and game.name_deck(json.loads(self.shuffles))
        return self.deck or named or None

    def record(self, game_id: str, names: Sequence[str]) -> dict[str, Any]:
        return {
            "format": records.FORMAT,
            "game": game_id,
            "mode": self.mode,
            "players": len(names),
            "names": list(names),
            **({"options": self.options} if self.options else {}),
            **self.head_start,
            **({"hinted": True} if self.hinted else {}),
            "shuffles": json.loads(f"[{self.shuffles}]"),
            "moves": json.loads(f"[{self.moves}]"),
        }


def _extend(text: str, items: Sequence[object]) -> str:
    return ",".join(filter(None, [text, *map(_compact, items)])) if items else text


def match_views(
    game: AnyGame,
    live: HoldsState,
    seats: Sequence[int | None],
    events: Sequence[AnyEvent] = (),
    number: int = 1,
) -> dict[int | None, MatchView]:
    """What each of `seats` is shown of a position. None is a spectator."""
    referee: AnyReferee = game.referee
    outcome = game.outcome(live.state)
    told = [to_data(game.event_type, event) for event in events] or ()
    awaited = () if outcome else tuple(referee.awaited(live))
    encore = game.encore(live.state) if outcome and isinstance(game, HasEncore) else None

    views = {}
    for seat in seats:
        sight = referee.sight(live, seat)
        views[seat] = MatchView(
            number=number,
            turn=sight.turn,
            view=to_data(game.view_type, sight.view),
            moves=() if seat is None else tuple(sight.moves),
            hint=sight.hint,
            events=told,
            awaited=awaited,
            outcome=outcome,
            encore=encore.mode if encore else None,
        )
    return views

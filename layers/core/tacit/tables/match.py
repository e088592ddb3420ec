"""One game being played: what is stored of it, its record, and how a seat sees it.

Nothing here knows of a table, so a replay or a lesson can make the views that a live game would.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, Generic

from typing_extensions import TypeVar

from tacit import records
from tacit.codec import to_data
from tacit.games.game import Outcome
from tacit.games.moves import AnyEvent
from tacit.games.referee import AnyReferee, HoldsState
from tacit.games.registry import AnyGame
from tacit.protocol.frames import MatchView, Undoing

Live = TypeVar("Live", bound=HoldsState, default=Any)


@dataclass
class Match(Generic[Live]):
    mode: str
    live: Live
    """The referee's state, and in it the rules'. Its type is the referee's `live_type`."""
    shuffles: list[Any] = field(default_factory=list)
    moves: list[Any] = field(default_factory=list)
    """As the record has them."""
    options: dict[str, bool] = field(default_factory=dict)
    head_start: dict[str, int] = field(default_factory=dict)
    """How the game began, if not in the usual way. These are keys of the record."""
    deck: str | None = None
    """The name of the deck that it was dealt from, if one was asked for."""
    hinted: bool = False
    take_back: Undoing | None = None
    holder: int | None = None
    """On a phone passed round, the seat that has uncovered it."""
    resigned: list[int] = field(default_factory=list)
    conceded: bool = False
    """So many have resigned that it is over."""
    helped: list[int] = field(default_factory=list)
    """The seats that a bot has held for a move."""
    to_beat: int | None = None
    """This line-up's best, at a kept table."""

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
            **({"resigned": self.resigned} if self.resigned else {}),
            "shuffles": self.shuffles,
            "moves": self.moves,
        }


def match_views(
    game: AnyGame,
    live: HoldsState,
    seats: Sequence[int | None],
    events: Sequence[AnyEvent] = (),
    number: int = 1,
    outcome: Outcome | None = None,
) -> dict[int | None, MatchView]:
    """What each of `seats` is shown of a position. None is a spectator."""
    referee: AnyReferee = game.referee
    outcome = outcome or game.outcome(live.state)
    told = [to_data(game.event_type, event) for event in events] or ()
    awaited = () if outcome else tuple(referee.awaited(live))

    views = {}
    for seat in seats:
        sight = referee.sight(live, seat)
        views[seat] = MatchView(
            number=number,
            turn=sight.turn,
            view=to_data(game.view_type, sight.view),
            moves=() if seat is None or outcome else tuple(sight.moves),
            hint=sight.hint,
            events=told,
            awaited=awaited,
            outcome=outcome,
        )
    return views

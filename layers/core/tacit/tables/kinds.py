"""The three kinds of table. Whatever differs between them is a question that is answered here."""

from typing import Literal

from tacit import limits
from tacit.games.registry import AnyGame
from tacit.games.turns import TurnGame
from tacit.protocol.commands import TablePace
from tacit.tables.member import Member

KindName = Literal["live", "days", "one_phone"]


class Live:
    """An evening together, a phone each."""

    pace: TablePace = "live"
    several_phones = True
    has_turn_clock = True
    is_played_apart = False
    """Each player comes in their own time. So bots play on to an empty room, only a move ends a
    wait, and a game that lets each go at their own pace does."""
    nudge_after_ms = limits.NUDGE_AFTER_MS
    nudge_every_ms = limits.NUDGE_EVERY_MS
    stand_in_after_ms = limits.STAND_IN_AFTER_MS
    closing_warning_ms = limits.CLOSING_WARNING_MS
    evening_gap_ms = limits.EVENING_GAP_MS
    """At a kept table, an evening is over this long after its last game."""
    gone_home_ms = limits.GONE_HOME_MS

    def can_play(self, game: AnyGame) -> bool:
        return True

    def misses(self, member: Member) -> bool:
        """Whether the others can go on without them at once."""
        return member.away or member.idle

    def counts_on(self, member: Member) -> bool:
        return not self.misses(member)

    def closes(self, renewed: int, changed: int) -> int:
        return min(changed + limits.TABLE_IDLE_MS, renewed + limits.TABLE_LIFETIME_MS)


class OverDays(Live):
    """Being away is normal, so only the length of a wait counts."""

    pace = "days"
    has_turn_clock = False
    is_played_apart = True
    nudge_after_ms = limits.SLOW_NUDGE_AFTER_MS
    nudge_every_ms = limits.SLOW_NUDGE_EVERY_MS
    stand_in_after_ms = limits.SLOW_STAND_IN_AFTER_MS
    closing_warning_ms = limits.SLOW_CLOSING_WARNING_MS
    evening_gap_ms = gone_home_ms = limits.SLOW_TABLE_IDLE_MS

    def can_play(self, game: AnyGame) -> bool:
        return isinstance(game, TurnGame)

    def misses(self, member: Member) -> bool:
        return False

    def counts_on(self, member: Member) -> bool:
        return not member.idle

    def closes(self, renewed: int, changed: int) -> int:
        return renewed + limits.SLOW_TABLE_IDLE_MS


class OnePhone(Live):
    """One member holds the seats of all its people. Nobody can join, and nobody is waited for."""

    several_phones = False


Kind = Live
KINDS: dict[KindName, Kind] = {"live": Live(), "days": OverDays(), "one_phone": OnePhone()}

"""What a kept table adds. Only the holder of the host's role can undo what it remembers."""

from tacit import limits
from tacit.refusal import Bar
from tacit.tables.authority.wish import ONE_PHONE, ONLY_LENT, RUNNING, Asker, Rule, Wish
from tacit.tables.member import Member

NOT_KEPT = Bar("not_kept", "Only a table that has been given a title can do that.")


def bar_to_title(asker: Asker) -> Bar | None:
    if not asker.table.kind.several_phones:
        return ONE_PHONE
    return None if asker.holds_role or not asker.table.kept else ONLY_LENT


def bar_to_removing(asker: Asker, person: Member) -> Bar | None:
    """To remove a regular is to take their standings off the table."""
    return _destroy(asker) if asker.table.kept and person.tie == "regular" else None


def bar_to_vouching(asker: Asker, claimant: Member) -> Bar | None:
    """A newcomer's word is taken only once every regular's phone may have forgotten the table."""
    if asker.member is claimant:
        return Bar("not_allowed", "Another player must agree to that.", "own_claim")
    if asker.member.tie == "regular":
        return None
    return Bar(
        "not_allowed",
        "Someone who has been to this table before must agree to that.",
        "needs_regular",
        until=asker.table.the_kept.regular_visited + limits.FORGOTTEN_MS,
    )


def _destroy(asker: Asker, wish: Wish | None = None) -> Bar | None:
    return _probation(asker) if asker.holds_role else ONLY_LENT


def _probation(asker: Asker) -> Bar:
    return Bar(
        "too_soon",
        "A place here has just moved to a new phone on a newcomer's word. That must wait a while.",
        "probation",
        until=asker.table.the_kept.probation,
    )


def _call(asker: Asker, wish: Wish) -> Bar | None:
    summons = asker.table.the_kept.summons
    again = summons.at + limits.CALL_EVERY_MS if summons else 0
    return Bar("too_soon", "The others have been called already.", "called", until=again)


def _adjourn(asker: Asker, wish: Wish) -> Bar | None:
    if asker.playing:
        return RUNNING
    return (
        None if asker.table.finished else Bar("stale", "No game has been played yet.", "no_games")
    )


def _new_season(asker: Asker, wish: Wish) -> Bar | None:
    return RUNNING if asker.playing else None if asker.holds_role else ONLY_LENT


def _new_link(asker: Asker, wish: Wish) -> Bar | None:
    return _probation(asker) if asker.holds_role or asker.member.tie == "regular" else ONLY_LENT


def _reclaim(asker: Asker, wish: Wish) -> Bar | None:
    return None


RULES: dict[str, Rule] = {
    "call": _call,
    "adjourn": _adjourn,
    "new_season": _new_season,
    "new_link": _new_link,
    "reclaim": _reclaim,
    "strike": _destroy,
    "delete": _destroy,
}

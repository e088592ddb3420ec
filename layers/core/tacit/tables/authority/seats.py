"""Moving a seat to another device."""

from tacit import limits
from tacit.games.abilities import PlayedApart
from tacit.refusal import Bar
from tacit.tables.authority import keeping
from tacit.tables.authority.absence import absent_from, after, last, too_soon_to_pass_over
from tacit.tables.authority.wish import ANSWERED, NEEDS_SEAT, NOBODY, Asker, Rule, Wish
from tacit.tables.member import Member
from tacit.tables.table import Seat, Table


def _claim(asker: Asker, wish: Wish) -> Bar | None:
    if wish.name is None:
        return None
    if (seat := asker.table.seat_named(wish.name)) is None:
        return NOBODY
    if asker.seated and (asker.playing or seat.owner in (None, asker.member.id)):
        return Bar("not_allowed", "You already have a seat.", "already_seated")
    if seat.owner is None:
        return bar_to_taking_over(asker.table, seat)
    if asker.table.kept and asker.member.tie == "regular":
        # To be given a person's seat is to be that person from then on.
        return Bar("not_allowed", "You have a place of your own at this table.", "own_place")
    return None


def bar_to_taking_over(table: Table, seat: Seat) -> Bar | None:
    """Without its holder's word. The new device may belong to any of the other players."""
    if not table.playing:
        return None
    rivals = [n for n, other in enumerate(table.seats) if other.owner not in (None, seat.owner)]
    apart = table.kind.is_played_apart and isinstance(table.game, PlayedApart)
    if apart and not set(rivals).isdisjoint(table.awaited):
        return Bar(
            "not_allowed",
            "That seat would show cards that others have yet to see. It can move once they finish.",
            "seat_ahead",
        )
    a_bots_own = seat.owner is None and not seat.vacated
    if seat.vacated == "removed" or (a_bots_own and len(rivals) > 1):
        return Bar("not_allowed", "That hand stays hidden until this game is over.", "hand_hidden")
    return None


def _approve(asker: Asker, wish: Wish) -> Bar | None:
    table, member = asker.table, asker.member
    claimant, seat = table.person_named(wish.name), table.seat_named(wish.seat)
    if table.kept and claimant and not seat and claimant.claims == wish.seat:
        return _approve_reclaim(asker, claimant, bool(wish.allow))
    if not (claimant and seat and claimant.claims == seat.name):
        return ANSWERED if asker.seated else NEEDS_SEAT
    if not (asker.seated or member is claimant):
        return NEEDS_SEAT
    holder = table.person(seat.owner)
    if not wish.allow or holder is member:
        return None
    if holder and not holder.away:
        return _holder_present(holder)
    opens = _seat_moves_from(table, holder) if holder else 0
    # One who has met a regular tonight can speak for a seat, or a dead phone could stop a game.
    unproved = table.kept and holder and (member is claimant or member.tie == "new")
    if unproved and (barred := keeping.bar_to_vouching(asker, claimant)):
        return barred.lifted_at(
            None if bar_to_taking_over(table, seat) else last(opens, barred.until)
        )
    if member is claimant:
        others = [player for player in table.players if player not in (claimant, holder)]
        if not holder or (others if asker.playing else any(map(table.kind.counts_on, others))):
            own = Bar("not_allowed", "Another player must agree to that.", "own_claim")
            return own if asker.seated else NEEDS_SEAT
        opens = last(opens, after(holder.device.away_since, limits.WATCHERS_WAIT_MS))
    return bar_to_taking_over(table, seat) or too_soon_to_pass_over(table, opens)


def _approve_reclaim(asker: Asker, claimant: Member, allow: bool) -> Bar | None:
    """Of a kept table's member who has no seat, and so no hand to keep."""
    holder = asker.table.person_named(claimant.claims)
    if not allow or holder is asker.member:
        return None
    if holder and not holder.away:
        return _holder_present(holder)
    return keeping.bar_to_vouching(asker, claimant)


def _holder_present(holder: Member) -> Bar:
    return Bar(
        "not_allowed",
        "{name} is here, and nobody else can give that seat away.",
        "holder_present",
        name=holder.name,
    )


def _seat_moves_from(table: Table, holder: Member) -> int | None:
    """Whoever went away from a table over days counted on its wait, whatever its pace is now."""
    left = holder.device.away_since
    left_for_days = table.kind.is_played_apart or (left or 0) < table.renewed
    if table.playing and table.kind.is_played_apart:
        return absent_from(table, holder)
    return after(left, limits.SLOW_STAND_IN_AFTER_MS) if left_for_days else 0


RULES: dict[str, Rule] = {
    "claim": _claim,
    "approve": _approve,
}

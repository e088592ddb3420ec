"""The order in which the rules hear the taps. Pure: it reads the table and changes nothing.

- A card that skips nothing is settled at once. One that skips a card waits until each holder of a
  lower card has answered, because the answer carries every tap that is still on its way.
- A life is lost only for a lower card that is proved not to have been tapped in time: by the bounds
  of the two taps, or by its holder's answer. In doubt, a card that was tapped goes under the higher
  one, and a card that was not is excused: face up, at no cost.
- A tap that may have crossed a stop costs nothing, since the stop may have held another's hand.
- A verdict is never reopened. So that an earlier, higher tap still in flight cannot make the team
  pay twice for what tap order counts once, all taps that cross one mistake share its one life.
"""

from collections.abc import Sequence
from typing import NamedTuple

from tacit.games.referee import Sitter
from tacit.games.the_mind import rules
from tacit.games.the_mind.live import Live, Ruling, Tap

TIE_MS = 25
ANSWER_MS = 1500
_NEVER = 2**53


class Verdict(NamedTuple):
    rulings: list[Ruling]
    silent: list[int]
    """The holders of a lower card who never answered."""


def due(live: Live) -> int | None:
    """When the wait for an answer ends. None if no face-up card is waiting."""
    if live.state.phase != "playing" or live.state.blind or not (unjudged := live.unjudged()):
        return None
    return unjudged[0].saved + ANSWER_MS


def face_up(live: Live, sitters: Sequence[Sitter], now: int) -> Verdict | None:
    """On the earliest unjudged tap. None if there is none, or if it must wait for an answer."""
    if (deadline := due(live)) is None:
        return None
    first, *_ = unjudged = live.unjudged()
    tapped = {tap.card: tap for tap in unjudged}
    lower = rules.held_below(live.state, first.card)
    holders = {seat for seat, card in lower if card not in tapped}

    if live.pause:
        holders -= set(live.pause.dropped)
    if any(sitters[tap.seat].bot and _lagged(tap, first) for tap in live.taps):
        # The bots' timer ran late, so who knows what else they would have played by now.
        holders = {seat for seat in holders if not sitters[seat].bot}
    silent = {s for s in holders if sitters[s].answers and live.seen.get(s, 0) < first.card}
    if silent and now < deadline:
        return None

    late = any(_surely_before(first, tapped[card]) for _, card in lower if card in tapped)
    rulings: list[Ruling] = []
    if _crossed(live, first) or not (late or holders - silent):
        rulings += [(s, ("play", c) if c in tapped else ("excuse", c)) for s, c in lower]
    return Verdict([*rulings, (first.seat, ("play", first.card))], sorted(silent))


def face_down(live: Live) -> list[Ruling]:
    """Every face-down card, once all are played or a shuriken is about to fall.

    Of the orders in which they may have been tapped, this is one that costs the fewest lives: take
    any card that can come next for nothing, and when none can, the highest, which pays for most.
    """
    laid = [tap for tap in live.taps if (tap.seat, tap.card) in live.state.pile]
    staying = [
        Tap(seat, card, _NEVER, 0 if live.may_have_lost(seat, card) else _NEVER, _NEVER)
        for seat, hand in enumerate(live.shown().hands)
        for card in hand[1:]
    ]
    rest = [*live.unjudged(), *staying]
    sure = {tap for tap in (*laid, *rest) if not _crossed(live, tap)}

    def precedes(one: Tap, other: Tap) -> bool:
        if one.seat == other.seat:
            return one.card < other.card
        return one in sure and _surely_before(one, other)

    # Cards below the highest so far are paid for already, whenever they come.
    paid = max((tap.card for tap in laid), default=0)
    rulings: list[Ruling] = []
    while rest:
        can = [tap for tap in rest if not any(precedes(other, tap) for other in rest)]
        lowest = min((tap.card for tap in rest if tap.card > paid), default=paid)
        tap = next((tap for tap in can if tap.card <= lowest), max(can, key=lambda tap: tap.card))
        rest.remove(tap)
        paid = max(paid, tap.card)
        if tap not in staying:
            # A shuriken has fixed the cards before it, so one that belongs among them is excused.
            above = [other for other in laid if other.card > tap.card]
            excused = above and not any(precedes(other, tap) for other in above)
            rulings.append((tap.seat, ("excuse", tap.card) if excused else ("play", tap.card)))
    return rulings


def _surely_before(one: Tap, other: Tap) -> bool:
    return max(one.latest, one.at + TIE_MS) < other.earliest


def _crossed(live: Live, tap: Tap) -> bool:
    """Whether it may have been made after a mistake or a stop that its phone did not yet show."""
    return tap.earliest < live.forgiven_until or any(
        (stop.earliest or stop.start) < max(tap.at, tap.latest) and stop.lasts_past(tap.at)
        for stop in live.stops
    )


def _lagged(lower: Tap, higher: Tap) -> bool:
    """Whether `lower` was due in time, and its delay had not been made up when `higher` came."""
    made_up = lower.at + (lower.at - lower.earliest)
    return lower.card < higher.card and not _surely_before(higher, lower) and higher.at <= made_up

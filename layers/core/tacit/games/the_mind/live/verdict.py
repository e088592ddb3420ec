"""The order in which the rules hear the taps. Pure: it reads the table and changes nothing.

- A card that skips nothing is settled at once. One that skips a card waits until each holder of a
  lower card has answered, because the answer carries every tap that is still on its way.
- A life is lost only for a lower card that is known not to have been tapped in time. When the
  network leaves that in doubt, the card is excused: face up, at no cost.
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

    late = any(not _in_time(tapped[card], first) for _, card in lower if card in tapped)
    crossed = first.earliest < live.forgiven_until or live.stopped_at(first.earliest)
    rulings: list[Ruling] = []
    if crossed or not (late or holders - silent):
        rulings += [(s, ("play", c) if c in tapped else ("excuse", c)) for s, c in lower]
    return Verdict([*rulings, (first.seat, ("play", first.card))], sorted(silent))


def face_down(live: Live) -> list[Ruling]:
    """Every face-down card in tap order, once all are played or a shuriken is about to fall."""
    staying = {card for hand in live.shown().hands for card in hand[1:]}
    # Cards below the highest so far are paid for already, whenever they come.
    paid = max((card for _, card in live.state.pile), default=0)
    order: list[Tap] = []
    while rest := [tap for tap in live.unjudged() if tap not in order]:
        first = rest[0]
        lower = sorted((tap for tap in rest if tap.card < first.card), key=lambda tap: tap.card)
        wrong = any(paid < card < first.card for card in staying) or any(
            tap.card > paid and not _in_time(tap, first) for tap in lower
        )
        order += [*(() if wrong else (tap for tap in lower if _in_time(tap, first))), first]
        paid = max(paid, first.card)
    return [(tap.seat, ("play", tap.card)) for tap in order]


def _in_time(lower: Tap, higher: Tap) -> bool:
    return lower.earliest <= higher.at + TIE_MS


def _lagged(lower: Tap, higher: Tap) -> bool:
    """Whether `lower` was due in time, and its delay had not been made up when `higher` came."""
    delay = lower.at - lower.earliest
    return lower.card < higher.card and _in_time(lower, higher) and higher.at <= lower.at + delay

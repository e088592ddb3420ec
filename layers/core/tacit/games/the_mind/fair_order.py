"""Judging plays by when they were tapped, not by when they arrived.

- A card that skips nothing is settled at once. One that skips a card waits until each holder of a
  lower card has answered, because the answer carries every tap that is still on its way.
- A life is lost only for a lower card that is known not to have been tapped in time. When the
  network leaves that in doubt, the card is excused: face up, at no cost.
- A verdict is never reopened. So that an earlier, higher tap still in flight cannot make the team
  pay twice for what tap order counts once, all taps that cross one mistake share its one life.
"""

from dataclasses import replace

from tacit.games.referee import Scene
from tacit.games.the_mind import rules
from tacit.games.the_mind.events import (
    Dealt,
    Declined,
    Event,
    Excused,
    Mistake,
    Played,
    Proposed,
    Thrown,
)
from tacit.games.the_mind.live import Live, Tap
from tacit.games.the_mind.recap import keep_recap
from tacit.games.the_mind.view import Pause

TIE_MS = 25
ANSWER_MS = 1500
COUNT_IN_MS: dict[type[Event], int] = {
    Dealt: 2000,
    Mistake: 3000,
    Excused: 3000,
    Thrown: 3000,
    Declined: 2000,
}


def commit(live: Live, seat: int, move: rules.Move, scene: Scene) -> None:
    """Hand a move to the rules, and keep the table in step with what comes of it."""
    was_playing = live.state.phase == "playing"
    live.state, events = rules.apply(live.state, seat, move, scene.shuffle)
    scene.settled.append((seat, move))
    # Plays and proposals were announced when they arrived.
    scene.events += [event for event in events if not isinstance(event, Played | Proposed)]
    for _, card, _ in live.state.face_up if was_playing else ():
        live.laid_at.setdefault(card, scene.now)

    if live.state.phase == "playing":
        if not was_playing:
            live.dealt_turn = live.answered_turn = live.next_turn()
        for event in events:
            if wait := COUNT_IN_MS.get(type(event)):
                live.stop(scene.now)
                live.count_in(scene.now + wait)
            if isinstance(event, Mistake):
                live.forgiven_until = scene.now + COUNT_IN_MS[Mistake]
    elif was_playing:
        keep_recap(live)
        live.check_turn = live.next_turn()
        live.taps, live.stops, live.agreed, live.ready = [], [], [], []
        live.seen, live.laid_at, live.pause, live.forgiven_until = {}, {}, None, 0


def pause(live: Live, moment: int, by: int | None = None) -> Pause:
    if live.pause is None:
        live.pause = Pause(by)
        live.check_turn = live.next_turn()
    live.stop(moment)
    return live.pause


def pause_for(live: Live, seat: int, now: int) -> None:
    """The seat's phone has gone, and taps of its may have been lost with it."""
    paused = pause(live, now)
    live.pause = replace(paused, dropped=tuple(sorted({*paused.dropped, seat})))


def settle_face_up(live: Live, scene: Scene) -> None:
    while live.state.phase == "playing" and (unjudged := live.unjudged()):
        if not _judge(live, unjudged[0], {tap.card: tap for tap in unjudged}, scene):
            return


def _judge(live: Live, first: Tap, tapped: dict[int, Tap], scene: Scene) -> bool:
    """Settle the earliest unjudged tap. False if it must wait for an answer."""
    lower = rules.held_below(live.state, first.card)
    lower_taps = [tapped[card] for _, card in lower if card in tapped]
    holders = {seat for seat, card in lower if card not in tapped}

    if live.pause:
        holders -= set(live.pause.dropped)
    if any(scene.sitters[tap.seat].bot and _lagged(tap, first) for tap in live.taps):
        # The bots' timer ran late, so who knows what else they would have played by now.
        holders = {seat for seat in holders if not scene.sitters[seat].bot}
    silent = {s for s in holders if scene.sitters[s].answers and live.seen.get(s, 0) < first.card}
    if silent and scene.now < first.saved + ANSWER_MS:
        return False

    wrong = bool(holders - silent) or not all(_in_time(tap, first) for tap in lower_taps)
    crossed = first.earliest < live.forgiven_until or live.stopped_at(first.earliest)
    if crossed or not wrong:
        for seat, card in lower:
            commit(live, seat, ("play", card) if card in tapped else ("excuse", card), scene)
    commit(live, first.seat, ("play", first.card), scene)
    for seat in sorted(silent) if live.state.phase == "playing" else ():
        pause_for(live, seat, scene.now)
    return True


def settle_face_down(live: Live, staying: set[int], scene: Scene) -> None:
    """Put the face-down cards in tap order. `staying` are the cards that may yet be played."""
    while unjudged := live.unjudged():
        first = unjudged[0]
        # Cards below the highest so far are paid for already, whenever they come.
        paid = max((card for _, card in live.state.pile), default=0)
        lower = sorted((tap for tap in unjudged if tap.card < first.card), key=lambda t: t.card)
        wrong = any(paid < card < first.card for card in staying) or any(
            tap.card > paid and not _in_time(tap, first) for tap in lower
        )
        for tap in [*(() if wrong else (tap for tap in lower if _in_time(tap, first))), first]:
            commit(live, tap.seat, ("play", tap.card), scene)


def _in_time(lower: Tap, higher: Tap) -> bool:
    return lower.earliest <= higher.at + TIE_MS


def _lagged(lower: Tap, higher: Tap) -> bool:
    """Whether `lower` was due in time, and its delay had not been made up when `higher` came."""
    delay = lower.at - lower.earliest
    return lower.card < higher.card and _in_time(lower, higher) and higher.at <= lower.at + delay

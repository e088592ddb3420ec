"""The Mind's referee: it hears the phones, and hands moves to rules that know no clock.

Changes `state`, `dealt_turn` and `forgiven_until`.

- Only `_commit` changes the rules' state, and it records each move that it applies.
- A shuriken, and the end of a pause, wait for a settled pile.
- Nobody is awaited while a level is in play: silence there is the game.
"""

from collections.abc import Iterable, Sequence
from contextlib import suppress

from tacit.games.moves import AnyEvent
from tacit.games.referee import AgainstTheClock, Call, Referee, Scene, Sight
from tacit.games.the_mind import rules
from tacit.games.the_mind.events import Excused, Mistake, Played, Proposed, Thrown
from tacit.games.the_mind.highlights import highlights
from tacit.games.the_mind.live import (
    Live,
    Ruling,
    bots,
    learning,
    question,
    recap,
    stamps,
    stops,
    verdict,
)
from tacit.games.the_mind.view import LiveMove, View, moves, view
from tacit.refusal import Refusal, stale


class MindReferee(Referee[Live, LiveMove, View], AgainstTheClock[Live]):
    live_type = Live
    move_type = LiveMove

    def begin(self, state: rules.State, seats: int) -> Live:
        return Live(state)

    def hear(self, live: Live, call: Call[LiveMove], scene: Scene) -> None:
        move = call.move
        learning.meet(live, scene)
        if move[0] == "ready":
            _commit(live, stops.hear_ready(live, call, scene.sitters[call.seat].bot), scene)
        elif live.state.phase != "playing" or call.turn < live.dealt_turn:
            if move[0] not in ("seen", "behind"):
                raise stale("That level is not being played.", "level_over")
        elif move[0] == "play":
            if not scene.sitters[call.seat].bot:
                bots.keep_up(live, scene)
            stamps.hear_play(live, call, move[1], scene)
        elif move[0] == "seen":
            stamps.hear_seen(live, call.seat, move[1])
        elif move[0] == "behind":
            if live.shown().hands[call.seat]:
                stops.pause_for(live, call.seat, scene.now)
        elif move[0] == "rest" or move[0] == "lift":
            stops.hear_thumb(live, call)
        elif move[0] == "pause":
            stops.pause(live, stamps.stamp(live, call), by=call.seat)
        else:
            _commit(live, question.hear(live, call, move, scene), scene)

    def settle(self, live: Live, scene: Scene) -> None:
        learning.meet(live, scene)
        for seat in bots.relieved(live, scene):
            stops.take_back_ready(live, seat)
            question.take_back_vote(live, seat)
        stops.notice_absence(live, scene)
        for call in bots.due_calls(live, scene):
            with suppress(Refusal):  # Something came between the plan and its moment.
                self.hear(live, call, scene)
                scene.bots_moved.append(call.seat)
        _commit(live, stops.deal_if_ready(live), scene)
        _settle_pile(live, scene)
        if question.carried(live) and not live.unjudged():
            _commit(live, question.close(live), scene)
        if verdict.due(live) is None:
            stops.resume_if_ready(live, scene.now)
        stops.notice_absence(live, scene)
        bots.plan(live, scene)

    def due(self, live: Live) -> int | None:
        times = [verdict.due(live), *(plan.due for plan in live.plans.values())]
        return min((time for time in times if time is not None), default=None)

    def set_back(self, live: Live, ms: int) -> Live:
        return live.earlier_by(ms)

    def recalls(self, event: AnyEvent) -> bool:
        return isinstance(event, Mistake | Excused | Thrown)

    def forbids_signals(self, live: Live) -> bool:
        return live.state.phase == "playing"

    def timed_from(self, live: Live) -> int | None:
        return live.go_at

    def sight(self, live: Live, seat: int | None) -> Sight[View]:
        shown = live.shown()
        seen = view(shown, seat, pause=live.pause, go_at=live.go_at)
        seen.resting = tuple(live.resting)
        seen.by_bot = any(tap.by_bot and (tap[:2],) == shown.pile[-1:] for tap in live.taps)
        seen.run = recap.run_on_top(live)
        if seen.phase == "ready":
            seen.recaps = tuple(live.recaps[-1:])
            seen.remembered = tuple(
                s for s, met in live.met.items() if met.habit and not live.recaps
            )
        elif seen.phase != "playing" and live.recaps:
            seen.recaps = tuple(live.recaps)
            seen.highlights = highlights(live.recaps, shown.seats, shown.blind)
        offered: list[LiveMove | rules.Move] = [*moves(seen)]
        if seen.phase == "playing" and seat is not None:
            if not seen.pause and not seen.agreed:
                offered.append(("pause",))
            if shown.concentration and ("ready",) in offered:
                offered.append(("lift",) if seat in live.resting else ("rest",))
            if seen.hand and seen.hand[0] < seen.top:
                offered.append(("seen", seen.top))
        return Sight(seen, offered, live.turn)

    def awaited(self, live: Live) -> Sequence[int]:
        if live.state.phase == "ready":
            answered: Sequence[int] = live.shown().ready
        elif live.agreed or live.pause:
            answered = live.agreed or live.ready
        else:
            return ()
        return [seat for seat in range(live.state.seats) if seat not in answered]


def _settle_pile(live: Live, scene: Scene) -> None:
    while judged := verdict.face_up(live, scene.sitters, scene.now):
        _commit(live, judged.rulings, scene)
        for seat in judged.silent if live.state.phase == "playing" else ():
            stops.pause_for(live, seat, scene.now)
    if live.state.blind and (question.carried(live) or not any(live.shown().hands)):
        _commit(live, verdict.face_down(live), scene)


def _commit(live: Live, rulings: Iterable[Ruling], scene: Scene) -> None:
    """Hand moves to the rules, and keep the table in step with what comes of them."""
    for seat, move in rulings:
        was_playing = live.state.phase == "playing"
        live.state, events = rules.apply(live.state, seat, move, scene.shuffle)
        scene.settled.append((seat, move))
        # Plays and proposals were announced when they arrived.
        scene.events += [event for event in events if not isinstance(event, Played | Proposed)]
        if was_playing:
            recap.note_face_up(live, scene.now)

        if live.state.phase == "playing":
            if not was_playing:
                live.dealt_turn = live.next_turn()
                question.begin_level(live)
            for event in events:
                stops.count_in_after(live, event, scene.now)
                if isinstance(event, Mistake):
                    live.forgiven_until = scene.now + 1
        elif was_playing:
            recap.end_level(live, scene)  # First, since it reads the others.
            for part in (stamps, stops, question):
                part.end_level(live)
            live.forgiven_until = 0

"""The Mind at a live table: taps, pauses, the shuriken question and the bots' clocks."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from tacit.games.referee import Call, Referee, Scene, Sight
from tacit.games.the_mind import bot, fair_order, rules
from tacit.games.the_mind.events import Mistake, Played, Proposed
from tacit.games.the_mind.fair_order import commit
from tacit.games.the_mind.live import Live, Plan, Tap
from tacit.games.the_mind.recap import read_recaps
from tacit.games.the_mind.view import LiveMove, View, moves, view
from tacit.refusal import Refusal, illegal, stale

OLDEST_STAMP_MS = 1500
CLOCK_ERROR_MS = 250
RESUME_COUNT_IN_MS = 2000


class MindReferee(Referee[Live]):
    live_type = Live
    move_type = LiveMove

    def begin(self, state: rules.State, seats: int) -> Live:
        return Live(state)

    def hear(self, live: Live, call: Call, scene: Scene) -> None:
        _hear(live, call, scene)

    def settle(self, live: Live, scene: Scene) -> None:
        _notice_absence(live, scene)
        _move_bots(live, scene)
        since = _waiting_since(live, live.taps[:-1])
        _settle_pile(live, scene)
        _learn_from_verdicts(live, since, scene)
        if live.pause and len(live.ready) == live.state.seats and not _in_doubt(live):
            live.pause, live.ready = None, []
            live.count_in(scene.now + RESUME_COUNT_IN_MS)
        _notice_absence(live, scene)
        _plan_bots(live, scene)

    def due(self, live: Live) -> int | None:
        times = [plan.due for plan in live.plans.values()]
        if _in_doubt(live):
            times.append(live.unjudged()[0].saved + fair_order.ANSWER_MS)
        return min(times, default=None)

    def sight(self, live: Live, seat: int | None) -> Sight:
        seen = _view(live, seat)
        offered: list[LiveMove | rules.Move] = [*moves(seen)]
        if seen.phase == "playing" and seat is not None:
            if not seen.pause and not seen.agreed:
                offered.append(("pause",))
            if seen.hand and seen.hand[0] < seen.top:
                offered.append(("seen", seen.top))
        return Sight(seen, offered, live.turn)

    def awaited(self, live: Live) -> Sequence[int]:
        if live.state.phase == "ready":
            answered: Sequence[int] = live.state.ready
        elif live.agreed or live.pause:
            answered = live.agreed or live.ready
        else:
            return ()
        return [seat for seat in range(live.state.seats) if seat not in answered]


def _view(live: Live, seat: int | None) -> View:
    if live.state.phase == "playing":
        return view(live.shown(), seat, pause=live.pause, go_at=live.go_at)
    kept = live.recaps[-1:] if live.state.phase == "ready" else live.recaps
    return view(live.state, seat, recaps=read_recaps(kept))


def _in_doubt(live: Live) -> bool:
    return live.state.phase == "playing" and not live.state.blind and bool(live.unjudged())


def _hear(live: Live, call: Call, scene: Scene) -> None:
    move: LiveMove = call.move
    if move[0] == "ready":
        _hear_ready(live, call, scene)
    elif live.state.phase != "playing" or call.turn < live.dealt_turn:
        if move[0] != "seen":
            raise stale("That level is not being played.")
    elif move[0] == "play":
        _hear_play(live, call, move[1], scene)
    elif move[0] == "seen":
        if any(tap.card == move[1] for tap in live.taps) and not live.state.blind:
            live.seen[call.seat] = max(move[1], live.seen.get(call.seat, 0))
    elif move[0] == "pause":
        fair_order.pause(live, _stamp(call), by=call.seat)
    else:
        _hear_question(live, call, scene)


def _stamp(call: Call) -> int:
    return min(max(call.tapped, call.arrived - OLDEST_STAMP_MS), call.arrived)


def _hear_ready(live: Live, call: Call, scene: Scene) -> None:
    if call.turn < live.check_turn:
        raise stale("That ready check is over.")
    if not live.pause:
        commit(live, call.seat, ("ready",), scene)
    elif call.seat in live.ready:
        raise illegal("You are already ready.")
    else:
        live.ready.append(call.seat)


def _hear_play(live: Live, call: Call, card: int, scene: Scene) -> None:
    seat, shown, is_bot = call.seat, live.shown(), scene.sitters[call.seat].bot
    if any(held[:2] == (seat, card) for held in shown.face_up):
        raise stale(f"Your {card} is already face up.")
    rules.check_lowest(shown.hands[seat], card)

    # A card that fits under one already shown is always taken: refusing it would cost a life.
    rescues = not shown.blind and any(tap.card > card for tap in live.unjudged())
    moment = scene.now if is_bot else min(call.tapped, call.arrived + CLOCK_ERROR_MS)
    if not rescues and (live.stopped_at(moment) or moment <= live.stops[0].start):
        if live.agreed:
            raise Refusal("stopped", "Everyone must answer the shuriken question first.")
        raise Refusal("stopped", "The game is paused." if live.pause else "Wait for the count-in.")

    at, earliest = scene.now if is_bot else _stamp(call), min(call.tapped, call.arrived)
    if not live.stopped_at(moment) and live.stopped_at(earliest) and not is_bot:
        at = earliest = moment  # A clock a little ahead does not make the tap cross the count-in.
    for before in live.taps:
        if before.seat == seat:
            at, earliest = max(at, before.at), max(earliest, before.earliest)
    seen = view(shown, seat)
    if not is_bot and not shown.blind and not bot.alone(seen):
        waited = at - _waiting_since(live, live.taps)
        live.tempo = bot.learn(live.tempo, card - seen.top, waited) if waited > 0 else live.tempo
    live.taps.append(Tap(seat, card, at, earliest, scene.now))
    scene.events.append(Played("played", seat, None if shown.blind else card))


def _hear_question(live: Live, call: Call, scene: Scene) -> None:
    proposes = call.move[0] == "propose"
    if call.turn < (live.asked_turn if live.agreed and not proposes else live.answered_turn):
        raise stale("That shuriken question has been decided.")
    if proposes and live.pause and not live.agreed:
        raise Refusal("stopped", "The game is paused.")
    move: rules.Move = ("vote", True) if proposes and live.agreed else call.move
    # Tried on a copy, so that the rules alone say who may propose and who may answer.
    rules.apply(replace(live.state, agreed=tuple(live.agreed)), call.seat, move, scene.shuffle)

    if move == ("vote", False):
        _decide(live, call.seat, scene)
        return
    if not live.agreed:
        live.asked_turn = live.next_turn()
        scene.events.append(Proposed("proposed", call.seat))
    if proposes:
        live.stop(_stamp(call))
    live.agreed.append(call.seat)


def _decide(live: Live, decliner: int | None, scene: Scene) -> None:
    (proposer, *others), live.agreed = live.agreed, []
    live.answered_turn = live.next_turn()
    commit(live, proposer, ("propose",), scene)
    for seat in others:
        commit(live, seat, ("vote", True), scene)
    if decliner is not None:
        commit(live, decliner, ("vote", False), scene)


def _settle_pile(live: Live, scene: Scene) -> None:
    if live.state.phase != "playing":
        return
    if not live.state.blind:
        fair_order.settle_face_up(live, scene)
    elif not any(hands := live.shown().hands) or len(live.agreed) == live.state.seats:
        fair_order.settle_face_down(live, {card for hand in hands for card in hand[1:]}, scene)
    if len(live.agreed) == live.state.seats and not live.unjudged():
        _decide(live, None, scene)


def _notice_absence(live: Live, scene: Scene) -> None:
    if live.state.phase != "playing":
        return
    for seat, sitter in enumerate(scene.sitters):
        if sitter.away:
            if live.shown().hands[seat]:
                fair_order.pause_for(live, seat, scene.now)
            if seat in live.ready:
                live.ready.remove(seat)


def _waiting_since(live: Live, taps: Sequence[Tap]) -> int:
    """When players last began to count: at the latest card, or the end of the count-in."""
    return max([live.go_at or 0, *(tap.saved for tap in taps)])


def _learn_from_verdicts(live: Live, since: int, scene: Scene) -> None:
    """The bots learn from what has just been turned face up, as anyone at the table could."""
    state, sitters = live.state, scene.sitters
    if state.blind:
        turned = state.phase != "playing" and any(m[0] != "ready" for _, m in scene.settled)
        for seat, card, ms, how in read_recaps(live.recaps)[-1].marks if turned else ():
            if how == "played" and not sitters[seat].bot:
                live.tempo = bot.learn(live.tempo, card, ms)
        return
    for event in scene.events:
        if isinstance(event, Mistake) and sitters[event.seat].bot:
            seat, card = event.skipped[0]
            below = max((low for _, low in state.pile if low < card), default=0)
            if not sitters[seat].bot:
                live.tempo = bot.learn_from_haste(live.tempo, card - below, scene.now - since)


def _move_bots(live: Live, scene: Scene) -> None:
    for seat, plan in sorted(live.plans.items(), key=lambda item: item[1].due):
        if plan.due <= scene.now and scene.attended and scene.sitters[seat].bot:
            del live.plans[seat]
            with suppress(Refusal):  # Something came between the plan and its moment.
                _hear(live, Call(seat, plan.move, live.turn, plan.due, scene.now), scene)


def _plan_bots(live: Live, scene: Scene) -> None:
    plans = {}
    for seat, sitter in enumerate(scene.sitters):
        if not sitter.bot or not scene.attended:
            continue
        seen = _view(live, seat)
        cue = f"{live.turn} {seen.go_at} {seen.top} {len(seen.hand)} {bot.alone(seen)}"
        if seat in live.plans and live.plans[seat].cue == cue:
            plans[seat] = live.plans[seat]
            continue
        start = max(scene.now, seen.go_at or 0)
        elapsed = live.play_time(start) if live.stops else 0
        if intent := bot.intend(seen, live.tempo, elapsed, scene.rng):
            plans[seat] = Plan(intent[0], start + intent[1], cue)
    live.plans = plans

"""When the bots move, and what they learn of the table's tempo.

Changes `plans`, `tempo` and `spoken_for`.

- A bot knows its own view and the tempo, and learns only from what anyone at the table can see.
- Its move is heard like a person's. Its plan never reaches a phone.
- Bots plan nothing while no person is there.
- A bot's Ready or yes stands only while the bot has the seat.
"""

from collections.abc import Iterator

from tacit.games.referee import Call, Scene
from tacit.games.the_mind import bot
from tacit.games.the_mind.events import Mistake
from tacit.games.the_mind.live import Live, Plan
from tacit.games.the_mind.rules import State
from tacit.games.the_mind.view import LiveMove, view


def due_calls(live: Live, scene: Scene) -> Iterator[Call[LiveMove]]:
    """The plans whose time has come, earliest first. Each is stamped with when it was due."""
    for seat, plan in sorted(live.plans.items(), key=lambda item: item[1].due):
        if plan.due <= scene.now and scene.attended and scene.sitters[seat].bot:
            del live.plans[seat]
            if plan.move[0] != "play" and seat not in live.spoken_for:
                live.spoken_for.append(seat)
            yield Call(seat, plan.move, live.turn, plan.due, scene.now, (plan.due, plan.due))


def relieved(live: Live, scene: Scene) -> list[int]:
    """The seats that a bot has answered for, and that a person now holds."""
    standing = [seat for seat in live.spoken_for if seat in live.ready or seat in live.agreed]
    live.spoken_for = [seat for seat in standing if scene.sitters[seat].bot]
    return [seat for seat in standing if not scene.sitters[seat].bot]


def plan(live: Live, scene: Scene) -> None:
    plans = {}
    for seat, sitter in enumerate(scene.sitters):
        if not sitter.bot or not scene.attended:
            continue
        seen = view(live.shown(), seat, pause=live.pause, go_at=live.go_at)
        cue = f"{live.turn} {seen.go_at} {seen.top} {len(seen.hand)} {bot.alone(seen)}"
        if seat in live.plans and live.plans[seat].cue == cue:
            plans[seat] = live.plans[seat]
            continue
        start = max(scene.now, seen.go_at or 0)
        elapsed = live.play_time(start) if live.stops else 0
        if intent := bot.intend(seen, live.tempo, elapsed, scene.rng):
            plans[seat] = Plan(intent[0], start + intent[1], cue)
    live.plans = plans


def waiting_since(live: Live) -> int:
    """When players began to count toward the newest tap: at the one before, or the count-in."""
    return max([live.go_at or 0, *(tap.saved for tap in live.taps[:-1])])


def learn_from_play(live: Live, before: State, scene: Scene) -> None:
    """From the newest tap, which was made at a table that looked like `before`."""
    tap = live.taps[-1]
    seen, waited = view(before, tap.seat), tap.at - waiting_since(live)
    if not scene.sitters[tap.seat].bot and not seen.blind and not bot.alone(seen) and waited > 0:
        live.tempo = bot.learn(live.tempo, tap.card - seen.top, waited)


def learn_from_verdicts(live: Live, since: int, scene: Scene) -> None:
    """From what has just been turned face up."""
    state, sitters = live.state, scene.sitters
    if state.blind:
        turned = state.phase != "playing" and any(m[0] != "ready" for _, m in scene.settled)
        for seat, card, ms, how in live.recaps[-1].marks if turned else ():
            if how == "played" and not sitters[seat].bot:
                live.tempo = bot.learn(live.tempo, card, ms)
        return
    for event in scene.events:
        if isinstance(event, Mistake) and sitters[event.seat].bot:
            seat, card = event.skipped[0]
            below = max((low for _, low in state.pile if low < card), default=0)
            if not sitters[seat].bot:
                live.tempo = bot.learn_from_haste(live.tempo, card - below, scene.now - since)

"""When the bots move. Changes `plans` and `spoken_for`.

- A bot knows its own view, and what `learning` has made of the people.
- Its move is heard like a person's. Its plan never reaches a phone.
- Bots plan nothing while no person is there.
- A bot's Ready or yes stands only while the bot has the seat.
- Bots propose no shuriken in a level in which one has been asked for.
"""

from collections.abc import Iterator

from tacit.games.referee import Call, Scene
from tacit.games.the_mind import bot
from tacit.games.the_mind.live import Live, Plan, learning, recap
from tacit.games.the_mind.view import LiveMove, View, moves, view

_TIME_TO_ASK_MS = 1000


def due_calls(live: Live, scene: Scene) -> Iterator[Call[LiveMove]]:
    """The plans whose time has come, earliest first. Each is stamped with when it was due."""
    for seat, plan in sorted(live.plans.items(), key=lambda item: item[1].due):
        if plan.due <= scene.now and scene.attended and scene.sitters[seat].bot:
            del live.plans[seat]
            if plan.move[0] != "play" and seat not in live.spoken_for:
                live.spoken_for.append(seat)
            bounds = plan.due - plan.early, plan.due
            yield Call(seat, plan.move, live.turn, plan.due, scene.now, bounds)
            if plan.move[0] == "play" and _all_look_up(live, scene):
                return


def _all_look_up(live: Live, scene: Scene) -> bool:
    """A late timer finds several cards due. The first starts the others' waits afresh, unless a
    person has played past them, or is counting on beside a pile that is face down."""
    if live.state.blind:
        return not _people_hold_cards(live, scene)
    return all(tap.by_bot for tap in live.unjudged())


def _people_hold_cards(live: Live, scene: Scene) -> bool:
    return any(hand for hand, s in zip(live.shown().hands, scene.sitters, strict=True) if not s.bot)


def relieved(live: Live, scene: Scene) -> list[int]:
    """The seats that a bot has answered for, and that a person now holds."""
    standing = [seat for seat in live.spoken_for if seat in live.ready or seat in live.agreed]
    live.spoken_for = [seat for seat in standing if scene.sitters[seat].bot]
    return [seat for seat in standing if not scene.sitters[seat].bot]


def keep_up(live: Live, scene: Scene) -> None:
    """Before a person's tap. Two can come in one message, with a bot's card due between them."""
    if all(each.due > scene.now for each in live.plans.values()):
        plan(live, scene)


def plan(live: Live, scene: Scene) -> None:
    plans, shown = {}, live.shown()
    for seat, sitter in enumerate(scene.sitters):
        if not sitter.bot or not scene.attended:
            continue
        seen = view(shown, seat, pause=live.pause, go_at=live.go_at)
        hindered = _people_hold_cards(live, scene)
        # With the pile face down, another's card changes nothing while people are still counting.
        laid = None if seen.blind and hindered else len(seen.pile)
        cue = f"{live.turn} {seen.go_at} {laid} {len(seen.hand)}"
        if seat in live.plans and live.plans[seat].cue == cue:
            plans[seat] = live.plans[seat]
        elif answer := bot.answer(seen, scene.rng):
            plans[seat] = Plan(answer[0], scene.now + answer[1], cue)
        elif any(move[0] == "play" for move in moves(seen)):
            plans[seat] = _plan_play(live, scene, seen, hindered)._replace(cue=cue)
    live.plans = plans


def _plan_play(live: Live, scene: Scene, seen: View, hindered: bool) -> Plan:
    """It counts from when the last card was tapped, so a slow link does not make it late."""
    go_at = live.go_at or 0
    start = max(scene.now, go_at)
    if seen.blind:
        since = start - live.play_time(start)
        soonest = max([go_at, *(tap.at for tap in live.taps if tap.seat == seen.seat)])
    else:
        since = soonest = max([go_at, *(tap.at for tap in live.taps)])
    wished = since + bot.wait_ms(seen, learning.beliefs(live, scene, recap.so_far(live)))
    due = max(wished, soonest + bot.REACTION_MS) if hindered else start + bot.unhindered_ms(seen)
    if hindered and live.asked_turn < live.dealt_turn and bot.wants_shuriken(seen):
        halfway = (soonest + due) // 2
        if halfway >= start + _TIME_TO_ASK_MS:
            return Plan(("propose",), halfway)
    # Face down, its own last card may have come late and held this one up.
    wished, due = min(due, wished) if seen.blind else due, max(due, start)
    return Plan(("play", seen.hand[0]), due, early=due - wished)

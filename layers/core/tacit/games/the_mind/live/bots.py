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


def due_calls(live: Live, scene: Scene) -> Iterator[Call[LiveMove]]:
    """The plans whose time has come, earliest first. Each is stamped with when it was due."""
    for seat, plan in sorted(live.plans.items(), key=lambda item: (item[1].wished, item[1].move)):
        due = plan.wished if _passed(live, plan) else plan.due
        if due <= scene.now and scene.attended and scene.sitters[seat].bot:
            del live.plans[seat]
            if plan.move[0] != "play" and seat not in live.spoken_for:
                live.spoken_for.append(seat)
            yield Call(seat, plan.move, live.turn, due, scene.now, (plan.wished, due))
            if plan.move[0] == "play" and _all_look_up(live, scene):
                return


def _passed(live: Live, plan: Plan) -> bool:
    move = plan.move
    return move[0] == "play" and not live.state.blind and any(t.card > move[1] for t in live.taps)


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
    if all(each.wished > scene.now for each in live.plans.values()):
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
    start = max(scene.now, live.go_at or 0)
    wait = bot.wait_ms(seen, learning.beliefs(live, scene, recap.so_far(live)))
    wished, due = _face_down(live, seen, wait, start) if seen.blind else _face_up(live, scene, wait)
    if not hindered:
        due = start + bot.unhindered_ms(seen)
    elif live.asked_turn < live.dealt_turn and (
        ms := bot.proposal_ms(seen, due - start, scene.rng)
    ):
        return Plan(("propose",), start + ms)
    due = max(due, start)
    return Plan(("play", seen.hand[0]), due, early=max(0, due - wished))


def _face_up(live: Live, scene: Scene, wait: int) -> tuple[int, int]:
    """When it would play were there no network, and when it will.

    Whoever played the last card counts from their tap, and anyone else from when it was shown.
    """
    hands, go_at, wait = live.shown().hands, live.go_at or 0, max(wait, bot.REACTION_MS)
    counting = {seat for seat, sitter in enumerate(scene.sitters) if hands[seat] and not sitter.bot}
    tapped = max([go_at, *(tap.at for tap in live.taps)])
    shown = max([tapped, *(tap.saved for tap in live.taps if counting - {tap.seat})])
    return tapped + wait, shown + wait


def _face_down(live: Live, seen: View, wait: int, start: int) -> tuple[int, int]:
    """The same. Its own last card may have come late, and hold this one up."""
    wished = start - live.play_time(start) + wait
    last = max([live.go_at or 0, *(tap.at for tap in live.taps if tap.seat == seen.seat)])
    return wished, max(wished, last + bot.REACTION_MS)

"""The open shuriken question. Changes `agreed`, `asked_turn` and `answered_turn`.

- The rules hear of a question only once it is decided, so a play tapped before it still counts.
- A proposal that crosses another agrees to it. One that comes after the decision opens nothing.
"""

from dataclasses import replace

from tacit.games.referee import Call, Scene
from tacit.games.the_mind import rules
from tacit.games.the_mind.events import Proposed
from tacit.games.the_mind.live import Live, Ruling, stamps, stops
from tacit.games.the_mind.view import LiveMove
from tacit.refusal import Refusal, stale


def hear(live: Live, call: Call[LiveMove], move: rules.Move, scene: Scene) -> list[Ruling]:
    """A proposal or a vote. A no decides the question at once."""
    proposes = move[0] == "propose"
    if call.turn < (live.asked_turn if live.agreed and not proposes else live.answered_turn):
        raise stale("That shuriken question has been decided.", "question_closed")
    if proposes and live.pause and not live.agreed:
        raise Refusal("stopped", "The game is paused.", "paused")
    if proposes and live.agreed:
        move = ("vote", True)
    # Tried on a copy, so that the rules alone say who may propose and who may answer.
    rules.apply(replace(live.state, agreed=tuple(live.agreed)), call.seat, move, scene.shuffle)

    if move == ("vote", False):
        return [*close(live), (call.seat, move)]
    if not live.agreed:
        live.asked_turn = live.next_turn()
        scene.events.append(Proposed("proposed", call.seat))
    if proposes:
        stops.stop(live, stamps.stamp(live, call))
    live.agreed.append(call.seat)
    return []


def take_back_vote(live: Live, seat: int) -> None:
    if seat in live.agreed[1:]:
        live.agreed.remove(seat)


def carried(live: Live) -> bool:
    return len(live.agreed) == live.state.seats


def close(live: Live) -> list[Ruling]:
    """The proposal, and every yes that it has had."""
    (proposer, *others), live.agreed = live.agreed, []
    live.answered_turn = live.next_turn()
    return [(proposer, ("propose",)), *((seat, ("vote", True)) for seat in others)]


def begin_level(live: Live) -> None:
    live.answered_turn = live.turn


def end_level(live: Live) -> None:
    live.agreed = []

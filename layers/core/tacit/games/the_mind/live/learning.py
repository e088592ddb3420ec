"""What the bots have learned of each person. Changes `met`.

- A belief is never stored. It follows from the habit that a person came with, and the recaps.
- So bots learn only what anyone at the table can see, and a bot that stands in knows as much.
"""

from dataclasses import replace
from functools import lru_cache

from tacit.games.referee import Scene
from tacit.games.the_mind import bot, habit
from tacit.games.the_mind.habit import Belief
from tacit.games.the_mind.live import Acquaintance, Live
from tacit.games.the_mind.recaps import Recap, waits


def meet(live: Live, scene: Scene) -> None:
    """Whoever takes a seat over is learned from their own habit, and their own levels."""
    for seat in _people(scene):
        sitter, met = scene.sitters[seat], live.met.get(seat)
        if not live.recaps or not met or met.person != sitter.person:
            live.met[seat] = Acquaintance(sitter.person, len(live.recaps), sitter.habit)


def beliefs(live: Live, scene: Scene, so_far: Recap) -> dict[int, Belief]:
    """Of each person, in the middle of a level. Nothing is read from a pile that is face down."""
    state, found = live.state, {}
    for seat in _people(scene):
        others_hold = any(hand for other, hand in enumerate(state.hands) if other != seat)
        seen = () if state.blind else waits(so_far, seat, False, others_hold)
        found[seat] = _after(_belief(live, seat, live.recaps), tuple(seen))
    return found


def learn_from(live: Live, recap: Recap, scene: Scene) -> Recap:
    """The level just played. People are remembered even where no bot is there to say so."""
    adapted = []
    for seat in _people(scene):
        if any(waits(recap, seat, live.state.blind)):
            before, after = (_belief(live, seat, r) for r in (live.recaps, [*live.recaps, recap]))
            scene.learned[seat] = after.habit
            adapted.append((seat, bot.adaptation(before, after, live.state.level)))
    has_bots = any(sitter.bot for sitter in scene.sitters)
    return replace(recap, adapted=tuple(adapted)) if has_bots else recap


def _people(scene: Scene) -> list[int]:
    return [seat for seat, sitter in enumerate(scene.sitters) if not sitter.bot]


def _belief(live: Live, seat: int, recaps: list[Recap]) -> Belief:
    _, levels_before, remembered = live.met[seat]
    belief = _recalled(remembered)
    for recap in recaps[levels_before:]:
        belief = _after(belief, tuple(waits(recap, seat, live.state.blind)))
    return belief


# Every plan of a game goes over the same earlier levels.
_recalled = lru_cache(maxsize=64)(habit.recall)
_after = lru_cache(maxsize=512)(Belief.after)

"""Modelled people at The Mind. None of this is fitted to real ones: the ranges are wide instead."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from math import exp, log
from random import Random

from testkit.app import App
from testkit.phone import Frame

Curve = Callable[[float], float]
"""From a gap to how many steps are counted for it. Each gives about 10 for a gap of 10."""


@dataclass(frozen=True)
class Habits:
    """They wait `reaction + step * curve(gap)`, times log-normal noise, from the last card seen."""

    step_ms: float
    curve: Curve = float
    reaction_ms: float = 400
    noise: float = 0
    hurry: float = 0
    """How much quicker they are at each level than at the one before, as a share."""
    drift: float = 0
    """Of their speed, from one level to the next."""
    lapses: float = 0
    """The share of waits in which their mind wanders."""
    climb: float = 0
    """How much quicker they are at the top of the pile than at its foot."""

    def usual_ms(self, gap: int, top: int, level: int) -> float:
        speed = exp(-self.hurry * (level - 1) - self.climb * top / 100)
        return self.reaction_ms + self.step_ms * speed * self.curve(gap)

    def wait_ms(self, gap: int, top: int, level: int, rng: Random) -> float:
        lapse = rng.uniform(1.3, 2.5) if rng.random() < self.lapses else 1
        return self.usual_ms(gap, top, level) * rng.lognormvariate(0, self.noise) * lapse

    def drifted(self, rng: Random) -> "Habits":
        return replace(self, step_ms=self.step_ms * rng.lognormvariate(0, self.drift))


def _between(rng: Random, least: float, most: float) -> float:
    return exp(rng.uniform(log(least), log(most)))


def plain(rng: Random) -> Habits:
    """Speeds sixfold apart, and each person's own bend, reaction and noise."""
    bend = rng.uniform(0.65, 1.15)
    return Habits(
        step_ms=_between(rng, 250, 1500),
        curve=lambda gap: 10 * float((gap / 10) ** bend),
        reaction_ms=rng.uniform(250, 800),
        noise=rng.uniform(0.06, 0.22),
    )


def varied(rng: Random) -> Habits:
    """The same, but a third hurry at high levels, a third drift, and a third have lapses."""
    hurry, drift, lapses = (
        most * rng.random() * (rng.random() < 1 / 3) for most in (0.06, 0.1, 0.05)
    )
    return replace(plain(rng), hurry=hurry, drift=drift, lapses=lapses)


def odd(rng: Random) -> Habits:
    """Curves and speeds that the bot's numbers were not chosen on."""
    knee = rng.uniform(8, 25)
    curves: list[Curve] = [
        lambda gap: 10 * log(1 + gap / knee) / log(1 + 10 / knee),
        lambda gap: min(gap, knee) + 0.4 * max(0, gap - knee),
        lambda gap: gap + 3 * (gap > 2),
        lambda gap: 10 * float((gap / 10) ** 1.35),
    ]
    return replace(
        varied(rng),
        step_ms=_between(rng, 150, 2500),
        curve=rng.choice(curves),
        climb=rng.uniform(-0.2, 0.5),
    )


class Person:
    """Plays through an app, by what it shows. They refuse every shuriken."""

    def __init__(self, app: App, habits: Habits, rng: Random) -> None:
        self.app, self.habits, self.rng = app, habits, rng
        self._sight: object = None
        self._looks = self._level = 0
        app.on_update = self._look

    def _look(self) -> None:
        app, view = self.app, self.app.view
        if not view:
            return
        top = 0 if view.get("blind") else max((card for _, card in view["pile"]), default=0)
        alone = sum(view["cards"]) == len(view["hand"])
        sight = app.match["number"], app.match["turn"], view.get("go_at"), top, view["hand"], alone
        if sight == self._sight:
            return
        self._sight, self._looks = sight, self._looks + 1
        if view["level"] != self._level:
            self._level, self.habits = view["level"], self.habits.drifted(self.rng)
        if ["ready"] in app.moves:
            self._later(800, "ready")
        elif ["vote", False] in app.moves:
            self._later(1200, "vote", False)
        elif view["hand"] and ["play", card := view["hand"][0]] in app.moves:
            stopped = max(0, view["go_at"] - app.world.now)
            self._later(stopped + (500 if alone else self._wait(view, card, top)), "play", card)

    def _wait(self, view: Frame, card: int, top: int) -> float:
        """With the pile face down, they count on from the start of the level."""
        ms = self.habits.wait_ms(card - top, top, view["level"], self.rng)
        if not view.get("blind"):
            return ms
        live = self.app.world.table(self.app.table).the_match.live
        return max(300, ms - float(live.play_time(int(self.app.world.now))))

    def _later(self, ms: float, *move: object) -> None:
        self.app.world.later(ms, partial(self._make, self._looks, move))

    def _make(self, looks: int, move: tuple[object, ...]) -> None:
        if looks != self._looks:
            return
        if move[0] == "play" and self.app.view["go_at"] > self.app.stamp()["at"]:
            self._later(20, *move)
        else:
            self.app.tap(*move)

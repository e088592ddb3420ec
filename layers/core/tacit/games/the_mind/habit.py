"""What a bot believes of how one person keeps time. docs/code/the-mind.md is the guide.

A guess is a normal distribution over seven numbers: the logarithm of their wait at each of five
gaps, and how it changes with the level and with the height of the pile. Each wait narrows it.
A belief is a few guesses, which differ in how much they expect the person to change.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import accumulate
from math import erfc, exp, log, pi, sqrt
from operator import mul
from typing import NamedTuple

Vector = tuple[float, ...]
Matrix = tuple[Vector, ...]

_GAPS = (1, 3, 9, 27, 81)
_USUAL = (*(log(450 + 600 * gap * (gap / 9) ** -0.1) for gap in _GAPS), 0.0, 0.0)
_SPEED = (0.6, 0.85, 1, 1, 1, 0, 0)
_WAYS_TO_DIFFER = (
    (0.55, _SPEED),
    (0.16, (-1.2, -0.9, 0, 1.1, 2.2, 0, 0)),  # Long gaps are counted faster, or slower.
    (0.2, (1, 0.45, 0.15, 0, 0, 0, 0)),  # The time to react.
    (0.08, (0, -0.3, 0, 0, -1.5, 0, 0)),  # Patience runs out.
    (0.18, (0, 0, 0, 0, 0, 1, 0)),
    (0.08, (0, 0, 0, 0, 0, 0, 1)),
    *((0.05, tuple(float(n == only) for n in range(7))) for only in range(5)),
)
"""Each is a standard deviation between people, and what it moves."""
_CHANGES = ((0.6, 0.02, 0.01), (0.3, 0.12, 0.06), (0.1, 0.6, 0.04))
"""A person is steady, or drifts, or is not the same today. For each: how likely that is, and by
what share their speed moves between games and between levels."""
_NOISES = (0.07, 0.14, 0.28, 0.9)
"""A wait is out by one of these shares. The last is a lapse."""
_USUAL_NOISE = (1.0, 2.0, 1.0, 0.15)
_WELL_KNOWN = 40
"""No more waits than this count as remembered, so that a person can change."""
_WAIT_IS_WORTH = 4
"""In precision, to each way in which people differ. This sets how firmly a memory is held."""
_RULED_OUT = 1e-3
_LEAST_RISE = 0.2
_LOG_MS_RANGE = (log(100), log(300_000))


class Gap(NamedTuple):
    """Where a card stands: how far above the pile, how high that is, and in which level."""

    size: int
    top: int
    level: int


class Wait(NamedTuple):
    gap: Gap
    ms: int
    played: bool
    """If not, another's card came first, so their own wait is longer than this."""


class _Guess(NamedTuple):
    chance: float
    drift: float
    mean: Vector
    covariance: Matrix
    noise: Vector
    """How many waits have been put down to each of the noises."""


@dataclass(frozen=True)
class Belief:
    guesses: tuple[_Guess, ...]

    def wait_ms(self, gap: Gap) -> float:
        """When the person would play. A longer gap always takes longer."""
        *waits, by_level, by_top = self._average([guess.mean for guess in self.guesses])
        rising = accumulate(waits, lambda low, high: max(high, low + _LEAST_RISE))
        return exp(_within(_dot(_weights(gap), (*rising, by_level, by_top)), *_LOG_MS_RANGE))

    def after(self, waits: Iterable[Wait]) -> "Belief":
        """Those of one more level."""
        guesses = [
            guess._replace(covariance=_widened(guess.covariance, _SPEED, guess.drift**2))
            for guess in self.guesses
        ]
        for wait in waits:
            guesses = [_knowing(guess, wait) for guess in guesses]
        total = sum(guess.chance for guess in guesses)
        weighed = (guess._replace(chance=guess.chance / total) for guess in guesses)
        return Belief(tuple(guess for guess in weighed if guess.chance > _RULED_OUT))

    @property
    def habit(self) -> tuple[int, ...]:
        """What is kept between games: the means, and the waits of each noise, in hundredths."""
        mean = self._average([guess.mean for guess in self.guesses])
        noise = self._average([guess.noise for guess in self.guesses])
        seen = [count - usual for count, usual in zip(noise, _USUAL_NOISE, strict=True)]
        kept = _WELL_KNOWN / max(sum(seen), _WELL_KNOWN)
        return tuple(round(100 * number) for number in (*mean, *(n * kept for n in seen)))

    def _average(self, vectors: Sequence[Vector]) -> Vector:
        chances = tuple(guess.chance for guess in self.guesses)
        return tuple(_dot(chances, column) / sum(chances) for column in zip(*vectors, strict=True))


def recall(habit: Sequence[int]) -> Belief:
    """As a game begins. A phone can send anything, so what is no habit counts as a stranger's."""
    numbers = [number / 100 for number in habit]
    if len(numbers) != len(_USUAL) + len(_NOISES):
        numbers = [*_USUAL, *(0 for _ in _NOISES)]
    mean = tuple(_within(n, u - 3, u + 3) for n, u in zip(numbers, _USUAL, strict=False))
    seen = [_within(count, 0, _WELL_KNOWN) for count in numbers[len(_USUAL) :]]
    noise = tuple(map(sum, zip(seen, _USUAL_NOISE, strict=True)))
    doubt: Matrix = ((0,) * len(_USUAL),) * len(_USUAL)
    for deviation, way in _WAYS_TO_DIFFER:
        precision = deviation**-2 + _WAIT_IS_WORTH * sum(seen) * _dot(way, way)
        doubt = _widened(doubt, way, 1 / precision)
    return Belief(
        tuple(
            _Guess(chance, drift, mean, _widened(doubt, _SPEED, change**2), noise)
            for chance, change, drift in _CHANGES
        )
    )


def _knowing(guess: _Guess, wait: Wait) -> _Guess:
    """The normal distribution nearest to the true posterior: an assumed-density filter."""
    weights = _weights(wait.gap)
    moves = tuple(_dot(row, weights) for row in guess.covariance)
    miss, doubt = log(wait.ms) - _dot(guess.mean, weights), _dot(moves, weights)
    cases = [
        [count * term for term in _likelihood(miss, doubt + noise**2, wait.played)]
        for count, noise in zip(guess.noise, _NOISES, strict=True)
    ]
    fit, slope, curve = map(sum, zip(*cases, strict=True))
    noise = tuple(count + case[0] / fit for count, case in zip(guess.noise, cases, strict=True))
    return _Guess(
        guess.chance * fit / sum(guess.noise),
        guess.drift,
        tuple(mean + slope / fit * move for mean, move in zip(guess.mean, moves, strict=True)),
        _widened(guess.covariance, moves, curve / fit - (slope / fit) ** 2),
        noise if wait.played else guess.noise,
    )


def _weights(gap: Gap) -> Vector:
    """A gap lies between two of the five, or on the line through the last two."""
    place = log(gap.size, 3)
    below = min(int(place), len(_GAPS) - 2)
    shares = {below: 1 - (place - below), below + 1: place - below}
    between = (shares.get(n, 0) for n in range(len(_GAPS)))
    return (*between, (gap.level - 3) / 10, gap.top / 100 - 0.3)


def _likelihood(miss: float, variance: float, played: bool) -> Vector:
    """Of such a wait, with its first and second derivatives by the wait that was expected."""
    density = exp(-(miss**2) / variance / 2) / sqrt(2 * pi * variance)
    slope = density * miss / variance
    if played:
        return density, slope, (slope * miss - density) / variance
    return erfc(miss / sqrt(2 * variance)) / 2, density, slope


def _widened(covariance: Matrix, way: Vector, by: float) -> Matrix:
    return tuple(
        tuple([cell + by * down * across for cell, across in zip(row, way, strict=True)])
        for row, down in zip(covariance, way, strict=True)
    )


def _dot(one: Vector, other: Vector) -> float:
    return float(sum(map(mul, one, other)))


def _within(number: float, least: float, most: float) -> float:
    return min(max(number, least), most)

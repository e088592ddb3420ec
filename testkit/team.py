"""A team that plays one level of The Mind to a script, and an account of how it was judged.

The script is the oracle. It plays every card in rising order, except those that it holds back on
purpose, so a life charged for any other card is unfair. It reads only what the phones are shown,
and knows nothing of stamps or of the referee.
"""

from collections import Counter
from dataclasses import dataclass, field
from functools import partial
from itertools import pairwise

from testkit.app import App, sit_down
from testkit.networks import NETWORKS, Dropping
from testkit.phone import Frame
from testkit.world import START_MS, Stuck, World

CARDS_EACH = 7
CLOSE_MS = (20, 150)
_SAME_THUMB_MS = 160
_HALT_ODDS = _DROP_ODDS = 0.15
_THUMB_ODDS = 0.8
"""Of using a thumb rather than Ready, and of keeping it down while others are awaited."""
_HOUR_MS = 3_600_000


@dataclass
class Account:
    counts: Counter[str] = field(default_factory=Counter)
    verdict_ms: list[float] = field(default_factory=list)


@dataclass
class Slip:
    """`high` is played before `low`, on purpose."""

    low: int
    high: int
    halted: bool
    """A pause or a proposal was tapped before `low` was due, so it may rightly cost nothing."""


class Team:
    def __init__(self, seed: int, network: str, mode: str, bounds: bool = True) -> None:
        self.world = world = World(seed)
        self.rng = world.rng
        links = [NETWORKS[network](world) for _ in range(2 + seed % 3)]
        self.apps = sit_down(world, links, mode=mode, options={"concentration": seed % 2 == 1})
        for app in self.apps:
            app.bounds = bounds
        self._taps: dict[int, tuple[App, str]] = {}
        self._close: list[tuple[int, int]] = []
        self._slips: list[Slip] = []

    def play(self, account: Account, slips_ms: tuple[int, int] | None = None) -> None:
        """With `slips_ms`, each burst ends with a card played that long before a lower one."""
        world, host = self.world, self.apps[0]
        host.ask("start")
        world.rig(host.table, level=CARDS_EACH, lives=99, shurikens=2)
        for app in self.apps:
            self._answer(app)
        while "recaps" not in (view := self._newest()):
            if world.now > START_MS + _HOUR_MS:
                raise Stuck
            if view.get("go_at", world.now) + 300 < world.now:
                self._burst(slips_ms)
            world.run(self.rng.uniform(300, 1500))
        self._settle(account, view)

    def _newest(self) -> Frame:
        return max(self.apps, key=lambda app: app.version).view

    def _answer(self, app: App) -> None:
        """Be ready for this level and after each stop, and vote either way."""
        if app.live and not app.unanswered and "recaps" not in app.view:
            all_down = len(app.view.get("resting", []) + app.view.get("ready", [])) == len(
                self.apps
            )
            if ["rest"] in app.moves and self.rng.random() < _THUMB_ODDS:
                app.tap("rest")
            elif ["lift"] in app.moves:
                if all_down or self.rng.random() > _THUMB_ODDS:
                    app.tap("lift")
            elif ["ready"] in app.moves:
                app.tap("ready")
            elif ["vote", True] in app.moves:
                app.tap("vote", self.rng.random() < 0.6)
        self.world.later(self.rng.uniform(300, 900), partial(self._answer, app))

    def _burst(self, slips_ms: tuple[int, int] | None) -> None:
        rng, world = self.rng, self.world
        held = {card: app for app in self.apps for card in app.hand}
        cards = sorted(held)[: rng.randint(2, 4)]
        if not cards:
            return
        slips = slips_ms and len(cards) > 1 and held[cards[-1]] is not held[cards[-2]]
        if slips:
            cards[-2:] = cards[-1], cards[-2]
        times, thumbs = [150.0], {held[cards[0]]: 150.0}
        for before, card in pairwise(cards):
            gap = rng.uniform(*(slips_ms if slips_ms and card < before else CLOSE_MS))
            time = max(times[-1] + gap, thumbs.get(held[card], -_HOUR_MS) + _SAME_THUMB_MS)
            if card > before and held[card] is not held[before] and time - times[-1] <= CLOSE_MS[1]:
                self._close.append((before, card))
            times.append(time)
            thumbs[held[card]] = time
        for card, time in zip(cards, times, strict=True):
            world.later(time, partial(self._play, held[card], card, self._newest()["go_at"]))

        halt_at = rng.uniform(0, times[-1] + 150) if rng.random() < _HALT_ODDS else _HOUR_MS
        if halt_at < _HOUR_MS:
            world.later(halt_at, partial(self._halt, rng.choice(self.apps)))
        link = rng.choice(self.apps).link
        if isinstance(link, Dropping) and rng.random() < _DROP_ODDS:
            world.later(rng.uniform(0, times[-1] + 150), link.drop)
        if slips:
            self._slips.append(Slip(cards[-1], cards[-2], halt_at < times[-1]))
        world.run(times[-1] + 150)

    def _play(self, app: App, card: int, go_at: int) -> None:
        """A player who has sat through another count-in starts afresh, with the next burst."""
        if app.may_play(card) and app.view["go_at"] <= go_at:
            self._taps[card] = app, app.tap("play", card)

    def _halt(self, app: App) -> None:
        move = self.rng.choice(["pause", "propose"])
        if app.live and [move] in app.moves:
            app.tap(move)

    def _handled(self, card: int) -> float:
        app, command = self._taps.get(card, (self.apps[0], ""))
        return app.handled_at.get(command, float("inf"))

    def _settle(self, account: Account, view: Frame) -> None:
        counts, mistakes = account.counts, view.get("mistakes", [])
        late = {slip.low for slip in self._slips}
        skips = [{card for _, card in mistake["skipped"]} for mistake in mistakes]
        counts["unfair"] += sum(late.isdisjoint(skipped) for skipped in skips)
        counts["cards"] += CARDS_EACH * len(self.apps)
        counts["excused"] += sum(why == "excused" for *_, why in view.get("face_up", ()))
        for low, high in set(self._close):
            if low in self._taps and high in self._taps:
                counts["close"] += 1
                counts["overtaken"] += self._handled(high) < self._handled(low)
        for slip in self._slips:
            if not slip.halted and slip.high in self._taps:
                counts["slips"] += 1
                counts["caught"] += any(slip.low in skipped for skipped in skips)
                counts["arrived_wrong"] += self._handled(slip.high) < self._handled(slip.low)
        for mistake in () if view.get("blind") else mistakes:
            called = min(
                posted
                for app in self.apps
                for frame, posted in zip(app.frames, app.posted_at, strict=True)
                if mistake in frame.get("match", {}).get("view", {}).get("mistakes", ())
            )
            account.verdict_ms.append(max(0, called - self._handled(mistake["card"])))


def play_levels(
    network: str,
    mode: str,
    plays: int,
    slips_ms: tuple[int, int] | None = None,
    bounds: bool = True,
) -> Account:
    """Until there have been that many close plays in the right order, or that many slips."""
    account, seed = Account(), 0
    while account.counts["slips" if slips_ms else "close"] < plays:
        Team(seed := seed + 1, network, mode, bounds).play(account, slips_ms)
    return account

"""What AWS would charge for a game over 30 days, played by visits, with a notice for each turn.

Counted and modelled as in `cost`.
"""

from collections.abc import Sequence

from bench import cost
from bench.size import Size
from tacit import limits
from tacit.games.registry import find_game
from tacit.games.turns import TurnGame
from tacit.ports import Pushed
from tacit.push import Notice, Subscription
from testkit.app import App
from testkit.phone import NAMES, Link
from tests.support.games import TURN_GAMES, folder_of

DAYS, VISIT_MS, PUSH_MS, COLD_MS = 30, 30_000, 300, 3000
"""Assumed: a visit, a post to a push service, and the cold starts of a visit's four functions."""
_DAY_MS = 24 * 3_600_000
_DOLLARS_PER_BYTE_DAY = 0.25 / 1e9 / 30
_DOLLARS_PER_NOTICE = 5000 * 0.09 / 1e9
"""Its bytes to the internet, TLS included."""


class _Cloud(cost.MeteredCloud):
    def push(self, notices: Sequence[tuple[Subscription, Notice]]) -> Pushed:
        self.used.update(ms=PUSH_MS)
        return super().push(notices)


def _arrive(cloud: _Cloud, app: App, kind: str, **fields: object) -> None:
    cloud.used.update(visits=1, invocations=1, ms=cost.HANDLER_MS)  # $connect
    app.wait(app.arrive(kind, **fields))
    cloud.run(VISIT_MS)


def _leave(cloud: _Cloud, app: App) -> None:
    app.hidden = True
    app.wait(app.ping())
    app.close()
    app.hidden = False
    cloud.run(VISIT_MS)


def _return(cloud: _Cloud, app: App) -> None:
    app.connect()
    _arrive(cloud, app, "join")


def _play(game_id: str) -> _Cloud:
    """Nothing is charged between visits but storage, so the clock need not pass the days."""
    cloud, game = _Cloud(), find_game(game_id)
    assert isinstance(game, TurnGame)
    with cloud.running():
        host, *_ = apps = [App(cloud, n, Link()) for n in NAMES[: max(2, game.info.min_seats)]]
        for app in apps:
            if app is host:
                _arrive(cloud, app, "create", game=game_id, pace="days")
            else:
                _arrive(cloud, app, "join", table=host.table)
            app.ask("subscribe", **app.subscription)
            _leave(cloud, app)
        _return(cloud, app := host)
        host.ask("start")
        while (table := cloud.table(host.table)).match and not table.outcome:
            seat = apps.index(app)
            if seat in table.awaited:
                move = game.bot(game.view(table.match.live.state, seat), cloud.rng)
                if app.move(*move)["type"] != "done":
                    raise RuntimeError(f"a move of {game_id} was refused")
            else:
                _leave(cloud, app)
                _return(cloud, app := apps[table.awaited[0]])
        _leave(cloud, app)
        for other in apps:
            if other is not app:
                _return(cloud, other)  # To see the result.
                _leave(cloud, other)
    return cloud


def _dollars(cloud: _Cloud) -> float:
    kept_days = DAYS + (limits.SLOW_TABLE_IDLE_MS + limits.CLOSED_KEPT_MS) / _DAY_MS
    return (
        cost.dollars(cost.billed(cloud.used, cloud.used["visits"] * VISIT_MS))
        + max(cloud.table_bytes) * kept_days * _DOLLARS_PER_BYTE_DAY
        + len(cloud.notices) * _DOLLARS_PER_NOTICE
    )


def measure(size: Size) -> dict[str, float]:
    played = {game_id: _play(game_id) for game_id in TURN_GAMES}
    figures: dict[str, float] = {}
    for game_id, cloud in played.items():
        name = folder_of(game_id)
        figures[f"slow_{name}_visits"] = cloud.used["visits"]
        figures[f"slow_{name}_notices"] = len(cloud.notices)
        figures[f"slow_{name}_dollars"] = _dollars(cloud)
    figures["dollars_per_30_day_game"] = max(map(_dollars, played.values()))
    for cloud in played.values():
        cloud.used["ms"] += cloud.used["visits"] * COLD_MS
    figures["dollars_per_30_day_game_all_cold"] = max(map(_dollars, played.values()))
    return figures

"""How many tables a new account's ten concurrent executions hold.

The real handlers are run on the virtual clock, and their time is modelled as in `cost`.
"""

from collections.abc import Sequence
from typing import Any

from bench import cost
from bench.size import Size
from tacit.codec import adapter
from tacit.games.registry import GAME_IDS, find_game
from tacit.games.turns import TurnGame
from tacit_local.aws.template import template
from testkit.phone import Phone, gather
from tests.support.games import folder_of, seats_for

EXECUTIONS = 10
TURNED_AWAY = 0.001
_PLAYED_MS, _THOUGHT_MS = 5 * 60_000, 3000


def _turned_away(busy: float) -> float:
    """Erlang's B formula: the share of calls that find every execution taken."""
    share = 1.0
    for executions in range(1, EXECUTIONS + 1):
        share = busy * share / (executions + busy * share)
    return share


def _tables(busy_each: float) -> int:
    tables = 0
    while _turned_away((tables + 1) * busy_each) <= TURNED_AWAY:
        tables += 1
    return tables


def _moves(game_id: str, person: Phone) -> Sequence[Any]:
    """A turn game may pack them into its view, and offer none."""
    game = find_game(game_id)
    if isinstance(game, TurnGame):
        return game.moves(adapter(game.view_type).validate_python(person.view))
    return person.moves


def _busy_with_bots(game: str) -> float:
    """The executions that one brisk person and three bots keep busy, on average."""
    cloud = cost.MeteredCloud()
    with cloud.running():
        (person,) = gather(cloud, 1, game, bots=seats_for(game, 4) - 1)
        person.start_heartbeat()
        person.ask("start")
        began = cloud.now
        while cloud.now < began + _PLAYED_MS and not cloud.table(person.table).outcome:
            cloud.run(_THOUGHT_MS)
            if moves := _moves(game, person):
                person.move(*moves[0])
    return cloud.used["ms"] / (cloud.now - began)


def measure(size: Size) -> dict[str, float]:
    memory_gb = template().document["Globals"]["Function"]["MemorySize"] / 1024
    four_people = cost.measure(size)["gb_seconds_per_game"] / memory_gb * 1000 / cost.GAME_MS
    with_bots = {game: _tables(_busy_with_bots(game)) for game in GAME_IDS}
    return {
        "new_account_tables": _tables(four_people),
        "new_account_tables_with_bots": with_bots.pop("the-mind"),
        **{f"new_account_tables_with_bots_{folder_of(game)}": n for game, n in with_bots.items()},
    }

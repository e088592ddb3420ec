"""How many tables a new account's ten concurrent executions hold.

The real handlers are run on the virtual clock, and their time is modelled as in `cost`.
"""

from bench import cost
from tacit_local.aws.template import template
from testkit.phone import gather

EXECUTIONS = 10
TURNED_AWAY = 0.001
_GAMES = ("the-mind", "fuji-flush", "tower", "link-o")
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


def _busy_with_bots(game: str) -> float:
    """The executions that one brisk person and three bots keep busy, on average."""
    cloud = cost.MeteredCloud()
    with cloud.running():
        (person,) = gather(cloud, 1, game, bots=3)
        person.start_heartbeat()
        person.ask("start")
        began = cloud.now
        while cloud.now < began + _PLAYED_MS and not cloud.table(person.table).outcome:
            cloud.run(_THOUGHT_MS)
            if person.moves:
                person.move(*person.moves[0])
    return cloud.used["ms"] / (cloud.now - began)


def measure() -> dict[str, float]:
    memory_gb = template().document["Globals"]["Function"]["MemorySize"] / 1024
    four_people = cost.measure()["gb_seconds_per_game"] / memory_gb * 1000 / cost.GAME_MS
    return {
        "new_account_tables": _tables(four_people),
        "new_account_tables_with_bots": _tables(max(map(_busy_with_bots, _GAMES))),
    }

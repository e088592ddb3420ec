"""The samples of a kept table: its papers in the stores, and its commands."""

from testkit.phone import Phone
from tests.support.club import TODAY, WEEK_MS, club, daily_record, next_week, stranger, win
from tests.support.playing import play_on
from tests.support.tables import arrive, visitor

CLEOS_TOKEN = "the-token-of-one-at-home"


def tower_kept(world):
    """In its second evening. Cleo is at home, with a subscription and a daily score."""
    _, ana, ben = club(2, world=world)
    (cleo := Phone(world, "Cleo", CLEOS_TOKEN)).ask("join", table=ana.table)
    cleo.ask("subscribe", **cleo.subscription)
    win(cleo, ana, ben)
    visitor(cleo).ask("daily", game="nmbr9", deck=TODAY, record=daily_record()[0])
    next_week(ana, ben, cleo, back=[ana, ben])
    ana.ask("call")
    ana.ask("start")
    for _ in range(5):
        play_on(world, [ana, ben])
    return [ana, ben]


def converse(world):
    _, ana, ben, cleo = club(world=world)
    win(cleo, ana, ben)
    ana.ask("adjourn")
    ana.ask("daily", game="nmbr9", deck=TODAY, record=daily_record()[0])
    for phone in (ana, ben, cleo):
        phone.ask("ping", version=phone.version, hidden=True)
    world.run(WEEK_MS)
    ana.ask("join")
    ana.ask("call")
    ben.ask("survey", tables=[{"table": ben.table, "token": ben.token}])
    stranger(world, ana.table).ask("look", key=ana.update["key"])
    arrive(world, ana.table, "Benny").ask("reclaim", member="Ben")
    ana.ask("approve", name="Benny", seat="Ben", allow=True)
    for command in ("get_book", "get_evenings", "new_season", "new_link"):
        ana.ask(command)
    ana.ask("strike", member="Cleo")
    ana.ask("delete")

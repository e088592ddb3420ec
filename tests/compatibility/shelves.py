"""The sample of what is stored beside the tables: records of each new kind, pars and totals."""

from collections import Counter

from testkit.phone import Phone, gather
from tests.support.tables import finish, go

DAY = "2027-01-01"
TOTALS = Counter({"GamesFinished": 3, "GamesFinished nmbr9": 1, "Crashes": 1})


def shelve(world):
    """Gives each phone whose finished game has left its table, and a day's par."""
    ana, ben = gather(world, 2, "nmbr9", pace="days")
    ana.ask("start")
    ana.move("place", 0, 0, 0)
    ben.ask("resign", match=1)
    go(ben)
    (cleo,) = gather(world, 1, one_phone=True, bots=1, level=12)
    dev, eli = gather(world, 2, options={"concentration": True})
    dev.ask("start")
    finish(cleo)
    finish(dev, eli)
    for host in (ana, cleo, dev):
        assert host.ask("choose", game="tower")["type"] == "done"

    asker = Phone(world, "Fay")
    while "score" not in (par := asker.ask("get_par", game="nmbr9", deck=DAY)):
        world.run(1000)
    return [ben, cleo, dev], par["score"]

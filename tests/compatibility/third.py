"""The scenes of the samples in a table's format 2: the log, and those who have gone."""

from testkit.phone import Phone, gather
from testkit.rescue import any_move
from tests.support.playing import play_on


def tower_format_2_with_news(world):
    """Over days, in the second game. One has resigned from it, and one has been removed."""
    ana, ben, cleo, _ = phones = gather(world, 4, "tower", pace="days")
    ben.ask("subscribe", **ben.subscription)
    ana.ask("start")
    for phone in phones[1:]:
        phone.ask("resign", match=1)
    ana.ask("start")
    for _ in range(5):
        play_on(world, phones)
    cleo.ask("resign", match=2)
    ana.ask("remove", name="Dev")
    for _ in range(3):
        play_on(world, [ana, ben])
    for phone in (ana, ben, cleo):
        phone.ask("join")
    return [ana, ben, cleo]


def the_mind_format_2(world):
    phones = gather(world, 2, bots=1)
    phones[0].ask("start")
    for _ in range(7):
        play_on(world, phones)
    return phones


def the_mind_format_2_concentrating(world):
    """With recaps, the habits that people came with and have now, and a thumb that is down."""
    habit = [700, 790, 880, 980, 1080, -5, 0, 300, 900, 100, 20]
    ana, ben = phones = gather(world, 2, bots=1, habit=habit, options={"concentration": True})
    ana.ask("start")
    while ana.view["level"] < 3 or "pause" not in ana.view:
        world.run(1000)
        play_on(world, phones)
    ben.ask("join", speaks=True)
    ben.move("rest")
    return phones


def link_o_format_2_one_phone(world):
    phones = gather(world, 1, "link-o", one_phone=True, guests=["Ben"], bots=1)
    for _ in range(9):
        play_on(world, phones)
    return phones


def nmbr9_format_2_of_eight_at_own_pace(world):
    """Over days, with one seat far ahead."""
    phones = gather(world, 8, "nmbr9", pace="days")
    phones[0].ask("start")
    for phone in [*phones, *phones[:1] * 5]:
        phone.move(*any_move(phone))
    for phone in phones:
        phone.ask("join")
    return phones


SCENES = (
    nmbr9_format_2_of_eight_at_own_pace,
    tower_format_2_with_news,
    the_mind_format_2,
    the_mind_format_2_concentrating,
    link_o_format_2_one_phone,
)


def converse(world):
    ana, ben = gather(world, 2, "tower", pace="days")
    Phone(world, None).ask("join", table=ana.table, display=True)
    ana.ask("remove", display=1)
    ana.ask("start")
    ana.move(*any_move(ana))
    ben.ask("get_news")
    ben.ask("resign", match=1, read=ben.update["logged"])
    ana.ask("start")
    ana.ask("remove", name="Ben")
    ben.ask("survey", tables=[{"table": ben.table, "token": ben.token}])
    ben.ask("get_news")
    ben.ask("get_record", match=1)

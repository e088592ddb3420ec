"""The scenes that the second release's samples were taken from: all that it added."""

from testkit.app import sit_down
from testkit.phone import Link, Phone, gather
from testkit.rescue import any_move
from tests.support.playing import play_on


def _subscribed(world, game):
    phones = gather(world, 2, game, pace="days")
    for phone in phones:
        phone.ask("subscribe", **phone.subscription)
    phones[0].ask("start")
    return phones


def _hint(phone):
    phone.ask("hint", match=phone.match["number"], turn=phone.match["turn"])
    phone.world.run_until(lambda: phone.match["hint"])


def link_o_over_days(world):
    phones = _subscribed(world, "link-o")
    for _ in range(11):
        play_on(world, phones)
    return phones


def nmbr9_at_own_pace(world):
    ana, ben = phones = _subscribed(world, "nmbr9")
    for phone in (ana, ana, ana, ben):
        phone.move(*any_move(phone))
    return phones


def nmbr9_hinted_on_a_deck(world):
    setup = {"one_phone": True, "bots": 1, "strength": "easy", "deck": "2027-01-31"}
    phones = gather(world, 1, "nmbr9", **setup)
    for _ in range(3):
        play_on(world, phones)
    world.run_until(lambda: phones[0].match.get("may_hint"))
    _hint(phones[0])
    return phones


def tower_late_in_a_night(world):
    """Five people and a display, at the second game: short, on a clock, with another host."""
    ana, *_, eli = phones = gather(world, 5, "tower", options={"short": True})
    display = Phone(world, None)
    display.ask("join", table=ana.table, display=True)
    phones.append(display)
    ana.ask("start")
    while "outcome" not in ana.match:
        play_on(world, phones)
    ana.ask("configure", turn_seconds=120, code_hidden=True)
    ana.ask("hand_over", name="Eli")
    eli.ask("start")
    play_on(world, phones)
    for phone in phones:
        phone.ask("join")  # Heartbeats are not sampled, so none may seem silent without them.
    ana.ask("react", reaction="wow")
    return phones


def nmbr9_asked_to_take_back(world):
    ana, _ = phones = gather(world, 2, "nmbr9")
    ana.ask("start")
    ana.move("place", 0, 0, 0)
    ana.ask("take_back", match=1)
    return phones


def the_mind_with_bounds(world):
    apps = sit_down(world, [Link(), Link()])
    apps[0].ask("start")
    for _ in range(7):
        play_on(world, apps)
    return apps


SCENES = (
    link_o_over_days,
    nmbr9_at_own_pace,
    nmbr9_hinted_on_a_deck,
    tower_late_in_a_night,
    nmbr9_asked_to_take_back,
    the_mind_with_bounds,
)


def converse(world):
    """Every new command and frame. No bot moves, since a later one may play better."""
    ana, ben = gather(world, 2, "tower", options={"short": True}, bots=1, strength="easy")
    cleo, display = Phone(world, "Cleo"), Phone(world, None)
    cleo.ask("look", table=ana.table)
    cleo.ask("join", table=ana.table, watch=True)
    display.ask("join", table=ana.table, display=True)
    ana.ask("set_strength", name="Pebble", strength="hard")
    ana.ask("remove", name="Pebble")
    ana.ask("place", name="Cleo", playing=True)
    cleo.ask("sit_out")
    ana.ask("hand_over", name="Ben")
    ana.ask("configure", code_hidden=True)
    ben.ask("configure", code_hidden=True, turn_seconds=120)
    ben.ask("choose", game="nmbr9", options={})
    ben.ask("start")
    ana.move("place", 0, 0, 0)
    ana.ask("take_back", match=1)
    ben.ask("take_back", match=1, allow=True)
    cleo.ask("react", reaction="laugh")
    world.run(31_000)
    ben.ask("nudge", name="Ana")
    ben.ask("configure", pace="days")
    ana.ask("subscribe", **ana.subscription)
    for phone in (ana, ana, ben):
        phone.move(*any_move(phone))
    ana.ask("unsubscribe")
    tables = [{"table": ana.table, "token": ana.token}]
    ana.wait(ana.transmit({"v": 1, "type": "survey", "id": "survey", "tables": tables}))

    (alone,) = gather(world, 1, "nmbr9", one_phone=True, deck="2027-01-31")
    _hint(alone)
    while "outcome" not in alone.match:
        alone.move(*any_move(alone))
    alone.ask("get_record")

    apps = sit_down(world, [Link(), Link()])
    apps[0].ask("start")
    for app in apps:
        app.move("ready")
    world.run(6000)
    low = min(apps, key=lambda app: app.hand)
    low.move("play", low.hand[0])
    apps[0].move("behind")

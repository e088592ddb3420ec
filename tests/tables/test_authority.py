"""Every role sends every command, at every kind of table and every stage."""

from copy import copy, deepcopy
from functools import cache

import pytest

from tacit import limits
from testkit.evening import COMMANDS, OFFERED
from testkit.offers import is_offered
from testkit.phone import Phone, gather
from testkit.rescue import any_move
from testkit.world import World
from tests.support.playing import play_on
from tests.support.tables import arrive

ROLES = {
    "H": "Ana",  # The host.
    "L": "Ben",  # A player to whom her powers are lent, since he passed her over.
    "P": "Ben",  # A player.
    "W": "Wes",  # A watcher.
    "D": "Display",
    "R": "Rex",  # Someone who has been removed.
    "S": "Stranger",
}
KINDS, STAGES = ("live", "days", "one_phone"), ("lobby", "playing", "over")

# Who may. Cleo is another player, who is there unless the row says not. Kim watches, and is the
# one who claims. One phone has only a host, who shares it with Cleo. These tables have no
# title: test_kept_members.py says who may do what at one that has.
MATRIX = """
                     live                    days                    one phone
                     lobby  playing over     lobby  playing over     lobby playing over
start                HL     -       HL       HL     -       HL       H     -       H
choose               HL     -       HL       HL     -       HL       H     -       H
choose:the-mind      HL     -       HL       -      -       -        -     -       -
end                  -      HL      -        -      HL      -        -     H       -
lock                 HL     HL      HL       HL     HL      HL       H     H       H
add_bot              HL     -       -        HL     -       -        H     -       -
set_strength         HL     -       HL       HL     -       HL       H     -       H
remove               HL     HL      HL       HL     HL      HL       H     -       -
remove:bot           HL     -       -        HL     -       -        H     -       -
remove:host          -      -       -        -      -       -        -     -       -
remove:display       HL     HL      HL       HL     HL      HL       -     -       -
place                HL     -       -        HL     -       -        -     -       -
hand_over            H      H       H        H      H       H        -     -       -
teach                HL     -       -        HL     -       -        -     -       -
configure:clock      HL     HL      HL       -      -       -        -     -       -
configure:code       HL     HL      HL       HL     HL      HL       H     H       H
configure:days       HL     HL      HL       HL     HL      HL       -     -       -
configure:live       HL     HL      HL       HL     -       HL       H     H       H
configure:title      HL     HL      HL       HL     HL      HL       -     -       -
nudge                -      -       -        -      -       -        -     -       -
stand_in             -      -       -        -      -       -        -     -       -
stand_in:away        HLP    HLP     HLP      -      -       -        -     -       -
sit                  HLPW   HLPW    HLPW     HLPW   HLPW    HLPW     H     H       H
sit_out              HLPW   HLPW    HLPW     HLPW   HLPW    HLPW     -     -       -
claim                HLPW   W       HLPW     HLPW   W       HLPW     -     -       -
claim:bot            W      -       W        W      -       W        -     -       -
approve              -      -       -        -      -       -        -     -       -
approve:away         HLP    HLP     HLP      -      -       -        -     -       -
approve:no           HLP    HLP     HLP      HLP    HLP     HLP      -     -       -
move                 -      HLP     -        -      HLP     -        -     H       -
resign               -      HLP     -        -      HLP     -        -     H       -
hint                 -      -       -        -      -       -        -     -       -
take_back            -      -       -        -      -       -        -     -       -
uncover              -      -       -        -      -       -        -     H       -
react                HLPW   HLPW    HLPW     HLPW   HLPW    HLPW     H     H       H
subscribe            HLP    HLP     HLP      HLP    HLP     HLP      H     H       H
unsubscribe          HLPW   HLPW    HLPW     HLPW   HLPW    HLPW     H     H       H
leave                HLPWD  HLPWD   HLPWD    HLPWD  HLPWD   HLPWD    H     H       H
ping                 HLPWD  HLPWD   HLPWD    HLPWD  HLPWD   HLPWD    H     H       H
join                 HLPWD  HLPWD   HLPWD    HLPWD  HLPWD   HLPWD    H     H       H
get_news             HLPWDR HLPWDR  HLPWDR   HLPWDR HLPWDR  HLPWDR   H     H       H
get_record           -      -       HLPWD    -      -       HLPWD    -     -       H
call                 -      -       -        -      -       -        -     -       -
adjourn              -      -       -        -      -       -        -     -       -
new_season           -      -       -        -      -       -        -     -       -
new_link             -      -       -        -      -       -        -     -       -
reclaim              -      -       -        -      -       -        -     -       -
strike               -      -       -        -      -       -        -     -       -
delete               -      -       -        -      -       -        -     -       -
get_book             -      -       -        -      -       -        -     -       -
get_evenings         -      -       -        -      -       -        -     -       -
daily                -      -       -        -      -       -        -     -       -
"""
ROWS = {name: cells for name, *cells in map(str.split, MATRIX.strip().splitlines()[2:])}

GAME, CLEO, ASKED = {"match": 1}, {"name": "Cleo"}, {"name": "Kim", "seat": "Cleo"}
FIELDS = {
    "choose": {"game": "tower"},
    "choose:the-mind": {"game": "the-mind"},
    "lock": {"locked": True},
    "set_strength": {"name": "Pebble", "strength": "easy"},
    "remove:bot": {"name": "Pebble"},
    "remove:host": {"name": "Ana"},
    "remove:display": {"display": 1},
    "place": CLEO | {"playing": False},
    "configure:clock": {"turn_seconds": 30},
    "configure:code": {"code_hidden": True},
    "configure:days": {"pace": "days"},
    "configure:live": {"pace": "live"},
    "configure:title": {"title": "Thursday club"},
    "daily": {"game": "nmbr9", "deck": "2027-01-15"},
    **{command: {"member": "Cleo"} for command in ("reclaim", "strike")},
    "claim:bot": {"name": "Pebble"},
    "approve": ASKED | {"allow": True},
    "approve:away": ASKED | {"allow": True},
    "approve:no": ASKED | {"allow": False},
    "uncover": {"seat": 0},
    "teach": {"step": 1},
    "react": {"reaction": "wow"},
    "ping": {"version": 0},
    "join": {"resume": True},
    **dict.fromkeys(("end", "resign", "take_back"), GAME),
    **dict.fromkeys(("remove", "hand_over", "nudge", "stand_in", "stand_in:away", "claim"), CLEO),
}


@cache
def staged(kind, stage, lent):
    """A world, and its phones by name."""
    world = World()
    if kind == "one_phone":
        phones = gather(world, 1, "fuji-flush", one_phone=True, guests=["Cleo"], bots=1)
    else:
        phones = gather(world, 3, "fuji-flush", pace=kind, bots=1)
        phones += [arrive(world, phones[0].table, n, watch=True) for n in ("Wes", "Kim", "Rex")]
        phones.append(arrive(world, phones[0].table, "Display", display=True))
        phones[0].ask("remove", name="Rex")
    for phone in phones:
        phone.start_heartbeat()
    if kind != "one_phone" and stage != "lobby":
        phones[0].ask("start")
    if kind == "one_phone" and stage == "lobby":
        phones[0].ask("end", match=1)
    while stage == "over" and "outcome" not in phones[0].match:
        play_on(world, phones[:3])
    if lent:
        world.skip(limits.SLOW_STAND_IN_AFTER_MS if kind == "days" else limits.STAND_IN_AFTER_MS)
        assert phones[1].ask("stand_in", name="Ana")["type"] == "done"
    return world, phones


def with_the_table_of(original, code):
    world, stored = World(), original.store.load(code)
    world.now, world.serial = original.now, copy(original.serial)
    world.store.tables[code] = stored
    return world


@cache
def rejoined(kind, stage, lent):
    """Everyone on a new socket, with no heartbeat, and a stranger who has tried to join them."""
    original, seated = staged(kind, stage, lent)
    world = with_the_table_of(original, code := seated[0].table)
    phones = {each.name: Phone(world, each.name, each.token) for each in seated}
    phones["Stranger"] = Phone(world, "Stranger")
    for each in seated:
        phones[each.name].tab = each.tab
    for phone in phones.values():
        phone.table = code
        phone.ask("join", resume=True)
    for phone in phones.values():
        phone.frames.clear()
    return world, phones


def afresh(kind, stage, lent):
    """A copy, which is several times quicker than everyone joining again."""
    original, phones = rejoined(kind, stage, lent)
    world = with_the_table_of(original, code := phones["Ana"].table)
    # A phone replaces its update and never changes it, so the copies can share them.
    known = {id(original): world} | {id(each.update): each.update for each in phones.values()}
    phones, world.sockets = deepcopy((phones, original.sockets), known)
    for connection in world.sockets:
        world.store.link(connection, code, world.store.load(code).expires)
    return world, phones


def attempt(row, kind, stage, role):
    """Whether it was accepted."""
    world, phones = afresh(kind, stage, role == "L")
    phone, command = phones[ROLES[role]], row.partition(":")[0]
    if command == "approve" and "Kim" in phones:
        phones["Kim"].ask("claim", name="Cleo")
    if row.endswith(":away") and "Cleo" in phones:
        phones["Cleo"].close()
    if command in ("move", "resign", "hint") and phone.match.get("cover"):
        phone.ask("uncover", seat=0)
    players = [each for each in phones.values() if "seat" in each.update]
    while command == "move" and stage == "playing" and phone in players and not phone.moves:
        world.run(500)
        for other in players:
            other.wait(other.ping())
            if other is not phone and other.moves:
                other.move(*other.moves[0])
    world.run()

    turn = {"match": 1, "turn": phone.match.get("turn", 0)}
    own = {
        "hint": turn,
        "move": turn | {"move": any_move(phone) or ["play", 2]},
        "subscribe": phone.subscription,
    }
    fields = (FIELDS | own).get(row, {})
    offered, before = (
        is_offered(phone.update, world.now, command, **fields),
        world.store.load(phone.table),
    )
    answer = phone.ask(command, **fields)
    accepted = answer["type"] != "refused"
    assert answer.get("code") != "bad_message"
    assert command not in OFFERED or offered == accepted, (role, answer)
    assert accepted or world.store.load(phone.table) == before
    return accepted


def test_the_matrix_has_every_command_that_needs_a_place_at_the_table():
    placeless = {"clock", "create", "look", "survey"}
    assert {row.partition(":")[0] for row in ROWS} == set(COMMANDS) - placeless


@pytest.mark.parametrize("row", ROWS)
def test_exactly_these_roles_are_offered_a_command_and_can_send_it(row):
    found = [
        "".join(
            role
            for role in ("HS" if kind == "one_phone" else ROLES)
            if attempt(row, kind, stage, role)
        )
        or "-"
        for kind in KINDS
        for stage in STAGES
    ]
    assert found == ROWS[row]

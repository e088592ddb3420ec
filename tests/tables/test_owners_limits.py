"""What one address may take of a server: bots' thinking, slow tables, and tries at a passphrase."""

from dataclasses import replace

import pytest

from tacit import limits
from tacit.games.thinking import solve
from testkit.cloud import Cloud
from testkit.phone import Phone
from testkit.world import World

ELSEWHERE = "192.0.2.2"
THOUGHT_MS = 10_000


def set_up(world, **settings):
    world.service.runtime = replace(world.service.runtime, **settings)
    return world


def opened(world, address="192.0.2.1", **create):
    phone = Phone(world, "Ana")
    phone.address = address
    return phone, phone.ask("create", **{"game": "nmbr9"} | create)


@pytest.fixture(params=[World, Cloud])
def slow_thinking(request):
    """A world in which every thought takes long, and the strength of each."""
    world, thoughts = request.param(0), []

    def think(puzzle):
        thoughts.append(puzzle.strength)
        world.now += THOUGHT_MS
        return solve(puzzle._replace(strength="easy"))

    return set_up(world, solve=think), thoughts


def deserted(world, address="192.0.2.1"):
    phone, _ = opened(world, address, pace="days", bots=3, strength="hard")
    phone.ask("start")
    phone.close()
    return phone


def test_deserted_tables_share_their_addresses_time_and_all_finish_at_full_strength(slow_thinking):
    world, thoughts = slow_thinking
    phones = [deserted(world) for _ in range(3)]
    world.run(limits.UNATTENDED_THINKING_WINDOW_MS - 60_000)
    assert len(thoughts) == limits.THINKING_MS // THOUGHT_MS

    world.run(24 * 3_600_000)
    assert [world.table(phone.table).awaited for phone in phones] == [(0,)] * 3
    assert thoughts == ["hard"] * 3 * 3 * 20


def test_they_use_nothing_of_another_address_nor_of_someone_who_is_there(slow_thinking):
    world, thoughts = slow_thinking
    hog = deserted(world)
    world.run(120_000)
    spent = len(thoughts)
    deserted(world, ELSEWHERE)
    world.run(120_000)
    assert len(thoughts) == 2 * spent

    hog.connect()
    hog.ask("join")
    world.run(5000)
    assert len(thoughts) > 2 * spent


def test_someone_who_is_there_has_a_share_too(slow_thinking):
    world, thoughts = slow_thinking
    phones = [opened(world, one_phone=True, bots=3)[0] for _ in range(20)]
    for phone in phones:
        phone.start_heartbeat()
    world.run(limits.THINKING_WINDOW_MS - 5000)
    assert len(thoughts) == limits.THINKING_MS // THOUGHT_MS


def test_a_table_keeps_no_address():
    world = World()
    phone, _ = opened(world)
    assert phone.address not in world.store.load(phone.table).text
    assert 0 < world.table(phone.table).opener < 2**20


def test_an_address_can_begin_only_so_many_slow_tables_a_day_by_either_way():
    world = World()
    for _ in range(limits.SLOW_TABLES_PER_ADDRESS - 1):
        assert opened(world, pace="days")[1]["type"] == "done"
    (one, _), (other, _) = opened(world), opened(world)
    assert one.ask("configure", pace="days")["type"] == "done"
    assert one.ask("configure", pace="days")["type"] == "done"
    assert other.ask("configure", pace="days")["key"] == "too_many_slow_tables"
    assert world.table(other.table).kind_name == "live"
    world.skip(limits.ADDRESS_WINDOW_MS)
    assert opened(world, pace="days")[1]["code"] == "too_many_tables"
    assert opened(world, ELSEWHERE, pace="days")[1]["type"] == "done"
    world.skip(limits.SLOW_TABLES_WINDOW_MS)
    assert opened(world, pace="days")[1]["type"] == "done"


@pytest.mark.parametrize(
    ("right", "typed", "opens"),
    [
        *(
            ("Zoë's blue door", typed, True)
            for typed in ("zoe\u2019s Blue  door.", " ZOES-BLUE-DOOR\n", "“Zoe\u0308's blue door”")
        ),
        ("4711", "\uff14\uff17\uff11\uff11\u200b", True),
        ("Zoë's blue door", "Zoë's blue", False),
        ("?!", "?!", True),
        ("?!", "...", False),
        ("?!", " ", False),
    ],
)
def test_a_passphrase_is_taken_as_it_would_be_heard(right, typed, opens):
    _, answer = opened(set_up(World(), passphrase=right), passphrase=typed)
    assert answer.get("code") == (None if opens else "wrong_passphrase")


def test_guesses_at_a_passphrase_are_limited_and_joining_needs_none():
    world = set_up(World(), passphrase="blue door")
    ana, _ = opened(world, passphrase="blue door")
    for _ in range(limits.WRONG_PASSPHRASES_PER_ADDRESS):
        assert opened(world)[1]["code"] == "passphrase_needed"
        assert opened(world, passphrase="red door")[1]["code"] == "wrong_passphrase"
    assert opened(world, passphrase="blue door")[1]["key"] == "too_many_passphrases"
    assert Phone(world, "Ben").ask("join", table=ana.table)["type"] == "done"
    assert opened(world, ELSEWHERE, passphrase="blue door")[1]["type"] == "done"
    assert "door" not in world.store.load(ana.table).text
    world.skip(limits.ADDRESS_WINDOW_MS)
    assert opened(world, passphrase="blue door")[1]["type"] == "done"


def test_a_server_without_one_ignores_a_passphrase():
    assert opened(World(), passphrase="blue door")[1]["type"] == "done"

"""A life is charged only when the order is proved, and whenever it is."""

from itertools import permutations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tacit.games.the_mind import rules
from tacit.games.the_mind.live import Live, Stop, Tap, verdict
from testkit.networks import Steady
from testkit.phone import Link
from tests.support.mind import count_in, dealt, dealt_to_apps, face_up, pile

both_modes = pytest.mark.parametrize("mode", ["classic", "extreme"])


def within(world, before, after):
    now = world.clock()
    return {"at": now, "earliest": now - before, "latest": now + after}


def play_out(world, *phones):
    """The remaining cards, slowly and in order."""
    for card, seat in sorted((c, seat) for seat, p in enumerate(phones) for c in p.view["hand"]):
        world.run(4000)
        assert phones[seat].move("play", card)["type"] == "done"
    world.run(2000)


def resume(world, *phones):
    for phone in phones:
        phone.move("ready")
    count_in(world, phones[-1])


def reconnect(phone):
    phone.silent = False
    phone.connect()
    phone.ask("join", resume=True)


@both_modes
@pytest.mark.parametrize("bounds", [True, False])
def test_lopsided_links_cost_no_life_with_bounds_or_without(mode, bounds):
    world, ana, ben = dealt_to_apps([10], [20], links=[Steady(280, 20), Steady(20, 280)], mode=mode)
    ana.bounds = ben.bounds = bounds
    ana.tap("play", 10)
    world.run(80)
    ben.tap("play", 20)
    world.run(3000)
    assert ana.view["lives"] == 2


@pytest.mark.parametrize("released", [0, 1])
@pytest.mark.parametrize(("low_after_ms", "lives"), [(-140, 2), (2000, 1)])
def test_a_stamp_without_bounds_still_loses_a_life_that_is_proved(released, low_after_ms, lives):
    world, *apps = dealt_to_apps([10], [20], links=[Steady(280, 20), Steady(20, 280)])
    apps[released].bounds = False
    world.later(200, lambda: apps[1].tap("play", 20))
    world.later(200 + low_after_ms, lambda: apps[0].may_play(10) and apps[0].tap("play", 10))
    world.run(5000)
    assert apps[0].view["lives"] == lives


@both_modes
@pytest.mark.parametrize(("late_ms", "lives"), [(170, 2), (171, 1)])
def test_a_life_is_lost_as_soon_as_the_bounds_part(mode, late_ms, lives):
    world, ana, ben = dealt([10], [20], mode=mode)
    ana.link = ben.link = Link(200)
    ben.tap("play", 20, **within(world, 500, 100))
    world.run(late_ms)
    ana.tap("play", 10, **within(world, 70, 500))
    world.run(3000)
    assert ana.view["lives"] == lives


def test_no_bounds_are_wide_enough_to_excuse_a_holder_who_saw_the_card():
    world, ana, ben = dealt([10, 91], [20, 92])
    ben.move("play", 20, **within(world, 60_000, 60_000))
    assert (ana.view["lives"], face_up(ana)) == (1, {10: "skipped"})


@pytest.mark.parametrize(
    "fields", [{"earliest": 6}, {"latest": 4}, {"at": None, "earliest": 0}, {"latest": "5"}]
)
def test_bounds_that_do_not_hold_their_stamp_are_refused_by_name(fields):
    _, ana, _ = dealt([10], [20])
    answer = ana.move("play", 10, **{"at": 5} | fields)
    assert (answer["code"], ana.view["hand"]) == ("bad_message", [10])
    assert list(fields)[-1] in answer["reason"]


@both_modes
@pytest.mark.parametrize("played_for_ms", [0, 100_000])
@pytest.mark.parametrize("error_ms", [-60_000, 60_000])
@pytest.mark.parametrize("wrong", [0, 1])
def test_a_clock_that_is_a_minute_out_loses_neither_the_tap_nor_a_life(
    mode, played_for_ms, error_ms, wrong
):
    world, ana, ben = dealt([10], [20], mode=mode)
    world.run(played_for_ms)
    ana.link = Link(300)
    (ana, ben)[wrong].clock_error = error_ms
    taps = [ana.tap("play", 10)]
    world.run(100)
    taps.append(ben.tap("play", 20))
    world.run(3000)
    assert [ana.replies[taps[0]]["type"], ben.replies[taps[1]]["type"]] == ["done", "done"]
    assert (pile(ben), ben.view["lives"]) == ([10, 20], 2)


def test_a_stamp_from_before_the_deal_does_not_excuse_a_mistake():
    world, ana, ben = dealt([10, 91], [20, 92])
    ben.move("play", 20, at=world.clock() - 60_000)
    assert ana.view["lives"] == 1


def test_a_stamp_that_falls_in_a_pause_long_over_is_not_refused():
    world, ana, ben = dealt([10, 91], [20, 92])
    ana.move("pause")
    world.run(60_000)
    resume(world, ana, ben)
    world.run(5000)
    assert ana.move("play", 10, at=world.clock() - 60_000)["type"] == "done"


@pytest.mark.parametrize("doubt_ms", [0, 300])
@pytest.mark.parametrize(
    "stop",
    [
        [(0, "propose"), (1, "vote", False)],
        [(0, "pause"), (0, "ready"), (1, "ready")],
        [(1, "pause"), (0, "ready"), (1, "ready"), (1, "propose"), (0, "vote", False)],
        [],
    ],
    ids=["declined", "paused", "both", "neither"],
)
def test_a_mistake_as_the_count_in_ends_costs_a_life_whatever_came_before(stop, doubt_ms):
    world, *phones = dealt([30, 80, 90], [20, 50, 95], lives=3)
    ana = phones[0]
    ana.move("play", 30)
    for seat, *move in stop:
        phones[seat].move(*move)
    count_in(world, ana)
    ana.move("play", 80, **within(world, doubt_ms, doubt_ms))
    assert (ana.view["lives"], face_up(ana)) == (1, {20: "skipped", 50: "skipped"})


@both_modes
def test_a_card_refused_for_a_pause_is_not_skipped_by_a_later_one_whose_clock_is_behind(mode):
    world, ana, ben, cleo = dealt([10], [20], [30], mode=mode)
    pausing = cleo.stamped("pause")
    world.run(10)
    low = ana.stamped("play", 10)
    world.run(10)
    high = ben.stamped("play", 20, **within(world, 200, 0) | {"at": world.clock() - 100})
    for phone, command in (cleo, pausing), (ana, low), (ben, high):
        phone.wait(phone.transmit(command))
    assert (ana.replies[low["id"]]["code"], ben.replies[high["id"]]["type"]) == ("stopped", "done")
    resume(world, ana, ben, cleo)
    play_out(world, ana, ben, cleo)
    assert (ana.view["level"], ana.view["lives"]) == (2, 3)


@pytest.mark.parametrize("halt", ["pause", "propose"])
def test_a_phone_that_has_seen_a_halt_cannot_play_however_wide_its_bounds(halt):
    world, ana, ben = dealt([10], [20])
    ben.move(halt)
    assert ana.move("play", 10, **within(world, 500, 500))["code"] == "stopped"


@both_modes
def test_a_holder_who_heard_of_the_count_in_too_late_to_play_is_not_charged(mode):
    world, ana, ben = dealt_to_apps([10, 91], [20, 92], links=[Link(20), Link(20)], mode=mode)
    ana.move("propose")
    ana.link = Steady(20, 2500)
    ben.move("vote", False)
    count_in(world, ben)
    world.run(300)
    ana.link = Steady(20, 300)
    ben.move("play", 20)
    world.run(3000)
    assert ben.view["pause"] == {"dropped": [0]}
    resume(world, ana, ben)
    play_out(world, ana, ben)
    assert (ben.view["level"], ben.view["lives"]) == (2, 2)


@pytest.mark.parametrize("shuriken", [False, True])
def test_face_down_taps_that_died_with_their_socket_cost_nothing(shuriken):
    world, ana, ben = dealt([29, 31, 70, 80], [50, 60, 90], mode="extreme")
    ana.silent = True
    ana.tap("play", 29)
    ana.tap("play", 31)
    world.run(5000)
    ben.move("play", 50)
    reconnect(ana)
    resume(world, ana, ben)
    if shuriken:
        ana.move("propose")
        ben.move("vote", True)
    play_out(world, ana, ben)
    assert (ben.view["level"], ben.view["lives"]) == (2, 2)
    assert pile(ben) == ([50, 70, 80, 90] if shuriken else [29, 31, 50, 60, 70, 80, 90])
    assert face_up(ben) == ({29: "thrown", 60: "thrown", 31: "excused"} if shuriken else {})


def test_a_face_down_mistake_made_after_the_phone_is_back_costs_its_life():
    world, ana, ben = dealt([29, 70], [50, 80], mode="extreme")
    ana.silent = True
    ben.move("play", 50)
    reconnect(ana)
    resume(world, ana, ben)
    world.run(1000)
    ben.move("play", 80)
    play_out(world, ana, ben)
    assert [(m["card"], m["skipped"]) for m in ben.view["mistakes"]] == [(80, [[0, 70]])]


@given(st.lists(st.tuples(st.integers(0, 6), st.integers(1, 3)), min_size=2, max_size=5))
def test_a_face_down_pile_costs_the_least_of_any_order_that_its_bounds_allow(spans):
    taps = [
        Tap(seat, 10 + seat, start * 100, start * 100, 0, (start + length) * 100 - 50)
        for seat, (start, length) in enumerate(spans)
    ]
    state = rules.State(1, 9, 0, tuple((tap.card,) for tap in taps), blind=True, phase="playing")
    allowed = [
        tuple((tap.seat, tap.card) for tap in order)
        for order in permutations(taps)
        if all(one.earliest <= other.latest for n, one in enumerate(order) for other in order[n:])
    ]
    rulings = verdict.face_down(Live(state, taps=taps, stops=[Stop(-2000, -1)]))
    chosen = tuple((seat, card) for seat, (_, card) in rulings)
    assert chosen in allowed
    assert len(rules.read_pile(chosen)) == min(len(rules.read_pile(order)) for order in allowed)

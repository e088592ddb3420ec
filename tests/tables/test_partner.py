"""The Mind's bot, which has to feel like a partner."""

import json
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tacit.games.the_mind.habit import Gap, Wait, recall
from tacit.records import Record, replay
from testkit import people
from testkit.app import App
from testkit.people import Habits, Person
from testkit.phone import Link, Phone, gather
from testkit.world import World
from tests.support.mind import HOUR_MS, face_up, pile, played_with, rig
from tests.support.playing import play_on


def with_bot(mine, bots, mode="classic", habit=(), **changes):
    """At the end of the count-in."""
    world = World()
    (ana,) = gather(world, 1, mode=mode, bots=1, one_phone=True, habit=list(habit))
    ana.start_heartbeat()
    ana.move("ready")
    world.run_until(lambda: ana.view["phase"] == "playing")
    rig(world, ana.table, hands=(tuple(mine), tuple(bots)), **{"shurikens": 0} | changes)
    ana.move("pause")
    ana.move("ready")
    world.run_until(lambda: ana.view.get("go_at"))
    world.run(ana.view["go_at"] - world.now)
    return world, ana


def time_to_play(card, mine=(100,), **how):
    world, ana = with_bot(mine, [card], **how)
    start = world.now
    world.run_until(lambda: pile(ana), 300_000)
    return world.now - start


def test_it_waits_longer_for_a_longer_gap_and_not_for_none():
    times = [time_to_play(card) for card in (1, 2, 3, 10, 40, 99)]
    assert times == sorted(set(times))
    assert times[0] < 500


def test_it_hurries_when_no_person_holds_cards():
    assert time_to_play(95, mine=()) < 1500


@pytest.mark.parametrize("mode", ["classic", "extreme"])
@pytest.mark.parametrize("seed", range(3))
def test_bots_never_trip_each_other(mode, seed):
    world = World(seed)
    world.timer_step_ms = 1000
    (ana,) = gather(world, 1, mode=mode, bots=3, one_phone=True)
    ana.start_heartbeat()
    ana.move("ready")
    world.run_until(lambda: ana.view["phase"] == "playing")
    cards = Random(seed).sample(range(1, 31), 24)
    rig(world, ana.table, hands=((), *(tuple(sorted(cards[n::3])) for n in range(3))))
    ana.move("pause")
    ana.move("ready")
    world.run_until(lambda: ana.view["phase"] != "playing", HOUR_MS)
    assert (pile(ana), ana.view["lives"]) == (sorted(cards), 4)


@pytest.mark.parametrize("mode", ["classic", "extreme"])
@pytest.mark.parametrize(
    "habits",
    [Habits(250), Habits(1500, noise=0.1), Habits(600, lambda gap: 3 * gap**0.6, lapses=0.05)],
    ids=["quick", "slow", "bent"],
)
def test_on_a_new_table_it_plays_when_the_person_that_a_phone_remembers_would(mode, habits):
    _, ana = played_with(habits, mode=mode)
    for card in 8, 25:
        waited = time_to_play(card, habit=ana.update["habit"], mode=mode, level=6)
        assert waited == pytest.approx(habits.usual_ms(card, 0, 6), rel=0.2)


def test_it_learns_each_person_apart_and_tells_each_only_their_own():
    _, ana, ben = played_with(Habits(500), Habits(750))
    quick, slow = (time_to_play(20, habit=each.update["habit"]) for each in (ana, ben))
    assert slow / quick == pytest.approx(1.5, rel=0.15)


def test_people_are_learned_where_no_bot_plays_and_nothing_is_said_of_it():
    _, ana, _ = played_with(Habits(300), Habits(300), bots=0, levels=4)
    assert time_to_play(20, habit=ana.update["habit"]) < 0.7 * time_to_play(20)
    assert "adapted" not in ana.view["recaps"][0]


def test_the_table_remembers_at_play_again_and_for_a_phone_that_has_forgotten():
    world, ana = played_with(Habits(300), levels=3)
    habit, ana.on_update = ana.update["habit"], lambda: None
    ana.ask("end", match=1)
    ana.ask("join")
    ana.ask("start")
    assert (ana.view["remembered"], ana.update["habit"]) == ([0], habit)
    assert world.table(ana.table).match.live.met[0].habit == tuple(habit)


def test_it_follows_someone_who_is_not_as_remembered():
    remembered = recall(()).after([Wait(Gap(10, 0, 3), 3000, True)] * 40).habit
    changed = recall(remembered).after([Wait(Gap(10, 0, 3), 9000, True)] * 4)
    lapsed = recall(remembered).after([Wait(Gap(10, 0, 3), ms, True) for ms in (3000, 9000, 3000)])
    assert changed.wait_ms(Gap(10, 0, 3)) > 8000
    assert lapsed.wait_ms(Gap(10, 0, 3)) < 3200


def test_a_card_that_it_skipped_teaches_it_to_wait_longer_and_it_says_so():
    world, ana = with_bot([10], [30])
    world.run_until(lambda: ana.view["phase"] == "ready")
    assert ana.view["recaps"][0]["adapted"] == [[0, "slower"]]
    assert time_to_play(30, habit=ana.update["habit"]) > 2 * time_to_play(30)


@pytest.mark.parametrize(("share", "how"), [(0.4, "quicker"), (1, "same"), (1.8, "slower")])
def test_it_says_truly_how_it_has_adapted(share, how):
    usual = time_to_play(12)
    world, ana = with_bot([12], [90])
    world.run(usual * share)
    ana.move("play", 12)
    world.run_until(lambda: ana.view["phase"] == "ready")
    assert ana.view["recaps"][0]["adapted"] == [[0, how]]


@pytest.mark.parametrize("mode", ["classic", "extreme"])
def test_its_time_depends_on_no_card_that_it_cannot_see(mode):
    def when(first, second):
        world, ana = with_bot([first, second], [40], mode)
        world.run(3000)
        ana.move("play", first)
        world.run_until(lambda: len(pile(ana)) > 1)
        return world.now

    assert when(5, 50) == when(5 if mode == "classic" else 20, 99)


@given(
    st.lists(st.integers(-(2**15), 2**15), max_size=12)
    | st.lists(st.integers(-900, 2000), min_size=11, max_size=11),
    st.lists(st.tuples(st.integers(1, 100), st.integers(150, 10**8), st.booleans()), max_size=48),
)
def test_no_habit_and_no_way_of_playing_stops_it_keeping_cards_in_order(habit, waits):
    belief = recall(habit).after(Wait(Gap(gap, 0, 5), ms, played) for gap, ms, played in waits)
    times = [belief.wait_ms(Gap(gap, 0, 5)) for gap in range(1, 101)]
    assert times == sorted(times)
    assert 99 < times[0] <= times[-1] < 300_001
    assert all(abs(number) < 2**15 for number in belief.habit)


@pytest.mark.parametrize("seed", range(2))
def test_a_modelled_person_and_three_bots_play_to_an_end(seed):
    world, ana = played_with(people.odd(Random(seed)), bots=3, levels=1, seed=seed)
    world.run_until(lambda: "outcome" in ana.match, HOUR_MS)
    assert replay(Record(**ana.ask("get_record")["record"])).result()["winners"] == [0, 1, 2, 3]


@pytest.mark.parametrize(
    ("bots", "lives", "proposes"),
    [([70, 95], 2, True), ([8, 95], 2, False), ([30, 95], 2, False), ([30, 95], 1, True)],
)
def test_it_proposes_a_shuriken_when_its_lowest_card_is_far_off(bots, lives, proposes):
    world, ana = with_bot([96, 97, 98, 99, 100], bots, shurikens=1, lives=lives)
    world.run_until(lambda: "agreed" in ana.view or pile(ana))
    assert ("agreed" in ana.view) == proposes


def test_it_takes_no_for_an_answer():
    world, ana = with_bot([96, 97, 98, 99, 100], [70], shurikens=1)
    world.run_until(lambda: "agreed" in ana.view)
    ana.move("vote", False)
    world.run_until(lambda: "agreed" in ana.view or pile(ana))
    assert pile(ana) == [70]


@pytest.mark.parametrize(
    ("mine", "bots", "agrees"),
    [([50, 90], [55, 91], True), ([50], [2, 91], False), ([50], [], False)],
)
def test_it_agrees_to_a_shuriken_unless_that_would_be_a_waste(mine, bots, agrees):
    world, ana = with_bot(mine, bots, shurikens=1)
    ana.move("propose")
    world.run_until(lambda: "agreed" not in ana.view)
    assert ana.view["shurikens"] == 1 - agrees


def test_when_it_will_play_never_reaches_a_phone():
    def frames(card):
        world, ana = with_bot([5, 100], [card])
        before = len(ana.frames)
        ana.move("play", 5)
        world.run(12_000)
        return json.dumps(ana.frames[before:])

    assert frames(50) == frames(90)


def test_a_late_timer_never_makes_a_person_wrong():
    world, ana = with_bot([50, 95], [1, 2, 90])
    world.wake = lambda code, due: None
    world.run(5000)
    ana.move("play", 50)
    assert (pile(ana), face_up(ana), ana.view["lives"]) == ([1, 50], {2: "excused"}, 2)


def test_nor_does_it_with_the_pile_face_down():
    world, ana = with_bot([4], [1, 2], mode="extreme")
    wake, world.wake = world.wake, lambda code, due: None
    world.run(4000)
    world.wake = wake
    ana.move("play", 4)
    world.run_until(lambda: ana.view["phase"] == "ready")
    assert (pile(ana), ana.view["lives"]) == ([1, 2, 4], 2)


def test_a_bots_late_card_does_not_skip_a_tap_made_before_it_was_shown():
    world, ana = with_bot([2, 95], [3, 90])
    world.wake = lambda code, due: None
    world.run(5000)
    ana.move("play", 2)
    assert (pile(ana), ana.view["lives"]) == ([2, 3], 2)


def test_playing_before_a_bot_was_due_is_a_mistake():
    _, ana = with_bot([50, 95], [40, 90])
    ana.move("play", 50)
    assert (face_up(ana), ana.view["lives"]) == ({40: "skipped"}, 1)


def test_a_tap_that_stalled_does_not_make_it_late_for_the_next():
    world, ana = with_bot([10, 14, 95], [11, 90])
    world.run(1000)
    ana.stamped("play", 10)
    world.run(1400)
    ana.move("play", 14)
    world.run(3000)
    assert (pile(ana), ana.view["lives"]) == ([10, 11, 14], 2)


def at_a_table(*hands, people):
    """People and then bots with these hands, a second into play."""
    world = World()
    phones = gather(world, people)
    for _ in hands[people:]:
        phones[0].ask("add_bot")
    phones[0].ask("start")
    for phone in phones:
        phone.start_heartbeat()
        phone.move("ready")
    world.run_until(lambda: phones[0].view["phase"] == "playing")
    rig(world, phones[0].table, hands=hands, shurikens=0)
    phones[0].move("pause")
    for phone in phones:
        phone.move("ready")
    world.run_until(lambda: phones[0].view.get("go_at"))
    world.run(phones[0].view["go_at"] - world.now + 1000)
    return world, *phones


@pytest.mark.parametrize("stall_ms", [0, 900, 1400, 3000])
def test_one_persons_slow_tap_leaves_another_their_time_to_answer_it(stall_ms):
    world, ana, ben = at_a_table((5, 91), (6, 92), (7, 93), people=2)
    slow = ana.stamped("play", 5)
    world.run(stall_ms)
    ana.wait(ana.transmit(slow))
    world.run(500)
    ben.move("play", 6)
    world.run(2000)
    assert (pile(ben), ben.view["lives"]) == ([5, 6, 7], 3)


def test_nor_does_it_cost_the_same_person_their_next_card():
    world, ana, _ = at_a_table((5, 8, 91), (92,), (6, 93), people=2)
    slow = ana.stamped("play", 5)
    world.run(1400)
    ana.wait(ana.transmit(slow))
    world.run(100)
    ana.move("play", 8)
    assert (pile(ana), ana.view["lives"]) == ([5, 6, 8], 3)


@pytest.mark.parametrize("stall_ms", [1000, 1600])
def test_nor_does_it_make_two_bots_trip(stall_ms):
    world, ana = at_a_table((5, 91), (7, 92), (6, 93), people=1)
    slow = ana.stamped("play", 5)
    world.run(stall_ms)
    ana.wait(ana.transmit(slow))
    world.run(3000)
    assert (pile(ana), ana.view["lives"]) == ([5, 6, 7], 3)


def test_when_it_proposes_tells_nothing_of_its_card():
    def when(card):
        world, ana = with_bot([96, 97, 98, 99, 100], [card], shurikens=1)
        world.run_until(lambda: "agreed" in ana.view)
        return world.now

    assert when(50) == when(90)


def test_someone_who_takes_a_seat_over_keeps_their_own_habit():
    slow = played_with(Habits(1500))[1].update["habit"]
    world, ana = played_with(Habits(300), levels=3)
    cleo = App(world, "Cleo", Link(30))
    cleo.wait(cleo.arrive("join", table=ana.table, habit=slow))
    ana.ask("leave")
    world.run_until(lambda: cleo.live)
    Person(cleo, Habits(1500), Random(0))
    cleo.ask("sit")
    world.run_until(lambda: cleo.update.get("habit", slow) != slow, HOUR_MS)
    assert time_to_play(20, habit=cleo.update["habit"]) == pytest.approx(30_400, rel=0.1)


def test_bots_make_no_run_by_themselves():
    world, ana = at_a_table((), (41, 43), (42,), people=1)
    world.run_until(lambda: ana.view["phase"] == "ready")
    assert (pile(ana), "run" in ana.view) == ([41, 42, 43], False)


def test_two_taps_in_one_message_do_not_overtake_its_late_timer():
    world, ana = with_bot([50, 60, 95], [5, 90])
    world.wake = lambda code, due: None
    world.run(9000)
    ana.stamped("play", 50)
    ana.move("play", 60)
    assert (pile(ana), ana.view["lives"]) == ([5, 50, 60], 2)


def test_practice_begins_at_a_later_level_with_its_rewards_and_keeps_no_score():
    world = World()
    (ana,) = gather(world, 1, bots=1, one_phone=True, level=12)
    assert [ana.view[key] for key in ("level", "lives", "shurikens")] == [12, 5, 4]
    ana.start_heartbeat()
    ana.move("ready")
    while "outcome" not in ana.match:
        play_on(world, [ana])
    record = ana.ask("get_record")["record"]
    assert replay(Record(**record)).result()["summary"]["level"] == record["level"] == 12
    assert {"scores", "encore"}.isdisjoint({*ana.match, *ana.match["outcome"]})
    assert {"bests", "wins"}.isdisjoint(ana.update["night"])
    ana.ask("start")
    assert ana.view["level"] == 12
    ana.ask("end", match=2)
    ana.ask("start")
    assert ana.view["level"] == 1


@pytest.mark.parametrize(
    ("create", "cause"),
    [
        ({"game": "the-mind", "level": 2}, "needs one_phone"),
        ({"game": "nmbr9", "level": 2, "one_phone": True}, "a game that has levels"),
        ({"game": "the-mind", "level": 9, "one_phone": True, "bots": 3}, "1 to 8, for 4 players"),
    ],
)
def test_practice_that_cannot_be_is_refused_and_leaves_no_table(create, cause):
    world = World()
    assert cause in Phone(world, "Ana").ask("create", **create)["reason"]
    assert not world.store.tables

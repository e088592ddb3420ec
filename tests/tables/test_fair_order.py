"""The network never costs a life."""

from functools import partial
from itertools import permutations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from testkit.phone import Link
from tests.support.mind import count_in, dealt, face_up, pile


def test_the_first_tap_wins_though_it_arrives_second():
    world, ana, ben = dealt([10, 91], [20, 92])
    ana.link, ben.link = Link(200), Link(20)
    ana.tap("play", 10)
    world.run(50)
    ben.tap("play", 20)
    world.run(3000)
    assert (pile(ana), ana.view["lives"], face_up(ana)) == ([10, 20], 2, {})


def test_a_late_tap_is_a_mistake_though_it_crosses_the_higher_card():
    world, ana, ben = dealt([10, 91], [20, 92])
    ana.link, ben.link = Link(200), Link(20)
    ben.tap("play", 20)
    world.run(100)
    ana.tap("play", 10)
    world.run(3000)
    assert (pile(ana), ana.view["lives"], face_up(ana)) == ([20], 1, {10: "skipped"})


@pytest.mark.parametrize(("late_ms", "lives"), [(25, 2), (26, 1)])
def test_taps_within_25_ms_are_a_tie(late_ms, lives):
    world, ana, ben = dealt([10, 91], [20, 92])
    ana.link = Link(100)
    ben.tap("play", 20)
    world.run(late_ms)
    ana.tap("play", 10)
    world.run(3000)
    assert ana.view["lives"] == lives


def test_a_tie_is_not_reordered_where_a_mistake_would_remain():
    world, ana, ben, _ = dealt([40, 91], [50, 92], [30, 45, 93])
    ana.link = Link(100)
    ben.tap("play", 50)
    world.run(10)
    ana.tap("play", 40)
    world.run(3000)
    assert (pile(ana), ana.view["lives"]) == ([50], 2)


def test_a_card_looks_the_same_to_its_player_whether_or_not_it_skipped_anything():
    def frames(other_hand):
        _, ana, ben = dealt([50, 90], other_hand)
        ben.silent = True
        before = len(ana.frames)
        ana.move("play", 50)
        return ana.frames[before:]

    assert frames([10, 95]) == frames([60, 95])


def test_correct_play_needs_no_answer_and_no_wake():
    world, ana, ben = dealt([10, 91], [20, 92])
    ana.move("play", 10)
    assert ben.moves == [["play", 20], ["propose"], ["pause"]]
    assert world.wakes == []


def test_an_answer_carries_the_play_that_it_overtakes():
    world, ana, ben = dealt([10, 15, 91], [20, 92])
    lost = [ana.stamped("play", 10), ana.stamped("play", 15)]
    world.run(100)
    ben.move("play", 20)
    ana.move("pause")
    assert (pile(ben), ben.view["lives"]) == ([10, 15, 20], 2)
    assert [ana.wait(ana.transmit(command))["type"] for command in lost] == ["done", "done"]
    assert pile(ben) == [10, 15, 20]


def test_a_client_that_does_not_answer_is_judged_at_once():
    _, _, ben = dealt([10, 91], [20, 92], answers=False)
    ben.move("play", 20, at=None)
    assert (ben.view["lives"], face_up(ben)) == (1, {10: "skipped"})


def test_a_silent_holder_is_excused_and_the_table_pauses():
    world, ana, ben = dealt([10, 15, 91], [20, 92])
    ana.silent = True
    ben.move("play", 20)
    world.run(1499)
    assert face_up(ben) == {}
    world.run(1)
    assert (ben.view["lives"], face_up(ben)) == (2, {10: "excused", 15: "excused"})
    assert ben.view["pause"] == {"dropped": [0]}


def test_a_tap_that_died_with_its_socket_costs_nothing():
    world, ana, ben = dealt([10, 91], [20, 92])
    ana.silent = True
    ana.tap("play", 10)
    world.run(500)
    ben.move("play", 20)
    ana.silent = False
    ana.connect()
    ana.ask("join", resume=True)
    assert (ben.view["lives"], face_up(ben)) == (2, {10: "excused"})


def test_a_stamp_too_old_to_trust_is_clamped():
    world, ana, _ = dealt([10, 91], [20, 92])
    world.run(5000)
    ana.move("play", 10, at=ana.view["go_at"])
    assert world.table(ana.table).match.live.taps[0].at == world.now - 1500


def test_a_tap_stalled_past_the_clamp_still_goes_under_the_higher_card():
    world, ana, ben = dealt([10, 91], [20, 92])
    ana.silent = True
    stalled = ana.stamped("play", 10)
    world.run(100)
    high = ben.stamped("play", 20)
    world.run(900)
    ben.wait(ben.transmit(high))
    world.run(1200)
    ana.silent = False
    ana.wait(ana.transmit(stalled))
    assert (pile(ben), ben.view["lives"]) == ([10, 20], 2)


def test_a_stamp_from_the_future_counts_as_its_arrival():
    world, ana, _ = dealt([10, 91], [20, 92])
    ana.move("play", 10, at=world.clock() + 60_000)
    assert world.table(ana.table).match.live.taps[0].at == world.now


def test_a_tap_that_crosses_the_mistake_that_took_its_card_plays_nothing_else():
    world, ana, ben = dealt([10, 91], [20, 92], answers=False)
    crossing = ana.stamped("play", 10)
    ben.move("play", 20)
    answer = ana.wait(ana.transmit(crossing))
    world.run(5000)
    assert answer["reason"] == "Your 10 is already face up."
    assert (ana.view["hand"], ana.view["lives"]) == ([91], 1)


def test_an_earlier_higher_tap_that_arrives_after_the_verdict_costs_no_second_life():
    world, ana, ben, cleo, _ = dealt([50, 91], [40, 92], [60, 93], [55, 94])
    slow = cleo.stamped("play", 60)
    world.run(100)
    ana.move("play", 50)
    world.run(300)
    cleo.wait(cleo.transmit(slow))
    assert (ben.view["lives"], face_up(ben)) == (3, {40: "skipped", 55: "excused"})


def test_a_mistake_after_the_count_in_costs_a_life_of_its_own():
    world, ana, _ = dealt([20, 40], [10, 30, 90], lives=3)
    ana.move("play", 20)
    count_in(world, ana)
    ana.move("play", 40)
    assert ana.view["lives"] == 1


@pytest.mark.parametrize("halt", ["propose", "pause"])
def test_a_play_tapped_before_a_halt_counts_and_one_tapped_after_does_not(halt):
    world, ana, ben, cleo = dealt([10, 91], [20, 92], [30, 93])
    before = ana.stamped("play", 10)
    world.run(10)
    halting = cleo.stamped(halt)
    world.run(10)
    after = ben.stamped("play", 20)
    cleo.wait(cleo.transmit(halting))
    assert ana.wait(ana.transmit(before))["type"] == "done"
    assert ben.wait(ben.transmit(after))["code"] == "stopped"
    assert pile(cleo) == [10]


def test_a_holder_who_proposed_first_is_not_charged_for_the_card_that_crossed():
    world, ana, ben = dealt([10, 91], [20, 92])
    ana.link = Link(200)
    ana.tap("propose")
    world.run(100)
    ben.tap("play", 20)
    world.run(1000)
    assert (ben.view["lives"], ben.view["agreed"]) == (2, [0])


def test_the_shuriken_waits_for_a_settled_pile():
    world, ana, ben, cleo = dealt([10, 11, 91], [20, 92], [30, 93])
    ana.answers = False
    ben.move("play", 20)
    world.run(10)
    cleo.move("propose")
    ben.move("vote", True)
    ana.move("vote", True)
    assert ana.view["shurikens"] == 1
    ana.move("seen", 20)
    assert (ana.view["shurikens"], ana.view["lives"]) == (0, 2)
    assert face_up(ana) == {10: "skipped", 11: "skipped", 91: "thrown", 92: "thrown", 30: "thrown"}


def test_proposals_that_cross_agree_and_a_late_one_opens_no_second_question():
    _, ana, ben, cleo = dealt([10, 91], [20, 92], [30, 93])
    proposals = [phone.stamped("propose") for phone in (ana, ben, cleo)]
    cleo.unanswered.clear()
    ana.wait(ana.transmit(proposals[0]))
    ben.wait(ben.transmit(proposals[1]))
    assert cleo.view["agreed"] == [0, 1]
    cleo.move("vote", False)
    assert cleo.wait(cleo.transmit(proposals[2]))["code"] == "stale"
    assert ("agreed" in ana.view, ana.view["shurikens"]) == (False, 1)


@pytest.mark.parametrize(
    "stop",
    [
        [(1, "play", 20)],
        [(0, "propose"), (1, "vote", True)],
        [(0, "propose"), (1, "vote", False)],
        [(0, "pause"), (0, "ready"), (1, "ready")],
    ],
    ids=["mistake", "shuriken", "declined", "pause"],
)
def test_every_stop_ends_with_one_count_in_for_all(stop):
    world, *phones = dealt([10, 30, 91], [20, 40, 92])
    for seat, *move in stop:
        phones[seat].move(*move)
    ana, ben = phones
    assert ana.view["go_at"] == ben.view["go_at"] > world.now + 1000
    world.run(ana.view["go_at"] - world.now - 1)
    assert ana.move(*ana.moves[0])["code"] == "stopped"
    world.run(1)
    assert ana.move(*ana.moves[0])["type"] == "done"


@pytest.mark.parametrize("order", list(permutations(range(4))))
def test_four_taps_in_one_instant_all_land(order):
    world, *phones = dealt([10], [20], [30], [40])
    taps = [phone.stamped(*phone.moves[0]) for phone in phones]
    for seat in order:
        phones[seat].transmit(taps[seat])
    world.run(100)
    assert [p.replies[tap["id"]]["type"] for p, tap in zip(phones, taps, strict=True)] == [
        "done"
    ] * 4
    assert (pile(phones[0]), phones[0].view["lives"]) == ([10, 20, 30, 40], 4)


class Jitter(Link):
    def __init__(self, rng, most_ms):
        self.rng, self.most_ms = rng, most_ms

    def hop(self):
        return [self.rng.uniform(0, self.most_ms)]

    def work(self):
        return self.rng.choice([0, 30, self.most_ms])


def unsure_stamp(world, before, after):
    earliest, latest = world.clock() - before, world.clock() + after
    return {"at": (earliest + latest) // 2, "earliest": earliest, "latest": latest}


def lives_deserved(hands, taps):
    """Mistakes when the cards are played exactly as tapped, with no network at all."""
    held, lives = {card for hand in hands for card in hand}, 0
    for card in taps:
        if card in held:
            lives += min(held) < card
            held = {other for other in held if other > card}
    return lives


@st.composite
def scrambles(draw):
    seats = draw(st.integers(2, 4))
    owners = draw(st.lists(st.integers(0, seats - 1), min_size=3, max_size=9))
    hands = [[10 + n for n, owner in enumerate(owners) if owner == seat] for seat in range(seats)]
    # Mostly the right player next, so that long correct runs and last cards both come up.
    order = draw(st.one_of(st.just(owners), st.permutations(owners)))
    script = [(seat, "play") for seat in order[: draw(st.integers(3, len(order)))]]
    for halt in draw(st.lists(st.sampled_from(["propose", "pause"]), max_size=2)):
        script.insert(draw(st.integers(0, len(script))), (draw(st.integers(0, seats - 1)), halt))
    gaps = draw(st.lists(st.integers(1, 120), min_size=len(script), max_size=len(script)))
    return hands, list(zip(gaps, script, strict=True))


@given(
    scrambles(),
    st.sampled_from(["classic", "extreme"]),
    st.sampled_from([50, 400, 2000]),
    st.sampled_from([0, 300]),
    st.integers(0, 10**6),
)
def test_however_messages_arrive_the_team_does_no_worse_than_its_taps(
    scramble, mode, most_ms, doubt_ms, seed
):
    hands, script = scramble
    world, *phones = dealt(*hands, mode=mode, lives=20)
    world.rng.seed(seed)
    taps, commands = [], []
    for phone in phones:
        phone.link = Jitter(world.rng, most_ms)
        phone.stamp = partial(unsure_stamp, world, *(world.rng.randint(0, doubt_ms) for _ in "ab"))

    for gap, (seat, action) in script:
        world.run(gap)
        phone = phones[seat]
        offered = {move[0] for move in phone.moves}
        counting_in = phone.view.get("go_at", 0) > world.now
        cards = [card for card in phone.view["hand"] if card not in taps]
        if action != "play" and action in offered:
            commands.append((phone, phone.tap(action), None))
        elif action == "play" and action in offered and cards and not counting_in:
            commands.append((phone, phone.tap("play", cards[0]), cards[0]))
            taps.append(cards[0])
    world.run(12_000)

    live = world.table(phones[0].table).match.live
    assert all(command in phone.replies for phone, command, _ in commands)
    if mode == "classic":
        assert live.unjudged() == []
    elif live.state.phase == "playing":
        assert live.state.lives == 20
    assert 20 - live.state.lives <= lives_deserved(hands, taps)

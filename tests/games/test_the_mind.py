"""The rules of The Mind that the worked records do not already show."""

from dataclasses import replace
from random import Random

import pytest

from tacit.games.chance import LoggedShuffle
from tacit.games.the_mind import GAME, rules
from tacit.refusal import Refusal


def level(*hands, mode="classic", **changes):
    state = rules.setup(len(hands), mode)
    return replace(state, hands=tuple(map(tuple, hands)), phase="playing", **changes)


def after(state, *moves):
    for seat, *move in moves:
        state, _ = GAME.apply(state, seat, tuple(move), LoggedShuffle(Random(0)))
    return state


@pytest.mark.parametrize(("seats", "levels", "lives"), [(2, 12, 2), (3, 10, 3), (4, 8, 4)])
def test_the_table_size_sets_levels_and_lives(seats, levels, lives):
    view = GAME.view(rules.setup(seats, "classic"), 0)
    assert (view.levels, view.lives, view.shurikens) == (levels, lives, 1)


@pytest.mark.parametrize("number", range(1, 13))
def test_rewards_follow_levels_2_3_5_6_8_and_9_without_limit(number):
    state = after(level([1], [], level=number, lives=5, shurikens=3), (0, "play", 1))
    assert state.shurikens == 3 + (number in (2, 5, 8))
    assert state.lives == 5 + (number in (3, 6, 9))
    assert state.phase == ("won" if number == 12 else "ready")


def test_a_mistake_lays_every_lower_card_in_front_of_its_holder_and_the_level_goes_on():
    state = after(level([50], [10, 60], [20, 30]), (0, "play", 50))
    assert state.face_up == ((1, 10, "skipped"), (2, 20, "skipped"), (2, 30, "skipped"))
    assert (state.lives, state.phase, state.hands) == (2, "playing", ((), (60,), ()))


def test_a_player_without_cards_may_propose_and_thrown_cards_are_no_mistake():
    state = level([], [10, 20], [70, 80])
    state = after(state, (0, "propose"), (1, "vote", True), (2, "vote", True), (1, "play", 20))
    assert (state.lives, state.shurikens, state.hands) == (3, 0, ((), (), (80,)))


@pytest.mark.parametrize(
    ("state", "move", "reason"),
    [
        (level([1], [2], shurikens=0), ("propose",), "no shuriken"),
        (level([1], [2]), ("vote", True), "Nobody is proposing"),
        (level([1], [2], agreed=(1,)), ("propose",), "answer the shuriken question"),
        (level([1], [2]), ("play", 2), "not in your hand"),
        (level([1], [2]), ("ready",), "already been dealt"),
        (level([1], [2], mode="extreme"), ("excuse", 1), "extreme"),
    ],
)
def test_a_refusal_names_the_rule(state, move, reason):
    with pytest.raises(Refusal, match=reason):
        after(state, (0, *move))


@pytest.mark.parametrize(
    ("cards", "lives_lost"),
    [([10, 40, 20, 30, 50], 1), ([40, 50, 20], 1), ([40, 30, 20], 1), ([20, 10, 40, 30], 2)],
)
def test_a_turned_pile_counts_errors_as_face_up_play_does(cards, lives_lost):
    assert len(rules.read_pile(tuple((0, card) for card in cards))) == lives_lost


def test_extreme_lives_stop_at_zero_and_no_reward_is_paid():
    state = level([20, 40], [10, 30], mode="extreme", level=3, lives=1)
    state = after(state, (0, "play", 20), (1, "play", 10), (0, "play", 40), (1, "play", 30))
    assert (state.lives, state.phase, GAME.outcome(state).winners) == (0, "lost", ())

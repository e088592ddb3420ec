"""The rules of Link-O. A board is drawn as tiles, back end first, each with its space: `R30@2`."""

from dataclasses import replace
from random import Random

import pytest

from tacit.games.link_o import GAME
from tacit.games.link_o.board import TILES, name
from tacit.games.link_o.rules import State
from tacit.games.link_o.view import Place, Playable, ShownHand
from tests.games.kits.rule_tests import random_game, refusal, told, unshuffled

JUNCTIONS = ["RY", "YG", "GB", "BR"]
"""The ring whose space 3 it is, and the ring whose space 0 it is."""


def position(board, *hands, bag="", scores=None):
    laid = tuple((tile[:3], int(tile[4:])) for tile in board.split())
    held = tuple(tuple(hand.split()) for hand in hands)
    return State(1, 0, scores or (0,) * len(hands), held, tuple(bag.split()), laid)


def play(state, *move):
    return GAME.apply(state, state.turn, move, unshuffled)


def lays(board, tile):
    """Where the tile is offered, checked against where it is accepted."""
    state = position(board, f"{tile} {tile}", "B01")
    offered = {move[1:] for move in GAME.moves(GAME.view(state, 0)) if move[0] == "lay"}
    for laid in (tile, tile[0] + tile[:0:-1]):
        for space in range(-1, 13):
            if (laid, space) in offered:
                assert play(state, "lay", laid, space)[0].board[-1] == (laid, space)
            else:
                refusal(GAME, state, 0, "lay", laid, space)
    return {f"{laid}@{space}" for laid, space in offered}


def ring_but(ring, *gaps):
    return " ".join(f"{ring}11@{space}" for space in range(12) if space not in gaps)


def test_each_colour_has_fifteen_dominoes_and_a_wild():
    assert len(set(TILES)) == 64
    assert {"R00", "Y04", "G44", "B**"} <= set(TILES)


def test_a_round_starts_with_a_double_or_a_wild_on_a_junction():
    assert lays("", "G22") == {"G22@0", "G22@3"}
    assert lays("", "G**") == {"G**@0", "G**@3"}
    assert lays("", "G12") == set()


def test_a_back_end_meets_the_front_of_the_space_before():
    assert lays("R12@6", "R24") == {"R24@7"}
    assert lays("R12@6", "R14") == {"R41@5"}


def test_a_tile_goes_only_on_its_own_ring():
    assert lays("R12@6", "Y24") == set()


def test_spaces_11_and_0_are_neighbours():
    assert lays("R12@11", "R24") == {"R24@0"}
    assert lays("R12@0", "R14") == {"R41@11"}


def test_a_tile_in_a_gap_matches_at_both_ends():
    assert lays("R01@5 R20@7", "R12") == {"R12@6"}
    assert lays("R01@5 R20@7", "R13") == set()


def test_a_wild_matches_anything_for_the_whole_round():
    assert lays("R01@5 R20@7", "R**") == {"R**@4", "R**@6", "R**@8"}
    assert lays("R**@6", "R03") == {"R03@5", "R30@5", "R03@7", "R30@7"}


@pytest.mark.parametrize(("a", "b"), JUNCTIONS)
class TestAJunction:
    def test_has_its_front_on_one_ring_and_its_back_on_the_other(self, a, b):
        for junction in (f"{a}12@3", f"{b}21@0"):
            assert lays(junction, f"{a}01") == {f"{a}01@2"}
            assert lays(junction, f"{a}02") == {f"{a}20@4"}
            assert lays(junction, f"{b}01") == {f"{b}10@1"}
            assert lays(junction, f"{b}02") == {f"{b}02@11"}

    def test_takes_either_colour_next_to_a_tile_on_either_ring(self, a, b):
        assert lays(f"{a}01@2", f"{b}14") == {f"{b}41@0"}
        assert lays(f"{a}10@4", f"{b}14") == {f"{b}14@0"}
        assert lays(f"{b}10@1", f"{a}14") == {f"{a}14@3"}
        assert lays(f"{b}01@11", f"{a}14") == {f"{a}41@3"}

    def test_takes_no_third_colour(self, a, b):
        for other in sorted(set("RYGB") - {a, b}):
            assert lays(f"{a}11@4 {b}11@11", f"{other}11") == set()

    def test_must_match_all_four_neighbours(self, a, b):
        around = [f"{a}01@2", f"{a}20@4", f"{b}10@1", f"{b}02@11"]
        assert lays(" ".join(around), f"{a}12") == {f"{a}12@3"}
        assert lays(" ".join(around), f"{b}12") == {f"{b}21@0"}
        for tile in around:
            spoiled = " ".join(around).replace(tile, f"{tile[0]}44{tile[3:]}")
            assert lays(spoiled, f"{a}12") == lays(spoiled, f"{b}12") == set()

    def test_between_ends_that_disagree_takes_only_a_wild(self, a, b):
        board = f"{a}01@2 {b}20@1"
        assert all(
            f"{a}{back}{front}@3" not in lays(board, name(f"{a}{back}{front}"))
            for back in "01234"
            for front in "01234"
        )
        assert f"{a}**@3" in lays(board, f"{a}**")

    def test_holds_one_tile_for_both_rings(self, a, b):
        state = position(f"{a}11@3 {b}11@1", f"{b}12", "B01")
        assert "already has a tile" in refusal(GAME, state, 0, "lay", f"{b}21", 0)

    def test_can_close_the_other_colour_s_ring(self, a, b):
        state, events = play(position(ring_but(b, 0), f"{a}11 B00", "B01"), "lay", f"{a}11", 3)
        assert (state.scores, events[1].ring) == ((16, 0), b)

    def test_can_close_two_rings_at_once(self, a, b):
        state = position(f"{ring_but(a, 3)} {ring_but(b, 0)}", f"{a}11 B00", "B01")
        assert play(state, "lay", f"{a}11", 3)[0].scores == (32, 0)


def test_a_ring_scores_only_for_its_last_space_and_only_once():
    assert play(position(ring_but("R", 6, 7), "R11 B00", "B01"), "lay", "R11", 6)[0].scores == (
        0,
        0,
    )
    assert play(position(ring_but("R"), "Y11 B00", "B01"), "lay", "Y11", 1)[0].scores == (0, 0)


@pytest.mark.parametrize(
    ("board", "move", "rule"),
    [
        ("", ("lay", "R12", 0), "starts with a double"),
        ("R11@0", ("lay", "R12", 5), "next to another"),
        ("R11@0", ("lay", "R21", 1), "must match"),
        ("R11@0", ("lay", "R12", 12), "0 to 11"),
        ("R11@0", ("lay", "R13", 1), "not in your hand"),
        ("R11@0", ("lay", "", 1), "not in your hand"),
        ("R11@0", ("draw",), "must lay one"),
        ("R11@0", ("pass",), "must lay one"),
        ("R44@0", ("pass",), "Draw instead"),
    ],
)
def test_a_refusal_names_its_rule(board, move, rule):
    assert rule in refusal(GAME, position(board, "R12", "B01", bag="G00"), 0, *move)


def test_a_draw_goes_on_until_a_tile_fits_and_keeps_the_turn():
    state, events = play(position("R11@0", "G00", "B01", bag="Y22 R23 R14 R12"), "draw")
    assert (state.hands[0], state.bag, state.turn) == (("G00", "R14", "R23", "Y22"), ("R12",), 0)
    assert told(GAME, events) == ["Ana drew 3 tiles."]


def test_when_the_bag_runs_out_passing_is_a_move_of_its_own():
    state, _ = play(position("R11@0", "G00", "B01", bag="Y22"), "draw")
    assert GAME.moves(GAME.view(state, 0)) == [("pass",)]
    assert "must pass" in refusal(GAME, state, 0, "draw")
    assert refusal(GAME, state, 1, "lay", "B01", 2) == "It is not your turn."


def test_a_lay_breaks_a_run_of_passes():
    state, _ = play(position("R11@0", "G00", "R12 G33"), "pass")
    state, _ = play(play(state, "lay", "R12", 1)[0], "pass")
    assert (state.round, state.turn) == (1, 1)


def test_going_out_scores_the_other_hands_and_the_next_seat_starts_the_next_round():
    state, _ = play(position("R11@0", "R12", "G00", "B34 Y**"), "lay", "R12", 1)
    view = GAME.view(state, None)
    assert (view.round, view.turn, view.scores, view.board) == (2, 1, (23, 0, 0), ())
    assert view.last_round.winners == (0,)
    assert view.last_round.hands[2] == ShownHand((("B34", 7), ("Y**", 16)), 23)
    assert view.last_round.board == (("R11", 0), ("R12", 1))
    later, _ = play(state, *GAME.moves(GAME.view(state, 1))[0])
    assert GAME.view(later, 0).last_round == view.last_round


def test_when_all_pass_the_least_value_wins_and_a_tie_scores_for_each():
    state = position("R11@0", "G02", "G44", "G11")
    for _ in range(3):
        state, events = play(state, "pass")
    assert state.scores == (8, 0, 8)
    assert told(GAME, events)[1].startswith("Ana and Cy held the least")


@pytest.mark.parametrize(
    ("scores", "winners"), [((92, 0), None), ((93, 0), (0,)), ((0, 100), (1,)), ((93, 100), (0, 1))]
)
def test_the_highest_total_wins_once_a_round_ends_with_anyone_on_100(scores, winners):
    state, _ = play(position("R11@0", "R12", "B34", scores=scores), "lay", "R12", 1)
    outcome = GAME.outcome(state)
    assert (outcome and outcome.winners) == winners
    assert state.round == (1 if winners else 2)


def test_reaching_100_in_mid_round_ends_nothing():
    state = replace(position(ring_but("R", 6), "R11 B00", "B01"), scores=(90, 0))
    state, _ = play(state, "lay", "R11", 6)
    assert (state.scores, GAME.outcome(state)) == ((106, 0), None)


def test_a_place_offers_two_ways_round_only_when_they_differ_and_both_fit():
    view = GAME.view(position("R**@5 R04@4", "G00 R11 R12", "B01"), 0)
    assert view.playable == (
        Playable("R11", (Place(6, ("R11",), ()),)),
        Playable("R12", (Place(6, ("R12", "R21"), ()),)),
    )


def test_a_preview_names_the_rings_that_the_tile_then_closes():
    closings = 0
    for state, view in random_game(GAME, 4, seed=1):
        for place in (place for playable in view.playable for place in playable.places):
            for laid in place.ways:
                _, events = play(state, "lay", laid, place.space)
                assert place.closes == tuple(e.ring for e in events if e.type == "closed")
                closings += len(place.closes)
    assert closings


def test_the_bot_closes_a_ring_when_it_can():
    view = GAME.view(position(ring_but("R", 6), "R11 Y14", "B01"), 0)
    assert GAME.bot(view, Random(0)) == ("lay", "R11", 6)

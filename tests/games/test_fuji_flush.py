"""The rules of Fuji Flush. A seat is drawn as the card in front of it, a bar, and its hand."""

from random import Random

import pytest

from tacit.games.fuji_flush import GAME
from tacit.games.fuji_flush.rules import CARDS, State
from tacit.games.fuji_flush.view import Group
from tests.games.kits.rule_tests import random_game, refusal, told, unshuffled


def position(*seats, deck=(17, 18, 19, 20), discards=()):
    halves = [seat.split("|") for seat in seats]
    table = tuple(int(card) if card.strip() else None for card, _ in halves)
    hands = tuple(tuple(map(int, hand.split())) for _, hand in halves)
    return State(0, hands, table, deck, discards)


def drawn(state):
    seats = zip(state.table, state.hands, strict=True)
    return [f"{card or ''}|{' '.join(map(str, hand))}" for card, hand in seats]


def play(state, card):
    return GAME.apply(state, state.turn, ("play", card), unshuffled)


def test_the_deck_has_ninety_cards_from_sixteen_2s_to_one_20():
    assert len(CARDS) == 90
    assert [CARDS.count(n) for n in (2, 3, 7, 8, 11, 14, 15, 20)] == [16, 12, 6, 5, 4, 3, 2, 1]


@pytest.mark.parametrize(("seats", "each"), [(3, 6), (6, 6), (7, 5), (8, 5)])
def test_hands_are_six_cards_or_five_at_a_big_table(seats, each):
    assert GAME.view(GAME.setup(seats, "classic", unshuffled), None).cards == (each,) * seats


def test_a_stronger_card_flushes_and_owners_draw_in_turn_order_after_the_player():
    state = position("3|2", "|9 9", "4|2", "5|2")
    state, events = play(State(1, state.hands, state.table, state.deck), 9)
    assert drawn(state) == ["|2 19", "9|9", "|2 17", "|2 18"]
    assert told(GAME, events) == [
        "Ben played 9.",
        "Ben flushed Cy's 4, Di's 5 and Ana's 3.",
        "Cy drew a card.",
        "Di drew a card.",
        "Ana drew a card.",
    ]


def test_a_low_card_played_after_a_high_one_stays():
    assert drawn(play(position("|2 3", "|2", "12|2"), 3)[0]) == ["3|2", "|2", "12|2"]


def test_equal_numbers_join_wherever_they_lie():
    state, events = play(position("|2 5", "|2", "5|2", "9|2"), 5)
    assert drawn(state) == ["5|2", "|2", "5|2", "|2 17"]
    assert told(GAME, events)[0] == "Ana played 5, joining Cy to make 10."
    assert GAME.view(state, None).groups == (Group(5, (0, 2), 10),)


def test_equal_strengths_both_stay_and_do_not_join():
    state, _ = play(position("|2 8", "|2", "4|2", "4|2"), 8)
    assert GAME.view(state, None).groups == (Group(4, (2, 3), 8), Group(8, (0,), 8))


def test_a_group_is_flushed_whole():
    state, _ = play(position("|2 9", "|2", "4|2", "4|2"), 9)
    assert drawn(state) == ["9|2", "|2", "|2 17", "|2 18"]


def test_a_card_that_lasts_a_round_is_pushed_through_with_its_group_and_not_replaced():
    state, events = play(position("|2 3", "7|2", "|2", "7|2"), 3)
    assert drawn(state) == ["3|2", "|2", "|2", "|2"]
    assert told(GAME, events)[-1] == "Ben and Di pushed 7 through."


def test_everyone_pushed_through_with_an_empty_hand_wins():
    state, _ = play(position("|7", "7|2", "20|", "7|"), 7)
    assert GAME.outcome(state).winners == (0, 3)
    assert GAME.awaited(state) == ()
    assert GAME.moves(GAME.view(state, 1)) == []


def test_a_last_card_wins_nothing_while_it_is_on_the_table():
    assert GAME.outcome(play(position("|20", "|2", "|2"), 20)[0]) is None


def test_a_reshuffle_includes_every_card_just_flushed():
    state, events = play(position("|2 9", "3|2", "4|2", deck=(20,), discards=(6,)), 9)
    assert [event.type for event in events] == ["played", "flushed", "drew", "reshuffled", "drew"]
    assert (state.hands[2], state.deck, state.discards) == ((2, 6), (3, 4), ())


def test_only_a_held_card_is_played_and_only_in_turn():
    state = position("|2", "|3", "|4")
    assert refusal(GAME, state, 1, "play", 3) == "It is not your turn."
    assert refusal(GAME, state, 0, "play", 3) == "That card is not in your hand."


@pytest.mark.parametrize("seats", [3, 8])
def test_a_preview_is_what_the_card_then_does(seats):
    for state, view in random_game(GAME, seats, seed=1):
        assert [preview.card for preview in view.plays] == sorted(set(view.hand))
        for preview in view.plays:
            after, events = play(state, preview.card)
            assert preview.flushed == tuple(e.seat for e in events if e.type == "drew")
            assert preview.strength == preview.card * (1 + state.table.count(preview.card))
            assert all(state.table[seat] == preview.card for seat in preview.joined)
            assert all(len(after.hands[s]) == view.cards[s] + 1 for s in preview.flushed)


def test_the_bot_flushes_a_last_card_that_is_about_to_win():
    assert GAME.bot(GAME.view(position("|2 3 12", "11|", "|2"), 0), Random(0)) == ("play", 12)

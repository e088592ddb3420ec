"""The rules of Tower Climb. A tower is drawn as its stories and who stands on them.

Seat 0 is `a`, and is to move. Climbers that are not drawn are on the ground.
"""

from dataclasses import replace
from random import Random

import pytest

from tacit.games.tower import GAME
from tacit.games.tower.rules import CARDS, State, card_of
from tests.games.kits.rule_tests import random_game, refusal, told, unshuffled


def position(tower, *hand):
    floors = [floor.split(":") for floor in tower.split()]
    up = [[int(story) for story, who in floors for c in who if c == seat] for seat in "abc"]
    climbers = tuple(tuple(sorted(stories + [0] * (4 - len(stories)))) for stories in up)
    return State(0, climbers, (hand, ("1",), ("1",)), deck=("7", "8"))


def drawn(state):
    seats = list(zip("abc", state.climbers, strict=True))
    floors = [(n, "".join(c * stories.count(n) for c, stories in seats)) for n in range(1, 17)]
    return " ".join(f"{story}:{who}" for story, who in floors if who)


def play(state, *move):
    return GAME.apply(state, 0, move, unshuffled)


MOVES = {
    "a number climbs exactly that far": ("2:a", ("climb", 3, 2), "5:a"),
    "landing knocks off every lone opponent": ("3:bc", ("climb", 3, 0), "3:a"),
    "a pair is safe and shares its story": ("3:bbc", ("climb", 3, 0), "3:abb"),
    "a number knocks nobody that it passes": ("2:b", ("climb", 3, 0), "2:b 3:a"),
    "landing on your own makes a pair": ("3:a", ("climb", 3, 0), "3:aa"),
    "a climber at home is safe": ("15:a 16:b", ("climb", 1, 15), "16:ab"),
    "a rampage knocks all it passes and lands on": ("1:b 3:c 5:b 6:c", ("rampage", 0), "5:a 6:c"),
    "a rampage spares pairs and your own": ("2:bb 3:a", ("rampage", 0), "2:bb 3:a 5:a"),
    "a rampage spares the story it leaves": ("2:ab", ("rampage", 2), "2:b 7:a"),
    "a rampage can end at the top": ("11:a 15:b 16:c", ("rampage", 11), "16:ac"),
    "a grapple lands on a lone opponent": ("4:c 8:b", ("grapple", 0, 8), "4:c 8:a"),
    "a grapple can go to the top": ("8:a", ("grapple", 8, 16), "16:a"),
    "a swap works from the ground": ("12:b", ("swap", 0, 1, 12), "12:a"),
    "a swap knocks nobody off": ("2:ac 9:bc", ("swap", 2, 1, 9), "2:bc 9:ac"),
    "a swap can go down": ("3:b 9:a", ("swap", 9, 1, 3), "3:a 9:b"),
    "a lift takes your own up from the ground": ("4:b", ("lift", 0, 0, 4), "4:a"),
    "a lift takes one of your pair down": ("3:b 7:aa", ("lift", 0, 7, 3), "3:a 7:a"),
    "a lift takes your own to the top": ("12:a", ("lift", 0, 12, 16), "16:a"),
    "a lift takes an opponent to the ground": ("4:b", ("lift", 1, 4, 0), ""),
    "a lifted opponent knocks off yours too": ("5:b 9:abc", ("lift", 1, 5, 9), "9:bb"),
}


@pytest.mark.parametrize(("before", "move", "after"), MOVES.values(), ids=MOVES)
def test_a_card_moves_climbers(before, move, after):
    state = position(before, card_of(move))
    assert move in GAME.moves(GAME.view(state, 0))
    assert drawn(play(state, *move)[0]) == after


REFUSALS = {
    "a number cannot pass the top": ("14:a", ("climb", 3, 14), "past the top"),
    "only your own climber climbs": ("2:b", ("climb", 1, 2), "no climber on that story"),
    "a rampage cannot pass the top": ("12:a", ("rampage", 12), "past the top"),
    "a grapple needs a target": ("", ("grapple", 0, 5), "lone opponent"),
    "a pair is no target for a grapple": ("5:bb", ("grapple", 0, 5), "lone opponent"),
    "a grapple reaches eight": ("9:b", ("grapple", 0, 9), "1 to 8"),
    "a grapple only goes up": ("3:b 5:a", ("grapple", 5, 3), "1 to 8"),
    "a grapple cannot pass the top": ("15:a", ("grapple", 15, 17), "past the top"),
    "a pair cannot be swapped": ("5:bb", ("swap", 0, 1, 5), "lone climber"),
    "nobody is swapped off the top": ("16:b", ("swap", 0, 1, 16), "lone climber"),
    "nobody is swapped off the ground": ("1:bbb 5:a", ("swap", 5, 1, 0), "lone climber"),
    "a swap is not with yourself": ("5:a", ("swap", 0, 0, 5), "opponent's"),
    "a swap needs a seat that exists": ("5:c", ("swap", 0, -1, 5), "opponent's"),
    "a swap needs two stories": ("5:ab", ("swap", 5, 1, 5), "another story"),
    "your climber at home does not swap": ("5:b 16:a", ("swap", 16, 1, 5), "is home"),
    "a lift goes exactly four": ("", ("lift", 0, 0, 3), "exactly 4"),
    "a lift cannot pass the ground": ("3:b", ("lift", 1, 3, -1), "below the ground"),
    "a lift cannot pass the top": ("13:a", ("lift", 0, 13, 17), "past the top"),
    "an opponent is not lifted to the top": ("12:b", ("lift", 1, 12, 16), "to the top"),
    "an opponent's pair is not lifted": ("5:bb", ("lift", 1, 5, 1), "only if alone"),
    "an opponent is not lifted off the ground": ("1:bbb", ("lift", 1, 0, 4), "only if alone"),
    "your climber at home is not lifted": ("16:a", ("lift", 0, 16, 12), "is home"),
    "a playable card is not discarded": ("", ("discard", "1"), "only when no card"),
}


@pytest.mark.parametrize(("tower", "move", "rule"), REFUSALS.values(), ids=REFUSALS)
def test_a_refusal_names_its_rule(tower, move, rule):
    state = position(tower, card_of(move))
    assert move not in GAME.moves(GAME.view(state, 0))
    assert rule in refusal(GAME, state, 0, *move)


def test_the_deck_has_six_of_each_number_and_three_of_each_special():
    assert (len(CARDS), CARDS.count("8"), CARDS.count("lift")) == (60, 6, 3)


def test_only_a_held_card_is_played_and_only_in_turn():
    assert refusal(GAME, position("", "2"), 1, "climb", 1, 0) == "It is not your turn."
    assert refusal(GAME, position("", "2"), 0, "climb", 1, 0) == "That card is not in your hand."


def test_with_nothing_to_play_a_card_is_discarded_and_another_drawn():
    state = position("15:a 16:aaa", "2", "2", "swap")
    assert GAME.moves(GAME.view(state, 0)) == [("discard", "2"), ("discard", "swap")]
    state, events = play(state, "discard", "swap")
    assert (state.hands[0], state.turn) == (("2", "2", "7"), 1)
    assert told(GAME, events) == ["Ana could play no card, and discarded the swap."]


def test_a_reshuffle_includes_the_card_just_played():
    state, _ = play(replace(position("", "2"), deck=(), discards=("5",)), "climb", 2, 0)
    assert (state.hands[0], state.deck, state.discards) == (("5",), ("2",), ())


def test_the_fourth_climber_home_wins_without_a_draw():
    state, _ = play(position("15:a 16:aaa", "1"), "climb", 1, 15)
    assert (GAME.outcome(state).winners, state.hands[0], GAME.awaited(state)) == ((0,), (), ())


def test_everyone_sees_the_safe_pairs_and_the_last_card():
    state, events = play(position("2:b 5:a 9:cc 16:bb", "rampage"), "rampage", 0)
    view = GAME.view(state, None)
    assert (view.safe, view.last) == (((5,), (), (9,)), events[0])
    assert told(GAME, events) == [
        "Ana rampaged from the ground to story 5, knocking Ben off story 2."
    ]


@pytest.mark.parametrize("seats", [2, 4])
def test_a_preview_is_what_the_move_then_does(seats):
    for state, view in random_game(GAME, seats, seed=1):
        for option in view.options:
            stories = [list(team) for team in state.climbers]
            for shift in option.moved + option.knocked:
                stories[shift.seat].remove(shift.start)
                stories[shift.seat].append(shift.end)
            after, _ = GAME.apply(state, view.seat, option.move, unshuffled)
            assert GAME.summary(after)["climbers"] == [sorted(team) for team in stories]


def test_the_bot_knocks_off_a_high_opponent():
    view = GAME.view(position("10:a 12:b", "2", "5"), 0)
    assert GAME.bot(view, Random(0)) == ("climb", 2, 10)

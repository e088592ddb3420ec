"""Games dealt from a named deck: a day's, or one that was played before."""

from random import Random

import pytest

from tacit.games.nmbr9.decks import name_deck, read_deck
from tacit.games.nmbr9.rules import CARDS
from tacit.refusal import Refusal
from testkit.phone import Phone
from testkit.world import World
from tests.support.playing import play_on


def dealt(seed, **setup):
    ana = Phone(World(seed), "Ana")
    return ana, ana.ask("create", **{"game": "nmbr9", "one_phone": True} | setup)


def order(phone):
    state = phone.world.table(phone.table).match.live.state
    return state.turned + state.deck


def test_a_day_deals_the_same_to_everyone_in_every_release():
    day = (6, 7, 9, 4, 2, 2, 3, 1, 7, 9, 5, 8, 6, 4, 3, 0, 8, 1, 0, 5)
    for seed, name in enumerate(["2027-01-31", " 2027-01-31\u200b\n"]):
        ana, _ = dealt(seed, deck=name)
        assert (order(ana), ana.match["deck"]) == (day, "2027-01-31")
    assert order(dealt(0, deck="2027-02-01")[0]) != day
    assert read_deck("2eb30f241a914d2d7".upper()) == ("2eb30f241a914d2d7", day)


def test_a_deck_is_named_only_once_its_game_is_over_and_the_name_deals_it_again():
    ana, _ = dealt(1)
    while "outcome" not in ana.match:
        assert "deck" not in ana.match
        play_on(ana.world, [ana])
    ben, _ = dealt(2, deck=ana.match["deck"])
    assert order(ben) == order(ana)


def test_the_next_game_is_shuffled():
    ana, _ = dealt(0, deck="2027-01-31")
    first = order(ana)
    ana.ask("end", match=1)
    ana.ask("start")
    assert order(ana) != first
    assert "deck" not in ana.match


def test_every_order_has_a_code_and_one_wrong_character_is_noticed():
    rng = Random(0)
    for deck in [CARDS, CARDS[::-1], *(tuple(rng.sample(CARDS, 20)) for _ in range(50))]:
        code, place = name_deck(deck), rng.randrange(17)
        assert read_deck(code) == (code, deck)
        wrong = code[:place] + rng.choice("0123456789abcdef".replace(code[place], ""))
        with pytest.raises(Refusal):
            read_deck(wrong + code[place + 1 :])


@pytest.mark.parametrize("name", ["", "today", "2027-13-01", "2027-01", name_deck(CARDS)[:-1]])
def test_a_name_that_is_no_deck_opens_no_table(name):
    ana, answer = dealt(0, deck=name)
    assert answer["code"] == "bad_deck"
    assert not ana.world.store.tables


@pytest.mark.parametrize("setup", [{"one_phone": False}, {"game": "tower", "bots": 1}])
def test_a_deck_is_for_one_phone_and_a_game_that_has_one(setup):
    assert "A deck needs" in dealt(0, deck="2027-01-31", **setup)[1]["reason"]

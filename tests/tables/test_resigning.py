"""A player can give up a turn game, and the others get a result."""

import pytest

from tacit.records import Record, replay
from testkit.phone import gather
from testkit.rescue import any_move
from testkit.world import World
from tests.support.games import TURN_GAMES, seats_for
from tests.support.playing import play_on
from tests.support.tables import finish, headlines, slow, started


def replayed(phone):
    return replay(Record(**phone.ask("get_record")["record"])).result()


@pytest.mark.parametrize("pace", ["live", "days"])
@pytest.mark.parametrize("game", TURN_GAMES)
def test_the_last_who_has_not_resigned_wins_and_the_record_agrees(game, pace):
    world, *phones = started(game, seats_for(game, 2), pace=pace)
    *losers, winner = phones
    for _ in range(len(phones) + 1):
        play_on(world, phones)
    for loser in losers:
        assert "outcome" not in winner.match
        loser.ask("resign", match=1)
    outcome = winner.match["outcome"]
    assert (outcome["winners"], outcome["resigned"]) == ([len(losers)], list(range(len(losers))))
    assert headlines(winner)[-2:] == [("resigned", losers[-1].name, None), ("finished", None, None)]
    assert winner.update["night"]["wins"] == {winner.name: 1}
    result = replayed(winner)
    assert (result["winners"], "refused" in result) == (outcome["winners"], False)


@pytest.mark.slow
@pytest.mark.parametrize("game", [game for game in TURN_GAMES if seats_for(game, 3) == 3])
def test_with_two_left_a_bot_plays_out_the_seat_which_cannot_win_or_be_taken_back(game):
    _, ana, ben, cleo = started(game, 3)
    ana.ask("resign", match=1)
    ana.ask("sit")
    assert ben.update["seats"][0] == {"name": "Ana", "bot": True, "resigned": True}
    assert [ana.ask(kind, match=1)["key"] for kind in ("resign", "end")] == ["resigned"] * 2
    finish(ben, cleo)
    winners = ben.match["outcome"]["winners"]
    assert winners == replayed(ana)["winners"]
    assert winners
    assert 0 not in winners
    ana.ask("start")
    assert "bot" not in ben.update["seats"][0]


def test_resigning_to_bots_ends_the_game_at_once():
    _, ana = started("tower", 1, bots=2)
    ana.ask("resign", match=1)
    assert set(ana.match["outcome"]["winners"]) <= {1, 2}


def test_a_record_holds_a_seat_that_was_far_ahead_when_the_other_resigned():
    _, ana, ben = slow("nmbr9")
    for _ in range(7):
        ana.move(*any_move(ana))
    ben.ask("resign", match=1)
    result = replayed(ana)
    assert (result["winners"], result["played"]) == ([0], 7)


def test_on_one_phone_it_is_whoever_holds_it_that_resigns():
    (phone,) = gather(World(), 1, "tower", one_phone=True, guests=["Ben"])
    assert phone.ask("resign", match=1)["code"] == "covered"
    phone.ask("uncover", seat=0)
    phone.ask("resign", match=1)
    assert phone.match["outcome"]["winners"] == [1]


@pytest.mark.parametrize(("game", "people"), [("the-mind", 2), ("nmbr9", 1)])
def test_nobody_resigns_from_a_game_with_no_opponent(game, people):
    _, ana, *_ = started(game, people)
    assert ana.ask("resign", match=1)["key"] == "no_opponent"

"""One phone passed round."""

import pytest

from tacit.games.registry import find_game
from testkit.phone import NAMES, Phone, gather
from testkit.world import World
from tests.support.games import PASSED_ROUND, seats_for


def pass_round(game, world=None, **create):
    (phone,) = gather(world or World(), 1, game, one_phone=True, guests=["Ben", "Cleo"], **create)
    return phone


def test_a_hand_stays_on_the_server_until_its_player_uncovers_it():
    phone = pass_round("fuji-flush")
    assert (phone.match["cover"], phone.view["hand"], phone.moves) == ({"seat": 0}, [], [])
    assert phone.move("play", 2)["code"] == "covered"
    assert phone.ask("uncover", seat=1)["code"] == "stale"
    phone.ask("uncover", seat=0)
    assert (phone.update["seat"], len(phone.view["hand"])) == (0, 6)

    phone.move(*phone.moves[0])
    assert (phone.match["cover"]["seat"], phone.view["hand"]) == (1, [])


def test_the_cover_tells_what_has_happened_since_that_players_last_turn():
    phone = pass_round("fuji-flush")
    for seat in range(3):
        phone.ask("uncover", seat=seat)
        phone.move(*phone.moves[-1])
    plays = [e["seat"] for e in phone.match["cover"]["events"] if e["type"] == "played"]
    assert plays == [1, 2]


def test_a_reload_returns_to_the_cover():
    phone = pass_round("tower")
    phone.ask("uncover", seat=0)
    phone.connect()
    phone.ask("join")
    assert (phone.match["cover"]["seat"], phone.view["hand"]) == (0, [])


@pytest.mark.parametrize("game_id", PASSED_ROUND)
def test_a_whole_game_is_played_in_seat_order_with_a_bot_among_the_people(game_id):
    world, game = World(), find_game(game_id)
    people = min(3, seats := seats_for(game_id, 4))
    setup = {"guests": NAMES[1:people], "bots": seats - people}
    (phone,), holders = gather(world, 1, game_id, one_phone=True, **setup), []
    phone.start_heartbeat()
    while "outcome" not in phone.match:
        if "cover" in phone.match:
            holders.append(phone.match["cover"]["seat"])
            phone.ask("uncover", seat=holders[-1])
        if "seat" in phone.update:
            view = game.view(world.table(phone.table).match.live.state, phone.update["seat"])
            assert phone.move(*world.rng.choice(game.moves(view)))["type"] == "done"
        world.run(1000)
    assert holders[: 2 * people] == [*range(people)] * 2


def test_the_mind_cannot_be_passed_round():
    phone = Phone(World(), "Ana")
    answer = phone.ask("create", game="the-mind", one_phone=True, guests=["Ben"])
    assert answer["reason"] == "The Mind needs a phone for each person."


def test_one_person_with_bots_needs_no_cover_and_nobody_else_can_join():
    world = World()
    (phone,) = gather(world, 1, "tower", one_phone=True, bots=1)
    assert ("cover" in phone.match, len(phone.view["hand"])) == (False, 3)
    assert Phone(world, "Ben").ask("join", table=phone.table)["code"] == "locked"


def covers(world, phone):
    """Plays on, and yields each move's seat and events, with the cover that follows it."""
    while "outcome" not in phone.match:
        if "cover" in phone.match:
            phone.ask("uncover", seat=phone.match["cover"]["seat"])
        seat = phone.update["seat"]
        world.run(100)
        phone.move(*world.rng.choice(phone.moves))
        yield seat, phone.match["events"], phone.match.get("cover")


def test_a_cover_tells_what_the_players_own_last_card_did():
    world, last, own_pushes = World(), {}, 0
    for seat, events, cover in covers(world, pass_round("fuji-flush", world)):
        last[seat] = events[1:]
        if cover and (own := last.get(cover["seat"])):
            assert cover["events"][: len(own)] == own
            own_pushes += own[-1]["type"] == "pushed_through"
    assert own_pushes


def test_whoever_ends_a_round_and_starts_the_next_gets_a_cover_first():
    starts_again = []
    for seed in range(3):
        world = World(seed)
        for seat, events, cover in covers(world, pass_round("link-o", world)):
            if events[-1]["type"] == "dealt":
                assert cover["seat"] == events[-1]["starter"]
                starts_again.append(cover["seat"] == seat)
    assert any(starts_again)

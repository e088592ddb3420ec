"""A game's options: set by the host, seen by all, and kept in the record."""

import json

import pytest

from tacit.records import read_record, replay
from testkit.phone import Phone, gather
from testkit.world import World
from tests.support.playing import play_on


def test_everyone_sees_the_options_and_they_go_with_their_game():
    ana, ben = gather(World(), 2, "tower")
    assert ben.ask("choose", game="tower", options={"short": True})["code"] == "not_host"
    ana.ask("choose", game="tower", options={"short": True, "open_hands": False})
    ana.ask("choose", game="tower")
    assert ben.update["options"] == {"short": True}
    ana.ask("choose", game="link-o")
    assert "options" not in ben.update


@pytest.mark.parametrize(
    ("game", "options", "cause"),
    [
        ("tower", {"long": True}, "long: Extra inputs are not permitted. The options of Tower"),
        ("tower", {"short": 1}, "options.short: Input should be a valid boolean"),
        ("nmbr9", {"short": True}, "The options of NMBR 9 are: none."),
        ("tower", {"open_hands": True}, "for a game on one phone"),
    ],
)
def test_an_option_that_cannot_be_had_is_refused_with_the_cause(game, options, cause):
    assert cause in Phone(World(), "Ana").ask("create", game=game, options=options)["reason"]


def test_a_short_open_game_has_only_numbers_needs_no_cover_and_replays():
    world, options = World(), {"short": True, "open_hands": True}
    (phone,) = gather(world, 1, "tower", one_phone=True, guests=["Ben"], options=options)
    assert phone.view["climbers"] == [[0, 0, 16, 16]] * 2
    while "outcome" not in phone.match:
        assert ("cover" in phone.match, phone.update["seat"]) == (False, phone.view["turn"])
        assert phone.view["hands"][phone.view["turn"]] == phone.view["hand"]
        play_on(world, [phone])
    record = phone.ask("get_record")["record"]
    assert record["options"] == options
    assert set(record["shuffles"][0]) == set("12345678")
    assert (
        replay(read_record(json.dumps(record))).state == world.table(phone.table).match.live.state
    )

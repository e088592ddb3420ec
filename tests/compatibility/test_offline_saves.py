"""What a release saved on a phone still opens."""

import json

import pytest

from tacit.games.registry import GAME_IDS
from tacit_phone.saves import read_save, write_save
from tests.compatibility.add_offline_saves import PRESENT, SAVES
from tests.compatibility.samples import as_sampled
from tests.support.offline import OfflineWorld
from tests.support.playing import play_on

SAMPLES = {path.stem: json.loads(path.read_text()) for path in sorted(SAVES.glob("*.json"))}


def test_every_game_has_a_save_in_the_present_format():
    assert {f"{game}-{PRESENT}" for game in GAME_IDS} <= set(SAMPLES)


@pytest.mark.parametrize("name", SAMPLES)
def test_a_save_opens_and_is_played_to_its_end(name):
    save, moves = SAMPLES[name]["save"], SAMPLES[name]["moves"]
    world = OfflineWorld({save["code"]: save})
    world.now = save["saved"] + 1_000_000
    world.serial = iter(range(10**6, 10**9))  # Ids that the table has not seen.
    phone, _ = world.resume(save["code"])
    assert [seat["name"] for seat in phone.update["seats"]] == save["names"]
    while "outcome" not in phone.match:
        play_on(world, [phone])

    played = phone.ask("get_record")["record"]["moves"]
    assert played[: len(moves)] == moves
    assert len(played) > len(moves)


@pytest.mark.parametrize("name", [name for name in SAMPLES if "update" in SAMPLES[name]["save"]])
def test_the_update_in_a_save_is_one_that_this_release_would_draw(name):
    save = SAMPLES[name]["save"]
    kept, now = json.loads(save["update"]), json.loads(write_save(read_save(save), 0)["update"])
    assert as_sampled(now, kept) == kept

"""A sample of the fairness benchmark, and that its check can fail."""

import json
from pathlib import Path

import pytest

from tacit.games.the_mind.live import Live, stamps, verdict
from testkit.clock import ServerClock
from testkit.networks import NETWORKS
from testkit.team import play_levels
from tests.support.sets import quick_for


@pytest.mark.parametrize("mode", ["classic", "extreme"])
@pytest.mark.parametrize("network", NETWORKS)
def test_correct_play_costs_no_life(network, mode):
    counts = play_levels(network, mode, 40).counts
    assert counts["overtaken"] > 0
    assert counts["unfair"] == 0


@pytest.mark.parametrize("mode", ["classic", "extreme"])
def test_a_card_played_a_second_early_costs_one(mode):
    counts = play_levels("lopsided", mode, 15, (1000, 3000)).counts
    assert (counts["caught"], counts["unfair"]) == (counts["slips"], 0)


@pytest.mark.parametrize("mode", ["classic", "extreme"])
@pytest.mark.parametrize("network", quick_for("lopsided", among=NETWORKS))
def test_stamps_without_bounds_cost_no_life_either(network, mode):
    assert play_levels(network, mode, 40, bounds=False).counts["unfair"] == 0


@pytest.mark.parametrize("mode", ["classic", "extreme"])
def test_the_check_finds_the_lives_that_are_lost_by_stamps_taken_as_exact(mode, monkeypatch):
    for bound in ("_earliest", "_latest"):
        monkeypatch.setattr(stamps, bound, lambda call: call.tapped)
    assert play_levels("lopsided", mode, 60, bounds=False).counts["unfair"] > 0


@pytest.mark.slow
def test_the_check_finds_a_referee_that_forgets_dropped_phones(monkeypatch):
    monkeypatch.setattr(Live, "may_have_lost", lambda *_: False)
    assert play_levels("dropping", "extreme", 100).counts["unfair"] > 0


def test_the_check_finds_a_referee_that_forgives_everything(monkeypatch):
    monkeypatch.setattr(verdict, "_crossed", lambda *_: True)
    assert play_levels("living_room", "classic", 10, (1000, 3000)).counts["caught"] == 0


CLOCK_CASES = json.loads((Path(__file__).parents[2] / "pwa/src/net/clock.cases.json").read_text())


@pytest.mark.parametrize("case", CLOCK_CASES, ids=lambda case: case["name"])
def test_its_phones_set_their_clocks_as_the_app_does(case):
    clock = ServerClock()
    for exchange in case["exchanges"]:
        clock.sample(*exchange)
    assert clock.stamp(case["local"]) == case["stamp"]

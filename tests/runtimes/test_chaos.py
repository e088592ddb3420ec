"""Whole games through the real handlers while everything fails. `make bench` plays 1,000."""

from collections import Counter

import pytest

from tacit.tables.member import Device
from tacit_aws import store
from testkit import chaos
from testkit.faults import RATES
from tests.support.sets import quick_for


@pytest.mark.parametrize("first_seed", quick_for(0, among=range(0, 40, 10)))
def test_ten_games_come_through_every_kind_of_fault(first_seed):
    faults = sum((chaos.play_game(first_seed + n) for n in range(10)), Counter())
    assert set(faults) == set(RATES)


@pytest.mark.slow
def test_a_game_comes_through_on_motos_dynamodb(dynamodb, stack):
    assert chaos.play_game(12, dynamodb, stack["TABLE_NAME"])["write raced"]


def test_a_seed_repeats_exactly():
    assert chaos.play_game(1) == chaos.play_game(1)


@pytest.mark.slow
@pytest.mark.parametrize(
    "safeguard", [(store, "follows", lambda version: {}), (Device, "has_done", lambda *_: False)]
)
def test_the_checks_notice_a_missing_safeguard(safeguard, monkeypatch):
    monkeypatch.setattr(*safeguard)
    with pytest.raises(chaos.Broken):
        [chaos.play_game(seed) for seed in range(100)]

"""Every command, in random order. `make bench` plays 2,000 such evenings."""

from collections import Counter

import pytest

from tacit.games.nmbr9 import Nmbr9
from tacit.tables import wakes
from tacit.tables.table import Table
from testkit.chaos import Broken
from testkit.evening import COMMANDS, Evening


def play(seeds):
    done = Counter()
    for seed in seeds:
        evening = Evening(seed)
        evening.run(60)
        done += evening.done
    return done


def test_no_evening_sticks_leaks_or_sets_a_wake_twice():
    done = play(range(20))
    for seed in range(20, 80):  # Each new command changes the luck of the rare ones.
        if set(done) != set(COMMANDS):
            done += play([seed])
    assert set(done) == set(COMMANDS)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("fault", "found"),
    [
        ((Nmbr9, "is_shown", lambda *_: True), "what lies ahead"),
        ((Table, "seat_of", lambda *_: 0), "one seat|another's seat"),
        ((wakes, "pending", lambda table: Forgetful({table.due} - {None})), "two wakes"),
    ],
    ids=lambda value: value[1] if isinstance(value, tuple) else "",
)
def test_the_invariants_notice_a_fault(fault, found, monkeypatch):
    monkeypatch.setattr(*fault)
    with pytest.raises(Broken, match=found):
        play(range(100))


class Forgetful(frozenset):
    def __sub__(self, other):
        return self if isinstance(other, Forgetful) else frozenset(self) - other

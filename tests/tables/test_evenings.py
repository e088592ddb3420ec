"""Every command, in random order. `make bench` plays 2,000 such evenings."""

from collections import Counter

import pytest

from tacit.games.nmbr9 import Nmbr9
from tacit.tables import authority, log, offers, take_back, wakes
from tacit.tables.authority import absence, seats
from tacit.tables.kinds import OverDays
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


def test_the_first_evenings_are_of_every_kind_and_size():
    assert len({(each.kind, each.size) for each in map(Evening, range(24))}) == 3 * 8


@pytest.mark.parametrize("seed", range(24))
def test_no_evening_of_any_kind_or_size_breaks_an_invariant(seed):
    Evening(seed).run(60)


@pytest.mark.slow
def test_the_evenings_come_to_every_command():
    assert set(play(range(150))) == set(COMMANDS)


def any_bots_reply_goes(table, seat):
    moves = log.moves(table)[::-1]
    for place, entry in enumerate(moves):
        if not entry.quiet or (entry.seat != seat and not table.seats[entry.seat].bot):
            break
        if entry.seat == seat:
            return moves[: place + 1]
    return []


def allowed(*_):
    return None


def a_borrower_hands_over(asker, wish, honest=authority._RULES["hand_over"]):
    return None if asker.table.person_named(wish.name) else honest(asker, wish)


def removed_is_as_good_as_left(table, seat, honest=seats.bar_to_taking_over):
    return None if seat.vacated else honest(table, seat)


def a_bots_seat_is_free(table, seat, honest=seats.bar_to_taking_over):
    alone = len(table.players) == 1 and seat.owner is None and not seat.vacated
    return None if alone else honest(table, seat)


FAULTS = {
    "a lent role is kept": (
        (authority._RULES, "hand_over", a_borrower_hands_over),
        "role was taken",
    ),
    "a removed hand is free": (
        (seats, "bar_to_taking_over", removed_is_as_good_as_left),
        "was removed|showed the deck",
    ),
    "a slow seat moves at once": ((seats, "_seat_moves_from", lambda *_: 0), "still kept"),
    "a bot's seat shows the deck": (
        (seats, "bar_to_taking_over", a_bots_seat_is_free),
        "showed the deck",
    ),
    "a stand-in's reply goes back": ((take_back, "going", any_bots_reply_goes), "take-back showed"),
    "a slow table does not wait": ((OverDays, "stand_in_after_ms", 0), "three days|still kept"),
    "nobody is absent": ((absence, "absent_from", allowed), "cannot get a game moving"),
    "the guard lets all by": ((authority, "_THE_HOSTS", set()), "two hosts"),
    "offers differ from the guard": ((offers, "_AT_EVERY_TABLE", ()), "as it is offered"),
    "results go with their game": ((log, "shelf_key", lambda *_: ""), "cannot get the record"),
    "nothing is hidden": ((Nmbr9, "is_shown", lambda *_: True), "what lies ahead"),
    "all see one seat": ((Table, "seat_of", lambda *_: 0), "one seat|another's seat"),
    "wakes are forgotten": (
        (wakes, "pending", lambda table: Forgetful({table.due} - {None})),
        "two wakes",
    ),
}


def is_alone_at_slow_nmbr9(seed):
    table = (evening := Evening(seed)).world.table(evening.code)
    return evening.kind == "days" and isinstance(table.game, Nmbr9) and len(table.players) == 1


# A fault that only a rare table can show is looked for at those tables, lest it hang on luck.
RARE = {"a bot's seat shows the deck": is_alone_at_slow_nmbr9}


@pytest.mark.slow
@pytest.mark.parametrize("fault", FAULTS)
def test_the_invariants_notice_a_planted_fault(fault, monkeypatch):
    (target, name, value), found = FAULTS[fault]
    (monkeypatch.setitem if isinstance(target, dict) else monkeypatch.setattr)(target, name, value)
    with pytest.raises(Broken, match=found):
        play(filter(RARE[fault], range(5000)) if fault in RARE else range(300))


class Forgetful(frozenset):
    def __sub__(self, other):
        return self if isinstance(other, Forgetful) else frozenset(self) - other

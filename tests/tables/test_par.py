"""A day's par, which wakes work out once for everyone; and the bots that a result names."""

import json
from dataclasses import replace
from datetime import UTC, datetime

import pytest

from tacit import limits
from tacit.games.nmbr9.decks import name_deck, read_deck
from tacit.games.thinking import solve
from tacit.service import Service
from tacit.service.par import STALLED_MS
from tacit_phone.study import answers
from testkit.phone import Phone, gather
from testkit.world import World
from tests.support.tables import finish, news

DAY = "2027-01-02"
KEY = f"par#nmbr9#{DAY}"
MOVES = 20


class Held(World):
    """Its wakes wait until a test runs them, and a quick bot thinks in the Expert's place."""

    def __init__(self):
        super().__init__()
        self.pending, self.puzzles, self.meanwhile = [], [], []
        self.service = Service(replace(self.service.runtime, solve=self.think))

    def think(self, puzzle):
        self.puzzles.append(puzzle)
        if self.meanwhile:
            self.meanwhile.pop()()
        return solve(puzzle._replace(strength="easy"))

    def set(self, code, due):
        self.pending.append((code, due))

    def wake_up(self, times=1000):
        while self.pending and (times := times - 1) >= 0:
            self.wake(*self.pending.pop(0))


def ask(world, deck=DAY, game="nmbr9", address="192.0.2.1"):
    phone = Phone(world, "Ana")
    phone.address = address
    return phone.ask("get_par", game=game, deck=deck)


@pytest.fixture(scope="module")
def undisturbed():
    ask(world := Held())
    world.wake_up()
    return ask(world)["score"]


@pytest.mark.slow
def test_the_par_is_the_reviews_score_and_the_phones_engine_agrees():
    world = World()
    assert "score" not in ask(world)
    record = {"format": 1, "game": "nmbr9", "players": 1, "shuffles": [read_deck(DAY)[1]]}
    content = json.dumps(record | {"moves": []}).encode()
    for about in ("review", "par"):
        *_, last = answers(content, json.dumps({"about": about, "seat": 0}))
        assert ask(world)["score"] == json.loads(last)["bot_score"] > 60


def test_many_askers_begin_one_run_and_a_known_par_sets_no_wake():
    world = Held()
    for number in range(MOVES):
        assert "score" not in ask(world, address=f"192.0.2.{number}")
        assert len(world.pending) == 1
        world.skip(STALLED_MS - 1)
        world.wake_up(1)
    world.skip(limits.RECORD_KEPT_MS)
    assert "score" in ask(world)
    assert (len(world.puzzles), world.pending) == (MOVES, [])
    assert {puzzle.strength for puzzle in world.puzzles} == {"hard"}


def test_a_lost_wake_is_set_again_once_and_the_run_goes_on_from_where_it_stood(undisturbed):
    ask(world := Held())
    world.wake_up(7)
    world.pending.clear()
    world.skip(STALLED_MS)
    for _ in range(3):
        ask(world)
    assert len(world.pending) == 1
    world.wake_up()
    assert (ask(world)["score"], len(world.puzzles)) == (undisturbed, MOVES)


def test_of_two_wakes_that_think_at_once_only_one_goes_on(undisturbed):
    ask(world := Held())
    world.wake_up(3)
    world.meanwhile.append(lambda: world.wake(KEY, 0))
    world.wake_up(1)
    assert len(world.pending) == 1
    world.wake_up()
    assert (ask(world)["score"], len(world.puzzles)) == (undisturbed, MOVES + 1)


def test_a_late_write_and_wakes_after_the_end_change_nothing(undisturbed):
    ask(world := Held())
    world.wake_up(3)
    early, problem = world.store.shelved(f"{KEY}#run"), world.service.problem(KEY)
    world.wake_up()
    world.store.shelve(f"{KEY}#run", early, world.clock() + 1000)
    world.service.wake_with(KEY, 0, problem.answered(world.think(problem.puzzle)))
    world.wake(KEY, 0)
    world.wake("par#nmbr9#2021-01-01", 0)
    assert (world.service.problem(KEY), world.pending) == (None, [])
    assert ask(world)["score"] == undisturbed


def test_a_runtime_that_thinks_elsewhere_gets_the_same_par_and_puts_live_games_first(undisturbed):
    ask(world := Held())
    while world.pending:
        problem = world.service.problem(KEY)
        assert not problem.attended
        thought, wake = problem.answered(world.think(problem.puzzle)), world.pending.pop()
        for _ in range(2):
            world.service.wake_with(*wake, thought)
    assert (ask(world)["score"], len(world.puzzles)) == (undisturbed, MOVES)


def test_a_day_as_it_is_pasted_is_the_same_day():
    world = Held()
    assert ask(world, f" {DAY}\u200b\n")["deck"] == DAY
    assert [key for key, _ in world.pending] == [KEY]


@pytest.mark.parametrize(
    "deck",
    [
        *("", "today", "2019-12-31", "2026-02-29", "2026-04-31", "2026-13-01", "2026-1-1"),
        *("9999-12-31", "0000-01-01", "20260101", f"{DAY}#run", f"{DAY}T10:00Z", "2026/01/01"),
        name_deck(read_deck(DAY)[1]),
    ],
)
def test_only_a_real_day_has_a_par(deck):
    world = Held()
    assert (ask(world, deck)["key"], world.pending) == ("no_par", [])


def test_only_a_game_with_a_daily_deck_has_one():
    assert ask(Held(), game="tower")["key"] == "no_daily_deck"
    assert ask(Held(), game="chess")["code"] == "unknown_game"


def test_a_par_can_be_had_once_its_day_is_tomorrow_anywhere():
    world = Held()
    world.now = datetime(2028, 2, 27, 10, tzinfo=UTC).timestamp() * 1000 - 1
    assert ask(world, "2028-02-29")["code"] == "no_par"
    world.skip(1)
    assert {ask(world, day)["type"] for day in ("2028-02-29", limits.FIRST_PAR_DAY)} == {"par"}


def test_an_address_causes_only_so_many_new_pars_and_the_others_are_free(monkeypatch):
    monkeypatch.setattr(limits, "NEW_PARS_PER_ADDRESS", 2)
    ask(world := Held())
    world.wake_up()
    assert {ask(world, "2026-01-01")["type"] for _ in range(5)} == {"par"}
    refusal = ask(world, "2026-01-02")
    assert (refusal["key"], len(world.pending)) == ("too_many_pars", 1)
    assert "score" in ask(world)
    assert ask(world, "2026-01-02", address="192.0.2.9")["type"] == "par"
    assert len(world.pending) == 2
    world.skip(limits.ADDRESS_WINDOW_MS)
    assert ask(world, "2026-01-03")["type"] == "par"


def result_of(phone):
    return next(each["result"] for each in news(phone) if each["what"] == "finished")


@pytest.mark.parametrize(
    ("bots", "strongest"),
    [(["easy"], "easy"), (["medium", "easy"], "medium"), (["hard", "medium"], "hard")],
)
def test_a_result_names_the_strongest_bot(bots, strongest):
    (ana,) = gather(World(), 1, "nmbr9")
    for strength in bots:
        ana.ask("add_bot", strength=strength)
    ana.ask("start")
    ana.ask("resign", match=1)
    assert result_of(ana)["strength"] == strongest


def test_a_bot_in_a_persons_seat_and_one_at_the_mind_have_no_strength_in_a_result():
    ana, ben, cleo = gather(World(), 3, "nmbr9")
    ana.ask("start")
    ben.ask("leave")
    cleo.ask("resign", match=1)
    ana.ask("resign", match=1)
    (dev,) = gather(World(), 1, "the-mind", bots=1)
    dev.ask("start")
    finish(dev)
    assert "strength" not in result_of(ana) | result_of(dev)

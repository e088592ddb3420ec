"""What a kept table remembers: standings, pairs, line-ups, evenings, seasons, daily scores."""

import json
import zlib
from dataclasses import replace
from random import Random

import pytest

from tacit import limits
from tacit.games.registry import GAME_IDS, find_game
from tacit.games.thinking import solve
from tacit.service import Service
from tacit.service.saving import save
from tacit.tables.member import Device, Member
from tacit.tables.papers import Evening, Game
from tacit.tables.step import Step
from testkit.phone import gather
from testkit.world import World
from tests.support.club import (
    TODAY,
    book,
    club,
    daily_record,
    lose_the_mind,
    next_week,
    record_of,
    stranger,
    win,
)
from tests.support.playing import play_on
from tests.support.tables import arrive, come_back, finish, go, visitor


def evenings(phone, **fields):
    return visitor(phone).ask("get_evenings", **fields)


def test_standings_and_pairs_add_up_over_weeks_and_begin_with_the_games_before_the_title():
    world = World()
    ana, ben, cleo = gather(world, 3, "tower")
    win(ana, ben, cleo)
    ana.ask("configure", title="Thursday club")
    next_week(ana, ben, cleo, back=[ana, ben])
    win(ben, ana)
    win(ana, ben)
    assert record_of(cleo) == {"Ana": (3, 2), "Ben": (3, 1), "Cleo": (1, 0)}
    answer = book(cleo)
    called = [each["name"] for each in answer["members"]]
    pairs = {(called[one], called[other]): tally for one, other, *tally in answer["pairs"]}
    assert pairs == {("Ana", "Ben"): [2, 1], ("Ana", "Cleo"): [1, 0]}
    tonight, first = evenings(cleo)["evenings"]
    assert (tonight["podium"]["wins"], len(tonight["games"])) == ({"Ben": 1, "Ana": 1}, 2)
    assert first["games"] == [
        {"game": "tower", "mode": "classic", "names": ["Ana", "Ben", "Cleo"], "winners": [0]}
    ]


def test_a_game_with_a_bot_is_listed_and_does_not_count():
    _, ana, ben = club(2, bots=1)
    ana.ask("start")
    finish(ana, ben)
    (game,) = evenings(ana)["evenings"][0]["games"]
    assert (game["counts"], game["names"].count(None), record_of(ana)) == (False, 1, {})


def test_a_hinted_game_does_not_count_though_a_friend_takes_the_bots_seat():
    world, ana = club(1, bots=1)
    ana.ask("start")
    assert ana.ask("hint", match=1, turn=ana.match["turn"])["type"] == "done"
    ben = arrive(world, ana.table, "Ben")
    ben.ask("claim", name="Pebble")
    ana.ask("approve", name="Ben", seat="Pebble", allow=True)
    ben.ask("resign", match=1)
    assert (ana.match["outcome"]["winners"], record_of(ana)) == ([0], {})


@pytest.mark.parametrize(("resigns", "counts"), [("Ana", False), ("Ben", True)])
def test_a_game_counts_unless_a_bot_stood_in_for_its_winner(resigns, counts):
    world, ana, ben = club(2)
    ana.ask("start")
    go(ben)
    ana.ask("stand_in", name="Ben")
    while not world.table(ana.table).match.helped:
        play_on(world, [ana])
    come_back(ben)
    ben.ask("sit")
    {"Ana": ana, "Ben": ben}[resigns].ask("resign", match=1)
    assert bool(record_of(ana)) == counts


def test_a_score_that_a_bot_helped_to_is_nobodys_best():
    world, ana, ben = club(2, "nmbr9")
    ana.ask("start")
    go(ben)
    ana.ask("stand_in", name="Ben")
    gentle = replace(world.service.runtime, solve=lambda p: solve(p._replace(strength="easy")))
    world.service = Service(gentle)
    finish(ana)
    answer = book(ana)
    bests = {answer["members"][who]["name"]: best for who, *_, best in answer["standings"]["nmbr9"]}
    assert bests == {"Ana": ana.match["outcome"]["scores"][0], "Ben": None}


def test_each_line_up_sets_out_to_beat_its_own_best_in_any_seats():
    _, ana, ben, cleo = club(game="the-mind")
    cleo.ask("sit_out")
    for level in (6, 3):
        lose_the_mind(level, ana, ben)
    next_week(ana, ben, cleo, back=[cleo, ana])
    lose_the_mind(9, ana, cleo)
    assert "best" not in ana.match
    next_week(ana, cleo, back=[ben, ana])
    ana.ask("start")
    assert (ana.match["best"], ben.match["best"]) == (5, 5)
    teams = [(team["names"], team["score"]) for team in book(ana)["teams"]]
    assert teams == [(["Ana", "Cleo"], 8), (["Ana", "Ben"], 5)]
    ana.ask("end", match=ana.match["number"])
    ana.ask("choose", game="the-mind", mode="extreme")
    ana.ask("start")
    assert "best" not in ana.match


def test_an_evening_ends_with_a_podium_on_every_screen_until_the_next_game():
    world, ana, ben, cleo = club()
    tv = arrive(world, ana.table, None, display=True)
    for winner, *losers in [(ben, ana, cleo), (cleo, ana, ben), (cleo, ana, ben)]:
        win(winner, *losers)
    ana.ask("adjourn")
    assert tv.update["podium"] == ben.update["podium"] == evenings(ana)["evenings"][0]["podium"]
    assert list(tv.update["podium"]["wins"].items()) == [("Cleo", 2), ("Ben", 1)]
    win(ana, ben, cleo)
    assert ("podium" in tv.update, tv.update["night"]["wins"]) == (False, {"Ana": 1})
    assert len(evenings(ana)["evenings"]) == 2


def test_a_new_season_begins_the_standings_again_and_keeps_the_old():
    _, ana, ben = club(2)
    win(ana, ben)
    for _ in range(2):
        ana.ask("new_season")
    assert (book(ana)["season"], record_of(ana), book(ana)["pairs"]) == (2, {}, [])
    win(ben, ana)
    assert record_of(ana) == {"Ben": (1, 1), "Ana": (1, 0)}
    assert record_of(ana, season=1) == {"Ana": (1, 1), "Ben": (1, 0)}


def test_every_evening_can_be_read_a_page_at_a_time_and_the_oldest_go_past_the_limit(monkeypatch):
    monkeypatch.setattr(limits, "BOOK_GAMES", 70)
    _, ana, ben = club(2)
    for games in (5, 14, 14, 14, 14, 14):
        next_week(ana, ben)
        for _ in range(games):
            win(ana, ben)
    first = evenings(ana)
    rest = evenings(ana, before=first["evenings"][-1]["podium"]["at"])
    sizes = [[len(each["games"]) for each in page["evenings"]] for page in (first, rest)]
    assert (sizes, first["earlier"], "earlier" in rest) == ([[14] * 3, [14] * 2], True, False)


def daily(phone, record=None, deck=TODAY):
    return visitor(phone).ask("daily", game="nmbr9", deck=deck, record=record)


@pytest.fixture(scope="module")
def played():
    worse, better = daily_record(), daily_record(strength="medium")
    assert worse[1] < better[1]
    return worse, better


def test_daily_scores_are_seen_only_by_those_who_have_shown_theirs(played):
    (worse, low), (better, high) = played
    world, ana, ben, cleo = club()
    go(ana, ben, cleo)
    world.skip(limits.GONE_HOME_MS)
    assert daily(ana, worse)["scores"] == {"Ana": low}
    assert (daily(ben)["played"], "scores" in daily(ben)) == (1, False)
    assert list(daily(ben, better)["scores"].items()) == [("Ben", high), ("Ana", low)]
    assert daily(ana, better)["scores"] == {"Ben": high, "Ana": low}
    assert "scores" not in daily(cleo)
    assert stranger(world, ana.table).ask("look")["code"] == "no_table"


def test_the_server_believes_no_number(played):
    (record, score), _ = played
    _, ana = club(1)
    boast = record | {"score": 999, "scores": [999], "summary": {"scores": [999]}}
    assert daily(ana, boast)["scores"] == {"Ana": score}


@pytest.mark.parametrize(
    ("change", "key"),
    [
        (lambda r: r | {"hinted": True}, "hinted_record"),
        (lambda r: r | {"shuffles": [sorted(r["shuffles"][0])]}, "bad_record"),
        (lambda r: r | {"players": 2}, "bad_record"),
        (lambda r: r | {"moves": r["moves"][:-1]}, "unfinished"),
        (lambda r: r | {"moves": [r["moves"][0], [0, "place", 90, 90, 0]]}, "unfinished"),
        (lambda r: r | {"moves": "all"}, "bad_message"),
        (lambda r: r | {"mode": "easy"}, "bad_message"),
        (lambda r: {}, "bad_record"),
    ],
)
def test_a_record_that_is_not_a_whole_unaided_game_of_that_day_is_refused(played, change, key):
    _, ana = club(1)
    assert daily(ana, change(played[0][0]))["key"] == key
    assert daily(ana)["played"] == 0


@pytest.mark.parametrize(
    ("deck", "key"),
    [("2027-01-13", "day_over"), ("2027-01-17", "not_a_day"), ("2027-02-30", "not_a_day")],
)
def test_only_a_day_that_is_going_on_somewhere_takes_a_score(played, deck, key):
    _, ana = club(1)
    assert daily(ana, played[0][0], deck)["key"] == key


def test_the_fullest_book_and_its_answers_stay_within_their_sizes():
    world, ana = club(1)
    rng, table = Random(0), world.table(ana.table)
    step = Step(table, world.clock(), rng)
    ids = [0, *range(1000, 1000 + limits.REGULARS - 1)]
    for number in ids[1:]:
        name = chr(0x1F000 + number) * limits.NAME_LENGTH
        step.papers.roll.at_home.append(Member(number, name, Device(str(number), 0, 0)))
    for number in range(limits.BOOK_GAMES // limits.EVENING_GAMES):
        games = []
        for info in rng.choices(
            [find_game(each).info for each in GAME_IDS], k=limits.EVENING_GAMES
        ):
            players = tuple(rng.sample(ids, 4 if info.cooperative else 8))
            scores = tuple(rng.randrange(100, 200) for _ in players)
            games.append(Game(info.id, info.modes[0], players, (0,), scores, True))
        step.papers.book.evenings.append(Evening(number, 1, number + 1, games))
    save(world.store, step, world.store.load(ana.table).version)

    text = world.store.shelved(table.kept.papers["book"].key).encode()
    assert limits.BOOK_BYTES * 0.7 < len(text) < limits.BOOK_BYTES
    assert len(zlib.compress(text)) < 200_000, "half of what a DynamoDB item may be"
    for answer in book(ana), evenings(ana):
        size = len(json.dumps(answer, separators=(",", ":"), ensure_ascii=False).encode())
        assert 10_000 < size < 48 * 1024, "`tacit serve` lets a phone leave 64 KB unread"

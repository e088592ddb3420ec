"""A slow table: a game over days, at which being away is normal."""

import pytest

from tacit import limits
from tacit.records import Record, replay
from tacit.tables import log
from testkit.phone import gather
from testkit.rescue import any_move
from testkit.world import World
from tests.support.games import TURN_GAMES, seats_for
from tests.support.playing import play_on
from tests.support.tables import arrive, come_back, go, slow

DAY = limits.TABLE_IDLE_MS


def closes(phone):
    return phone.world.store.load(phone.table).expires


@pytest.mark.parametrize("game", TURN_GAMES)
def test_a_game_with_a_bot_is_played_in_visits_weeks_apart_and_costs_nothing_between(game):
    world, *phones = slow(game, seats_for(game, 3) - 1, bots=1)
    code = phones[0].table
    go(*phones)
    while (table := world.table(code)).playing:
        phone = next(each for each in phones if each.update["seat"] == table.awaited[0])
        come_back(phone)
        view = table.game.view(table.match.live.state, table.awaited[0])
        assert phone.move(*table.game.bot(view, world.rng))["type"] == "done"
        go(phone)
        world.run(120_000)
        resting = world.store.load(code), len(world.wakes)
        world.run(29 * DAY)
        assert (world.store.load(code), len(world.wakes)) == resting
    come_back(phone)
    result = replay(Record(**phone.ask("get_record")["record"])).result()
    assert (result["winners"], "refused" in result) == (phone.match["outcome"]["winners"], False)


def test_it_lives_thirty_days_from_its_last_move_which_a_visit_is_not():
    world, ana, ben = slow()
    world.run(10 * DAY)
    ana.move(*any_move(ana))
    assert ana.update["closes"] == closes(ana) == world.now + 30 * DAY
    world.run(30 * DAY - 1)
    assert come_back(ben)["type"] == ben.ask("react", reaction="wow")["type"] == "done"
    world.run(1)
    assert come_back(ben)["code"] == "no_table"


def test_the_mind_is_refused_however_it_is_asked_for():
    world = World()
    (waiting,), (live,) = gather(world, 1, "tower", pace="days"), gather(world, 1, "the-mind")
    for answer in (
        live.ask("create", game="the-mind", pace="days"),
        waiting.ask("choose", game="the-mind"),
        live.ask("configure", pace="days"),
    ):
        assert answer["code"] == "live_only"
        assert answer["reason"].startswith("The Mind cannot be played over days")


def test_one_phone_and_a_turn_clock_are_refused():
    _, ana, _ = slow()
    assert ana.ask("configure", turn_seconds=30)["key"] == "no_clock"
    assert ana.ask("create", game="nmbr9", pace="days", one_phone=True)["key"] == "one_phone"


def test_the_host_turns_a_live_game_slow_and_its_clock_and_waits_end():
    world = World()
    ana, ben = gather(world, 2, "tower")
    assert {"pace", "closes"}.isdisjoint(ana.update)
    ana.ask("configure", turn_seconds=15)
    ana.ask("start")
    ana.move(*any_move(ana))
    world.run(5000)
    assert ben.ask("configure", pace="days")["code"] == "not_host"
    ana.ask("configure", pace="days")
    assert ben.update["seats"][1] == {"name": "Ben", "awaited_since": world.now}
    assert (closes(ben), len(ben.match["since"])) == (world.now + 30 * DAY, 1)
    world.run(8 * DAY)
    assert world.table(ana.table).awaited == (1,)


def test_it_becomes_live_again_only_between_games():
    world, ana, _ = slow()
    world.run(10 * DAY)
    assert ana.ask("configure", pace="live")["code"] == "game_running"
    ana.ask("end", match=1)
    ana.ask("configure", pace="live")
    assert closes(ana) == world.now + DAY
    assert ana.ask("choose", game="the-mind")["type"] == "done"


def test_the_host_stays_host_while_away_and_starts_with_guests_who_are():
    world = World()
    (ana,) = gather(world, 1, "tower", pace="days")
    go(ana)
    ben = arrive(world, ana.table, "Ben")
    stranger = arrive(world, ana.table, "Eve", watch=True)
    assert ben.ask("start")["code"] == "not_host"
    go(ben)
    assert stranger.ask("remove", name="Ben")["code"] == "not_host"
    stranger.ask("claim", name="Ben")
    assert stranger.ask("approve", name="Eve", seat="Ben", allow=True)["type"] == "refused"
    come_back(ana)
    assert ana.ask("start")["type"] == "done"
    assert [seat.get("bot") for seat in ana.update["seats"]] == [None, None]


def test_a_host_who_never_starts_can_be_passed_over_after_three_days():
    world = World()
    ana, ben = gather(world, 2, "tower", pace="days")
    go(ana)
    world.run(3 * DAY)
    ben.ask("stand_in", name="Ana")
    assert ben.ask("start")["type"] == "done"
    assert ben.update["seats"][0]["reserved"]


def test_only_three_days_without_a_move_let_a_bot_in_or_a_guest_end_the_game():
    world, ana, ben = slow()
    world.run(2 * DAY)
    ana.ask("react", reaction="thinking")
    go(ana)
    world.run(DAY - 1)
    assert ben.ask("stand_in", name="Ana")["key"] == "not_away_for_days"
    assert ben.ask("end", match=1)["code"] == "not_host"
    world.run(1)
    assert ben.ask("stand_in", name="Ana")["type"] == "done"
    world.run(5000)
    assert ben.match["awaited"] == [1]
    come_back(ana)
    ana.ask("sit")
    assert ben.update["seats"][0] == {"name": "Ana"}


def test_a_nudge_waits_an_hour_and_rings_twice_a_day_at_most():
    world, _, ben = slow()
    world.run(limits.SLOW_NUDGE_AFTER_MS - 1)
    assert ben.ask("nudge", name="Ana")["code"] == "too_soon"
    rung = []
    for wait in (1, limits.SLOW_NUDGE_EVERY_MS - 1, 1):
        world.run(wait)
        ben.ask("nudge", name="Ana")
        rung.append(ben.update["seats"][0]["nudged"] == world.now)
    assert rung == [True, False, True]


def test_bots_with_nobody_left_to_play_against_stop():
    world, ana = slow(people=1, bots=2)
    ana.ask("leave")
    world.run(60_000)
    assert (world.table(ana.table).due, world.table(ana.table).match.moves) == (None, [])


def moves_heard(phone, start):
    return [f["match"]["events"] for f in phone.frames[start:] if "events" in f.get("match", {})]


def played_for_ana(game, moves):
    world, ana, ben = slow(game, bots=2)
    go(ana)
    world.run(3 * DAY)
    start = len(ben.frames)
    ben.ask("stand_in", name="Ana")
    while len(moves_heard(ben, start)) < moves:
        play_on(world, [ben])
    come_back(ana)
    return ana, moves_heard(ben, start)


def test_a_player_is_told_every_move_since_their_own_last_one():
    ana, heard = played_for_ana("tower", 20)
    assert (ana.match["since"], ana.match["recent"]) == (heard, heard[-8:])
    ana.ask("sit")
    ana.world.run(10_000)
    ana.move(*any_move(ana))
    assert "since" not in ana.match
    assert len(log.moves(ana.world.table(ana.table))) == 8


def test_a_long_absence_keeps_the_latest_moves_and_counts_the_rest(monkeypatch):
    monkeypatch.setattr(limits, "LOGGED_MOVES", 20)
    ana, heard = played_for_ana("tower", 40)
    assert 0 < ana.match["forgotten"] < len(heard) - 8
    assert ana.match["since"] == heard[ana.match["forgotten"] :]
    assert len(ana.match["since"]) == 20


def test_a_move_that_is_taken_back_is_no_longer_news():
    _, ana, ben, cleo = slow("fuji-flush", people=3)
    ana.move(*any_move(ana))
    first = cleo.match["since"]
    ben.move("play", min(ben.view["hand"]))
    assert len(cleo.match["since"]) == 2
    ben.ask("take_back", match=1)
    for other in (ana, cleo):
        other.ask("take_back", match=1, allow=True)
    assert (cleo.match["since"], ana.match.get("since")) == (first, None)

"""What holds for every game, at every seat count and in every mode.

A game takes part through its kit in `kits/`, named like its folder. The kit of a game that hides
nothing from any seat says `redeal = None`.
"""

import json
from random import Random

import pytest

from tacit.codec import adapter, to_data, to_json
from tacit.games.chance import LoggedShuffle
from tacit.games.fuji_flush.events import Reshuffled
from tacit.games.registry import GAME_IDS, find_game
from tacit.games.turns import TurnGame
from tacit.protocol.frames import MatchView
from tacit.records import read_record, replay
from tacit.refusal import Refusal
from tacit.tables.match import match_views
from tacit.tables.one_phone import playing_seat
from tacit.tables.table import Entry
from tacit.tables.updates import updates
from testkit.phone import NAMES, Phone, gather
from testkit.world import World
from tests.support.games import kit_for, seats_for
from tests.support.sets import quick_for

TABLES = [
    (game_id, mode, seats)
    for game_id in GAME_IDS
    for info in [find_game(game_id).info]
    for mode in info.modes
    for seats in range(info.min_seats, info.max_seats + 1)
]
FULL_TABLES = [table for table in TABLES if table[2] == find_game(table[0]).info.max_seats]
WITH_SECRETS = [table for table in TABLES if kit_for(table[0]).redeal]
every_table = pytest.mark.parametrize(("game_id", "mode", "seats"), TABLES)
MOST_MOVES = 3000


class RandomGame:
    """Iterating plays it, yielding each state before a move, then the last."""

    def __init__(self, game_id, mode, seats, seed):
        self.game, self.rng = find_game(game_id), Random(seed)
        self.shuffle = LoggedShuffle(self.rng)
        self.state = self.game.setup(seats, mode, self.shuffle)
        self.record = {"format": 1, "game": game_id, "mode": mode, "players": seats, "moves": []}

    def moves(self, seat):
        return self.game.moves(self.game.view(self.state, seat))

    def __iter__(self):
        while self.game.outcome(self.state) is None:
            yield self.state
            assert len(self.record["moves"]) < MOST_MOVES, "the game does not end"
            order = self.rng.sample(range(self.record["players"]), self.record["players"])
            seat, moves = next(((s, moves) for s in order if (moves := self.moves(s))), (0, None))
            assert moves, "an unfinished game has no move"
            move = self.rng.choice(moves)
            self.state, _ = self.game.apply(self.state, seat, move, self.shuffle)
            self.record["moves"].append([seat, *move])
        yield self.state


@every_table
@pytest.mark.parametrize("seed", range(3))
def test_random_play_ends_conserves_pieces_survives_storage_and_replays(game_id, mode, seats, seed):
    run, kit = RandomGame(game_id, mode, seats, seed), kit_for(game_id)
    kind = run.game.state_type
    for state in run:
        assert kit.pieces(state) == kit.ALL_PIECES
        assert adapter(kind).validate_json(to_json(kind, state)) == state

    assert not any(run.moves(seat) for seat in [None, *range(seats)])
    again = replay(read_record(json.dumps(run.record | {"shuffles": run.shuffle.results})))
    assert (again.refused, again.state) == (None, run.state)


@every_table
def test_every_listed_move_applies_and_any_other_is_refused(game_id, mode, seats):
    run, kit, rng = RandomGame(game_id, mode, seats, 7), kit_for(game_id), Random(7)
    game, spare = run.game, LoggedShuffle(rng)
    for state in run:
        if game.outcome(state):
            break
        listed = {seat: run.moves(seat) for seat in range(seats)}
        if isinstance(game, TurnGame):
            assert list(game.awaited(state)) == [seat for seat in listed if listed[seat]]
        for seat, moves in listed.items():
            for move in rng.sample(moves, min(len(moves), 12)):
                game.apply(state, seat, move, spare)
            for move in sorted(set(kit.candidates(state, rng)) - set(moves), key=repr):
                with pytest.raises(Refusal, match=r"\w.*\.$"):
                    game.apply(state, seat, move, spare)


@pytest.mark.parametrize(("game_id", "mode", "seats"), WITH_SECRETS)
def test_redealing_what_a_seat_cannot_see_changes_no_frame_to_it(game_id, mode, seats):
    world, kit, rng = World(), kit_for(game_id), Random(11)
    phones = gather(world, seats, game_id, mode=mode)
    phones[0].ask("start")
    watcher = Phone(world, "Watcher")
    watcher.ask("join", table=phones[0].table)
    table, redealt = world.table(watcher.table), 0
    referee = table.game.referee

    def frames(state, member):
        table.match.live = referee.begin(state, seats)
        return updates(table, 1, [member])

    for state in RandomGame(game_id, mode, seats, 11):
        member = rng.choice(table.members)
        other = kit.redeal(state, table.seat_of(member), rng)
        redealt += other != state
        assert frames(other, member) == frames(state, member)
    assert redealt


def leaks(game_id, mode, seats, one_phone):
    """Whether each move's events, and the cover after it, tell a seat more than its views do.

    Each move is made twice, the second time with all that the seat cannot see dealt afresh.
    """
    world, kit, rng, game = World(), kit_for(game_id), Random(13), find_game(game_id)
    if one_phone:
        (host,) = gather(world, 1, game_id, one_phone=True, guests=NAMES[1:seats])
    else:
        host, *_ = gather(world, seats, game_id, mode=mode)
        host.ask("start")
    table = world.table(host.table)

    def seen(state, mover, move, member):
        after, events = game.apply(state, mover, tuple(move), LoggedShuffle(Random(1)))
        told = [to_data(game.event_type, event) for event in events]
        table.match.live, table.log = (
            game.referee.begin(after, seats),
            [Entry(at=1, seat=mover, events=told)],
        )
        ((_, text),) = updates(table, 1, [member], told)
        return json.loads(text)["match"]

    run = RandomGame(game_id, mode, seats, 13)
    for state, (mover, *move) in zip(list(run), run.record["moves"][:120], strict=False):
        member = rng.choice(table.members)
        for _ in range(3):
            other = kit.redeal(state, playing_seat(table, member), rng)
            if other != state and tuple(move) in game.moves(game.view(other, mover)):
                real, redealt = seen(state, mover, move, member), seen(other, mover, move, member)
                if real["view"] == redealt["view"]:
                    yield real != redealt


@pytest.mark.parametrize(
    ("game_id", "mode", "seats", "one_phone"),
    [
        (game_id, mode, seats, one_phone)
        for game_id, mode, seats in WITH_SECRETS
        for one_phone in {False, find_game(game_id).info.pass_round}
    ],
)
def test_events_and_covers_tell_a_seat_nothing_that_it_cannot_see(game_id, mode, seats, one_phone):
    assert set(leaks(game_id, mode, seats, one_phone)) == {False}


@pytest.mark.parametrize("one_phone", [False, True])
def test_an_event_that_tells_a_drawn_card_would_be_noticed(one_phone, monkeypatch):
    def telling(game, state, *move):
        after, events = honest(game, state, *move)
        return after, [*events, Reshuffled("reshuffled", state.deck[0] if state.deck else 0)]

    kind = type(find_game("fuji-flush"))
    honest = kind.apply
    monkeypatch.setattr(kind, "apply", telling)
    assert any(leaks("fuji-flush", "classic", 3, one_phone))


@pytest.mark.parametrize(("game_id", "mode", "seats"), quick_for(*FULL_TABLES, among=TABLES))
def test_bots_play_a_live_table_to_its_end_in_small_frames(game_id, mode, seats):
    world = World(seats)
    (host,) = gather(world, 1, game_id, mode=mode, bots=seats - 1)
    host.ask("start")
    watcher = Phone(world, "Watcher")
    watcher.ask("join", table=host.table)
    watcher.start_heartbeat()
    host.ask("leave")
    world.run_until(lambda: "outcome" in watcher.match, 3 * 3_600_000)

    assert max(len(json.dumps(frame)) for frame in watcher.frames + host.frames) < 32 * 1024
    answer = watcher.ask("get_record")
    assert len(json.dumps(answer)) < 32 * 1024
    result = replay(read_record(json.dumps(answer["record"]))).result()
    assert "refused" not in result
    assert result["winners"] == watcher.match["outcome"]["winners"]
    assert world.table(watcher.table).due is None


@pytest.mark.parametrize("game_id", GAME_IDS)
def test_a_match_is_seen_the_same_without_its_table(game_id):
    world, seats = World(), seats_for(game_id, 3)
    ana, *_ = gather(world, seats, game_id)
    ana.ask("start")
    game, state = find_game(game_id), world.table(ana.table).match.live.state
    views = match_views(game, game.referee.begin(state, seats), [0])
    assert json.loads(to_json(MatchView, views[0])) == ana.match

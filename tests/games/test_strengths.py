"""The three strengths of every turn game, and the games that the hard bots imagine."""

from dataclasses import replace
from itertools import islice
from random import Random

import pytest

from tacit.games import fuji_flush, link_o, tower
from tacit.games.chance import LoggedShuffle
from tacit.games.fuji_flush import expert as fuji_expert
from tacit.games.link_o import expert as link_o_expert
from tacit.games.link_o import playout
from tacit.games.link_o.board import WILD
from tacit.games.registry import deal, find_game
from tacit.games.search import try_out
from tacit.games.tower import expert as tower_expert
from tacit.games.tower.rules import TOP
from testkit.timed_play import play
from tests.games.kits import fuji_flush as fuji_kit
from tests.games.kits import link_o as link_o_kit
from tests.games.kits import tower as tower_kit
from tests.support.games import TURN_GAMES


def positions(game, seats, seed, options=None):
    """Each state of a random game, with the view of a seat that is to move."""
    rng = Random(seed)
    shuffle = LoggedShuffle(rng)
    state = deal(game, seats, game.info.modes[0], shuffle, options or {}, {})
    while not game.outcome(state):
        view = game.view(state, game.awaited(state)[0])
        yield state, view
        state, _ = game.apply(state, view.seat, rng.choice(game.moves(view)), shuffle)


@pytest.mark.parametrize("game", [*map(find_game, TURN_GAMES)], ids=lambda game: game.info.id)
@pytest.mark.parametrize("strength", ["easy", "medium", "hard"])
def test_every_thought_is_a_legal_move_and_thinking_repeats(game, strength):
    for seats in (game.info.min_seats, game.info.max_seats):
        for _, view in islice(positions(game, seats, 1), 0, 60, 17):
            thoughts = list(game.think(view, strength, Random(2)))
            assert thoughts
            assert set(thoughts) <= set(game.moves(view))
            assert list(game.think(view, strength, Random(2))) == thoughts
            if strength == "medium":
                assert thoughts[-1] == game.bot(view, Random(2))


@pytest.mark.parametrize(
    ("game", "expert", "kit"),
    [
        (fuji_flush.GAME, fuji_expert, fuji_kit),
        (link_o.GAME, link_o_expert, link_o_kit),
        (tower.GAME, tower_expert, tower_kit),
    ],
    ids=["fuji-flush", "link-o", "tower"],
)
def test_an_imagined_game_has_every_piece_and_agrees_with_the_view(game, expert, kit):
    for seats in range(game.info.min_seats, game.info.max_seats + 1):
        for state, view in islice(positions(game, seats, seats), 70):
            imagined = expert.imagine(view, Random(0))
            could_be_short = game is tower.GAME and all(team[2] == TOP for team in view.climbers)
            assert could_be_short or kit.pieces(imagined) == kit.ALL_PIECES
            if game is link_o.GAME:
                imagined = replace(imagined, last_round=state.last_round)
            assert game.view(imagined, view.seat) == view
        _, view = next(positions(game, seats, 0))
        assert expert.imagine(view, Random(0)).hands != expert.imagine(view, Random(1)).hands


@pytest.mark.parametrize("short", [False, True])
@pytest.mark.parametrize("open_hands", [False, True])
def test_tower_climbs_hard_bot_keeps_to_the_options(short, open_hands):
    game, options = tower.GAME, {"short": short, "open_hands": open_hands}
    for state, view in islice(positions(game, 3, 0, options), 0, 60, 5):
        imagined = tower_expert.imagine(view, Random(0))
        assert view.short == short
        assert game.view(imagined, view.seat) == view
        assert tower_kit.pieces(imagined) == tower_kit.pieces(state)
        assert set(game.think(view, "hard", Random(0))) <= set(game.moves(view))


def test_tower_climbs_hard_bot_does_not_take_the_end_of_a_full_game_for_a_short_one():
    state = tower.GAME.setup(2, "classic", tuple)
    late = replace(
        state, climbers=((3, 9, 16, 16),) * 2, deck=state.deck[:5], discards=state.deck[5:]
    )
    view = tower.GAME.view(late, 0)
    assert all(map(str.isdigit, view.hand))
    assert not view.short
    assert tower_kit.pieces(tower_expert.imagine(view, Random(0))) == tower_kit.pieces(late)


def test_the_search_finds_a_small_edge_under_much_luck():
    rng, edges = Random(0), {("move", n): n / 100 for n in range(5)}

    def imagined():
        luck = rng.gauss(0, 100)
        return lambda move: luck + edges[move]

    thoughts = list(try_out(dict.fromkeys(edges, 0), imagined, most=5, trials=90, per_slice=10))
    assert (thoughts[0], thoughts[-1], len(thoughts)) == (("move", 0), ("move", 4), 10)


@pytest.mark.parametrize("seats", [3, 4, 8])
def test_fuji_flushs_quick_round_moves_the_cards_as_the_rules_do(seats):
    game, rng = fuji_flush.GAME, Random(0)
    for state, view in positions(game, seats, 3):
        for move in game.moves(view):
            after, events = game.apply(state, view.seat, move, LoggedShuffle(rng))
            table, flushed, pushed = fuji_expert.after_play(state.table, view.seat, move[1])
            assert table == after.table
            assert flushed == tuple(event.seat for event in events if event.type == "drew")
            gone = [s for event in events if event.type == "pushed_through" for s in event.seats]
            assert sorted(pushed) == sorted(gone)


@pytest.mark.parametrize("seats", range(2, 7))
@pytest.mark.parametrize("seed", range(4))
def test_link_os_quick_round_offers_the_same_lays_and_scores_as_the_rules(seats, seed):
    game, rng = link_o.GAME, Random(seed)
    start, view = next((s, v) for s, v in positions(game, seats, seed) if v.playable)
    first, offers = game.moves(view)[0], []

    def choose(lays):
        bits = [bit for bit in range(lays.bit_length()) if lays >> bit & 1]
        offers.append(({playout.LAYS[bit] for bit in bits}, rng.choice(bits)))
        return offers[-1][1]

    holds = [sum(playout.LAYS_OF[tile] for tile in hand) for hand in start.hands]
    position = playout.position_of(start.board)
    scores = playout.play_out(start, position, holds, playout.BIT[first[1:]], choose)

    state, _ = game.apply(start, start.turn, first, LoggedShuffle(rng))
    while state.last_round is None:
        legal = game.moves(game.view(state, state.turn))
        move = legal[0]
        if move[0] == "lay":
            offered, bit = offers.pop(0)
            lays = {move[1:] for move in legal}
            assert offered == ({lay for lay in lays if WILD not in lay[0]} or lays)
            move = ("lay", *playout.LAYS[bit])
        state, _ = game.apply(state, state.turn, move, LoggedShuffle(rng))
    assert (tuple(scores), offers) == (state.last_round.scores, [])


@pytest.mark.slow
def test_nmbr9s_strengths_are_far_apart():
    game = find_game("nmbr9")
    easy, medium, hard = (
        sum(play(game, [strength], seed).outcome.scores[0] for seed in range(4)) / 4
        for strength in ("easy", "medium", "hard")
    )
    assert easy < 45
    assert 75 < medium < hard - 5

"""Replays and reviews, as the worker asks for them."""

import json
from pathlib import Path
from random import Random

import pytest

from tacit.codec import to_data
from tacit.games import nmbr9
from tacit.records import Record, read_record, replay
from tacit_phone.study import answers
from tests.support.offline import OfflineWorld

RECORDS = Path(__file__).parents[1] / "records"


def ask(content, about, **fields):
    return json.loads(list(answers(content, json.dumps({"about": about, **fields})))[-1])


@pytest.mark.parametrize("path", sorted(RECORDS.glob("*-whole.json")), ids=lambda path: path.stem)
def test_each_step_shows_the_board_and_every_hand(path):
    content = path.read_bytes()
    record = read_record(content)
    recorded = ask(content, "game")
    assert recorded["movers"] == [move[0] for move in record.moves]
    assert recorded["outcome"]["winners"] == replay(record).result()["winners"]
    for step in (0, 1, len(record.moves) // 2, len(record.moves)):
        run = replay(record.model_copy(update={"moves": record.moves[:step]}))
        shown = ask(content, "position", step=step)
        view = to_data(run.game.view_type, run.game.view(run.state, None))
        if record.game == "nmbr9":
            assert shown["view"]["boards"] == view["boards"]
        else:
            assert shown["view"] == view
        hands = getattr(run.state, "hands", [()] * record.players)
        assert list(map(sorted, shown["hands"])) == list(map(sorted, hands))
        assert bool(shown["recent"]) == bool(step)


@pytest.mark.parametrize("own_pace", [False, True])
def test_a_placement_is_shown_under_its_own_card_however_far_the_others_are(own_pace):
    record = json.loads((RECORDS / "nmbr9-whole.json").read_bytes())
    if own_pace:
        record |= {"own_pace": True, "moves": sorted(record["moves"], key=lambda move: move[0])}
    content, movers = json.dumps(record).encode(), [move[0] for move in record["moves"]]
    for step, mover in enumerate(movers, 1):
        view, laid = ask(content, "position", step=step)["view"], movers[:step].count(mover)
        tiles = view["boards"][mover]["tiles"]
        assert (view["round"], len(tiles), len(view["to_come"])) == (laid, laid, 20 - laid)
        assert view["card"] == tiles[-1]["number"]


def test_a_rounds_last_move_shows_the_tiles_that_were_left_and_not_the_next_deal():
    content = (RECORDS / "link-o-whole.json").read_bytes()
    plies = replay(read_record(content)).plies
    step, ply = next(
        each for each in enumerate(plies, 1) if "scored" in [one.type for one in each[1].events]
    )
    assert ply.move == ("pass",)
    hands = ask(content, "position", step=step)["hands"]
    assert list(map(sorted, hands)) == list(map(sorted, ply.before.hands))


@pytest.mark.parametrize(
    ("change", "kind"),
    [
        (lambda _: "Dear Ana,", "foreign"),
        (lambda _: {"milk": 2}, "foreign"),
        (lambda record: record | {"format": 2}, "unknown"),
        (lambda record: record | {"game": "chess"}, "unknown"),
        (lambda record: record | {"moves": None}, "broken"),
        (lambda record: record | {"players": 40}, "broken"),
        (lambda record: record | {"shuffles": []}, "broken"),
    ],
)
def test_a_fault_has_a_kind_that_the_app_can_put_in_its_own_words(change, kind):
    record = json.loads((RECORDS / "the-mind-only-lowest-card.json").read_bytes())
    assert ask(json.dumps(change(record)).encode(), "game")["kind"] == kind


def test_a_file_that_is_no_record_says_why_and_a_refused_move_ends_a_replay():
    assert "not JSON" in ask(b"\x89PNG", "game")["fault"]
    recorded = ask((RECORDS / "the-mind-only-lowest-card.json").read_bytes(), "game")
    assert recorded["cut_short"]
    assert "outcome" not in recorded


@pytest.mark.slow
def test_a_review_finds_the_costliest_placements_and_the_bots_score_on_the_same_deck():
    game, rng = nmbr9.GAME, Random(0)
    deck = game.read_deck("2027-01-31")[1]
    record = {"format": 1, "game": "nmbr9", "players": 1, "shuffles": [deck], "moves": []}
    record = json.loads(json.dumps(record))
    for _ in deck:
        view = game.view(replay(Record.model_validate(record)).state, 0)
        record["moves"].append([0, *rng.choice(game.moves(view))])
    content = json.dumps(record).encode()
    recorded, review = ask(content, "game"), ask(content, "review", seat=0)

    assert game.read_deck(recorded["deck"])[1] == deck
    assert review["done"] == review["total"]
    assert review["bot_score"] > recorded["outcome"]["scores"][0] + 30
    losses = [slip["loss"] for slip in review["slips"]]
    assert len(losses) == 3
    assert losses == sorted(losses, reverse=True)
    for slip in review["slips"]:
        better = ask(content, "position", step=slip["step"], instead=slip["better"])
        tile = better["view"]["boards"][0]["tiles"][slip["step"] - 1]
        assert [tile["row"], tile["column"], tile["turns"]] == slip["better"][1:]
        assert slip["better"] != record["moves"][slip["step"] - 1][1:]


def test_a_wake_plays_the_thought_that_the_worker_brings():
    world = OfflineWorld()
    ana = world.create("nmbr9", bots=1)
    world.now = due = world.table(ana.table).due
    *_, thought = map(json.loads, world.engine.think(json.dumps(world.saves[ana.table])))
    thought[-1] = ["place", 7, 7, 0]
    world.handle(type="wake", table=ana.table, due=due, thought=thought)
    assert world.table(ana.table).match.live.state.boards[1] == ((7, 7, 0, 0),)
    assert not list(world.engine.think(json.dumps(world.saves[ana.table])))

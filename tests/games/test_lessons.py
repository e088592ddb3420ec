"""Each game's lesson is made by its real rules, and is refused once they no longer bear it out."""

from dataclasses import replace

import pytest

from lessons import find_lesson
from lessons.plan import LEARNER, LessonStep
from lessons.script import Drift, script_of
from scripts import generate_types
from tacit.codec import adapter
from tacit.games.fuji_flush import rules as fuji
from tacit.games.link_o import board, rules
from tacit.games.registry import GAME_IDS
from tacit.games.the_mind import rules as mind
from tests.support.games import kit_for

every_game = pytest.mark.parametrize("lesson", [*map(find_lesson, GAME_IDS)], ids=GAME_IDS)


def changed(game_id, step_id, **fields):
    lesson = find_lesson(game_id)
    steps = [replace(step, **fields) if step.id == step_id else step for step in lesson.steps]
    return replace(lesson, steps=steps)


@every_game
def test_each_accepted_move_is_legal_in_the_frame_that_the_learner_sees(lesson):
    game, asked = lesson.game, 0
    for step in script_of(lesson).steps:
        for frame in filter(None, [step.position, *step.others]):
            shown = adapter(game.view_type).validate_python(frame.view)
        for answer in step.answers:
            assert answer.move in game.moves(shown), step.id
        if step.answers:
            asked += 1
            shown = adapter(game.view_type).validate_python(step.answers[0].frame.view)
    assert asked >= 3


@every_game
def test_a_position_uses_each_piece_of_the_box_once(lesson):
    kit = kit_for(lesson.game.info.id)
    for step in lesson.steps:
        if step.position:
            assert kit.pieces(step.position) == kit.ALL_PIECES, step.id


@every_game
def test_the_board_is_swept_and_the_lesson_ends_only_after_a_step_that_is_read(lesson):
    steps = lesson.steps
    assert len({step.id for step in steps}) == len(steps)
    for step, following in zip(steps, [*steps[1:], None], strict=True):
        assert not (step.accepts and (following is None or following.position)), step.id
        assert LEARNER not in dict(step.others)


def test_link_os_prepared_boards_could_have_been_laid():
    for step in find_lesson("link-o").steps:
        laid = step.position.board if step.position else ()
        for count, (tile, space) in enumerate(laid):
            assert rules.fault(board.ends_on(laid[:count]), tile, space) is None


def test_the_minds_lesson_shows_no_time_and_no_card_is_played_by_a_clock():
    script = script_of(find_lesson("the-mind"))
    for before, step in zip(script.steps, script.steps[1:], strict=False):
        for frame in [*step.others, *(answer.frame for answer in step.answers)]:
            assert not {"go_at", "recaps"} & set(frame.view)
        # The app paces every move of another seat but the first after a tap on the lesson's button.
        paced = step.others if before.answers else step.others[1:]
        assert "played" not in [event["type"] for frame in paced for event in frame.events]


@pytest.mark.slow
def test_a_rule_that_changes_stops_the_generator_at_the_step_that_it_falsifies(monkeypatch):
    monkeypatch.setattr(fuji, "strength", lambda table, card: card)
    monkeypatch.setattr("sys.argv", ["generate_types", "--check"])
    with pytest.raises(SystemExit, match='Fuji Flush, at the step "joined": What its sentence'):
        generate_types.main()


@pytest.mark.slow
def test_frames_that_the_rules_no_longer_make_are_stale(monkeypatch):
    monkeypatch.setitem(mind.REWARDS, 1, "shuriken")
    monkeypatch.setattr("sys.argv", ["generate_types", "--check"])
    with pytest.raises(SystemExit, match=r"Out of date.*the-mind\.lesson\.ts"):
        generate_types.main()


@pytest.mark.parametrize(
    ("lesson", "fault"),
    [
        (changed("tower", "climb", accepts=[("climb", 8, 0)]), '"climb": That card is not in'),
        (changed("tower", "climb", accepts=lambda state: False), '"climb": No legal move'),
        (changed("tower", "pair", others=[(1, ("climb", 2, 9))]), '"pair": You have no climber'),
        (changed("link-o", "match", position=None), '"match": It needs a position'),
        (
            replace(find_lesson("tower"), steps=[LessonStep("a", accepts=[("x",)])]),
            "needs a position",
        ),
    ],
)
def test_a_step_that_cannot_be_played_is_named(lesson, fault):
    with pytest.raises(Drift, match=fault):
        script_of(lesson)

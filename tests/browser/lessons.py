"""A lesson, as a phone's screen shows it."""

from playwright.sync_api import expect

from lessons import find_lesson
from lessons.script import script_of
from tacit.codec import adapter
from tests.browser.games import screen_of

_FINGERTIP = """() => {
    const fingers = document.querySelectorAll(".finger");
    if (fingers.length !== 1 || document.querySelector(".untouchable")) return null;
    const { x, y } = fingers[0].getBoundingClientRect();
    return [x, y];
}"""


def follow_finger(phone):
    """Touch the screen where the one finger points, as a child who cannot read does."""
    phone.page.touchscreen.tap(*phone.page.wait_for_function(_FINGERTIP).json_value())


def sentence(phone):
    return phone.page.locator(".coach p")


def reaches(phone, step):
    expect(phone.page.locator(".lesson")).to_have_attribute("data-step", step)


def go_on(phone):
    phone.page.locator(".coach button").click()


def skip_to(phone, game, wanted):
    """By the lesson's own button alone."""
    for step in find_lesson(game).steps:
        reaches(phone, step.id)
        if step.id == wanted:
            return
        go_on(phone)


def make(phone, game, move):
    phone.until("() => !document.querySelector('.untouchable')")
    screen_of(game).make(phone, move)


def play_through(phone, game, at_each_sentence=lambda: None):
    """Play to the last sentence on the game's own screen, trying a wrong move where there is one.

    Returns how many were turned back.
    """
    lesson = find_lesson(game)
    steps, rules, turned_back = script_of(lesson).steps, lesson.game, 0
    for step in steps:
        reaches(phone, step.id)
        at_each_sentence()
        for frame in filter(None, [step.position, *step.others]):
            view = frame.view
        if step.answers:
            right = [answer.move for answer in step.answers]
            legal = rules.moves(adapter(rules.view_type).validate_python(view))
            if wrong := next((move for move in legal if move not in right), None):
                make(phone, game, wrong)
                expect(phone.page.locator(".coach")).to_have_attribute("data-slipped", "true")
                at_each_sentence()
                turned_back += 1
            answer = step.answers[len(right) // 2]
            make(phone, game, answer.move)
            view = answer.frame.view
        elif step is not steps[-1]:
            go_on(phone)
    return turned_back

"""A lesson, as a phone's screen shows it."""

from importlib import import_module

from playwright.sync_api import expect

from lessons import find_lesson
from lessons.script import script_of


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
    import_module(f"tests.browser.{game.removeprefix('the-').replace('-', '_')}").make(phone, move)


def play_through(phone, game, at_each_step=lambda step: None):
    """Make each move on the game's own screen, and stop at the last sentence."""
    *steps, last = script_of(find_lesson(game)).steps
    for step in steps:
        reaches(phone, step.id)
        at_each_step(step)
        if step.answers:
            make(phone, game, step.answers[len(step.answers) // 2].move)
        else:
            go_on(phone)
    reaches(phone, last.id)
    at_each_step(last)

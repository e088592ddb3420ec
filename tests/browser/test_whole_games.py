"""The Mind from the home screen to the result, through the screen alone."""

import json

import pytest

from tacit_local.cli import main as tacit
from tests.browser import mind
from tests.browser.phone import catch_up
from tests.support.seeded import SeededServer


@pytest.fixture
def aws():
    with SeededServer("--aws") as running:
        yield running


def meet(host, *guests):
    host.open().tap("Play")
    host.page.get_by_label("Your name").fill(host.name)
    host.tap("Open a table")
    code = host.page.locator(".code").inner_text()
    for guest in guests:
        guest.open().page.get_by_label("Join a table").fill(" ".join(code.lower()))
        guest.tap("Join")
        guest.give_name()
    host.tap("Start")


def blunder(phones):
    """Whoever has the highest lowest card plays it."""
    card, seat = max((cards[0], n) for n, p in enumerate(phones) if (cards := mind.hand(p)))
    mind.play(phones[seat], card)
    for phone in phones:
        phone.sees("A life lost")
    catch_up(phones)


@pytest.mark.slow
@pytest.mark.timeout(480)
def test_three_phones_win_and_then_lose_on_the_aws_stack(aws, phone, tmp_path, capsys):
    ana, ben, cleo = phones = [phone(name, aws.url) for name in mind.NAMES[:3]]
    meet(*phones)
    for level in range(1, 11):
        mind.get_ready(phones)
        assert [len(mind.hand(each)) for each in phones] == [level] * 3
        if level == 2:
            blunder(phones)
            mind.shows(ben, "2 lives")
        if level == 3:
            ana.tap("Shuriken")
            ben.tap("Not now")
            cleo.sees("said no")
            before = [mind.hand(each) for each in phones]
            cleo.tap("Shuriken")
            ana.tap("Throw it")
            ben.tap("Throw it")
            mind.shows(ben, "1 shuriken")
            catch_up(phones)
            assert [mind.hand(each) for each in phones] == [cards[1:] for cards in before]
        if level == 4:
            before = mind.hand(ben)
            ben.page.reload()
            assert mind.hand(ben) == before
            mind.get_ready(phones)
        mind.play_in_order(phones)
    for each in phones:
        each.sees("You won, together")
    cleo.tap("See each level")
    assert cleo.page.locator("dialog .mind-recap").count() == 10
    cleo.tap("Close")

    with cleo.page.expect_download() as download:
        cleo.menu("Save record")
    download.value.save_as(record := tmp_path / download.value.suggested_filename)
    assert tacit(["replay", "--json", str(record)]) == 0
    assert json.loads(capsys.readouterr().out)["winners"] == [0, 1, 2]

    ana.play_again()
    for _ in range(3):
        mind.get_ready(phones)
        blunder(phones)
        if not ana.page.get_by_label("0 lives").count():
            mind.play_in_order(phones)
    ben.sees("reached level 3")


def test_two_phones_clear_a_level_and_talk_it_over(phone):
    ana, ben = phones = [phone("Ana", moving=True), phone("Ben", moving=True)]
    meet(*phones)
    mind.get_ready(phones)
    (hers,), (his,) = mind.hand(ana), mind.hand(ben)
    mind.play_in_order(phones)
    ana.sees("Level 1 cleared")
    ana.sees(f"Your {hers} beat" if hers < his else f"{his} beat your {hers} by")
    assert ana.page.locator(".mind-recap > svg .mark").count() == 2


@pytest.mark.slow
def test_one_person_clears_a_level_with_a_bot(server, phone):
    ana = phone()
    ana.play_alone(mind.GAME, bots=1)
    ana.page.locator(".seat-done").wait_for()  # The bot is ready, so the table is at rest.
    mind.deal(server, [ana], [5], [90])
    ana.tap("Ready")  # Rigging reloads the page, which pauses the level.
    mind.play(ana, 5)
    ana.sees("Level 1 cleared")

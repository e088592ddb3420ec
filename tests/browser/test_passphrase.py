"""A server whose owner has set a passphrase for opening a table."""

import os

import pytest
from playwright.sync_api import expect

from testkit.handset import ENGINE_WITHIN_MS
from tests.browser import nmbr9, tower
from tests.browser.languages import LANGUAGES, language_faults
from tests.browser.legible import check_enlarged
from tests.browser.phone import SIZES
from tests.support.seeded import SeededServer
from tests.support.sockets import Socket

RIGHT, TYPED = "Crème brûlée", "creme-brulee"
ASKED, WRONG = "needs a passphrase", "That is not the passphrase."
HOLDING = "(text) => Object.keys(localStorage).filter((key) => localStorage[key].includes(text))"


@pytest.fixture
def server():
    with SeededServer(env=os.environ | {"TACIT_PASSPHRASE": RIGHT}) as running:
        yield running


def field(phone):
    return phone.page.get_by_role("textbox", name="Passphrase")


def answer(phone, text):
    expect(field(phone)).to_be_focused()
    field(phone).fill(text)
    phone.page.keyboard.press("Enter")


def tries(phone):
    return [sent.get("passphrase") for sent in phone.sent if sent["type"] == "create"]


def ask_to_host(phone):
    phone.set_up(tower.GAME)
    phone.tap("Open a table")
    return phone


def let_in(phone):
    answer(ask_to_host(phone), TYPED)
    expect(phone.button("Table menu")).to_be_visible()
    return phone


def test_it_is_asked_once_loses_nothing_and_is_not_needed_to_join(phone):
    ana, ben = phone("A" * 21).open(), phone("Ben")
    ana.page.get_by_role("button", name="Tower Climb").click()
    ana.page.get_by_label("Your name").fill(ana.name)
    ana.choose("Over days")
    ana.tap("Open a table")
    ana.sees(ASKED)
    ana.page.go_back()
    expect(field(ana)).to_be_hidden()
    ana.tap("Open a table")
    answer(ana, "trifle")
    ana.sees(WRONG)
    assert ana.page.evaluate(HOLDING, "trifle") == []
    answer(ana, f" {TYPED} ")
    expect(ana.page.get_by_label("Your name")).to_be_focused()
    ana.page.get_by_label("Your name").fill("Ana")
    ana.tap("Open a table")
    ben.join(ana.page.locator(".code").inner_text())
    assert [frame["pace"] for frame in ben.received if frame["type"] == "update"][-1] == "days"
    assert tries(ana) == [None, None, "trifle", TYPED, TYPED]
    assert ana.page.evaluate(HOLDING, TYPED) == ["tacit.passphrase"]
    assert TYPED not in str([sent for sent in ana.sent if sent["type"] != "create"] + ben.received)
    ana.page.go_back()
    ana.sees_home()

    ana.new_tab()
    ana.name = "Ana"
    ana.host(tower.GAME)
    assert tries(ana)[5:] == [TYPED]


@pytest.mark.slow
def test_a_change_costs_one_try_for_all_tabs_and_blames_nobody(phone, server):
    ana = let_in(phone())
    ana.set_up(tower.GAME)
    older = ana.page
    ana.new_tab()
    server.stop()
    server.env["TACIT_PASSPHRASE"] = "trifle"
    server.start()
    ask_to_host(ana).sees("The passphrase has changed.")
    expect(ana.text(WRONG)).to_be_hidden()
    ana.tap("Close")
    ana.sees("Opening a table here needs the passphrase.")
    ana.page = older
    ana.tap("Open a table")
    answer(ana, "Trifle!")
    expect(ana.button("Table menu")).to_be_visible()
    assert tries(ana) == [None, TYPED, TYPED, None, "Trifle!"]


@pytest.mark.slow
def test_somebody_elses_guesses_do_not_make_a_phone_forget_it(phone, server):
    ana = let_in(phone())
    ana.set_up(tower.GAME)
    with Socket(server.socket_url) as guesser:
        guess = {"game": tower.GAME, "name": "Ben", "passphrase": "trifle"}
        while guesser.ask("create", **guess)["code"] == "wrong_passphrase":
            pass
    ana.tap("Open a table")
    ana.sees("Too many wrong passphrases from here.")
    assert ana.page.evaluate(HOLDING, TYPED) == ["tacit.passphrase"]


@pytest.mark.slow
def test_a_television_is_asked_and_stays_a_television(phone):
    television = phone("", viewport={"width": 1920, "height": 1080})
    television.open("/tv").tap("Open a table")
    answer(television, TYPED)
    expect(television.page.locator(".display .code")).to_be_visible()


def test_a_deck_played_on_the_server_asks_too(phone):
    ana = phone().open()
    ana.text("The daily deck").click()
    ana.page.get_by_label("Your name").fill("Ana")
    ana.tap("Start")
    answer(ana, TYPED)
    ana.wait_until_live()
    assert [sent for sent in ana.sent if sent["type"] == "create"][-1]["deck"]


@pytest.mark.slow
def test_a_game_for_one_phone_goes_on_without_it_by_the_download(phone):
    ana = phone(service_workers="allow")
    ana.context.set_default_timeout(ENGINE_WITHIN_MS)
    ana.set_up(nmbr9.GAME)
    ana.choose("passed round")
    ana.page.get_by_label("Player 2").fill("Ben")
    ana.tap("Start", "Make available offline", "Play on this phone")
    ana.wait_until_live()
    ana.sees("Pass the phone to")
    assert "/local/" in ana.page.url
    ana.play_alone(nmbr9.GAME)
    assert tries(ana) == [None]


@pytest.mark.slow
def test_the_question_fits_every_size_language_and_zoom(phone):
    ana = phone()
    ana.set_up(nmbr9.GAME)
    ana.choose("bots")
    ana.tap("Start")
    ana.sees("Or play without it")
    answer(ana, "trifle")
    ana.sees(WRONG)
    ana.check_screen(SIZES)
    ana.resize("small")
    assert not language_faults(ana, LANGUAGES)
    check_enlarged(ana)

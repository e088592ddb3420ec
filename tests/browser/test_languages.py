"""Each phone in its own language. `check_screen` tries every screen in the pseudo-language."""

import gzip
import re

import pytest
from playwright.sync_api import expect

from tacit.games.registry import GAME_IDS
from tests.browser import fuji_flush, mind, tower
from tests.browser.games import screen_of
from tests.browser.languages import LANGUAGES, PSEUDO, TRANSLATOR, language_faults, prefer
from tests.browser.phone import gather
from tests.support.games import seats_for

pytestmark = pytest.mark.slow


def switch(phone, language):
    phone.page.locator(".language select").last.select_option(language)
    expect(phone.page.locator("html")).to_have_attribute("lang", language)


@pytest.mark.parametrize(
    ("locale", "language", "words"),
    [
        ("es-MX", "es", "juegos de números"),
        ("de-AT", "de", "Zahlenspiele"),
        ("fr-CA", "fr", "jeux de nombres"),
        ("ja", "en", "number games"),
    ],
)
def test_the_first_screen_is_in_the_browsers_language_and_fetches_no_other(
    phone, locale, language, words
):
    ana, fetched = phone(locale=locale), []
    ana.page.on("response", lambda response: fetched.append(response))
    ana.open().sees(words)
    assert words in ana.page.title()
    assert ana.page.locator("html").get_attribute("lang") == language
    parts = {part[1]: one for one in fetched if (part := re.search(r"/([\w-]+)\.first-", one.url))}
    assert list(parts) == [language]
    assert not [
        one.url for one in fetched if re.search(rf"/(?!{language}\.)[\w-]+\.rest-", one.url)
    ]
    (script,) = (one for one in fetched if re.search(r"/index-.*\.js", one.url))
    assert b"Join a table" not in script.body()
    assert len(gzip.compress(parts[language].body())) < 4000


def test_the_switch_overrides_the_browser_and_is_remembered(phone):
    ana = phone(locale="de").open()
    ana.tap("Einstellungen")
    switch(ana, "fr")
    ana.open().sees("Comment jouer")


def test_a_language_that_cannot_be_fetched_changes_nothing_and_says_so(phone):
    ana = phone().open()
    ana.page.route("**/assets/de.*", lambda route: route.abort())
    ana.tap("Settings")
    ana.page.get_by_label("Language").select_option("de")
    ana.sees("That language could not be loaded")
    expect(ana.page.get_by_label("Language")).to_have_value("en")


def test_four_phones_play_in_four_languages_and_a_change_in_mid_game_loses_nothing(server, phone):
    ana, *others = phones = mind.table_with(server, phone, [10, 90], [20], [30], [40])
    for other, language in zip(others, ("de", "es", "fr"), strict=True):
        other.menu("Settings")
        switch(other, language)
        other.page.keyboard.press("Escape")
    mind.play(ana, 10)
    said = ("hat die 10 gespielt", "ha jugado el 10", "a joué le 10")
    for other, words in zip(others, said, strict=True):
        expect(other.page.get_by_role("log")).to_contain_text(words)
    assert [mind.hand(each) for each in phones] == [[90], [20], [30], [40]]
    assert [frame["type"] for frame in others[0].sent].count("join") == 1
    others[0].set_hidden(True)
    others[1].set_hidden(True)
    ana.sees(re.compile("The phones of .Ben. and .Cleo. dropped out"))
    others[2].sees(re.compile("Les téléphones de .Ben. et .Cleo. ont décroché"))


def test_a_refusal_is_in_the_phones_language_and_follows_it(phone):
    ana = phone("N" * 21)
    ana.set_up(mind.GAME)
    ana.tap("Open a table")
    ana.sees("at most 20 characters")
    prefer(ana, "de")
    ana.sees("höchstens 20 Zeichen")


def test_a_cover_tells_what_happened_in_the_phones_language_and_names_stay_text(phone):
    shared = phone("<b>{x}\\u0041")
    shared.play_alone(fuji_flush.GAME, guests=["you", "Cleo"])
    shared.uncover()
    fuji_flush.play(shared, card := fuji_flush.hand(shared)[0])
    prefer(shared, "es")
    told = f"\u2068{shared.name}\u2069 ha jugado el {card}."
    expect(shared.page.locator(".cover li")).to_have_text([told])
    shared.sees("Soy \u2068you\u2069")


@pytest.mark.parametrize("game", GAME_IDS)
def test_each_game_fits_a_small_phone_in_each_language(phone, game):
    ana = phone()
    ana.resize("small")
    ana.play_alone(game, bots=seats_for(game, 3) - 1)
    assert not language_faults(ana, LANGUAGES)
    ana.tap("Ready") if game == mind.GAME else screen_of(game).take_turn(ana)
    assert not language_faults(ana, LANGUAGES)
    ana.menu()
    assert not language_faults(ana, LANGUAGES)
    ana.tap("How to play")
    rules = ana.page.locator("dialog[open] .prose")
    expect(rules).to_be_visible()
    expect(rules).not_to_contain_text(re.compile("Fetching the rules|could not be fetched"))
    assert not language_faults(ana, [*LANGUAGES, PSEUDO])


def test_the_check_notices_loose_text_and_clipped_text(phone):
    ana = phone().open()
    ana.sees("Number games for friends")
    ana.page.evaluate(
        """() => {
            document.querySelector("main").append("Loose");
            document.querySelector("header .hint").style.cssText =
                "width:8em;overflow:hidden;white-space:nowrap";
        }"""
    )
    found = " ".join(language_faults(ana)[PSEUDO])
    assert ("Loose is not translated" in found, "is cut" in found) == (True, True)


def test_text_stays_current_under_a_browsers_translator(server, phone):
    ana, ben = phones = mind.table_with(server, phone, [10], [20])
    ana.page.evaluate(TRANSLATOR)
    expect(ana.page.locator(".mind-status")).to_contain_text("LEVEL 1 OF 12")
    mind.play_in_order(phones)
    expect(ana.page.locator(".mind-status")).to_contain_text("LEVEL 2 OF 12")

    gather(tower.GAME, ana, ben)
    ana.page.evaluate(TRANSLATOR)
    screen = ana.page.locator(".screen")
    for mover, now, before in (ana, "Ben", "YOUR TURN"), (ben, "YOUR TURN", "\u2019S TURN"):
        expect(screen).to_contain_text(before)
        mover.sees(re.compile("your turn", re.IGNORECASE))
        tower.take_turn(mover)
        expect(screen).to_contain_text(now)
        expect(screen).not_to_contain_text(before)
    ana.tap("Table menu", "PLAYERS")
    kept = ana.page.locator("[translate=no]").all_inner_texts()
    assert ("Ben" in kept, "BEN" in ana.page.locator("body").text_content()) == (True, False)

"""The limits that keep the screens simple, and what their buttons say."""

import re
from dataclasses import replace

import pytest
from playwright.sync_api import expect

from tacit.games.registry import GAME_IDS
from tests.browser import fuji_flush, mind, nmbr9, tower
from tests.browser.gallery import LONG_NAMES
from tests.browser.languages import LANGUAGES, language_faults, prefer
from tests.browser.phone import gather, play_out
from tests.browser.rig import rigged
from tests.browser.test_days import over_days, tiles
from tests.browser.test_offline import PUT

CLIPBOARD = {"permissions": ["clipboard-read", "clipboard-write"]}
LOBBY_CONTROLS = 13 + len(GAME_IDS)
_CROWDING = """() => {
    const root = document.querySelector("dialog[open]") ?? document.documentElement;
    const controls = [...root.querySelectorAll("button, input, select, a")]
        .filter((each) => each.checkVisibility({ visibilityProperty: true }));
    const scrolls = [root, ...root.querySelectorAll(".sheet-panel, .sheet-body")]
        .some((box) => box.scrollHeight > box.clientHeight + 1);
    return [controls.length, scrolls];
}"""
_NOTE_WRITING = """{
    const { fillText } = CanvasRenderingContext2D.prototype;
    window.written = [];
    CanvasRenderingContext2D.prototype.fillText = function (text, ...rest) {
        written.push(text.replace(/[\\u2068\\u2069]/g, ""));
        fillText.call(this, text, ...rest);
    };
}"""
_SHARE_FAILS = """{
    navigator.canShare = () => true;
    navigator.share = () => Promise.reject(new DOMException("", window.failure));
}"""


def check_fits(phone, most):
    """In every language: no scrolling, and no more than that many controls."""
    for language in (*LANGUAGES, "en"):
        prefer(phone, language)
        controls, scrolls = phone.page.evaluate(_CROWDING)
        assert controls <= most, language
        assert not scrolls, language


def win_at_fuji_flush(server, phones, *hands):
    """The first seat goes out, and the others hold these."""
    with rigged(server, phones) as table:
        state = table.match.live.state
        table.match.live.state = replace(state, turn=0, hands=((20,), *hands))
    play_out(fuji_flush.take_turn, *phones)
    phones[0].skip_to_result()


@pytest.mark.slow
def test_the_lobby_of_a_host_of_six_fits_whatever_the_game_and_says_who_would_sit_out(phone):
    host, *guests = [phone(name) for name in LONG_NAMES[:6]]
    code = host.host(mind.GAME)
    for guest in guests:
        guest.join(code)
    phone("").show(code)
    cards = host.page.locator(".picker label")
    expect(cards.first).to_contain_text(f"Sitting out: {LONG_NAMES[4]}{LONG_NAMES[5]}")
    expect(cards.nth(1)).to_have_text(re.compile("Fuji Flush.*3\u20138 players, 10 min$"))
    for game, room in ("Link-O", False), ("Fuji Flush", True), ("The Mind", False):
        host.choose(game)
        expect(host.page.get_by_role("heading", level=1)).to_have_text(game)
        expect(host.page.locator(".qr")).to_have_count(int(room))
        check_fits(host, LOBBY_CONTROLS)
    host.choose("Fuji Flush")
    host.sees("Add a bot")
    host.check_screen()
    assert not language_faults(host, LANGUAGES)


@pytest.mark.slow
def test_the_menu_is_short_even_at_its_longest(server, phone):
    phones = [phone(name) for name in mind.NAMES[:3]]
    gather(fuji_flush.GAME, *phones)
    win_at_fuji_flush(server, phones, (2, 3), (4, 5))
    phones[0].menu()
    phones[0].sees("Save record")
    for size in ("small", "phone", "landscape"):
        phones[0].resize(size)
        check_fits(phones[0], 10)


def test_home_fits_and_leads_with_what_waits_and_not_with_what_is_finished(server, phone):
    ana, ben = mind.table_with(server, phone, [10], [50], lives=1)
    mind.play(ben, 50)
    ana.sees_result()  # Had she left before it, the result would be news.
    ana.open().sees("The daily deck")
    things = ana.page.locator(".home :is(.tile, .headline):visible")
    expect(things.first).to_contain_text("The daily deck")
    expect(things.last).to_contain_text("Game finished")
    expect(ana.page.locator("body")).not_to_contain_text("tacit serve")

    things.last.click()
    ana.play_again()
    ana.sees("Ready")
    ana.open()
    expect(things).to_contain_text(["Your turn", "The daily deck", "The Mind", "Fuji Flush"])
    assert not ana.page.evaluate(_CROWDING)[1]


@pytest.mark.slow
def test_two_slow_games_with_one_friend_are_told_apart_and_neither_is_tonight(phone):
    ana, ben = phone("Ana"), phone("Ben")
    codes = [over_days(tower.GAME, ana, ben) for _ in range(2)]
    ana.tap("Start")
    ben.leave("Resign", "Resign")
    ana.sees("So far: 1 game")
    ana.play_again()
    expect(ana.page.locator(".result")).to_have_count(0)
    ana.open()
    for code in codes:
        expect(tiles(ana).filter(has_text=code)).to_contain_text("since")


@pytest.mark.slow
def test_seven_saved_games_fit_a_phone_on_its_side(phone):
    ana = phone().open()
    ana.sees("The daily deck")
    save = {"format": 1, "game": tower.GAME, "stage": "playing", "names": ["Ana"], "saved": 1}
    ana.until("async () => (await indexedDB.databases()).some(({ name }) => name === 'tacit')")
    ana.page.evaluate(PUT, [save | {"code": letter * 5} for letter in "BCDFGHJ"])
    ana.open().resize("landscape")
    ana.tap("All your tables (7)")
    ana.page.locator(".save").last.scroll_into_view_if_needed()
    for part in ana.page.get_by_role("heading", name="Your tables"), ana.button("Close"):
        expect(part).to_be_in_viewport(ratio=1)
    ana.check_screen()


@pytest.mark.slow
def test_a_picture_ranks_as_the_screen_does_and_has_the_nights_score(server, phone):
    ana, *_ = phones = [phone(name) for name in mind.NAMES[:3]]
    ana.context.add_init_script(_NOTE_WRITING)
    gather(fuji_flush.GAME, *phones)
    win_at_fuji_flush(server, phones, (2, 3, 4, 5), (6, 7))
    ana.play_again()
    expect(ana.page.locator(".result")).to_have_count(0)
    win_at_fuji_flush(server, phones, (2, 3, 4, 5), (6, 7))
    expect(ana.page.locator(".result .rows bdi")).to_have_text(["Ana", "Cleo", "Ben"])
    with ana.page.expect_download():
        ana.tap("Share")
    written = [text for text in ana.page.evaluate("written") if text]
    assert written[1:8:2] == ["Ana wins", "Every card gone", "2 cards left", "4 cards left"]
    assert written[2:7:2] == ["Ana", "Cleo", "Ben"]
    assert written[8:11] == ["Tonight: 2 games", "Ana", "2 wins"]


@pytest.mark.slow
@pytest.mark.parametrize("failure", ["NotAllowedError", "DataError", "TypeError"])
def test_what_the_browser_will_not_share_is_copied_or_saved(server, phone, failure):
    ana, ben = phone("Ana", **CLIPBOARD), phone("Ben")
    ana.context.add_init_script(f"{_SHARE_FAILS} window.failure = '{failure}'")
    ben.join(code := ana.host(mind.GAME))
    ana.tap("Share")
    ana.sees("Copied")
    assert ana.page.evaluate("navigator.clipboard.readText()") == f"{ana.url}/t/{code}"
    ana.tap("Start")
    ana.wait_until_live()
    mind.deal(server, [ana, ben], [10], [50], lives=1)
    mind.play(ben, 50)
    ana.skip_to_result()
    with ana.page.expect_download() as download:
        ana.tap("Share")
    assert download.value.suggested_filename == "the-mind.png"


def test_a_share_that_the_player_cancels_copies_nothing(phone):
    ana = phone("Ana", **CLIPBOARD)
    ana.context.add_init_script(f"{_SHARE_FAILS} window.failure = 'AbortError'")
    ana.host(mind.GAME)
    ana.page.evaluate("navigator.clipboard.writeText('mine')")
    ana.tap("Share")
    assert ana.page.evaluate("navigator.clipboard.readText()") == "mine"


@pytest.mark.slow
def test_the_daily_decks_result_has_one_share_and_says_what_it_deals_next(phone):
    ana = phone("Ana", **CLIPBOARD)
    ana.context.add_init_script(f"{_SHARE_FAILS} window.failure = 'NotAllowedError'")
    ana.open().text("The daily deck").click()
    deck = ana.page.url
    ana.page.get_by_label("Your name").fill("Ana")
    ana.tap("Start")
    ana.wait_until_live()
    table = ana.page.url
    ana.open().text("Continue").click()
    expect(ana.page).to_have_url(table)
    play_out(nmbr9.take_turn, ana)
    ana.sees("1 day in a row")
    expect(ana.page.locator(".result .primary")).to_have_text("Play a new, random deck")
    ana.tap(re.compile("Share|Send"))
    ana.sees("Copied")
    assert ana.page.evaluate("navigator.clipboard.readText()").endswith(deck)


def test_only_the_first_hint_asks_since_it_costs_the_game_its_best(phone):
    ana = phone("Ana")
    ana.play_alone(nmbr9.GAME, bots=0)
    ana.tap("Hint")
    ana.sees("A game with hints sets no best.")
    ana.tap("Cancel")
    assert "hint" not in [frame["type"] for frame in ana.sent]
    ana.tap("Hint", "Show me a hint")
    ana.sees("The hint is on the board.")
    assert nmbr9.take_turn(ana)
    ana.tap("Hint")
    ana.until("() => document.body.textContent.includes('The hint is on the board.')")
    assert [frame["type"] for frame in ana.sent].count("hint") == 2


@pytest.mark.slow
def test_a_guest_chooses_a_language_on_the_invitation_and_bots_are_named_in_the_hosts(phone):
    ana, ben = phone("Ana"), phone("Ben")
    ben.open(f"/t/{ana.host(tower.GAME)}").page.get_by_label("Your name").fill("Ben")
    ben.page.get_by_label("Language").select_option("es")
    ben.sees("te invita")
    ben.page.locator("form .primary").click()
    prefer(ana, "fr")
    ana.tap("Ajouter un bot")
    expect(ben.page.locator(".people .name")).to_contain_text(["Ben"])
    expect(ben.person("Galet")).to_be_visible()
    ana.open(f"/new/{tower.GAME}/learn")
    prefer(ana, "de")
    ana.sees("Kiesel")


@pytest.mark.slow
def test_home_says_when_it_could_not_check_a_table(phone):
    ana, ben = phone("Ana"), phone("Ben")
    over_days(tower.GAME, ana, ben)
    ana.tap("Start")
    ana.sees_own_turn()
    ana.open().sees("Your turn")
    ana.page.route("**/config.json", lambda route: route.abort())
    ana.page.reload()
    expect(tiles(ana)).to_contain_text(re.compile("Your turn.*Could not check"))
    ana.page.unroute("**/config.json")
    ana.page.evaluate("dispatchEvent(new Event('online'))")
    expect(tiles(ana)).not_to_contain_text("Could not check")

"""The Mind with no signal: the phones are the pack, and the core checks what they make of it."""

import json
import re

import pytest
from playwright.sync_api import expect

from tacit.games.the_mind import rules
from tacit.games.the_mind.events import Mistake
from tests.browser import pack, tower
from tests.browser.languages import LANGUAGES, language_faults
from tests.browser.legible import check_enlarged
from tests.browser.pack import MY_HAND, OFFER, tap
from tests.browser.phone import gather
from tests.browser.test_offline import PUT
from tests.browser.test_outages import rest, with_door
from tests.compatibility.add_offline_saves import SAVES
from tests.support.seeded import SeededServer

GAME = "the-mind"
CODE = "DFTKZKDH"
"""A classic deal for four."""


class Table:
    """Phones round a table, and their players, who referee by the core's rules."""

    def __init__(self, phones, code, mode):
        self.phones, self.code, self.dealer = phones, code, phones[0]
        self.state = rules.setup(len(phones), mode)

    def apply(self, seat, *move):
        deck = pack.shuffled(self.code, self.state.level)
        self.state, events = rules.apply(self.state, seat, move, lambda _, keep: deck[:keep])
        return [event for event in events if isinstance(event, Mistake)]

    def begin(self):
        for seat, phone in enumerate(self.phones):
            expect(phone.page.get_by_role("heading")).to_have_text(f"Level {self.state.level}")
            expect(phone.page.locator(".pack-seat .numeral")).to_have_accessible_name(str(seat + 1))
            pack.shows(phone, [])
            self.apply(seat, "ready")
        assert len({pack.sign(phone) for phone in self.phones}) == 1
        for phone, hand in zip(self.phones, self.state.hands, strict=True):
            tap(phone, "See my hand")
            pack.shows(phone, hand)

    def next_seats(self):
        """Those with cards, the lowest card's first."""
        hands = self.state.hands
        return sorted((seat for seat, hand in enumerate(hands) if hand), key=hands.__getitem__)

    def play(self, seat):
        phone, card = self.phones[seat], self.state.hands[seat][0]
        pack.play(phone, card)
        pack.shows(phone, [] if self.state.blind else [card])
        mistakes = self.apply(seat, "play", card)
        if mistakes and not self.state.blind:
            self.put_aside(mistakes[0].skipped)

    def put_aside(self, skipped):
        for seat, phone in enumerate(self.phones):
            cards = [card for holder, card in skipped if holder == seat]
            if cards or phone is self.dealer:
                pack.put_aside(phone, cards, phone is self.dealer)
            if cards and (self.state.lives or seat):
                pack.shows(phone, cards)

    def throw(self):
        for phone, hand in zip(self.phones, self.state.hands, strict=True):
            pack.throw(phone)
            pack.shows(phone, hand[:1])
        self.apply(0, "propose")
        for seat in range(1, len(self.phones)):
            self.apply(seat, "vote", True)

    def finish(self):
        while self.state.phase == "playing":
            self.play(self.next_seats()[0])
        for phone in self.phones:
            pack.pick_up(phone)
        if self.state.blind:
            self.read_back()
        for phone in self.phones if self.state.lives else []:
            tap(phone, "Level cleared")
        pack.has(self.dealer, self.state.lives, self.state.shurikens)


class BlindTable(Table):
    """Its phones' clocks disagree by hours, and stand still between plays."""

    def __init__(self, phones, code):
        super().__init__(phones, code, "extreme")
        self.seconds = 1_800_000_000

    def wait(self):
        self.seconds += 1.5
        for seat, phone in enumerate(self.phones):
            phone.page.clock.set_fixed_time(self.seconds + seat * 7000)

    def play(self, seat):
        self.wait()
        super().play(seat)

    def read_back(self):
        ragged = self.state.level == 6
        self.wait()
        for phone in self.phones:
            tap(phone, "Turn the cards over")
            if ragged:
                self.wait()
        read = []
        for seat, phone in enumerate(self.phones):
            if ragged:
                tap(phone, "Tap together again")
            phone.sees("oldest first")
            for each in phone.page.locator(".pack-times li").all():
                card = int(each.get_by_role("img").get_attribute("aria-label"))
                read.append((-float(each.inner_text().split()[0]), seat, card))
        pile = tuple((seat, card) for _, seat, card in sorted(read))
        assert pile == self.state.pile
        for _ in rules.read_pile(pile):
            tap(self.dealer, "Lose a life")


@pytest.fixture
def cellar(phone):
    """Three phones that have opened the app once. Then the server stops, and the network goes."""
    with SeededServer() as server:
        phones = [phone(name, server.url, service_workers="allow") for name in ("A", "B", "C")]
        for each in phones:
            each.open().until("() => navigator.serviceWorker.controller")
    for each in phones:
        each.context.set_offline(True)
    yield phones
    assert not any(each.page.evaluate("caches.has('tacit-engine')") for each in phones)


def sit_down(phones, mode):
    """One deals, one types the code on the home screen, and one follows the QR code's link."""
    ana, ben, cleo = phones
    ana.open().tap("Play", OFFER)
    code = pack.deal(ana, 3, mode)
    expect(ana.page.locator(".qr path")).to_have_attribute("d", re.compile("^M"))
    tap(ana, "Everyone has it")
    pack.type_code(ben.open(), f"{code[:4]} {code[4:]}".lower())
    tap(ben, "Seat 2")
    tap(cleo.open(f"/pack/{code}"), "Seat 3")
    return code


@pytest.mark.slow
def test_three_phones_win_a_whole_game_with_no_network(cellar):
    ana, ben, cleo = cellar
    table = Table(cellar, sit_down(cellar, "Classic"), "classic")
    signs = set()
    while table.state.phase == "ready":
        signs.add(pack.sign(ana))
        table.begin()
        hands, level = table.state.hands, table.state.level
        if level in (2, 7):
            table.play(table.next_seats()[-1])
            assert table.state.mistakes
        if level == 3:
            table.throw()
        if level == 4:
            pack.play(ben, hands[1][0])
            tap(ben.open(f"/pack/{table.code}"), MY_HAND, "Undo")
            pack.shows(ben, hands[1])
        if level == 5:
            table.play(seat := table.next_seats()[0])
            for each in cellar:
                each.page.reload()
                pack.shows(each, hands[seat][:1] if each is cellar[seat] else [])
        if level == 6:
            cleo.page.close()
            cleo.new_tab()
            cleo.open().tap(re.compile("Return to The Mind"), MY_HAND)
            pack.shows(cleo, hands[2])
        table.finish()
    assert (table.state.phase, len(signs)) == ("won", rules.LEVELS[3])
    for each in cellar:
        each.sees("Every level cleared")
    tap(ana, "Carry on in extreme mode", "Everyone has it")
    pack.has(ana, table.state.lives, table.state.shurikens)
    ben.open().sees("The daily deck")
    assert not ben.button(re.compile("Return to")).count()


@pytest.mark.slow
def test_an_extreme_game_is_read_back_in_the_order_that_it_was_played(cellar):
    table = BlindTable(cellar, sit_down(cellar, "Extreme"))
    while table.state.phase == "ready":
        table.begin()
        if table.state.level == 3:
            table.throw()
        if table.state.level in (2, 5):
            table.play(seat := table.next_seats()[-1])
            cellar[seat].page.reload()
            pack.shows(cellar[seat], [])
        table.finish()
    assert table.state.phase == "won"
    assert table.state.lives < rules.LIVES[3] + list(rules.REWARDS.values()).count("life")
    table.dealer.sees("Every level cleared")


def test_the_last_life_ends_the_game_at_once_and_that_can_be_undone(phone):
    ana, ben = phones = [phone("Ana").open("/pack"), phone("Ben")]
    table = Table(phones, pack.deal(ana, 2), "classic")
    tap(ana, "Everyone has it")
    tap(ben.open(f"/pack/{table.code}"), "Seat 2")
    for _ in range(rules.LIVES[2]):
        table.begin()
        table.play(table.next_seats()[-1])
        if table.state.lives:
            table.finish()
    ana.sees("reached level 2")
    pack.has(ana, table.state.lives, table.state.shurikens)
    tap(ana, "Undo")
    pack.has(ana, 1, table.state.shurikens)
    expect(ana.button(MY_HAND)).to_be_visible()


def test_a_code_that_is_wrong_is_refused_with_the_reason(phone):
    ana = phone().open()
    pack.type_code(ana, CODE[:-1])
    ana.sees("A deal code is eight")
    pack.type_code(ana, "DFTK KZDH")
    ana.sees("A letter is wrong")
    expect(ana.page.get_by_role("textbox")).to_have_value("DFTKKZDH")
    for typed, why in ("bcdfg", "Five letters are a table"), ("dftk", "is eight letters"):
        pack.type_code(ana, typed)
        ana.sees(why)
    assert ana.page.evaluate("localStorage['tacit.packs']") is None
    pack.type_code(ana, " dftk-zkdh ")
    ana.sees("Take a seat")
    ana.open(f"/Pack/{CODE.lower()}.Come").sees("Take a seat")
    assert ana.code == CODE


def test_a_phone_that_has_shown_a_hand_keeps_its_seat(phone):
    ana = phone().open(f"/pack/{CODE}")
    tap(ana, "Seat 2", "Change seat")
    choosing = ana.page
    ana.new_tab()
    tap(ana.open(f"/pack/{CODE}"), "Change seat", "Seat 3", "See my hand")
    pack.shows(ana, pack.shuffled(CODE, 1)[2:3])
    expect(choosing.get_by_role("heading")).to_have_text("Level 1 Seat 3")
    assert not choosing.locator(".card").count()

    tap(ana, "Undo", "Menu", "Leave")
    pack.type_code(ana, CODE)
    expect(ana.page.locator(".pack-seat .numeral")).to_have_accessible_name("3")
    assert not ana.button("Change seat").count()


def test_a_phone_that_is_out_of_step_goes_on_or_back_without_showing_its_hand(phone):
    ana = phone().open(f"/pack/{CODE}")
    tap(ana, "Seat 2", "Menu", "On to level 2", "See my hand")
    second, hand = pack.sign(ana), sorted(pack.shuffled(CODE, 2)[2:4])
    pack.play(ana, hand[0])
    tap(ana, MY_HAND, "Menu", "On to level 3", "See my hand")
    assert pack.sign(ana) != second
    tap(ana, "Menu", "Back to level 2")
    pack.shows(ana, hand[:1])
    assert pack.sign(ana) == second


def test_a_run_is_played_by_keyboard_and_a_held_key_plays_one_card(phone):
    ana = phone().open(f"/pack/{CODE}")
    tap(ana, "Seat 2", "Menu", "On to level 2", "See my hand")
    first, second = sorted(pack.shuffled(CODE, 2)[2:4])
    ana.button(f"Play {first}").focus()
    for _ in range(3):
        ana.page.keyboard.down("Enter")
        expect(ana.button(MY_HAND)).to_be_focused()
    pack.shows(ana, [first])
    ana.page.keyboard.up("Enter")
    ana.page.keyboard.press("Enter")
    expect(ana.button(f"Play {second}")).to_be_focused()


@pytest.mark.parametrize("size", ["small", "phone", "landscape", "tablet"])
def test_a_double_tap_on_my_hand_plays_nothing(phone, size):
    ana = phone().open(f"/pack/{CODE}")
    ana.resize(size)
    tap(ana, "Seat 2", "Menu", "On to level 2", "See my hand")
    first, second = sorted(pack.shuffled(CODE, 2)[2:4])
    pack.play(ana, first)
    under = ana.button(MY_HAND).bounding_box()
    tap(ana, MY_HAND)
    card = ana.button(f"Play {second}").bounding_box()
    assert card["x"] + card["width"] <= under["x"] or card["y"] + card["height"] <= under["y"]


@pytest.mark.parametrize("level", [7, 12])
def test_no_card_of_a_large_hand_hides_the_number_of_another(phone, level):
    ana = phone().open("/pack/BFTKZHKK")
    tap(ana, "Seat 2")
    for onward in range(2, level + 1):
        tap(ana, "Menu", f"On to level {onward}")
    tap(ana, "See my hand")
    for size in "small", "phone", "landscape":
        ana.resize(size)
        ana.until(
            """() => [...document.querySelectorAll(".fan .numeral")].every((number) => {
                const { right, top, height } = number.getBoundingClientRect();
                const above = document.elementFromPoint(right - 2, top + height / 2);
                return number.parentElement.contains(above);
            })"""
        )
    expect(ana.page.locator(".fan .numeral")).to_have_count(level - 1)


def test_damaged_storage_costs_only_what_it_touched(phone):
    ana = phone().open()
    steps = [["show"], None, ["play"], ["clear"]]
    stored = {"format": 1, "data": {"X": None, CODE: {"seat": 2, "at": "", "steps": steps}}}
    ana.page.evaluate("(text) => { localStorage['tacit.packs'] = text }", json.dumps(stored))
    tap(ana.open(f"/pack/{CODE}"), "See my hand")
    pack.shows(ana, pack.shuffled(CODE, 2)[2:4])


def test_it_is_offered_as_soon_as_the_browser_is_offline_and_only_for_its_game(phone):
    ana = phone()
    for game, offers in (tower.GAME, 0), (GAME, 1):
        ana.set_up(game)
        assert not ana.button(OFFER).count()
        ana.context.set_offline(True)
        ana.until("() => !navigator.onLine")
        expect(ana.button(OFFER)).to_have_count(offers)
        ana.context.set_offline(False)


@pytest.mark.slow
def test_it_is_offered_wherever_the_server_does_not_answer(phone):
    with SeededServer() as server:
        ana, ben, cleo = (phone(name, server.url, service_workers="allow") for name in "ABC")
        gather(GAME, ana, ben)
        cleo.host(GAME)
        for each in ana, ben, cleo:
            each.until("() => navigator.serviceWorker.controller")
    for each in ana, cleo:
        expect(each.button(OFFER)).to_be_visible()
        each.check_screen(language="de")
    banner, board = (ana.page.locator(part).bounding_box() for part in (".banner", ".screen"))
    assert banner["y"] + banner["height"] <= board["y"]

    for path in f"/t/{ben.code}", "/t/ZZZZZ":
        ben.open(path).tap(OFFER)
        ben.sees("One of you deals")
    for way, start in ("A phone each", "Open a table"), ("With bots", "Start"):
        ben.set_up(GAME)
        ben.choose(way)
        ben.tap(start)
        expect(ben.button(OFFER)).to_be_visible()
    ben.check_screen(language="de")
    check_enlarged(ben)


def test_it_is_offered_for_a_saved_game_that_has_no_engine(phone):
    ana = phone()
    ana.open().sees("The daily deck")
    save = json.loads((SAVES / f"{GAME}-format-1.json").read_text())["save"]
    ana.page.evaluate(PUT, [save])
    ana.open(f"/local/{save['code']}").sees("A download is needed")
    ana.tap(OFFER)
    ana.sees("One of you deals")


def test_it_is_offered_while_the_server_rests(phone):
    ana = with_door(phone).open()
    rest(ana)
    ana.set_up(GAME)
    ana.tap("Open a table")
    ana.sees("The server is resting")
    ana.tap(OFFER)
    ana.sees("One of you deals")


@pytest.mark.slow
def test_every_screen_fits_and_can_be_read(phone):
    ana, ben = phone().open("/pack"), phone("Ben")

    def check(phone, *taps):
        tap(phone, *taps)
        phone.check_screen(("landscape", "small"))
        assert not (faults := language_faults(phone, LANGUAGES)), faults
        check_enlarged(phone)

    def fullest_hand():
        tap(ana, "Everyone has it")
        for level in range(2, 13):
            tap(ana, "Menu", f"On to level {level}")
            if level == 10:
                check(ana)
        check(ana, "See my hand")
        return sorted(pack.shuffled(ana.code, 12)[:12])

    pack.type_code(ana, "bcdfg")
    check(ana)
    check(ben.open(f"/pack/{CODE}"), "Seat 4", "Change seat")
    check(ben, "Seat 2")
    check(ben, "See my hand")
    ben.open().sees("Return to The Mind")
    check(ben)
    pack.deal(ana, 2)
    check(ana)
    hand = fullest_hand()
    check(ana, "Menu")
    check(ana, "Deal code")
    check(ana, "Close", "Shuriken")
    check(ana, "Cancel", f"Play {hand[0]}")
    check(ana, MY_HAND, "Mistake", str(hand[-1]))
    check(ana, "Lose a life")
    check(ana, MY_HAND)
    check(ana, "Level cleared")
    tap(ana, "Carry on in extreme mode")
    for card in fullest_hand():
        pack.play(ana, card)
    check(ana)
    check(ana, MY_HAND)
    check(ana, "Turn the cards over")

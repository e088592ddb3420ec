"""The Mind with no signal: the phones are the pack, and the core checks what they make of it."""

import re

import pytest
from playwright.sync_api import expect

from tacit.games.the_mind import rules
from tacit.games.the_mind.events import Mistake
from tests.browser import pack
from tests.browser.pack import MY_HAND, OFFER, tap
from tests.support.seeded import SeededServer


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

"""The Mind with no signal, as its players tap it."""

import hashlib
import re

from playwright.sync_api import expect

from tacit.games.the_mind import rules

CODE = "DFTKZKDH"
"""A classic deal for four."""
OFFER = "Play The Mind with no signal"
MY_HAND = re.compile(r"^My hand")
_SAME_LUCK = """() => {
    let seed = 5;
    const next = () => (seed = (seed * 48271) % 2147483647);
    crypto.getRandomValues = (numbers) => (numbers.set(numbers.map(next)), numbers);
}"""


def shuffled(code, level):
    """The deck as docs/clients/records.md defines it."""
    return tuple(
        sorted(rules.CARDS, key=lambda n: hashlib.sha256(f"{code}/{level}/{n}".encode()).digest())
    )


def tap(phone, *names):
    for name in names:
        phone.tap(name)
        phone.take_taps()


def deal(phone, seats, mode="Classic"):
    """From the pack's page. Gives the code, which is the same in every run."""
    phone.page.evaluate(_SAME_LUCK)
    phone.choose(str(seats))
    phone.choose(mode)
    tap(phone, "Deal")
    return phone.page.locator(".code").inner_text().replace(" ", "")


def type_code(phone, typed):
    phone.page.get_by_role("textbox").fill(typed)
    phone.tap("Join")


def shows(phone, cards):
    """These numbers, and no others, are on the page."""
    phone.until(
        """(cards) => document.querySelector(".pack") && cards.join() ===
            [...document.querySelectorAll(".card .numeral")]
                .map((card) => card.ariaLabel).sort((a, b) => a - b).join()""",
        sorted(cards),
    )


def pick_up(phone):
    if phone.page.locator(".pack").get_attribute("data-phase") == "lying":
        tap(phone, MY_HAND)


def play(phone, card):
    pick_up(phone)
    tap(phone, f"Play {card}")


def put_aside(phone, cards, dealer=False):
    pick_up(phone)
    tap(phone, "Mistake", *map(str, cards[-1:]), "Lose a life" if dealer else "Put them aside")


def throw(phone):
    pick_up(phone)
    tap(phone, "Shuriken", "Throw it")


def has(dealer, lives, shurikens):
    expect(dealer.page.locator(".pack-tally > span")).to_have_text([str(lives), str(shurikens)])


def sign(phone):
    return phone.page.locator(".pack-sign").first.evaluate(
        "(sign) => [sign.ariaLabel, sign.style.background].join()"
    )

"""Tower Climb, as a phone's screen shows it."""

GAME = "tower"

_BEST = """(buttons) => {
    const gain = ({ textContent: text }) => text.includes("to the top") - text.includes(" fall");
    return buttons.indexOf(buttons.toSorted((a, b) => gain(b) - gain(a))[0]);
}"""


def choices(phone):
    return phone.page.locator(".tower-choices button")


def take_turn(phone):
    """Play a card, if it is this phone's turn. Goes home and spares rivals, for a short game."""
    cards = phone.page.locator(".tower[data-mine=true] .tower-hand .usable")
    names = cards.evaluate_all("(cards) => cards.map((card) => card.ariaLabel)")
    if not names:
        return False
    version = phone.version
    best = max(names, key=lambda name: int(name) if name.isdigit() else 4)
    cards.nth(names.index(best)).click()
    moves = phone.page.locator(".tower-choices .move")
    if not moves.count():
        choices(phone).first.click()
    moves.nth(moves.evaluate_all(_BEST)).click()
    phone.wait_until_live(version + 1)
    return True

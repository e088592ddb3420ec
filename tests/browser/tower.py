"""Tower Climb, as a phone's screen shows it."""

GAME = "tower"
CHOOSE = [".tower-hand [data-card].usable"]
COMMIT = ".tower-choices .move"
HAND = ".tower-hand button"
CONTROLS = [COMMIT, ".tower-choices button", ".tower-hand .usable"]
TRAVELLING = ".tower-piece"
HAS_TIPS = True
PICTURED = 4, 7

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
    moves = phone.page.locator(COMMIT)
    if not moves.count():
        choices(phone).first.click()
    moves.nth(moves.evaluate_all(_BEST)).click()
    phone.wait_until_live(version + 1)
    return True


def make(phone, move):
    """Make this move, and do not wait for the result."""
    kind, *numbers = move
    card = numbers[0] if kind in ("climb", "discard") else kind
    chosen = phone.page.locator(".tower-hand [aria-pressed=true]")
    if chosen.count():
        chosen.click()
    phone.page.locator(f".tower-hand [data-card='{card}']").first.click()
    if not phone.page.locator(COMMIT).count():
        stand = f"='{numbers[0]}@{numbers[1]}'" if kind == "lift" else f"$='@{numbers[0]}'"
        phone.page.locator(f"[data-stand{stand}]").click()
    phone.page.locator(f"[data-move='{','.join(map(str, move))}']").click()

"""Fuji Flush, as a phone's screen shows it."""

GAME = "fuji-flush"
CHOOSE = [".fuji-hand li:last-child [aria-disabled=false]"]
COMMIT = ".fuji-play:enabled"
HAND = ".fuji-hand button"
CONTROLS = [COMMIT, ".fuji.mine .fuji-hand [aria-disabled=false]"]
TRAVELLING = ".fuji-laid"
HAS_TIPS = True
PICTURED = 4, 2


def cards(phone):
    return phone.page.locator(HAND)


def hand(phone):
    labels = cards(phone).locator(".numeral").evaluate_all("(all) => all.map((n) => n.ariaLabel)")
    return list(map(int, labels))


def choose(phone, card):
    phone.page.locator(".fuji-hand").get_by_role("button", name=str(card), exact=True).first.tap()


def make(phone, move):
    """Make this move, without waiting for its result."""
    choose(phone, move[1])
    phone.press(COMMIT)


def play(phone, card):
    version = phone.version
    make(phone, ["play", card])
    phone.wait_until_live(version + 1)


def take_turn(phone):
    """Play the highest card, uncovering a shared phone first. False if there is no turn to take."""
    phone.uncover()
    if not phone.page.locator(".fuji.mine").count():
        return False
    version = phone.version
    phone.press(*CHOOSE)
    phone.press(COMMIT)
    phone.wait_until_live(version + 1)
    return True

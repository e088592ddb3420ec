"""Link-O, as a phone's screen shows it."""

from tacit.games.link_o.board import name

GAME = "link-o"
FITTING = ".link-hand [aria-disabled=false]"
CHOOSE = [FITTING, ".link-spot.place"]
COMMIT = ".link-confirm:enabled"
HAND = ".link-hand button"
KEEP_THE_HAND = ["draw", "pass"]
CONTROLS = [".link-scoring .button", COMMIT, ".link-spot.place", "button.link-bag", FITTING]
TRAVELLING = ".link-laid"
HAS_TIPS = True
PICTURED = 3, 6

# A finished round stays on show for a moment, and hides whose turn it is.
_STEP = """() => {
    const has = (selector) => document.querySelector(`.screen:not([inert]) ${selector}`);
    if (has(".link-o[data-ending=true]")) return null;
    if (has(".link-scoring .button")) return "scoring";
    if (!has(".link-o[data-mine=true]")) return "wait";
    return has("button.link-bag") ? "bag" : "tile";
}"""


def places(phone):
    return phone.page.locator(".link-spot.place")


def confirm(phone):
    phone.press(COMMIT)


def make(phone, move):
    """Make this move, without waiting for its result."""
    if move[0] == "lay":
        _, way, space = move
        held = phone.page.locator(f'.link-hand button:has([data-tile="{name(way)}"])')
        if held.get_attribute("aria-pressed") != "true":
            held.click()
        place = phone.page.locator(f'.link-spot.place[data-space="{space}"]')
        place.click()
        if place.locator("[data-tile]").get_attribute("data-tile") != way:
            phone.press(".link-flip")
    else:
        phone.press("button.link-bag")
    confirm(phone)


def take_turn(phone):
    """Lay a tile, draw or pass, if it is this phone's turn. Dismisses a round's scoring first."""
    step = phone.page.wait_for_function(_STEP).json_value()
    if step == "wait":
        return False
    if step == "scoring":
        phone.press(".link-scoring .button")
        return take_turn(phone)
    version = phone.version
    if step == "bag":
        phone.press("button.link-bag")
    else:
        phone.press(FITTING)
        # The board may still be zooming in, and a click waits for it.
        places(phone).first.click()
    confirm(phone)
    phone.wait_until_live(version + 1)
    return True

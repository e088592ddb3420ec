"""Link-O, as a phone's screen shows it."""

GAME = "link-o"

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


def ways(phone):
    return phone.page.locator(".link-ways button")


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
        phone.press(".link-hand button")
        # The board may still be zooming in, and a click waits for it.
        places(phone).first.click()
        if ways(phone).count():
            phone.press(".link-ways button")
    phone.wait_until_live(version + 1)
    return True

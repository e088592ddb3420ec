"""Link-O, as a phone's screen shows it."""

GAME = "link-o"


def places(phone):
    return phone.page.locator(".link-spot.place")


def ways(phone):
    return phone.page.locator(".link-ways button")


def take_turn(phone):
    """Lay a tile, draw or pass, if it is this phone's turn. Dismisses a round's scoring first."""
    # A finished round stays on show for a moment, and hides whose turn it is.
    phone.until("() => !document.querySelector('.link-o[data-ending=true]')")
    onward = phone.page.locator(".link-scoring .button").filter(visible=True)
    if onward.count():
        onward.click()
    first = phone.page.locator(".link-o[data-mine=true] .link-next").first
    if not first.count():
        return False
    version = phone.version
    first.click()
    if places(phone).count():
        places(phone).first.click()
    if ways(phone).count():
        ways(phone).first.click()
    phone.wait_until_live(version + 1)
    return True

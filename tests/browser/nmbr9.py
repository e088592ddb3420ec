"""NMBR 9, as a phone's screen shows it."""

GAME = "nmbr9"
READY = ".nmbr-place[aria-disabled=false]"


def place(phone):
    version = phone.version
    tiles = phone.page.locator(".nmbr-board .nmbr-tile").count()
    phone.press(READY)
    phone.until("(n) => document.querySelectorAll('.nmbr-board .nmbr-tile').length > n", tiles)
    phone.wait_until_live(version + 1)


def take_turn(phone):
    """Place the tile at its first fit, uncovering a shared phone first. False if there is none."""
    phone.uncover()
    if not phone.page.locator(".nmbr-loose").count():
        return False
    phone.press(".nmbr-skip")
    place(phone)
    return True

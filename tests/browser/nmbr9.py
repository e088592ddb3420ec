"""NMBR 9, as a phone's screen shows it."""

import math

GAME = "nmbr9"
READY = ".nmbr-place[aria-disabled=false]"
_LOOSE = r"""() => {
    const [across, down] = document.querySelector(".nmbr-loose").style.translate.match(/-?[\d.]+/g);
    return [Number(down), Number(across)];
}"""


def place(phone):
    tiles = phone.page.locator(".nmbr-board .nmbr-tile").count()
    version = phone.version
    phone.press(READY)
    phone.wait_until_live(version + 1)
    phone.until("(n) => document.querySelectorAll('.nmbr-board .nmbr-tile').length > n", tiles)


def take_turn(phone):
    """Place the tile at its first fit, uncovering a shared phone first. False if there is none."""
    phone.uncover()
    if not phone.page.locator(".nmbr-loose").count():
        return False
    phone.press(".nmbr-skip")
    place(phone)
    return True


def position(phone):
    """The loose tile's row and column. A raised one is drawn a little above its row."""
    return tuple(map(math.ceil, phone.page.evaluate(_LOOSE)))


def camera(phone):
    """Pixels to a square, and where on the screen row 0 meets column 0."""
    return phone.page.locator(".nmbr-world .backdrop > svg").evaluate(
        "(world) => { const { a, e, f } = world.getScreenCTM(); return [a, e, f]; }"
    )


def tile_box(phone):
    return phone.page.locator(".nmbr-loose .face").bounding_box()


def tile_middle(phone):
    box = tile_box(phone)
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def drag_to(phone, row, column):
    """Pick the tile up with a finger, see where that puts it, and carry it the rest of the way."""
    phone.settle()
    x, y = tile_middle(phone)
    with phone.fingers((x, y)) as move:
        move((x, y := y + 20))
        (from_row, from_column), (square, _, _) = position(phone), camera(phone)
        move((x + (column - from_column) * square, y + (row - from_row) * square))
    assert position(phone) == (row, column)


def make(phone, move):
    """Make this move with a tile that has not been turned yet, and do not wait for the result."""
    _, row, column, turns = move
    for _ in range(turns):
        phone.press(".nmbr-turn")
    drag_to(phone, row, column)
    phone.press(READY)

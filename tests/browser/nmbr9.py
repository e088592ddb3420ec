"""NMBR 9, as a phone's screen shows it."""

import math
from contextlib import ExitStack, closing, contextmanager
from random import Random

from tacit.codec import adapter
from tacit.games import nmbr9 as core
from tacit.games.nmbr9 import rules
from tacit.tables.storing import read_table
from tacit_local.sqlite_store import FILE_NAME, SqliteStore
from tests.browser.rig import rigged
from tests.support.sockets import Socket

GAME = "nmbr9"
CHOOSE = [".nmbr-skip"]
COMMIT = READY = ".nmbr-place[aria-disabled=false]"
HAND = ".nmbr-loose"
HAS_TIPS = True
PICTURED = 2, 13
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


def shown_totals(phone):
    """Each is checked against the levels above it."""
    totals = []
    for result in phone.page.locator(".nmbr-results li").all():
        *levels, total = map(int, result.locator("td").all_inner_texts())
        assert sum(levels) == total
        totals.append(total)
    return totals


def skip_to(server, phones, round_):
    """Let the bot play for everyone up to that round."""
    # Thought out first, since a heartbeat may change the table while eight bots think.
    with closing(SqliteStore(server.data / FILE_NAME)) as store:
        state, moves = read_table(store.load(phones[0].code).text).match.live.state, []
    while len(state.turned) < round_:
        seat = rules.placing(state)[0]
        move = core.GAME.bot(core.GAME.view(state, seat), Random(seat + 1))
        state, _ = rules.apply(state, seat, move)
        moves.append([seat, *move])
    with rigged(server, phones) as table:
        table.match.live.state = state
        table.match.moves += moves


@contextmanager
def among(server, host, names, code=None):
    """Start a game of this phone and a plain socket for each name. Yields the sockets.

    `code` is of a table that the phone has already opened.
    """
    code = code or host.host(GAME)
    with ExitStack() as stack:
        others = [stack.enter_context(Socket(server.socket_url, table=code)) for _ in names]
        for other, name in zip(others, names, strict=True):
            other.ask("join", name=name)
        host.person(names[-1]).wait_for()
        host.tap("Start")
        host.page.locator(".nmbr-loose").wait_for()
        yield others


def place_for(sockets, phones):
    """Each socket places its tile as the bot would, and the phones show it."""
    for socket in sockets:
        socket.wait(lambda socket=socket: socket.version >= phones[0].version)
        view = adapter(core.GAME.view_type).validate_python(socket.view)
        assert socket.move(*core.GAME.bot(view, Random(view.seat)))["type"] == "done"
        for phone in phones:
            phone.wait_until_live(socket.version)

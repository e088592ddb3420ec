"""On every board a move shows at once, motion follows the view, nothing is hidden."""

import pytest
from playwright.sync_api import expect

from tests.browser import lessons, link_o, mind, nmbr9, tower
from tests.browser.games import choose, games_with, screen_of
from tests.browser.line import Line
from tests.browser.phone import catch_up, gather
from tests.support.games import PASSED_ROUND, TURN_GAMES, seats_for

pytestmark = pytest.mark.slow

_BOXES = """(selector) => [...document.querySelectorAll(selector)]
    .map((each) => each.getBoundingClientRect().toJSON()).filter((box) => box.height)"""
NEEDED = """.seat, .nmbr-players, .coach, .playfield button:not(.mind-between *), .mind-between,
    .tower-scene, .nmbr-area, .fuji-lake"""


def seated(server, phone, game, first):
    """`first` and as many others as the game needs. Whoever is to move comes first."""
    phones = [first, *map(phone, mind.NAMES[1 : seats_for(game, 2)])]
    gather(game, *phones)
    if game == mind.GAME:
        mind.deal(server, phones, [10, 20], [30, 40])
    return phones


def in_hand(phone, game):
    return phone.page.locator(screen_of(game).HAND).filter(visible=True)


def boxes(phone, selector):
    return phone.page.evaluate(_BOXES, selector)


def overlap(a, b):
    across = min(a["right"], b["right"]) - max(a["left"], b["left"])
    return min(across, min(a["bottom"], b["bottom"]) - max(a["top"], b["top"])) > 1


def moves_sent(phone):
    return [frame["move"] for frame in phone.sent if frame["type"] == "move"]


@pytest.mark.parametrize("game", games_with("HAND"))
def test_a_move_leaves_the_hand_before_any_answer_and_comes_back_if_refused(server, phone, game):
    line = Line(ana := phone("Ana"))
    seated(server, phone, game, ana)
    choose(ana, game)
    held, version = in_hand(ana, game).count(), ana.version
    line.hold("move")
    if game == mind.GAME:
        mind.make(ana, ("play", 10))
    else:
        # With a mouse, whose leaving the button is one more event after the move.
        ana.page.locator(screen_of(game).COMMIT).first.click()
    expect(in_hand(ana, game)).to_have_count(held - 1)
    assert (len(line.held), ana.version) == (1, version)

    line.release([line.held[0] | {"match": 99}])
    expect(ana.page.locator(".toast")).to_be_visible()
    expect(in_hand(ana, game)).to_have_count(held)
    if game == mind.GAME:
        mind.play(ana, 10)
    else:
        ana.press(screen_of(game).COMMIT)
        ana.wait_until_live(version + 1)


@pytest.mark.parametrize("game", TURN_GAMES)
def test_a_choice_leaves_the_backdrop_alone_and_nothing_is_stored_before_a_move_is_drawn(
    server, phone, game
):
    ana, *_ = seated(server, phone, game, phone("Ana"))
    ana.page.evaluate(
        """() => {
            Object.assign(window, { repainted: 0, undrawn: false, stored: [] });
            new MutationObserver(() => repainted++).observe(document.querySelector(".backdrop"),
                { subtree: true, childList: true, attributes: true });
            const { parse } = JSON, { setItem } = Storage.prototype;
            JSON.parse = (text) => {
                if (text.includes('"type":"update"')) {
                    undrawn = true;
                    requestAnimationFrame(() => { undrawn = false; });
                }
                return parse(text);
            };
            Storage.prototype.setItem = function (key, text) {
                if (text !== this.getItem(key)) stored.push([key, undrawn]);
                setItem.call(this, key, text);
            };
        }"""
    )
    choose(ana, game)
    assert ana.page.evaluate("repainted") == 0
    ana.press(screen_of(game).COMMIT)
    ana.until("() => stored.some(([key]) => key === 'tacit.places')")
    assert [key for key, early in ana.page.evaluate("stored") if early] == []


@pytest.mark.parametrize("game", games_with("TRAVELLING"))
def test_every_piece_travels_though_the_updates_that_moved_it_were_lost(server, phone, game):
    phones = seated(server, phone, game, phone("Ana"))
    line = Line(wil := phone("Wil", moving=True))
    wil.join(phones[0].code)
    catch_up([*phones, wil])
    wil.settle()
    wil.page.evaluate(
        """(pieces) => {
            window.moved = new Set();
            new MutationObserver(() => requestAnimationFrame(() => {
                for (const piece of document.querySelectorAll(pieces))
                    if (piece.getAnimations().length) moved.add(piece);
            })).observe(document, { subtree: true, attributeFilter: ["data-version"] });
        }""",
        screen_of(game).TRAVELLING,
    )
    line.hold("update")
    for each in phones[:2]:
        assert screen_of(game).take_turn(each)
        catch_up(phones)
    line.wait_for_update(phones[0].version)
    # As the answer to a heartbeat is: the newest view, and nothing of how it came about.
    last = line.held[-1]
    del last["match"]["events"]
    line.release([last])
    wil.until("() => moved.size >= 2")


@pytest.mark.parametrize("game", TURN_GAMES)
def test_a_tap_beside_the_button_that_moves_does_nothing(server, phone, game):
    ana, *_ = seated(server, phone, game, phone("Ana"))
    ana.resize("small")
    choose(ana, game)
    box = boxes(ana, screen_of(game).COMMIT)[0]
    ana.page.evaluate("addEventListener('click', ({ target }) => { window.clicked = target })")
    device = ana.context.new_cdp_session(ana.page)
    finger = {"x": box["x"] + box["width"] / 2, "y": box["top"] - 4, "radiusX": 12, "radiusY": 12}
    for kind, points in ("touchStart", [finger]), ("touchEnd", []):
        device.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    ana.until("() => window.clicked")
    assert moves_sent(ana) == []
    if game == link_o.GAME:
        assert ana.page.evaluate("clicked.className").endswith("link-confirm"), "it was not near"
    version = ana.version
    ana.press(screen_of(game).COMMIT)
    ana.wait_until_live(version + 1)


def covered(phone):
    (toast,) = boxes(phone, ".toast")
    assert toast["top"] >= 0
    assert toast["bottom"] <= phone.page.viewport_size["height"]
    return [box for box in boxes(phone, NEEDED) if overlap(toast, box)]


@pytest.mark.parametrize("game", games_with("HAS_TIPS"))
def test_a_tip_covers_nothing_on_a_small_phone(server, phone, game):
    ana, *_ = phones = seated(server, phone, game, phone("Ana"))
    ana.resize("small")
    if game == mind.GAME:
        mind.deal(server, phones, [10], [30], level=2)
        mind.play_in_order(phones)
        ana.page.locator(".toast.tip").wait_for()
    while not ana.page.locator(".toast.tip").count():
        assert any(map(screen_of(game).take_turn, phones))
        catch_up(phones)
    assert covered(ana) == []


@pytest.mark.parametrize(
    ("game", "step", "refused"),
    [
        (tower.GAME, "climb", ".tower-piece[data-at^='1@'] >> nth=-1"),
        (link_o.GAME, "open", ".link-hand [aria-disabled=true] >> nth=0"),
        (nmbr9.GAME, "touch", ".nmbr-to-come"),
    ],
)
def test_a_toast_in_a_lesson_covers_nothing_on_a_small_phone(phone, game, step, refused):
    ana = phone("Ana").open(f"/new/{game}/learn")
    ana.resize("small")
    lessons.skip_to(ana, game, step)
    ana.until("() => !document.querySelector('.untouchable')")
    ana.page.locator(refused).tap(force=True)
    expect(ana.page.locator(".toast")).to_be_visible()
    assert covered(ana) == []


@pytest.mark.parametrize("size", ["small", "phone", "landscape"])
@pytest.mark.parametrize("game", PASSED_ROUND)
def test_passing_the_phone_on_neither_moves_the_board_nor_covers_the_move(phone, game, size):
    shared = phone("Ana")
    shared.context.add_init_script("""localStorage["tacit.tips"] = '{"format":1,"data":false}'""")
    shared.play_alone(game, guests=mind.NAMES[1 : seats_for(game, 3)])
    shared.resize(size)
    shared.uncover()
    choose(shared, game)
    # A small Link-O board is zoomed in while a tile is aimed, within a frame that must stay.
    board = ".link-frame" if game == link_o.GAME else ".board"
    shared.page.evaluate(
        f"""(selectors) => new MutationObserver(() => requestAnimationFrame(() => {{
            if (document.querySelector(".pass-on")) window.seen ??= selectors.map({_BOXES});
        }})).observe(document, {{ subtree: true, childList: true }})""",
        [board, f"{board}, .caption, .seat, .nmbr-area", ".pass-on"],
    )
    before = boxes(shared, board)
    shared.press(screen_of(game).COMMIT)
    shared.until("() => window.seen")
    after, shown, (button,) = shared.page.evaluate("seen")
    assert after == before
    assert [box for box in shown if overlap(box, button)] == []

"""A saved game is drawn before its engine is up, and a tap made meanwhile is kept."""

import json

import pytest
from playwright.sync_api import expect

from testkit.handset import wait_for_engine
from tests.browser import fuji_flush, mind, nmbr9
from tests.browser.test_offline import PUT, place, tiles
from tests.compatibility.add_offline_saves import SAVES
from tests.support.offline import OfflineWorld

pytestmark = pytest.mark.slow

# The page hears nothing from the engine until the test says so.
HOLD_ENGINE = """if (!window.releaseEngine) {
    const released = new Promise((release) => { window.releaseEngine = release; });
    window.Worker = class extends Worker {
        set onmessage(hear) {
            super.onmessage = (event) => released.then(() => hear(window.instead ?? event));
        }
    };
}"""


def reopen(phone, path=None):
    phone.page.add_init_script(HOLD_ENGINE)
    phone.open(path) if path else phone.page.reload()


def release(phone):
    expect(phone.page.locator(".table[data-live=true]")).to_have_count(0)
    phone.page.evaluate("releaseEngine()")
    phone.wait_until_live()


def given(phone, save):
    wait_for_engine(phone.open().page)
    phone.page.evaluate(PUT, [save])
    reopen(phone, f"/local/{save['code']}")


def test_a_move_waits_for_the_engine_however_long_and_is_made_once(restart):
    ana = restart()
    ana.play_alone(nmbr9.GAME, bots=1)
    place(ana, 1)
    ana.page.locator(".nmbr-loose").wait_for()
    ana.page.clock.install()
    reopen(ana)
    expect(tiles(ana)).to_have_count(1)
    ana.press(".nmbr-skip")
    ana.press(nmbr9.READY)
    ana.sees("Opening the box")
    ana.set_hidden(True)
    ana.set_hidden(False)
    ana.page.clock.fast_forward(20_000)
    release(ana)
    # The board shows a tile from the tap on, and the small picture once the engine has it.
    expect(ana.page.locator(".nmbr-players li:first-child .nmbr-slab")).to_have_count(2)
    ana.page.reload()
    expect(tiles(ana)).to_have_count(2)


def test_a_phone_passed_round_reopens_covered_though_a_hand_was_showing(restart):
    ana = restart()
    ana.play_alone(fuji_flush.GAME, ["Ben", "Cleo"])
    ana.uncover()
    hand = fuji_flush.hand(ana)
    reopen(ana)
    ana.page.locator(".fuji").wait_for(state="attached")
    ana.sees("Pass the phone to")
    assert fuji_flush.hand(ana) == []
    ana.press(".cover .button:enabled")
    ana.sees("Opening the box")
    assert fuji_flush.hand(ana) == []
    release(ana)
    expect(fuji_flush.cards(ana)).to_have_count(len(hand))
    assert fuji_flush.hand(ana) == hand != []


def test_the_mind_keeps_ready_but_no_tap_in_a_level(restart):
    ana = restart()
    ana.play_alone(mind.GAME, bots=1)
    reopen(ana)
    ana.tap("Ready")
    release(ana)
    expect(mind.control(ana)).to_be_visible()

    world = OfflineWorld()
    player = world.create(mind.GAME, bots=1)
    player.move("ready")
    while not 0 < player.view.get("go_at", 0) <= world.now:
        world.run(50)
    given(ana, world.saves[player.table])
    ana.sees("Taps do not count")
    assert mind.hand(ana) == player.view["hand"]
    mind.touch(ana)
    release(ana)
    ana.tap("Ready")
    assert mind.hand(ana) == player.view["hand"]


def test_a_save_of_the_first_release_waits_for_the_engine(restart):
    save = json.loads((SAVES / f"{fuji_flush.GAME}-format-1.json").read_text())["save"]
    ana = restart()
    given(ana, save)
    ana.sees("Opening the box")
    release(ana)
    assert fuji_flush.take_turn(ana)


def test_an_engine_that_fails_to_start_says_so_and_the_waiting_move_is_not_made(restart):
    ana = restart()
    ana.play_alone(nmbr9.GAME)
    reopen(ana)
    ana.press(nmbr9.READY)
    ana.sees("Opening the box")
    ana.page.evaluate("window.instead = { data: { type: 'failed' } }; releaseEngine()")
    ana.sees("Your saved game is kept")
    ana.page.evaluate("window.instead = undefined")
    ana.tap("Try again")
    ana.wait_until_live()
    expect(tiles(ana)).to_have_count(0)
    place(ana, 1)

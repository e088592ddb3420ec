"""Over a slow link, how many frames pass before a confirmed move leaves the hand."""

from itertools import islice

from playwright.sync_api import Browser

from bench.invitation import ROUND_TRIP_MS
from bench.screen import chromium
from bench.size import Size
from bench.touching import seated
from testkit.relay import Relay
from testkit.server import Server
from tests.browser.games import games_with, screen_of
from tests.support.games import folder_of

# It looks at each frame from the tap's own, until something that was in the hand has gone.
_RECORD = """(selector, keeping) => {
    window.framesLate = [];
    let held = [];
    const gone = (piece) => !piece.checkVisibility({ visibilityProperty: true });
    const count = () => { held = [...document.querySelectorAll(selector)]; };
    addEventListener("pointerdown", count, true);
    window.WebSocket = class extends WebSocket {
        send(text) {
            super.send(text);
            const [kind] = JSON.parse(text).move ?? [];
            if (!kind || keeping.includes(kind)) return;
            const [before, index] = [held, framesLate.push(0) - 1];
            requestAnimationFrame(function look() {
                if (before.some(gone)) return;
                if (++framesLate[index] < 60) requestAnimationFrame(look);
            });
        }
    };
}"""


def measure(size: Size) -> dict[str, float]:
    turns = size.pick(10, quick=2)
    with Server() as server, chromium() as browser:
        late = {game: max(_play(browser, server, game, turns)) for game in games_with("HAND")}
    figures = {f"move_frames_late_{folder_of(game)}": most for game, most in late.items()}
    return {"move_frames_late": max(late.values()), **figures}


def _play(browser: Browser, server: Server, game: str, turns: int) -> list[float]:
    screen = screen_of(game)
    script = f"({_RECORD})({screen.HAND!r}, {getattr(screen, 'KEEP_THE_HAND', [])})"
    with (
        Relay(server.port, ROUND_TRIP_MS / 2) as link,
        seated(browser, server, link.url, game, script) as player,
    ):
        for version in islice(player.turns(), turns):
            player.move(version)
        return list(player.page.evaluate("framesLate"))

"""Over a slow link, how many frames pass before a confirmed move leaves the hand."""

from itertools import islice

from playwright.sync_api import Browser

from bench.invitation import ROUND_TRIP_MS
from bench.screen import chromium
from bench.touching import seated
from tacit.games.registry import GAME_IDS
from testkit.relay import Relay
from testkit.server import Server
from tests.browser.games import screen_of

TURNS = 10
# It looks at each frame from the tap's own, until something that was in the hand has gone.
_RECORD = """(selector) => {
    window.framesLate = [];
    let held = [];
    const gone = (piece) => !piece.checkVisibility({ visibilityProperty: true });
    const count = () => { held = [...document.querySelectorAll(selector)]; };
    addEventListener("pointerdown", count, true);
    window.WebSocket = class extends WebSocket {
        send(text) {
            super.send(text);
            const [kind] = JSON.parse(text).move ?? [];
            if (!kind || ["seen", "behind", "ready", "draw", "pass"].includes(kind)) return;
            const [before, index] = [held, framesLate.push(0) - 1];
            requestAnimationFrame(function look() {
                if (before.some(gone)) return;
                if (++framesLate[index] < 60) requestAnimationFrame(look);
            });
        }
    };
}"""


def measure() -> dict[str, float]:
    with Server() as server, chromium() as browser:
        late = {game: max(_play(browser, server, game)) for game in GAME_IDS}
    figures = {f"move_frames_late_{game.replace('-', '_')}": most for game, most in late.items()}
    return {"move_frames_late": max(late.values()), **figures}


def _play(browser: Browser, server: Server, game: str) -> list[float]:
    script = f"({_RECORD})({screen_of(game).HAND!r})"
    with (
        Relay(server.port, ROUND_TRIP_MS / 2) as link,
        seated(browser, server, link.url, game, script) as player,
    ):
        for version in islice(player.turns(), TURNS):
            player.move(version)
        return list(player.page.evaluate("framesLate"))

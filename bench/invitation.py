"""Following an invitation on a slow phone with a slow link, to `tacit serve` as it ships."""

from statistics import median

from playwright.sync_api import Browser

from bench.screen import chromium, seconds_until, slow_phone, watch_for
from bench.seats import Seats
from bench.size import Size
from testkit.relay import Relay
from testkit.server import Server

ROUND_TRIP_MS = 150
BITS_PER_S = 1_600_000
_FORM = "form:has(.welcome) .button.primary"
_TIME_THE_SOCKET = """window.WebSocket = class extends WebSocket {
    constructor(url) {
        super(url);
        const asked = performance.now();
        this.addEventListener("open", () => { window.socketOpenMs ??= performance.now() - asked; });
    }
}"""


def measure(size: Size) -> dict[str, float]:
    with Server() as server, Seats(server, "the-mind", 2) as seats, chromium() as browser:
        visits = [_visit(browser, server, seats.code) for _ in range(size.pick(9, quick=3))]
    ready, socket = zip(*visits, strict=True)
    return {
        "invitation_ready_s": median(ready),
        "invitation_ready_s_max": max(ready),
        "invitation_socket_open_ms": median(socket),
    }


def _visit(browser: Browser, server: Server, code: str) -> tuple[float, float]:
    with Relay(server.port, ROUND_TRIP_MS / 2, BITS_PER_S) as link, slow_phone(browser) as page:
        watch_for(page, _FORM)
        page.add_init_script(_TIME_THE_SOCKET)
        page.goto(f"{link.url}/t/{code}", wait_until="commit")
        ready, socket = seconds_until(page, _FORM), page.evaluate("socketOpenMs")
    if socket < 2 * ROUND_TRIP_MS:
        raise RuntimeError(f"The socket opened in {socket:.0f} ms, so it was not on the slow link.")
    return ready, socket

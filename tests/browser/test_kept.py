"""What the first release left in a phone's localStorage."""

from pathlib import Path

from playwright.sync_api import expect

from tests.support.sockets import Socket

SAMPLE = Path(__file__).parents[1] / "compatibility" / "local-storage.json"


def test_the_seat_the_history_and_the_settings_are_still_there(server, phone):
    with Socket(server.socket_url, token="a-seat-from-the-first-release") as earlier:
        code = earlier.ask("create", game="the-mind", name="Ana")["table"]
    ana = phone().open()
    kept = SAMPLE.read_text().replace("PGRZF", code)
    ana.page.evaluate("(kept) => { Object.assign(localStorage, JSON.parse(kept)) }", kept)

    ana.open(f"/t/{code}").sees("you · host")
    ana.tap("Table menu")
    expect(ana.page.get_by_role("switch", name="Sound")).not_to_be_checked()
    ana.open().tap("History")
    expect(ana.page.locator(".games-played .score")).to_have_text(["32 points"] * 2)
    expect(ana.open("/new/tower").page.get_by_label("Your name")).to_have_value("Ana")

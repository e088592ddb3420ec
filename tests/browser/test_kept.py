"""What each release left on a phone."""

import json
from pathlib import Path

from playwright.sync_api import expect

from tests.compatibility.samples import as_sampled
from tests.support.sockets import Socket

SAMPLE = Path(__file__).parents[1] / "compatibility" / "local-storage.json"


def test_the_seat_the_history_and_the_settings_are_still_there(server, phone):
    with Socket(server.socket_url, token="a-seat-from-the-first-release") as earlier:
        code = earlier.ask("create", game="the-mind", name="Ana")["table"]
    ana = phone().open()
    kept = SAMPLE.read_text().replace("PGRZF", code)
    ana.page.evaluate("(kept) => { Object.assign(localStorage, JSON.parse(kept)) }", kept)

    ana.open(f"/t/{code}").sees("you · host")
    ana.menu("Settings")
    expect(ana.switch("Sound")).not_to_be_checked()
    ana.open().tap("History")
    expect(ana.page.locator(".games-played .score")).to_have_text(["32 points"] * 2)
    expect(ana.open("/new/tower").page.get_by_label("Your name")).to_have_value("Ana")


def test_what_the_second_release_kept_is_still_there(phone):
    ana = phone().open()
    kept = SAMPLE.with_name("local-storage-2.json").read_text()
    ana.page.evaluate("(kept) => { Object.assign(localStorage, JSON.parse(kept)) }", kept)
    ana.open("/history").sees("Stapel des Tages · mit Vorschlägen")
    ana.open("/new/tower").choose("Bots")
    expect(ana.page.get_by_role("radio", name="Profi")).to_be_checked()


def test_a_history_that_the_second_release_exported_comes_in_and_out_whole(phone):
    sample, ana = SAMPLE.with_name("history-2.json"), phone().open("/history")
    ana.page.locator("input[type=file]").set_input_files(sample)
    ana.sees("1 game added")
    with ana.page.expect_download() as download:
        ana.tap("Export")
    wanted = json.loads(sample.read_bytes())
    assert as_sampled(json.loads(download.value.path().read_bytes()), wanted) == wanted

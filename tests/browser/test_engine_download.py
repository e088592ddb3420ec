"""Who fetches the offline engine, and when; and what happens when that goes wrong."""

import gzip

import pytest
from playwright.sync_api import expect

from testkit.handset import ENGINE_WITHIN_MS, wait_for_engine
from tests.browser import mind, nmbr9
from tests.browser.phone import gather
from tests.browser.site import Site

pytestmark = pytest.mark.slow

KEPT = """async () => (await caches.has("tacit-engine"))
    ? (await (await caches.open("tacit-engine")).keys()).map(({ url }) => new URL(url).pathname)
    : null"""
UPDATE = """async () => {
    const { installing } = await (await navigator.serviceWorker.ready).update();
    await new Promise((done) => (installing.onstatechange = done));
    return installing.state;
}"""


@pytest.fixture
def site():
    with Site() as running:
        yield running


@pytest.fixture
def ana(phone, site):
    made = phone("Ana", site.url, service_workers="allow")
    made.context.set_default_timeout(ENGINE_WITHIN_MS)
    return made


def download(phone):
    phone.open().tap("Settings", "Make available offline")
    wait_for_engine(phone.page)


def served(site):
    files = site.app.glob("engine/*/*")
    return sorted(f"/{path.relative_to(site.app).with_suffix('')}" for path in files)


def test_playing_online_fetches_no_engine_and_with_no_network_the_app_says_so(site, phone, ana):
    gather(mind.GAME, phone("Ben", site.url), ana)
    ana.until("() => navigator.serviceWorker.controller")
    ana.play_alone(nmbr9.GAME)
    assert "/t/" in ana.page.url
    assert ana.page.evaluate(KEPT) is None

    site.stop()
    ana.set_up(nmbr9.GAME)
    ana.choose("bots")
    ana.tap("Start")
    ana.sees("connect once and tap “Make available offline”")
    ana.check_screen(language="de")
    ana.open("/local/BCDFG").sees("A download is needed")
    ana.check_screen(language="de")


def test_an_installed_app_that_must_save_data_only_offers_it_with_its_size(site, ana):
    ana.context.add_init_script(
        """navigator.standalone = true;
        Object.defineProperty(navigator, "connection", { value: { saveData: true } });"""
    )
    size = sum(path.stat().st_size for path in site.app.glob("engine/*/*"))
    ana.open().tap("Settings")
    ana.sees(f"One download of {size / 1e6:.1f} MB")
    ana.until("() => navigator.serviceWorker.controller")
    ana.check_screen()
    assert ana.page.evaluate(KEPT) is None


def test_a_download_that_is_cut_short_or_wrong_is_not_kept_and_is_retried(site, ana):
    stdlib = site.engine_file("stdlib.zip")
    whole = stdlib.read_bytes()
    stdlib.write_bytes(whole[: len(whole) // 2])
    ana.page.add_init_script(
        """new MutationObserver(() => {
            const bar = document.querySelector("progress");
            if (bar?.value > 0 && bar.value < bar.max) window.progressed = true;
        }).observe(document, { attributes: true, subtree: true })"""
    )
    ana.open().tap("Settings", "Make available offline")
    ana.text("interrupted").wait_for()
    assert ana.page.evaluate("window.progressed")

    stdlib.write_bytes(gzip.compress(b"another file"))
    ana.open("/about").open().tap("Settings")
    ana.text("interrupted").wait_for()
    assert not any("stdlib" in path for path in ana.page.evaluate(KEPT))

    site.engine_file("pyodide.asm.wasm").unlink()  # It has arrived, and is not asked for again.
    stdlib.write_bytes(whole)
    wait_for_engine(ana.page)


def test_a_phone_with_no_room_is_told_so(site, ana):
    ana.open().until("() => navigator.serviceWorker.controller")
    limit = {"origin": site.url, "quotaSize": 3_000_000}
    ana.context.new_cdp_session(ana.page).send("Storage.overrideQuotaForOrigin", limit)
    ana.tap("Settings", "Make available offline")
    ana.text("no room").wait_for()
    assert ana.page.evaluate(KEPT) is None


def test_an_update_comes_with_its_core_or_not_at_all_and_fetches_no_runtime(site, ana):
    download(ana)
    ana.set_up(nmbr9.GAME)  # Here an update does not take over.
    before = served(site)
    site.change_engine("core.zip", lambda core: core + b"\0")
    site.deploy()
    after, core = served(site), site.engine_file("core.zip")
    content = core.read_bytes()
    for path in site.app.glob("engine/*/*"):
        path.unlink()
    assert ana.page.evaluate(UPDATE) == "redundant"
    assert sorted(ana.page.evaluate(KEPT)) == before

    core.write_bytes(content)
    assert ana.page.evaluate(UPDATE) == "installed"
    site.stop()
    ana.tap("Home")
    expect(ana.page.locator("html")).to_have_class("newer")
    ana.play_alone(nmbr9.GAME)
    assert sorted(ana.page.evaluate(KEPT)) == after != before


def test_an_engine_that_cannot_start_gives_way_to_the_server(site, ana):
    site.change_engine("pyodide.asm.wasm", lambda wasm: wasm[:1000])
    download(ana)
    ana.play_alone(nmbr9.GAME)
    ana.sees("The offline engine could not start, so this game uses the server")
    assert "/t/" in ana.page.url
    ana.open("/local/BCDFG").sees("Your saved game is kept")


def test_an_engine_that_breaks_on_opening_a_table_gives_way_to_the_server(site, ana):
    def without_the_game(core):
        return core.replace(b"tacit/games/nmbr9/", b"tacit/games/other/")

    site.change_engine("core.zip", without_the_game)
    download(ana)
    ana.play_alone(nmbr9.GAME)
    ana.sees("this game uses the server")


def test_a_page_reloaded_past_its_service_worker_still_plays_on_the_engine(ana):
    download(ana)
    with ana.page.expect_event("load"):
        ana.context.new_cdp_session(ana.page).send("Page.reload", {"ignoreCache": True})
    assert ana.page.evaluate("navigator.serviceWorker.controller") is None
    ana.tap("Play")
    ana.page.get_by_label("Your name").fill("Ana")
    ana.choose("bots")
    ana.tap("Start")
    ana.wait_until_live()
    assert "/local/" in ana.page.url

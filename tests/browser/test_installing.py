"""The manifest, the offline shell and updates."""

import pytest
from playwright.sync_api import expect

from scripts.find_browser import find_chromium
from tests.browser import mind
from tests.browser.phone import BROWSER_ARGS, Phone, gather
from tests.browser.site import Site


@pytest.fixture
def site():
    with Site() as running:
        yield running


def installed(phone, site):
    ana = phone("Ana", site.url, service_workers="allow").open()
    ana.until("() => navigator.serviceWorker.controller")
    return ana


@pytest.mark.slow
def test_chromium_finds_it_installable(browser, server, tmp_path):
    with browser.browser_type.launch_persistent_context(
        tmp_path, executable_path=find_chromium(), args=BROWSER_ARGS
    ) as context:
        ana = Phone(context, server.url, "Ana").open()
        ana.until("() => navigator.serviceWorker.controller")
        found = context.new_cdp_session(ana.page).send("Page.getInstallabilityErrors")
        assert found["installabilityErrors"] == []
        manifest = ana.page.request.get(f"{server.url}/manifest.webmanifest").json()
        for picture in manifest["icons"] + manifest["screenshots"]:
            png = ana.page.request.get(server.url + picture["src"]).body()
            assert f"{int.from_bytes(png[16:20])}x{int.from_bytes(png[20:24])}" == picture["sizes"]


def test_ios_is_told_how_to_install(phone):
    ana = phone()
    ana.page.add_init_script("navigator.standalone = false")
    ana.open().tap("Install the app")
    ana.sees("Add to Home Screen")
    ana.check_screen()


def test_the_app_and_its_rules_open_with_the_server_stopped(site, phone):
    ana = installed(phone, site)
    site.stop()
    ana.open("/t/BCDFG").sees("The server cannot be reached")
    ana.tap("Back to the games", "How to play")
    ana.sees("Wolfgang Warsch")


@pytest.mark.slow
def test_an_update_waits_until_the_player_has_left_the_result(site, phone):
    ana, ben = installed(phone, site), phone("Ben", site.url)
    gather(mind.GAME, ana, ben)
    mind.deal(site, [ana, ben], [10, 30], [50], lives=1)
    loads = []
    ana.page.on("load", loads.append)
    site.deploy()
    ana.page.evaluate(
        """async () => {
            const { installing } = await (await navigator.serviceWorker.ready).update();
            if (installing) await new Promise((done) => (installing.onstatechange = done));
        }"""
    )
    mind.play(ana, 10)
    mind.play(ben, 50)
    ana.sees("A life lost")
    ana.sees("reached level 1")
    assert ana.page.evaluate("async () => (await navigator.serviceWorker.ready).waiting?.state")
    assert (loads, ana.page.locator(".newer").count()) == ([], 0)
    ana.tap("Home")
    expect(ana.page.locator("html")).to_have_class("newer")
    ana.text("Return to The Mind").click()
    ana.sees("reached level 1")
    assert len(loads) == 1


@pytest.mark.parametrize("workers", ["allow", "missing"])
@pytest.mark.slow
def test_an_app_too_old_says_so_and_updates_itself(site, phone, workers):
    if workers == "allow":
        ana = installed(phone, site)
    else:
        ana = phone("Ana", f"http://lan.test:{site.port}")
    ana.page.add_init_script(
        """const send = WebSocket.prototype.send;
        WebSocket.prototype.send = function (text) {
            const newer = document.querySelector(".newer");
            send.call(this, newer ? text : text.replace('"v":1', '"v":0'));
        };
        new MutationObserver(() => {
            if (document.body?.textContent.includes("too old")) sessionStorage.said = true;
        }).observe(document, { childList: true, subtree: true });"""
    )
    ana.set_up(mind.GAME)
    site.deploy()
    ana.tap("Open a table")
    expect(ana.page.locator("html")).to_have_class("newer")
    ana.tap("Open a table")
    ana.sees("Table code")
    assert ana.page.evaluate("sessionStorage.said") == "true"

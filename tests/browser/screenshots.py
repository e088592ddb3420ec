"""`make screenshots`: the pictures of the README and the manifest, and the icons."""

import io
import re
from pathlib import Path

from PIL import Image
from playwright.sync_api import sync_playwright

from scripts.find_browser import CHROMIUM_ARGS, lean_chromium
from tests.browser import fuji_flush, link_o, mind, nmbr9, tower
from tests.browser.games import choose
from tests.browser.phone import Phone, catch_up, gather
from tests.browser.rig import rig_state
from tests.support.seeded import SeededServer

ROOT = Path(__file__).parents[2]
DOCS, PUBLIC = ROOT / "docs/images", ROOT / "pwa/public"
ICONS = {"192": 192, "512": 512, "maskable": 512, "apple-touch": 180}
HOST = "tacit.example"
"""What the lobby shows as the address. The browser takes it to the server on loopback."""
HANDS = [9, 44, 58, 77, 96], [4, 23, 43, 68, 88], [15, 34, 62, 71, 91]


def save(png, path):
    """In 256 colours, to keep the file small."""
    image = Image.open(io.BytesIO(png))
    if image.mode == "RGB":
        image = image.quantize(palette=image.quantize(method=Image.Quantize.MAXCOVERAGE, kmeans=4))
    path.parent.mkdir(exist_ok=True)
    image.save(path, optimize=True)


def draw_icons(browser):
    svg = (PUBLIC / "icons/icon.svg").read_text()
    for name, size in ICONS.items():
        page = browser.new_page(viewport={"width": size, "height": size})
        # The system rounds the corners of these two itself.
        shape = svg if name.isdigit() else re.sub(r' rx="\d+"', "", svg, count=1)
        page.set_content(f"<body style='margin:0;display:grid'>{shape}")
        save(page.screenshot(omit_background=True), PUBLIC / f"icons/{name}.png")


def draw_preview(browser, server):
    """What a chat app shows for a link. It has no words, so it suits every language."""
    page = Phone.new(browser, server.url, "", viewport={"width": 1200, "height": 630}).open().page
    page.locator(".games .tile-art").first.wait_for()
    page.evaluate(
        """() => {
            const place = (element, style) => {
                document.body.append(element);
                element.style.cssText = `position:absolute;margin:0;${style}`;
            };
            [...document.querySelectorAll(".games .tile-art")].forEach((art, n) =>
                place(art, `left:${90 + n * 125}px;top:370px;width:104px;height:104px`));
            place(document.querySelector(".headline .tile-art"), "left:630px;top:60px;--art:510px");
            place(document.querySelector(".emblem"), "left:90px;top:180px;width:116px");
            place(document.querySelector("h1"), "left:240px;top:160px;font-size:120px");
            document.querySelector("#app").remove();
        }"""
    )
    save(page.screenshot(), PUBLIC / "preview.png")


def shoot(phone, path, scale="device"):
    phone.until("() => !document.querySelector('.toast')")
    phone.settle()
    save(phone.page.screenshot(scale=scale), path)


def visitor(browser, name, **options):
    return Phone.new(browser, f"http://{HOST}", name, **{"device_scale_factor": 1.5, **options})


def table_of(browser, game, players):
    phones = [visitor(browser, name) for name in mind.NAMES[:players]]
    gather(game.GAME, *phones)
    return phones


def play_the_mind(server, phones, up_to=100):
    """A level, at a human pace."""
    mind.deal(server, phones, *HANDS, level=len(HANDS[0]))
    before = 0
    for card, seat in sorted((card, seat) for seat, hand in enumerate(HANDS) for card in hand):
        if card <= up_to:
            phones[0].page.wait_for_timeout((card - before) * 200)
            mind.play(phones[seat], before := card)
    catch_up(phones)


def photograph_the_mind(browser, server):
    ana, *guests = phones = [visitor(browser, name) for name in mind.NAMES[: len(HANDS)]]
    shoot(ana.open(), DOCS / "home.png")
    code = ana.host(mind.GAME)
    for guest in guests:
        guest.join(code)
        ana.person(guest.name).wait_for()
    shoot(ana, DOCS / "lobby.png")
    ana.tap("Start")
    ana.wait_until_live()
    play_the_mind(server, phones)
    ana.sees("Level 5 cleared")
    shoot(ana, DOCS / "recap.png")

    play_the_mind(server, phones, up_to=43)
    shoot(ana, DOCS / "the-mind.png")
    shoot(ana, PUBLIC / "screenshots/narrow.png", "css")
    ana.page.set_viewport_size({"width": 1024, "height": 640})
    shoot(ana, PUBLIC / "screenshots/wide.png", "css")


def photograph_fuji_flush(browser, server):
    """A third 5 is about to outdo an 11."""
    ana, *_ = phones = table_of(browser, fuji_flush, 4)
    hands = (2, 5, 8, 14, 20), (2, 3, 4, 7), (2, 3, 6), (2, 4, 9, 10)
    rig_state(server, phones, hands=hands, table=(None, 11, 5, 5))
    fuji_flush.choose(ana, 5)
    shoot(ana, DOCS / "fuji-flush.png")


def photograph_nmbr9(browser, server):
    ana, *_ = phones = table_of(browser, nmbr9, 3)
    nmbr9.skip_to(server, phones, 15)
    choose(ana, nmbr9.GAME)
    shoot(ana, DOCS / "nmbr9.png")


def photograph_after_some_rounds(browser, game):
    """Returns the table's code."""
    players, rounds = game.PICTURED
    phones = table_of(browser, game, players)
    for phone in phones * rounds:
        catch_up(phones)
        game.take_turn(phone)
    catch_up(phones)
    shoot(phones[0], DOCS / f"{game.GAME}.png")
    return phones[0].code


def photograph_television(browser, code):
    television = visitor(browser, "", viewport={"width": 1280, "height": 720}).show(code)
    shoot(television, DOCS / "television.png", "css")


if __name__ == "__main__":
    with SeededServer() as server, sync_playwright() as playwright:
        named = f"--host-resolver-rules=MAP {HOST} 127.0.0.1:{server.port}"
        browser = playwright.chromium.launch(
            executable_path=lean_chromium(), args=[*CHROMIUM_ARGS, named]
        )
        draw_icons(browser)
        draw_preview(browser, server)
        photograph_the_mind(browser, server)
        photograph_fuji_flush(browser, server)
        photograph_nmbr9(browser, server)
        photograph_after_some_rounds(browser, link_o)
        photograph_television(browser, photograph_after_some_rounds(browser, tower))

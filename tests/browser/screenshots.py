"""`make screenshots`: the pictures of the README and the manifest, and the icons."""

import io
import re
from pathlib import Path

from PIL import Image

from tests.browser import fuji_flush, link_o, mind, nmbr9, tower
from tests.browser.phone import Phone, catch_up, chromium, gather
from tests.support.seeded import SeededServer

ROOT = Path(__file__).parents[2]
DOCS, PUBLIC = ROOT / "docs/images", ROOT / "pwa/public"
ICONS = {"192": 192, "512": 512, "maskable": 512, "apple-touch": 180}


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


def photograph(browser, server):
    ana, ben, cleo = phones = [
        Phone.new(browser, server.url, name, device_scale_factor=1.5) for name in mind.NAMES[:3]
    ]
    shoot(ana.open(), DOCS / "home.png")
    code = ana.host(mind.GAME)
    ben.join(code)
    cleo.join(code)
    shoot(ana, DOCS / "lobby.png")
    ana.tap("Start")
    ana.wait_until_live()
    mind.deal(
        server, phones, [9, 41, 58, 77, 96], [4, 23, 43, 68, 88], [15, 34, 62, 64, 91], level=5
    )
    before = 0
    for card, player in sorted((card, n) for n in range(3) for card in mind.hand(phones[n])):
        ana.page.wait_for_timeout((card - before) * 120)  # A human pace, for the recap.
        mind.play(phones[player], before := card)
        if card == 34:
            mind.shows(ana, "The pile: 34 on top")
            shoot(ana, DOCS / "the-mind.png")
            shoot(ana, PUBLIC / "screenshots/narrow.png", "css")
            ana.page.set_viewport_size({"width": 1024, "height": 640})
            shoot(ana, PUBLIC / "screenshots/wide.png", "css")
            ana.resize("phone")
    ana.sees("Level 5 cleared")
    shoot(ana, DOCS / "recap.png")


def photograph_turn_game(browser, server, game, players, rounds):
    """Ana's phone, after that many rounds."""
    phones = [
        Phone.new(browser, server.url, name, device_scale_factor=1.5)
        for name in mind.NAMES[:players]
    ]
    gather(game.GAME, *phones)
    for phone in phones * rounds:
        catch_up(phones)
        game.take_turn(phone)
    catch_up(phones)
    shoot(phones[0], DOCS / f"{game.GAME}.png")


if __name__ == "__main__":
    with chromium() as browser, SeededServer() as server:
        draw_icons(browser)
        draw_preview(browser, server)
        photograph(browser, server)
        for table in (fuji_flush, 4, 2), (nmbr9, 2, 13), (tower, 4, 7), (link_o, 3, 6):
            photograph_turn_game(browser, server, *table)

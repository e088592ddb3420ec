"""`make test-webkit`: the offline engine in WebKitGTK."""

from testkit.server import Server
from tests.browser.in_webkit import webkit  # noqa: F401


def test_a_game_is_saved_and_resumed_in_webkit_with_the_server_stopped(webkit):  # noqa: F811
    with Server() as server:
        webkit.post("/url", url=server.url)
        webkit.click("//button[.='Make available offline']")
        webkit.find("//h2[.='Available offline']")
    webkit.post("/url", url=f"{server.url}/new/the-mind")
    webkit.post(f"{webkit.find('//input')}/value", text="Ana")
    webkit.click("//label[b='With bots']")
    webkit.click("//button[.='Start']")
    webkit.click("//button[.='Ready']")
    card = "//button[@class='mind-play']"
    webkit.find(card)
    label = webkit.read("document.querySelector('.mind-play').getAttribute('aria-label')")
    webkit.post("/refresh")
    webkit.find(f"{card}[@aria-label='{label}']")

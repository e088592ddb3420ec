"""What the tests of notices do on a phone."""

from tests.browser.push import deliver

OFFER, SWITCH = "Get a notice when it is your turn?", "Notify me when it is my turn"


def subscribe(ben):
    ben.tap("Notify me")
    ben.sees("You will be told when it is your turn.")


def subscriptions(ben):
    return [sent["endpoint"] for sent in ben.sent if sent["type"] == "subscribe"]


def go_home(ben, ana):
    ben.open()
    ana.wait(lambda: ana.update["seats"][-1].get("away"))


def notify(ben, code):
    ben.until("() => navigator.serviceWorker.controller")
    deliver(ben, {"kind": "turn", "table": code, "game": "NMBR 9", "others": []})


def paste(app, text):
    app.open().page.get_by_label("Join a table").fill(text)
    app.tap("Join")

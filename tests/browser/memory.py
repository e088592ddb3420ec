"""What a phone stores: planting it, reading it, and making storage fail."""

import json

from tests.browser import nmbr9
from tests.browser.phone import play_out

DAY = "2026-12-26"
FULL = {
    "results": """const write = Storage.prototype.setItem;
        Storage.prototype.setItem = function (key, text) {
            if (window.full && key === "tacit.results") throw new DOMException("", "Quota");
            write.call(this, key, text);
        }""",
    "records": """const put = IDBObjectStore.prototype.put;
        IDBObjectStore.prototype.put = function (...given) {
            if (window.full) throw new DOMException("", "QuotaExceededError");
            return put.apply(this, given);
        }""",
}
_RECORDS = """() => new Promise((resolve) => {
    indexedDB.open("tacit-records").onsuccess = ({ target: { result } }) => {
        const keys = result.transaction("records").objectStore("records").getAllKeys();
        keys.onsuccess = () => resolve(keys.result);
    };
})"""


def game(number, **more):
    """A result, as an export has it."""
    usual = {"id": f"BCDFG/{number}", "when": 1_700_000_000_000 + number, "dated": True}
    usual |= {"game": nmbr9.GAME, "mode": "classic", "names": ["Ana"], "won": True}
    return usual | {"score": number} | more


def plant(phone, name, data, format=1):
    text = json.dumps({"format": format, "data": data})
    phone.page.evaluate("([key, text]) => localStorage.setItem(key, text)", [f"tacit.{name}", text])
    return text


def stored(phone, name):
    return phone.page.evaluate("(key) => localStorage.getItem(key)", f"tacit.{name}")


def record_keys(phone):
    return phone.page.evaluate(_RECORDS)


def fill_up(phone, what):
    """Writing that fails, until `window.full` is made false."""
    phone.context.add_init_script(f"{{ window.full = true; {FULL[what]} }}")


def open_file(phone, content):
    buffer = content if isinstance(content, bytes) else json.dumps(content).encode()
    file = {"name": "a.json", "mimeType": "text/plain", "buffer": buffer}
    phone.page.locator("input[type=file]").set_input_files(file)


def bring_in(phone, *games):
    open_file(phone, {"format": 1, "history": games})


def export(phone):
    with phone.page.expect_download() as download:
        phone.tap("Export")
    return json.loads(download.value.path().read_bytes())["history"]


def start_deck(phone, deck=DAY):
    phone.open(f"/deck/nmbr9/{deck}").page.get_by_label("Your name").fill(phone.name)
    phone.tap("Start")
    phone.wait_until_live()


def play_deck(phone, deck=DAY):
    """Returns once the result is on the screen, and in the history."""
    start_deck(phone, deck)
    play_out(nmbr9.take_turn, phone)
    phone.button("Review").wait_for()

"""One person's phone, driven through its screen alone. It knows the shell, and no game."""

import json
import re
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import expect, sync_playwright

from scripts.find_browser import CHROMIUM_ARGS, lean_chromium
from tacit_local.cli import main as tacit
from testkit.waiting import wait_until
from tests.browser.languages import PSEUDO, language_faults

PATIENCE_MS = 20_000
SIZES = {
    "small": (320, 568),
    "phone": (390, 844),
    "landscape": (568, 320),
    "tablet": (820, 1180),
    "desktop": (1280, 720),
}
AXE = Path(__file__).parents[2] / "pwa/node_modules/axe-core/axe.min.js"
BROWSER_ARGS = [*CHROMIUM_ARGS, "--host-resolver-rules=MAP lan.test 127.0.0.1"]

_REPORT_POLICY = """addEventListener("securitypolicyviolation", (event) =>
    reportError(new Error(`CSP: ${event.violatedDirective} ${event.blockedURI}`)))"""
# The timers that a game's last update sets, but for the 5 s in which a command must be answered.
_NOTE_ENDING = """{
    const [set, clear, ending] = [setTimeout, clearTimeout, new Map()];
    window.setTimeout = (then, ms, ...given) => {
        const id = set(() => { ending.delete(id); then(...given) }, ms);
        if (ms !== 5000 && window.event?.data?.includes?.('"outcome"'))
            ending.set(id, () => then(...given));
        return id;
    };
    window.clearTimeout = (id) => { ending.delete(id); clear(id) };
    window.skipEnding = () => ending.forEach((then, id) => { clearTimeout(id); then() });
}"""
_SKIP_TO_RESULT = "() => document.querySelector('.result h2') ?? skipEnding()"
_TAKE_TAPS = "() => !document.documentElement.classList.toggle('untouchable', false)"
_SETTLE = """() => Promise.allSettled(document.getAnimations()
    .filter((a) => a.effect.getComputedTiming().iterations !== Infinity).map((a) => a.finished))"""
_POINT_ON = """(selector) => {
    const control = document.querySelector(selector);
    if (!control) return null;
    const { x, y, width, height } = control.getBoundingClientRect();
    const point = [x + width / 2, y + height / 2];
    return control.contains(document.elementFromPoint(...point)) && point;
}"""
_MISFITS = """() => {
    const root = document.querySelector("dialog[open]") ?? document;
    const found = document.documentElement.scrollWidth > innerWidth ? ["sideways scrolling"] : [];
    const fixed = (control) => control.closest(".table") && !control.closest("[tabindex='0']");
    for (const control of root.querySelectorAll("button, input, a")) {
        if (!control.checkVisibility({ visibilityProperty: true })) continue;
        const { width, height, left, right, top, bottom } = control.getBoundingClientRect();
        const name = control.ariaLabel ?? control.textContent;
        if (Math.min(width, height) < 43.5) found.push(`${name} is ${width} by ${height}`);
        if (left < -1 || right > innerWidth + 1) found.push(`${name} is off the side`);
        if (fixed(control) && (top < -1 || bottom > innerHeight + 1)) found.push(`${name} is cut`);
    }
    return found;
}"""

expect.set_options(timeout=PATIENCE_MS)


@contextmanager
def chromium():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=lean_chromium(), args=BROWSER_ARGS)


class Phone:
    def __init__(self, context, url, name):
        self.context, self.url, self.name = context, url, name
        self.errors = []
        """Uncaught exceptions and breaches of the Content Security Policy."""
        self.sent, self.received = [], []
        context.set_default_timeout(PATIENCE_MS)
        context.add_init_script(_REPORT_POLICY)
        context.add_init_script(_NOTE_ENDING)
        self.new_tab()

    @classmethod
    def new(cls, browser, url, name, moving=False, **options):
        """Unless asked for, with no service worker and no animations, which are costly to draw."""
        width, height = SIZES["phone"]
        usual = {"viewport": {"width": width, "height": height}, "has_touch": True}
        usual["reduced_motion"] = "no-preference" if moving else "reduce"
        return cls(
            browser.new_context(**{**usual, "service_workers": "block", **options}), url, name
        )

    def new_tab(self):
        self.page = self.context.new_page()
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.page.on("websocket", self._log)

    def _log(self, socket):
        socket.on("framesent", lambda text: self.sent.append(json.loads(text)))
        socket.on("framereceived", lambda text: self.received.append(json.loads(text)))

    def open(self, path="/"):
        self.page.goto(self.url + path)
        return self

    def button(self, name):
        """In the open sheet, if there is one. `name` is the whole label, or a pattern."""
        scope = self.page.locator("dialog[open], body:not(:has(dialog[open]))")
        return scope.get_by_role("button", name=name, exact=True)

    def tap(self, *names):
        for name in names:
            self.take_taps()
            self.button(name).click()

    def take_taps(self):
        """End the pause against double taps, which a deliberate tap would have to sit through."""
        self.until(_TAKE_TAPS)

    def press(self, selector):
        """Touch a control once it is on top, without waiting for animations round it to end."""
        point = self.page.wait_for_function(_POINT_ON, arg=selector).json_value()
        self.page.touchscreen.tap(*point)

    @contextmanager
    def fingers(self, *points):
        """Real touches, held down. Yields a function that moves them, and waits for the redraw."""
        device = self.context.new_cdp_session(self.page)

        def send(kind, points):
            touches = [{"id": n, "x": x, "y": y} for n, (x, y) in enumerate(points)]
            device.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": touches})
            self.page.evaluate("() => new Promise(requestAnimationFrame)")

        send("touchStart", points)
        yield lambda *points: send("touchMove", points)
        send("touchEnd", [])
        device.detach()

    def uncover(self):
        """If a shared phone is waiting for the next player, be that player."""
        if not self.page.locator(".cover, .pass-on").count():
            return
        # The button goes by itself after a moment, so a touch could land on what comes next.
        self.page.evaluate("document.querySelector('.pass-on')?.click()")
        self.press(".cover .button:enabled")
        self.until("() => !document.querySelector('.cover')")

    @property
    def finished(self):
        """Whether the game has a result, shown yet or not."""
        return self.page.locator(".table[data-over=true]").count() > 0

    def choose(self, label):
        self.page.get_by_role("radio", name=label).click()

    def text(self, words):
        return self.page.get_by_text(words).filter(visible=True).first

    def sees(self, words):
        expect(self.text(words)).to_be_visible()

    def sees_home(self):
        expect(self.page).to_have_url(f"{self.url}/")
        expect(self.page.locator(".home")).to_be_visible()

    def sees_own_turn(self):
        """A plain string ignores case, and would be found in "Wait for your turn"."""
        self.sees(re.compile("Your turn"))

    def set_up(self, game):
        self.open(f"/new/{game}").page.get_by_label("Your name").fill(self.name)

    def host(self, game):
        """Open a table for a phone each, and return its code."""
        self.set_up(game)
        self.tap("Open a table")
        return self.page.locator(".code").inner_text()

    def play_alone(self, game, guests=(), bots=None, mode=None):
        """Start a game on this phone: passed round among `guests`, or else with bots or solo."""
        self.set_up(game)
        self.choose("passed round" if guests else "bots")
        for number, guest in enumerate(guests, 2):
            field = self.page.get_by_role("textbox", name=f"Player {number}")
            if not field.count():
                self.tap("Add a player")
            field.fill(guest)
        if bots is not None:
            self.page.get_by_role("radio", name=str(bots or "None"), exact=True).click()
        if mode:
            self.choose(mode)
        self.tap("Start")
        self.wait_until_live()

    def show(self, code):
        """Be that table's big screen."""
        self.open(f"/tv/{code}").wait_until_live()
        return self

    def menu(self, *names):
        self.tap("Table menu", *names)

    def leave(self, way, *then):
        self.menu("Leave", re.compile(f"^{way} "), *then)

    def person(self, name):
        """Their face, in the lobby or under Players."""
        scope = self.page.locator("dialog[open], body:not(:has(dialog[open]))")
        return scope.locator(".people li").filter(has=self.page.get_by_text(name, exact=True))

    def about(self, name, *choices):
        """Open that person's sheet, and tap these."""
        if self.page.locator(".match, .lobby").evaluate("(page) => page.matches('.match')"):
            self.menu("Players")
        self.person(name).get_by_role("button").click()
        self.tap(*choices)

    def remove(self, name):
        self.about(name, re.compile("^Remove "), "Remove")

    @contextmanager
    def sheet(self, name):
        """Open it, through the menu if it is not on the screen, and close it afterwards."""
        label = re.compile(f"^{name}")
        self.button(label).or_(self.button("Table menu")).first.wait_for()
        self.tap(label) if self.button(label).count() else self.menu(name)
        yield
        self.tap("Close")

    def switch(self, label):
        return self.page.get_by_role("switch", name=label)

    def play_again(self):
        self.page.locator(".result .primary").click()

    def sees_result(self):
        expect(self.page.locator(".result h2")).to_be_visible()

    def skip_to_result(self):
        """As `sees_result`, without sitting through the game's last moments."""
        self.until(_SKIP_TO_RESULT)
        self.sees_result()

    def join(self, code):
        self.open(f"/t/{code}").give_name()

    def give_name(self):
        self.page.get_by_label("Your name").fill(self.name)
        self.tap("Join the table")
        expect(self.button("Table menu")).to_be_visible()

    @property
    def code(self):
        return self.page.url.partition("#")[0].rpartition("/")[2]

    @property
    def version(self):
        """Of the update on the screen."""
        return int(self.page.locator(".table").get_attribute("data-version"))

    def wait_until_live(self, version=0):
        self.until(
            """(version) => document.querySelector(".table[data-live=true]:not(:has(.fetching))")
                ?.dataset.version >= version""",
            version,
        )

    def until(self, function, argument=None):
        """Wait for a JavaScript function to return something true."""
        self.page.wait_for_function(function, arg=argument)

    def until_heard(self, happened):
        """Wait for what Playwright reports, such as frames, which it does only during a call."""
        wait_until(happened, pause=lambda: self.page.evaluate("new Promise(requestAnimationFrame)"))

    def set_hidden(self, hidden):
        """As locking or unlocking the phone does. A headless page is otherwise always visible."""
        self.page.evaluate(
            """(hidden) => {
                Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
                document.dispatchEvent(new Event("visibilitychange"));
            }""",
            hidden,
        )

    def resize(self, size):
        width, height = SIZES[size]
        self.page.set_viewport_size({"width": width, "height": height})

    def settle(self):
        """Wait for the animations that have an end."""
        self.page.evaluate(_SETTLE)

    def misfits(self):
        """Sideways scrolling, and controls that are under 44 px or out of reach."""
        self.settle()
        return self.page.evaluate(_MISFITS)

    def violations(self):
        """What axe-core finds on this screen."""
        self.settle()
        if not self.page.evaluate("'axe' in window"):
            self.page.evaluate(AXE.read_text())
        found = self.page.evaluate("axe.run({ resultTypes: ['violations'] })")["violations"]
        return [f"{rule['id']}: {node['html']}" for rule in found for node in rule["nodes"]]

    def check_screen(self, sizes=("small",), language=PSEUDO):
        """A phone that is offline needs a real `language`: it does not keep the pseudo one."""
        for size in sizes:
            self.resize(size)
            assert not (misfits := self.misfits()), (size, misfits)
            assert size != "small" or not (faults := language_faults(self, [language])), faults
        found = self.violations()
        assert found == [], found


def gather(game, host, *guests, mode=None):
    """Seat these phones at a new table, and start."""
    code = host.host(game)
    for guest in guests:
        guest.join(code)
    if mode:
        with host.sheet("Options"):
            host.choose(mode)
    host.tap("Start")
    for phone in (host, *guests):
        phone.wait_until_live()


def catch_up(phones):
    """Wait until every phone shows the newest update that any of them has."""
    newest = max(phone.version for phone in phones)
    for phone in phones:
        phone.wait_until_live(newest)


def play_out(take_turn, *phones):
    """Take every turn until the game has a result, waiting whenever it is a bot's."""
    while True:
        catch_up(phones)
        version = phones[0].version
        if phones[0].finished:
            return
        if not sum(map(take_turn, phones)):
            phones[0].wait_until_live(version + 1)


def replayed(phone, folder, capsys):
    """Save the record of the finished game, and return what `tacit replay` makes of it."""
    phone.sees_result()
    with phone.page.expect_download() as download:
        phone.menu("Save record")
    phone.tap("Close")
    download.value.save_as(record := folder / download.value.suggested_filename)
    assert tacit(["replay", "--json", str(record)]) == 0
    return json.loads(capsys.readouterr().out)

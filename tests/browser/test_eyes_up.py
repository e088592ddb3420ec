"""The Mind played by feel and by ear: thumbs, concentrating, sounds and the table's voice."""

import pytest
from playwright.sync_api import expect

from tests.browser import mind
from tests.browser.legible import check_enlarged
from tests.browser.mind import Thumbs
from tests.browser.phone import catch_up, gather

# A headless browser has no voices. Like Safari's, these wait for a tap, and never tell of an end.
VOICES = """
    window.said = [];
    let tapped = false;
    const voices = [{ lang: "en-US", default: true }, { lang: "en-GB", localService: true }];
    window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
    navigator.audioSession = { type: "auto" };
    Object.defineProperty(window, "speechSynthesis", { value: {
        getVoices: () => voices,
        cancel() {},
        speak({ text, voice }) {
            tapped ||= window.event?.type === "click";
            if (tapped && text) said.push(voice.localService ? text : "a server's voice");
        },
    } });"""
SENSES = """
    window.buzzes = [];
    window.notes = [];
    navigator.vibrate = (pattern) => buzzes.push(pattern.length);
    window.OscillatorNode = class extends OscillatorNode {
        constructor(audio, options) { super(audio, options); notes.push(options.frequency); }
    };"""
VOICE = "Say The Mind\u2019s numbers aloud"


def moves(phone):
    return [message["move"] for message in phone.sent if "move" in message]


def with_script(phone, script):
    phone.context.add_init_script(script)
    return phone


def hears(phone, *said):
    phone.until("(count) => said.length >= count", len(said))
    assert phone.page.evaluate("said") == list(said)


def test_a_level_is_played_from_anywhere_on_the_lower_half_and_only_on_purpose(server, phone):
    spots = {10: (0.08, 0.6), 20: (0.5, 0.88), 30: (0.13, 0.94), 40: (0.87, 0.94), 50: (0.5, 0.6)}
    ana, ben = mind.table_with(server, phone, list(spots), [90], level=5)
    thumb = Thumbs(ana)
    for card, spot in spots.items():
        mind.wait_to_play(ana, card)
        thumb.lay(spot).rest().lift()
        thumb.lay(spot).slide(0, -30).lift()
        thumb.lay(spot).slide(120 if spot[0] < 0.6 else -120, -20).lift()
        thumb.lay(spot, (0.7, 0.7)).push().lift()
        thumb.lay((spot[0], 0.4)).push().lift()
        assert moves(ana) == [["play", low] for low in spots if low < card]
        thumb.lay(spot).rest()
        expect(ana.text("Push up to play.")).to_be_visible()
        thumb.push()
        mind.shows(ben, f"The pile: {card} on top")
        thumb.lift()
    expect(ana.page.locator("dialog[open]")).to_have_count(0)


@pytest.mark.slow
def test_a_push_is_stamped_when_it_is_made_and_not_when_the_thumb_came_down(server, phone):
    ana, ben = mind.table_with(server, phone, [10, 95], [20, 90])
    thumb = Thumbs(ben).lay((0.3, 0.7))
    mind.play(ana, 10)
    thumb.push()
    mind.shows(ana, "The pile: 20 on top")
    first, second = (next(m for m in each.sent if "move" in m) for each in (ana, ben))
    assert first["earliest"] < second["latest"]
    assert second["at"] / 1000 == pytest.approx(thumb.now - 0.016, abs=0.15)


@pytest.mark.slow
def test_every_card_is_heard_and_felt_and_a_run_gains_a_note_with_each(server, phone):
    ana, *others = phones = [with_script(phone("Ana"), SENSES), phone("Ben"), phone("Cleo")]
    gather(mind.GAME, *phones)
    mind.deal(server, phones, [42, 99], [20, 41], [43])
    heard, felt = [], []
    for each, card, cues in (
        (others[0], 20, 1),
        (others[0], 41, 1),
        (ana, 42, 2),
        (others[1], 43, 2),
    ):
        ana.page.evaluate("notes.length = buzzes.length = 0")
        mind.play(each, card)
        ana.until(f"() => buzzes.length === {cues}")
        heard.append(ana.page.evaluate("notes.length / 2"))
        felt.append(ana.page.evaluate("buzzes[0]"))
    assert (heard, felt) == ([1, 1, 1 + 3, 1 + 4], [1, 1, 3, 1])
    ana.sees("A run of 3")
    expect(ana.page.locator(".mind-glow")).to_be_visible()
    ana.check_screen()
    mind.play(ana, 99)
    expect(ana.page.locator(".mind-glow")).to_have_count(0)


@pytest.mark.slow
def test_the_television_speaks_in_place_of_a_phone_and_never_a_card_face_down(server, phone):
    ana, ben = phones = [with_script(phone(name), VOICES) for name in ("Ana", "Ben")]
    gather(mind.GAME, *phones)
    for each in phones:
        each.menu("Settings")
        each.switch(VOICE).click()
        each.tap("Close")
    ana.until("() => navigator.audioSession.type === 'playback'")

    mind.deal(server, phones, [10, 30], [20], level=2, blind=True)
    mind.play(ana, 10)
    mind.play(ben, 20)
    catch_up(phones)
    hears(ana)
    mind.play(ana, 30)
    hears(ana, "10", "20", "30")

    screen = with_script(phone("", viewport={"width": 1280, "height": 720}), VOICES).show(ana.code)
    screen.tap("Turn sound on")
    ana.until("() => navigator.audioSession.type === 'auto'")
    mind.deal(server, [*phones, screen], [10, 30, 90], [40, 91], blind=False)
    mind.play(ana, 10)
    mind.play(ben, 40)
    hears(screen, "10", "40", "A life lost. 30")
    screen.tap("Turn sound off")
    mind.play(ana, 90)
    hears(ana, "10", "20", "30", "90")
    hears(ben)


def test_a_phone_with_no_voice_of_its_own_is_not_offered_one(phone):
    ana = with_script(phone("Ana"), VOICES.replace("localService: true", "")).open()
    ana.tap("Settings")
    expect(ana.switch("Sound")).to_be_visible()
    expect(ana.switch(VOICE)).to_have_count(0)


@pytest.mark.slow
def test_a_table_concentrates_by_thumb_and_by_keyboard(server, phone):
    ana, ben, cleo = phones = [phone(name) for name in mind.NAMES[:3]]
    code = ana.host(mind.GAME)
    for guest in ben, cleo:
        guest.join(code)
    with ana.sheet("Options"):
        ana.switch("Concentration").click()
    ben.sees("play begins when all lift")
    ana.tap("Start")
    mind.get_ready(phones)
    ana.sees("Lay a thumb")
    ana.check_screen()
    check_enlarged(ana)

    thumbs = [Thumbs(each).lay(spot) for each, spot in ((ana, (0.9, 0.94)), (ben, (0.5, 0.64)))]
    ana.sees("Keep it there.")
    thumbs[0].rest().lift()
    ana.sees("Lay a thumb")
    thumbs[0].lay((0.5, 0.85))
    expect(cleo.page.get_by_role("button", name="Ready")).to_be_focused()
    cleo.page.keyboard.press("Enter")
    for each, thumb in zip((ana, ben), thumbs, strict=True):
        each.sees("All thumbs are down")
        thumb.rest().lift()
    for each in phones:
        mind.wait_to_play(each, mind.hand(each)[0])
    assert not any(move[0] == "play" for each in phones for move in moves(each))

    mind.deal(server, phones, [10, 90], [20], [])
    mind.wait_to_play(ben, 20)
    thumbs[1].lay((0.2, 0.7)).push()
    ben.sees("Keep it there.")  # It was down already, and counts once the groan is over.
    thumbs[1].lift()
    for each in phones:
        each.page.get_by_role("button", name="Ready").tap()
    mind.wait_to_play(ana, 90)
    assert not [frame for each in phones for frame in each.received if frame["type"] == "refused"]

"""A screen in each of the app's languages, and under a browser's translator."""

from pathlib import Path

from tacit.games.registry import GAME_IDS, find_game
from tests.browser.legible import misread

PSEUDO = "en-XA"
LANGUAGES = sorted(path.stem for path in (Path(__file__).parents[2] / "pwa/languages").glob("*.po"))
# The browser's own lists are in English under the pseudo-language.
_AS_THEY_ARE = ["Tacit", " and ", *(find_game(game_id).info.name for game_id in GAME_IDS)]

_PREFER = """(tag) => {
    Object.defineProperty(navigator, "languages", { value: [tag], configurable: true });
    dispatchEvent(new Event("languagechange"));
}"""
_TWO_FRAMES = "async () => { for (const _ of [1, 2]) await new Promise(requestAnimationFrame) }"

_UNTRANSLATED = """(asTheyAre) => {
    const words = [document.title];
    const texts = document.createTreeWalker(document.querySelector("#app"), NodeFilter.SHOW_TEXT);
    // A notice that was given before the language changed is left to run out.
    const skipped = "[translate=no], time, .toasts, .toast";
    while (texts.nextNode())
        if (!texts.currentNode.parentElement.closest(skipped)) words.push(texts.currentNode.data);
    for (const name of ["aria-label", "placeholder", "title", "alt"])
        for (const element of document.querySelectorAll(`#app [${name}]:not(${skipped})`))
            words.push(element.getAttribute(name));
    asTheyAre.push(...[...document.querySelectorAll("bdi")].map((name) => name.textContent));
    const own = (text) => asTheyAre.reduce((rest, name) => rest.replaceAll(name, ""), text);
    return words
        .filter((text) => /[a-z]{2}/i.test(own(text.replace(/\u2068.*?\u2069|\b[A-Z]{5}\b/g, ""))))
        .map((text) => `${text} is not translated`);
}"""

# As Chrome's does: each text node is taken out of the page, and two nested <font>s take its place.
TRANSLATOR = """() => {
    const translate = () => {
        const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), found = [];
        while (texts.nextNode()) found.push(texts.currentNode);
        for (const text of found) {
            const { parentElement: parent, data } = text;
            if (!data.trim() || parent.closest("font, [translate=no]")) continue;
            const [outer, inner] = [0, 1].map(() => document.createElement("font"));
            inner.textContent = data.toUpperCase();
            outer.append(inner);
            text.replaceWith(outer);
        }
    };
    translate();
    new MutationObserver(translate).observe(document.body, { childList: true, subtree: true });
}"""


def prefer(phone, tag):
    """Change the browser's language, as its settings would."""
    phone.page.evaluate(_PREFER, tag)
    phone.until("(tag) => document.documentElement.lang === tag", tag)
    phone.page.evaluate(_TWO_FRAMES)


def language_faults(phone, languages=(PSEUDO,)):
    """What is clipped or untranslated in these languages. The phone is left in English."""
    faults = {}
    for language in languages:
        prefer(phone, language)
        found = phone.misfits() + misread(phone)
        if language == PSEUDO:
            found += phone.page.evaluate(_UNTRANSLATED, _AS_THEY_ARE)
        if found:
            faults[language] = found
    prefer(phone, "en")
    return faults

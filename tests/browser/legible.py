"""A screen as it is for someone who zooms the page, or enlarges its text, to 200%."""

from contextlib import contextmanager

# Each gives the window in CSS pixels, and the size of text.
ENLARGED = {
    "zoom": (195, 422, "100%"),
    "zoom in landscape": (422, 195, "100%"),
    "text": (390, 844, "200%"),
    "text on a small phone": (320, 568, "200%"),
}

_UNREACHABLE = """() => {
    const root = [...document.querySelectorAll("dialog[open]")].pop() ?? document;
    const found = document.documentElement.scrollWidth > innerWidth ? ["sideways scrolling"] : [];
    for (const control of root.querySelectorAll("button, input, a")) {
        if (!control.checkVisibility({ visibilityProperty: true })) continue;
        if (getComputedStyle(control).pointerEvents === "none") continue;
        control.scrollIntoView({ block: "center", inline: "nearest" });
        const { x, y, width, height } = control.getBoundingClientRect();
        const name = control.ariaLabel ?? control.textContent;
        const top = document.elementFromPoint(x + width / 2, y + height / 2);
        if (!control.contains(top) || x < -2 || x + width > innerWidth + 2)
            found.push(`${name} is out of reach`);
        // A script can scroll what a finger cannot.
        for (let box = control.parentElement; box; box = box.parentElement) {
            const { overflowX, overflowY } = getComputedStyle(box);
            const slid = box.scrollLeft && overflowX === "hidden";
            if (slid || (box.scrollTop && overflowY === "hidden")) found.push(`${name} is cut off`);
            box.scrollTo(0, 0);
        }
    }
    return found;
}"""

_MISREAD = """() => {
    const root = [...document.querySelectorAll("dialog[open]")].pop() ?? document.body;
    const found = [];
    const lines = [];
    const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    while (texts.nextNode()) {
        const text = texts.currentNode, parent = text.parentElement;
        if (!text.data.trim() || parent.closest(".unseen, .toast, svg, noscript")) continue;
        // The page scrolls beneath its foot.
        if (parent.closest(".page-foot")) continue;
        if (!parent.checkVisibility({ visibilityProperty: true })) continue;
        const range = new Range();
        for (const word of text.data.matchAll(/\\b(\\d+|[a-z]{2,8})\\b/gi)) {
            range.setStart(text, word.index);
            range.setEnd(text, word.index + word[0].length);
            const rows = new Set([...range.getClientRects()].map(({ y }) => Math.round(y)));
            if (rows.size > 1 && !parent.closest("bdi, .link")) found.push(`${word[0]} is broken`);
        }
        range.selectNode(text);
        for (let { left, right, top, bottom, height } of range.getClientRects()) {
            // A line's box is taller than its letters.
            [top, bottom] = [top + height / 4, bottom - height / 4];
            const whole = (right - left) * (bottom - top);
            let scrolls = false;
            for (let box = parent; box !== root; box = box.parentElement) {
                const { overflowY } = getComputedStyle(box);
                if (overflowY === "visible") continue;
                scrolls ||= overflowY === "auto";
                const edge = box.getBoundingClientRect();
                [left, right] = [Math.max(left, edge.left), Math.min(right, edge.right)];
                [top, bottom] = [Math.max(top, edge.top), Math.min(bottom, edge.bottom)];
                const shown = Math.max(0, right - left) * Math.max(0, bottom - top);
                if (!scrolls && shown < whole * 0.9 && !parent.closest("bdi"))
                    found.push(`${text.data} is cut`);
            }
            if (left >= right || top >= bottom) continue;
            if (left < -1 || right > innerWidth + 1) found.push(`${text.data} is off the side`);
            lines.push({ left, right, top, bottom, text });
        }
    }
    const apart = (a, b) => a.right - 1 <= b.left || a.bottom <= b.top;
    lines.forEach((a, index) => {
        for (const b of lines.slice(0, index))
            if (a.text !== b.text && !apart(a, b) && !apart(b, a))
                found.push(`${a.text.data} is on ${b.text.data}`);
    });
    return [...new Set(found)];
}"""


@contextmanager
def enlarged(phone, way):
    def show(width, height, text):
        phone.page.set_viewport_size({"width": width, "height": height})
        phone.page.evaluate(
            """async (size) => {
                document.documentElement.style.fontSize = size;
                for (const _ of "12") await new Promise(requestAnimationFrame);
            }""",
            text,
        )

    before = phone.page.viewport_size
    show(*ENLARGED[way])
    phone.settle()
    yield
    show(before["width"], before["height"], "")


def misread(phone):
    """Words that are broken, cut off or under another."""
    return phone.page.evaluate(_MISREAD)


def check_enlarged(phone):
    """Every control can be reached, and no word is broken, cut off or under another."""
    faults = {}
    for way in ENLARGED:
        with enlarged(phone, way):
            if found := phone.page.evaluate(_UNREACHABLE) + misread(phone):
                faults[way] = found
    assert not faults, faults

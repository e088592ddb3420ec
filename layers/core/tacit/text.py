"""Text as people type and paste it."""

import re
import unicodedata

_ACTIVE = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066\u2067\ud800-\udfff]")


def fenced(name: str) -> str:
    """For use in a sentence, whose other words a right-to-left name would otherwise reorder."""
    runs_backward = any(unicodedata.bidirectional(char) in ("R", "AL", "AN") for char in name)
    return f"\u2068{name}\u2069" if runs_backward else name


def inert(line: str) -> str:
    """With whatever could drive a terminal, break the line or turn it round spelt out."""
    return _ACTIVE.sub(lambda found: ascii(found[0])[1:-1], line)


def plain(text: str) -> str:
    """For comparing: without case, width, style, outer spaces or characters that are not seen."""
    seen = "".join(char for char in text if not is_unseen(char))
    return unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", seen).casefold()).strip()


def spoken(text: str) -> str:
    """As it would be heard across a room: without spaces, punctuation or accents."""
    parts = unicodedata.normalize("NFD", plain(text))
    kept = (char for char in parts if not (char.isspace() or "\u0300" <= char <= "\u036f"))
    return "".join(char for char in kept if unicodedata.category(char)[0] != "P" and char != "`")


def is_unseen(char: str) -> bool:
    """It has no shape of its own, though it may change that of its neighbours."""
    return unicodedata.category(char) == "Cf" or any(
        kind in unicodedata.name(char, "") for kind in ("VARIATION SELECTOR", "GRAPHEME JOINER")
    )

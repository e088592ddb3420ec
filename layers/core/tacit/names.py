"""Players' names: any text that can be seen and cannot disturb the text around it."""

import unicodedata
from collections.abc import Iterable
from itertools import count

from tacit import limits
from tacit.refusal import Refusal

_DIRECTION_CONTROLS = frozenset("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")
_BLANK_LETTERS = frozenset("\u115f\u1160\u2800\u3164\uffa0")
_MOST_STACKED_MARKS = 4


def clean_name(given: str) -> str:
    name = " ".join(unicodedata.normalize("NFC", given).split())
    if len(name) > limits.NAME_LENGTH:
        raise Refusal("bad_name", f"A name can have at most {limits.NAME_LENGTH} characters.")
    kinds = [unicodedata.category(char) for char in name]
    if "Cc" in kinds or "Cs" in kinds or not _DIRECTION_CONTROLS.isdisjoint(name):
        raise Refusal("bad_name", "A name cannot contain control characters.")
    if "Mn" * (_MOST_STACKED_MARKS + 1) in "".join(kinds):
        raise Refusal("bad_name", "A name cannot pile that many accents on one letter.")
    if all(
        kind in ("Cf", "Mn", "Me", "Zs") or char in _BLANK_LETTERS
        for char, kind in zip(name, kinds, strict=True)
    ):
        raise Refusal("bad_name", "Type a name, so that the others know who you are.")
    return name


def fenced(name: str) -> str:
    """For use in a sentence, whose other words a right-to-left name would otherwise reorder."""
    runs_backward = any(unicodedata.bidirectional(char) in ("R", "AL", "AN") for char in name)
    return f"\u2068{name}\u2069" if runs_backward else name


def unique_name(name: str, taken: Iterable[str]) -> str:
    """A second Sam becomes "Sam 2"."""
    used = {other.casefold() for other in taken}
    suffixes = (f" {n}" if n > 1 else "" for n in count(1))
    choices = (name[: limits.NAME_LENGTH - len(suffix)].rstrip() + suffix for suffix in suffixes)
    return next(choice for choice in choices if choice.casefold() not in used)

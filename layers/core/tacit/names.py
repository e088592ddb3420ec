"""Names and titles: any text that can be seen and cannot disturb the text around it."""

import re
import unicodedata
from collections.abc import Iterable
from itertools import count
from typing import Literal

from tacit import limits
from tacit.refusal import Refusal
from tacit.text import is_unseen, plain

_PASTED_ALONG = re.compile("[\xad\u061c\u200b\u200e\u200f\u202a-\u202c\u2060-\u206f\ufeff]")
"""What chats and address books put in copied text, and no script needs in a name."""
_BLANK_LETTERS = re.compile("[\u115f\u1160\u2800\u3164\uffa0]")
_DIRECTION_OVERRIDES = frozenset("\u202d\u202e")
_MOST_STACKED_MARKS = 4


def clean_name(given: str) -> str:
    name, fault = _cleaned(given, limits.NAME_LENGTH)
    match fault:
        case "controls":
            raise Refusal("bad_name", "A name cannot contain control characters.", "name_controls")
        case "long":
            raise Refusal(
                "bad_name",
                "A name can have at most {most} characters.",
                "name_too_long",
                most=limits.NAME_LENGTH,
            )
        case "accents":
            raise Refusal(
                "bad_name", "A name cannot pile that many accents on one letter.", "name_accents"
            )
        case "empty":
            raise Refusal(
                "bad_name", "Type a name, so that the others know who you are.", "name_empty"
            )
    return name


def clean_title(given: str) -> str:
    title, fault = _cleaned(given, limits.TITLE_LENGTH)
    match fault:
        case "controls" | "accents":
            raise Refusal(
                "bad_title", "A title cannot contain control characters or piles of accents."
            )
        case "long":
            raise Refusal(
                "bad_title",
                "A title can have at most {most} characters.",
                "title_too_long",
                most=limits.TITLE_LENGTH,
            )
        case "empty":
            raise Refusal("bad_title", "Type a title for the table.", "title_empty")
    return title


def _cleaned(
    given: str, most: int
) -> tuple[str, Literal["controls", "long", "accents", "empty"] | None]:
    words = _BLANK_LETTERS.sub(" ", _PASTED_ALONG.sub("", given)).split()
    kinds = "".join(map(unicodedata.category, " ".join(words)))
    if "Cc" in kinds or "Cs" in kinds or not _DIRECTION_OVERRIDES.isdisjoint(given):
        return "", "controls"
    text = unicodedata.normalize("NFC", " ".join(filter(None, map(_without_idle_joiners, words))))
    if len(text) > most:
        return text, "long"
    kinds = "".join(map(unicodedata.category, text))
    if "Mn" * (_MOST_STACKED_MARKS + 1) in kinds:
        return text, "accents"
    return text, "empty" if re.fullmatch("(Cf|Mn|Me|Zs)*", kinds) else None


def _without_idle_joiners(word: str) -> str:
    """Scripts and emoji need joiners and selectors, but never first, nor after a plain letter."""
    kept = ""
    for char in word:
        if not is_unseen(char) or (kept and not (kept[-1].isascii() and kept[-1].isalpha())):
            kept += char
    return kept


def unique_name(name: str, taken: Iterable[str]) -> str:
    """A second Sam becomes "Sam 2", however the two were typed."""
    used = set(map(plain, taken))
    choices = (_numbered(name, number) for number in count(1))
    return next(choice for choice in choices if plain(choice) not in used)


def is_numbered(name: str, first: str) -> bool:
    """Whether `name` is what a second person called `first` would have been given."""
    number = name.rpartition(" ")[2]
    return number.isdecimal() and plain(name) == plain(_numbered(first, int(number)))


def _numbered(name: str, number: int) -> str:
    suffix = f" {number}" if number > 1 else ""
    return name[: limits.NAME_LENGTH - len(suffix)].rstrip() + suffix

"""Table codes: five letters that survive being read out across a room."""

import hashlib
import re
from collections.abc import Iterator
from itertools import count
from random import Random
from urllib.parse import unquote

from tacit.refusal import Refusal
from tacit.text import plain

ALPHABET = "BCDFGHJKMNPQRSTVWXZ"
"""No vowels, so no words, and nothing that looks like a 0 or a 1."""
LENGTH = 5
KEY_LENGTH = 20

_READS_AS_A_WORD = re.compile("FCK|FKN|FGT|KKK|NGR|NGG|CNT|SHT|DCK|CCK|TWT|WNK|SX|XXX|WTF|BTCH")
_CODE = re.compile(f"[{ALPHABET}]{{{LENGTH}}}")
_FILLER = re.compile(r"[\W_ー]")
"""Spaces, punctuation, and the dash of a Japanese keyboard."""

IN_A_LINK = rf"/TV?/((?:[\s.-]*[A-Z]){{{LENGTH}}})(?![A-Z0-9])"
KEY_IN_A_LINK = rf"{IN_A_LINK}[^#\s]*#([A-Z]+)"
"""For text in capitals. The app is given both, so they must mean the same in JavaScript."""


def codes_for(key: str, command_id: str) -> Iterator[str]:
    """Codes to try, drawn from the creator's secret so that a repeated `create` finds its table."""
    for attempt in count():
        number = int.from_bytes(hashlib.sha256(f"{key} {command_id} {attempt}".encode()).digest())
        code = "".join(
            ALPHABET[number // len(ALPHABET) ** n % len(ALPHABET)] for n in range(LENGTH)
        )
        if not _READS_AS_A_WORD.search(code):
            yield code


def read_code(given: str) -> str:
    """A code in any case or width, spaced or punctuated, or in a link that may be in a sentence."""
    if _CODE.fullmatch(given):
        return given
    text = _capitals(given)
    code, *others = {_FILLER.sub("", each) for each in re.findall(IN_A_LINK, text) or [text]}
    if others:
        raise Refusal("bad_code", "That has links to several tables. Use one.", "several_codes")
    if not _CODE.fullmatch(code):
        raise Refusal(
            "bad_code", "A table's code is {length} letters, with no vowels, L or Y.", length=LENGTH
        )
    return code


def new_key(rng: Random) -> str:
    """What makes a kept table's link too long to guess."""
    return "".join(rng.choices(ALPHABET.lower(), k=KEY_LENGTH))


def read_key(table: str, key: str | None) -> str | None:
    """The one that was given, or else the one in the link, whatever a sentence has put round it."""
    if key is None:
        found = re.search(KEY_IN_A_LINK, _capitals(table))
        return found[2].lower() if found else None
    found = re.search("[A-Z]+", _capitals(key))
    return found[0].lower() if found else None


def _capitals(given: str) -> str:
    return plain(unquote(given)).upper()

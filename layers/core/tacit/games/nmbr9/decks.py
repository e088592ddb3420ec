"""Names for the orders of a deck, so that two people can be dealt the same game.

A name is a day, as `2027-01-31`, or a code that holds the whole order and does not show it. Links
and histories keep these names, so what a name deals must never change.
"""

import hashlib
import re
from collections.abc import Sequence

from tacit.games.nmbr9.rules import CARDS
from tacit.refusal import Refusal
from tacit.text import plain

_DAY = re.compile(r"[0-9]{4}-(0[1-9]|1[0-2])-(0[1-9]|[12][0-9]|3[01])")
_CODE = re.compile("[0-9a-f]{17}")
_MODULUS = 16**17
_SCRAMBLE = 0x9E3779B97F4A7C15F
"""Odd, so that it can be undone. A code that is mistyped then almost never spells a deck."""
_UNSCRAMBLE = pow(_SCRAMBLE, -1, _MODULUS)
FACTS = {
    "cards": "".join(map(str, CARDS)),
    "day": _DAY.pattern,
    "code": _CODE.pattern,
    "modulus": hex(_MODULUS),
    "unscramble": hex(_UNSCRAMBLE),
}
"""For the app, which must read a name on a phone that has no engine."""


def read_deck(given: str) -> tuple[str, tuple[int, ...]]:
    """The name as it should be written, and the cards in its order."""
    name = plain(given)
    if _DAY.fullmatch(name):
        places = sorted(range(len(CARDS)), key=lambda place: _lot(name, place))
        return name, tuple(CARDS[place] for place in places)
    if _CODE.fullmatch(name):
        number = int(name, 16) * _UNSCRAMBLE % _MODULUS
        order = tuple(map(int, str(number).zfill(len(CARDS))))
        if sorted(order) == sorted(CARDS):
            return name, order
    raise Refusal(
        "bad_deck", "That is not the name of a deck. Part of its link may be missing or mistyped."
    )


def name_deck(order: Sequence[object]) -> str | None:
    if sorted(map(str, order)) != sorted(map(str, CARDS)):
        return None
    return f"{int(''.join(map(str, order))) * _SCRAMBLE % _MODULUS:017x}"


def _lot(day: str, place: int) -> bytes:
    return hashlib.sha256(f"{day} {place}".encode()).digest()

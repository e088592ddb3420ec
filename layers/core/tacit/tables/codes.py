"""Table codes: five letters that survive being read out across a room."""

import hashlib
import re
from collections.abc import Iterator
from itertools import count

from tacit.refusal import Refusal

ALPHABET = "BCDFGHJKMNPQRSTVWXZ"
"""No vowels, so no words, and nothing that looks like a 0 or a 1."""
LENGTH = 5

_READS_AS_A_WORD = re.compile("FCK|FKN|FGT|KKK|NGR|NGG|CNT|SHT|DCK|CCK|TWT|WNK|SX|XXX|WTF|BTCH")
_CODE = re.compile(f"[{ALPHABET}]{{{LENGTH}}}")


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
    """A code in any case, with spaces or dashes, or at the end of a link."""
    if _CODE.fullmatch(given):
        return given
    last_part = re.split("[?#]", given)[0].strip().rstrip("/").rpartition("/")[2]
    code = re.sub(r"[\s-]", "", last_part).upper()
    if not _CODE.fullmatch(code):
        raise Refusal("bad_code", f"A table's code is {LENGTH} letters, with no vowels, L or Y.")
    return code

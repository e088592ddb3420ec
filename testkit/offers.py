"""Reading an update's offers, as docs/clients/protocol.md tells a client to."""

from typing import Any

from testkit.phone import Frame

LISTED = (
    "name", "seat", "allow", "encore", "game", "pace", "turn_seconds", "code_hidden", "display",
    "title",
)  # fmt: skip
"""The fields of a command that its offer lists."""


def offer_of(update: Frame, kind: str, **fields: Any) -> Frame | None:
    """Open yet or not."""
    given = {key: fields[key] for key in LISTED if fields.get(key) is not None}
    if given.get("encore") is False:
        del given["encore"]
    if "title" in given:
        given["title"] = True
    for offer in update.get("offers", ()):
        lists = {key: values for key, values in offer.items() if key in LISTED}
        alike = offer["type"] == kind and lists.keys() == given.keys()
        if alike and all(given[key] in lists[key] for key in given):
            return dict(offer)
    return None


def is_offered(update: Frame, now: float, kind: str, **fields: Any) -> bool:
    offer = offer_of(update, kind, **fields)
    return offer is not None and offer.get("opens", 0) <= now

"""Refusing a message when the fault is the runtime's."""

from contextlib import suppress

from tacit.codec import to_json
from tacit.ports import CannotSave
from tacit.protocol.frames import Refused, refused
from tacit.protocol.reading import id_of, read_object
from tacit.refusal import Refusal


def apology(error: Exception | None = None) -> Refusal:
    if isinstance(error, CannotSave):
        return Refusal(
            "unavailable", "The server cannot save just now. Please tell its owner.", "cannot_save"
        )
    return Refusal("unavailable", "The server is busy. Try again.")


def refusal_of(message: str, refusal: Refusal) -> str:
    """The frame that answers a message which the service could not."""
    command_id = None
    with suppress(Refusal):
        command_id = id_of(read_object(message))
    return to_json(Refused, refused(refusal, command_id))

"""The one way to say no to a player."""

from typing import NamedTuple

from tacit.text import fenced


class Refusal(Exception):
    """A command or move that cannot be taken. Whoever raises it has changed nothing yet.

    Programs branch on `code`, which is stable. `key` says which of that code's sentences applies,
    and `values` fill its `{blanks}`, so that an app can word it in its own language. `reason` is
    the sentence in English. Write the sentence and its key in the call: `make generate` reads them
    there for the app's translators.
    """

    def __init__(self, code: str, reason: str, key: str | None = None, **values: str | int) -> None:
        if values:
            reason = reason.format_map({name: fenced(str(value)) for name, value in values.items()})
        super().__init__(reason)
        self.code = code
        self.reason = reason
        self.key = key or code
        self.values = values


class Bar:
    """A refusal that has yet to be made. It lifts by itself at `until`, if that is not None."""

    def __init__(
        self,
        code: str,
        reason: str,
        key: str | None = None,
        *,
        until: int | None = None,
        **values: str | int,
    ) -> None:
        self.code, self.reason, self.key, self.until, self.values = code, reason, key, until, values

    def lifted_at(self, until: int | None) -> "Bar":
        return Bar(self.code, self.reason, self.key, until=until, **self.values)

    def refusal(self) -> Refusal:
        return Refusal(self.code, self.reason, self.key, **self.values)


class Rule(NamedTuple):
    """A rule that is looked up far more often than it is broken. `illegal(*rule)` refuses by it."""

    reason: str
    key: str


def illegal(reason: str, key: str | None = None, **values: str | int) -> Refusal:
    """A move that the game's rules forbid."""
    return Refusal("illegal_move", reason, key, **values)


def stale(
    reason: str = "The game has moved on since then.", key: str | None = None, **values: str | int
) -> Refusal:
    """A move that answers something which is no longer being asked."""
    return Refusal("stale", reason, key, **values)

"""The one way to say no to a player."""


class Refusal(Exception):
    """A command or move that cannot be taken. Whoever raises it has changed nothing yet.

    Programs branch on `code`, which is stable. `reason` is a sentence for the player.
    """

    def __init__(self, code: str, reason: str) -> None:
        super().__init__(reason)
        self.code = code
        self.reason = reason


def illegal(reason: str) -> Refusal:
    """A move that the game's rules forbid."""
    return Refusal("illegal_move", reason)


def stale(reason: str = "The game has moved on since then.") -> Refusal:
    """A move that answers something which is no longer being asked."""
    return Refusal("stale", reason)

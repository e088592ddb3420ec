"""What one seat sees of Fuji Flush, and what each of its cards would do."""

from dataclasses import dataclass

from tacit.games.fuji_flush.rules import Move, Play, State, Table, playing, strength, winners


@dataclass(frozen=True)
class Group:
    """All the cards of one number on the table. A lone card is a group too."""

    card: int
    seats: tuple[int, ...]
    strength: int


@dataclass(frozen=True)
class View:
    seat: int | None
    turn: int | None
    """None once the game is over."""
    hand: tuple[int, ...]
    """Ascending."""
    cards: tuple[int, ...]
    """How many each seat holds."""
    table: Table
    """The card in front of each seat."""
    groups: tuple[Group, ...]
    """Strongest first."""
    deck: int
    discards: int
    plays: tuple[Play, ...]
    """On this seat's turn, what each distinct card in its hand would do. Otherwise empty."""


def view(state: State, seat: int | None) -> View:
    turn = None if winners(state) else state.turn
    hand = () if seat is None else state.hands[seat]
    playable = sorted(set(hand)) if seat == turn else []
    return View(
        seat=seat,
        turn=turn,
        hand=hand,
        cards=tuple(map(len, state.hands)),
        table=state.table,
        groups=_groups(state.table),
        deck=len(state.deck),
        discards=len(state.discards),
        plays=tuple(playing(state.table, state.turn, card) for card in playable),
    )


def _groups(table: Table) -> tuple[Group, ...]:
    groups = [
        Group(card, tuple(s for s, its in enumerate(table) if its == card), strength(table, card))
        for card in set(table)
        if card is not None
    ]
    return tuple(sorted(groups, key=lambda group: (-group.strength, group.card)))


def moves(view: View) -> list[Move]:
    return [("play", play.card) for play in view.plays]

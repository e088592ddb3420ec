"""Arranging the table: its game, its pace, its bots and who sits at it."""

from tacit.games.registry import AnyGame, find_game
from tacit.refusal import Bar
from tacit.tables import line_up
from tacit.tables.authority import keeping
from tacit.tables.authority.wish import (
    NEEDS_SEAT,
    NOBODY,
    ONE_PHONE,
    ONLY_LENT,
    RUNNING,
    Asker,
    Rule,
    Wish,
)
from tacit.tables.kinds import KINDS, Kind


def bar_to_game(game: AnyGame, kind: Kind, passed_round: bool) -> Bar | None:
    name = game.info.name
    if passed_round and not game.info.pass_round:
        return Bar("phone_each", "{game} needs a phone for each person.", game=name)
    if not kind.can_play(game):
        return Bar(
            "live_only",
            "{game} cannot be played over days: everyone must be there at the same time.",
            game=name,
        )
    return None


def _start(asker: Asker, wish: Wish) -> Bar | None:
    table = asker.table
    if wish.encore:
        return None if table.encore else Bar("no_encore", "There is no won game to continue.")
    seats = line_up.wanted_seats(table) + (not asker.has_say and not asker.member.queued)
    return table.game.info.bar_to_seats(min(seats, table.game.info.max_seats))


def _choose(asker: Asker, wish: Wish) -> Bar | None:
    table, game = asker.table, find_game(wish.game or "")
    if table.passed_round and len(table.players) > game.info.max_seats:
        return game.info.bar_to_seats(len(table.players))
    return bar_to_game(game, table.kind, table.passed_round)


def _configure(asker: Asker, wish: Wish) -> Bar | None:
    table = asker.table
    kind = table.kind if wish.pace in (None, table.kind.pace) else KINDS[wish.pace or "live"]
    if kind is not table.kind:
        if not table.kind.several_phones:
            return ONE_PHONE
        # Or a host could have a bot take the seat of anyone who is out for the day.
        if asker.playing and table.kind.is_played_apart:
            return RUNNING
        if asker.playing and not asker.has_say:
            return ONLY_LENT
        if barred := bar_to_game(table.game, kind, table.passed_round):
            return barred
    if wish.title and (barred := keeping.bar_to_title(asker)):
        return barred
    if wish.turn_seconds and not kind.has_turn_clock:
        return Bar("not_allowed", "A game over days has no turn clock.", "no_clock")
    return ONE_PHONE if wish.turn_seconds is not None and table.passed_round else None


def _teach(asker: Asker, wish: Wish) -> Bar | None:
    table = asker.table
    if table.match is None and (table.displays or table.lesson):
        return None
    return Bar("not_allowed", "A lesson is taught in the lobby, on a big screen.", "no_lesson")


def _add_bot(asker: Asker, wish: Wish) -> Bar | None:
    table, info = asker.table, asker.table.game.info
    if table.match:
        return Bar("not_in_lobby", "Bots can be added in the lobby, between games.")
    if len(table.seats) >= info.max_seats:
        return Bar(
            "table_full", "{game} has only {most} seats.", game=info.name, most=info.max_seats
        )
    return None


def _set_strength(asker: Asker, wish: Wish) -> Bar | None:
    if (seat := asker.table.seat_named(wish.name)) is None:
        return NOBODY
    if seat.owner is not None:
        return Bar("not_allowed", "That player is not a bot.", "not_a_bot")
    return RUNNING if asker.playing else None


def _remove(asker: Asker, wish: Wish) -> Bar | None:
    table = asker.table
    if wish.display is not None:
        shown = wish.display and any(each.display == wish.display for each in table.members)
        return None if shown else Bar("no_such_player", "That big screen has gone.", "no_display")
    if (person := table.person_named(wish.name)) is None:
        if table.seat_named(wish.name) is None:
            return NOBODY
        if table.match:
            return Bar(
                "not_in_lobby",
                "That seat can be removed in the lobby, between games.",
                "remove_later",
            )
        return None
    if person is asker.member:
        return Bar("not_allowed", "To give up your own seat, leave the table.", "remove_self")
    if asker.playing and not asker.has_say and person in table.players:
        return NEEDS_SEAT
    return ONLY_LENT if person.id == table.host_id else keeping.bar_to_removing(asker, person)


def _place(asker: Asker, wish: Wish) -> Bar | None:
    if asker.table.match and asker.table.kind.several_phones:
        return Bar("not_in_lobby", "Choose who plays in the lobby, between games.", "place_later")
    return _sit_out(asker, wish) or (None if asker.table.person_named(wish.name) else NOBODY)


def _sit_out(asker: Asker, wish: Wish) -> Bar | None:
    return None if asker.table.kind.several_phones else ONE_PHONE


def _hand_over(asker: Asker, wish: Wish) -> Bar | None:
    if not asker.holds_role:
        return ONLY_LENT
    return None if asker.table.person_named(wish.name) else NOBODY


RULES: dict[str, Rule] = {
    "start": _start,
    "choose": _choose,
    "configure": _configure,
    "teach": _teach,
    "add_bot": _add_bot,
    "set_strength": _set_strength,
    "remove": _remove,
    "place": _place,
    "sit_out": _sit_out,
    "hand_over": _hand_over,
}

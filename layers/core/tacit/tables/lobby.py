"""Opening a table, choosing its game, and starting and ending games."""

from collections.abc import Iterator
from contextlib import contextmanager

from tacit.games.abilities import HasEncore, NamesDecks
from tacit.games.registry import (
    AnyGame,
    check_mode,
    check_options,
    check_seats,
    find_game,
    options_type,
)
from tacit.protocol.commands import Choose, Configure, Create, Join
from tacit.refusal import Refusal
from tacit.tables import line_up, pace, play, seating, waiting
from tacit.tables.step import Step
from tacit.tables.table import FORMAT, Member, Table, key_of


def open_table(code: str, create: Create, now: int) -> Table:
    game = find_game(create.game)
    table = Table(FORMAT, code, now, create.game, check_mode(game, create.mode))
    table.one_phone = create.one_phone
    pace.set_pace(table, create.pace, now)
    if create.guests and not create.one_phone:
        raise Refusal("bad_message", "Guests share the creator's phone, so they need one_phone.")
    if create.display and create.one_phone:
        raise Refusal("bad_message", "A display cannot play, so it cannot open a one_phone table.")
    if create.deck is not None and not (create.one_phone and isinstance(game, NamesDecks)):
        raise Refusal("bad_message", "A deck needs one_phone, and a game that has a single deck.")
    _check_phones(game, passed_round=bool(create.guests))
    table.options = _options(game, create.options, passed_round=bool(create.guests))
    seats = (not create.display) + len(create.guests) + create.bots
    if create.one_phone or seats > game.info.max_seats:
        check_seats(game, seats)

    with _about_player(0):
        member = admit(table, create, now)
    for player, guest in enumerate(create.guests, 1):
        with _about_player(player):
            seating.add_guest(table, member, guest)
    for _ in range(create.bots):
        seating.add_bot(table, create.strength)
    return table


def admit(table: Table, arrival: Create | Join, now: int) -> Member:
    key = key_of(arrival.token)
    if arrival.display:
        return seating.admit_display(table, key, now)
    waiting.welcome(table)
    return seating.admit(table, key, arrival.name, now, isinstance(arrival, Join) and arrival.watch)


@contextmanager
def _about_player(player: int) -> Iterator[None]:
    """A form with several names needs to know which of them was refused."""
    try:
        yield
    except Refusal as refusal:
        refusal.values["player"] = player
        raise


def start(step: Step, starter: Member, encore: bool) -> None:
    table = step.table
    _check_between_games(table)
    if encore:
        offer = (
            table.game.encore(table.match.live.state)
            if table.match and isinstance(table.game, HasEncore)
            else None
        )
        if offer is None:
            raise Refusal("no_encore", "There is no won game to continue.")
        play.begin(step, offer)
    else:
        if starter in table.watchers and not starter.leads:
            line_up.enqueue(table, starter)
        seating.reseat(table)
        check_seats(table.game, len(table.seats))
        play.begin(step)


def choose(table: Table, choice: Choose) -> None:
    _check_between_games(table)
    game = find_game(choice.game)
    _check_phones(game, table.passed_round)
    pace.check_game(game, table.pace)
    if choice.options is not None or choice.game != table.game_id:
        table.options = _options(game, choice.options or {}, table.passed_round)
    seating.reseat(table, (choice.game, check_mode(game, choice.mode)))
    if len(table.seats) > game.info.max_seats:
        check_seats(game, len(table.seats))


def end(step: Step, member: Member, number: int) -> None:
    table, own = step.table, step.table.seat_of(member)
    if own is None and not member.leads and not table.left_to_bots:
        raise Refusal("not_seated", "Only a player with a seat can do that.", "needs_seat")
    play.running(table, number)
    absent = any(waiting.is_absent(table, seat, step.now) for seat in table.seats)
    if own not in (None, table.host) and not absent:
        raise Refusal(
            "not_host", "Only the host can end the game while everyone is here.", "host_ends"
        )
    seating.reseat(table)


def configure(table: Table, settings: Configure, now: int) -> None:
    if settings.pace is not None:
        pace.set_pace(table, settings.pace, now)
    if settings.turn_seconds and table.slow:
        raise Refusal("not_allowed", "A game over days has no turn clock.", "no_clock")
    if settings.turn_seconds is not None:
        if table.passed_round:
            raise Refusal("locked", "This table is played on one phone.", "one_phone")
        table.turn_seconds = settings.turn_seconds
    if settings.code_hidden is not None:
        table.code_hidden = settings.code_hidden


def _options(game: AnyGame, given: dict[str, bool], passed_round: bool) -> dict[str, bool]:
    """Those that are on."""
    chosen = check_options(game, given)
    if not passed_round and options_type(game).need_one_phone & chosen.keys():
        raise Refusal(
            "not_allowed", "That option is for one phone passed round.", "needs_one_phone"
        )
    return chosen


def _check_between_games(table: Table) -> None:
    if table.playing:
        raise Refusal("game_running", "A game is being played. Finish or end it first.")


def _check_phones(game: AnyGame, passed_round: bool) -> None:
    if passed_round and not game.info.pass_round:
        raise Refusal("phone_each", "{game} needs a phone for each person.", game=game.info.name)

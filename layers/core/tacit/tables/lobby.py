"""Opening a table, choosing its game and its pace, and starting and ending games."""

from collections.abc import Iterator
from contextlib import contextmanager
from random import Random

from tacit.games.abilities import HasLevels, NamesDecks, PlayedApart
from tacit.games.registry import (
    AnyGame,
    check_mode,
    check_options,
    check_seats,
    find_game,
    options_type,
)
from tacit.protocol.commands import Choose, Configure, Create
from tacit.refusal import Refusal
from tacit.tables import arriving, line_up, log, play, seating, waiting
from tacit.tables.authority.arranging import bar_to_game
from tacit.tables.authority.wish import ONE_PHONE
from tacit.tables.kept import life
from tacit.tables.kinds import Kind
from tacit.tables.member import Member
from tacit.tables.step import Step
from tacit.tables.storing import FORMAT
from tacit.tables.table import Table


def open_table(code: str, create: Create, now: int, rng: Random) -> Table:
    game, passed_round = find_game(create.game), bool(create.guests)
    table = Table(FORMAT, code, create.game, check_mode(game, create.mode), now, now)
    table.kind_name = "one_phone" if create.one_phone else create.pace
    if create.pace != table.kind.pace:
        raise ONE_PHONE.refusal()
    if create.guests and not create.one_phone:
        raise Refusal("bad_message", "Guests share the creator's phone, so they need one_phone.")
    if create.display and create.one_phone:
        raise Refusal("bad_message", "A display cannot play, so it cannot open a one_phone table.")
    if create.deck is not None and not (create.one_phone and isinstance(game, NamesDecks)):
        raise Refusal("bad_message", "A deck needs one_phone, and a game that has a single deck.")
    if create.level > 1 and not (create.one_phone and isinstance(game, HasLevels)):
        raise Refusal("bad_message", "A later level needs one_phone, and a game that has levels.")
    if barred := bar_to_game(game, table.kind, passed_round):
        raise barred.refusal()
    table.options, table.level = _options(game, create.options, table.kind), create.level
    seats = (not create.display) + len(create.guests) + create.bots
    if create.one_phone or seats > game.info.max_seats:
        check_seats(game, seats)

    with _about_player(0):
        member = arriving.admit(Step(table, now, rng), create)
    for player, guest in enumerate(create.guests, 1):
        with _about_player(player):
            seating.add_guest(table, member, guest)
    for _ in range(create.bots):
        seating.add_bot(table, create.strength, create.bot_names)
    return table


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
    _look_ahead(table)
    if encore:
        play.begin(step, table.encore)
        return
    if starter in table.watchers and starter.id != table.host_id:
        line_up.enqueue(table, starter)
    seating.reseat(step)
    line_up.seat_those_here(table)
    play.begin(step)
    for player in table.players:
        if player.idle and not table.the_seat(player.name).bot:
            log.note(step, "invited", starter, player)


def choose(step: Step, choice: Choose) -> None:
    table, game = step.table, find_game(choice.game)
    _look_ahead(table)
    table.level = 1
    if choice.options is not None or choice.game != table.game_id:
        table.options = _options(game, choice.options or {}, table.kind)
    seating.reseat(step, (choice.game, check_mode(game, choice.mode)))


def _look_ahead(table: Table) -> None:
    table.lesson = 0
    if table.kept:
        table.kept.podium = None


def end(step: Step, member: Member) -> None:
    log.note(step, "ended", member)
    step.table.level = 1
    waiting.invite_back(step.table)
    seating.reseat(step)


def configure(step: Step, host: Member, settings: Configure) -> None:
    table = step.table
    if settings.pace and settings.pace != table.kind.pace:
        # Its life, and every wait at it, begins again.
        table.kind_name, table.renewed, table.turn_seconds = settings.pace, step.now, 0
        if table.playing or settings.pace == "live":
            log.note(step, settings.pace, host)
        for member in table.members:
            member.awaited_since = None
        if (match := table.match) and table.playing and isinstance(table.game, PlayedApart):
            match.live.state, match.take_back = table.game.at_own_pace(match.live.state), None
            for entry in log.moves(table):
                entry.quiet = False  # Each tile that is down has now shown its player a card.
    if settings.turn_seconds is not None:
        table.turn_seconds = settings.turn_seconds
    if settings.code_hidden is not None:
        table.code_hidden = settings.code_hidden
    if settings.title is not None:
        life.keep(step, settings.title)


def _options(game: AnyGame, given: dict[str, bool], kind: Kind) -> dict[str, bool]:
    chosen = check_options(game, given)
    if kind.several_phones and options_type(game).need_one_phone & chosen.keys():
        raise Refusal("not_allowed", "That option is for a game on one phone.", "needs_one_phone")
    return chosen

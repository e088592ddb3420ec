"""Playing any game on the virtual clock, with no care for the result."""

from tacit.games.turns import TurnGame


def play_on(world, phones):
    """Make one move from one of `phones`, as soon as any has one."""

    def found():
        table = world.table(phones[0].table)
        for phone in phones:
            if cover := phone.match.get("cover"):
                phone.ask("uncover", seat=cover["seat"])
                return found()
            seat = phone.update.get("seat")
            if isinstance(game := table.game, TurnGame):
                if seat in table.awaited_people:
                    return phone, game.bot(game.view(table.match.live.state, seat), world.rng)
            elif move := _in_the_mind(world, phone, table.match.live):
                return phone, move
        return None

    for _ in range(600):
        for phone in phones:
            phone.ping()
        world.run(500)
        if "outcome" in phones[0].match:
            return
        if turn := found():
            phone, move = turn
            assert phone.move(*move)["type"] == "done"
            return
    raise AssertionError("no phone was offered a move in five minutes")


def _in_the_mind(world, phone, live):
    lowest = min((hand[0] for hand in live.shown().hands if hand), default=0)
    wanted = [["ready"], ["vote", True], ["play", lowest]]
    if phone.view.get("go_at", 0) <= world.now:
        return next((move for move in phone.moves if move in wanted), None)
    return None

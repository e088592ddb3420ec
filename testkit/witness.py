"""Watches each command of an evening, and objects when someone gains what is not theirs.

It asks the table only who holds what. Whether that was allowed it judges by its own account of
what the phones did, so that a fault in the table's rules cannot excuse itself.
"""

from tacit import limits
from tacit.games.abilities import PlayedApart
from tacit.tables.member import key_of
from tacit.tables.table import Table
from testkit.chaos import Broken
from testkit.phone import Phone
from testkit.world import World


def holder(table: Table, seat: int) -> str | None:
    """The key of the device that is shown this seat."""
    owner = table.person(table.seats[seat].owner)
    return owner.device.key if owner else None


class Witness:
    def __init__(self, world: World) -> None:
        self._world = world
        self.tokens: dict[str, str] = {}
        """By key."""
        self._dealt: list[str | None] = []
        """Who last held each seat of this game. None is a bot's own."""
        self._left: set[str | None] = set()
        self._stood_in: set[int] = set()
        self._quiet_since: dict[int, int] = {}
        """No seat can have been awaited for longer than since its own last move, or the deal."""

    def see(self, before: Table, after: Table, sender: Phone, kind: str, here: set[str]) -> None:
        """A command has been accepted. `here` has the keys of the pages that were in view."""
        key, now = key_of(sender.token), self._world.clock()
        self.tokens[key] = sender.token
        self._check_role(before, after, key, kind)
        if after.matches != before.matches or len(self._dealt) != len(after.seats):
            self._dealt = [holder(after, seat) for seat in range(len(after.seats))]
            self._quiet_since, self._left = dict.fromkeys(range(len(after.seats)), now), set()
            self._stood_in = {n for n, seat in enumerate(after.seats) if seat.bot}
        if not (before.playing and after.match and after.matches == before.matches):
            return
        if kind == "leave":
            self._left.add(key)
        self._check_take_back(before, after)
        for seat, (was, is_now) in enumerate(zip(before.seats, after.seats, strict=True)):
            if kind == "move" and holder(before, seat) == key:
                self._quiet_since[seat] = now
            if kind == "stand_in" and is_now.bot and not was.bot:
                if before.kind_name == "days" and not self._outstayed(before, seat, here):
                    raise Broken("a bot took a seat at a slow table within three days")
                self._stood_in.add(seat)
            if holder(after, seat) not in (None, holder(before, seat)):
                self._check_new_holder(before, seat, key, here)
                self._dealt[seat] = holder(after, seat)
            if not is_now.bot:
                self._stood_in.discard(seat)

    def _check_role(self, before: Table, after: Table, key: str, kind: str) -> None:
        host = before.person(before.host_id)
        if host and after.host_id != host.id and host.device.key != key:
            merged = kind == "approve" and host.claims is not None
            if not merged:
                raise Broken("the host's role was taken from its holder")

    def _check_take_back(self, before: Table, after: Table) -> None:
        assert before.match
        assert after.match
        if len(after.match.moves) < len(before.match.moves) and after.match.take_back:
            for seat, dealt in enumerate(self._dealt):
                had, has = (sum(m[0] == seat for m in t.moves) for t in (before.match, after.match))
                if has < had and dealt is not None and seat != after.match.take_back.seat:
                    raise Broken("a take-back showed a card from a person's hand")

    def _check_new_holder(self, before: Table, seat: int, sender: str, here: set[str]) -> None:
        was, others = self._dealt[seat], [n for n in range(len(self._dealt)) if n != seat]
        rivals = [other for other in others if holder(before, other)]
        if was == sender and holder(before, seat) == sender:
            return
        apart = before.kind_name == "days" and isinstance(before.game, PlayedApart)
        if apart and any(other in before.awaited for other in rivals):
            raise Broken("a change of seats showed the deck")
        if was is None:
            if len(rivals) > 1 or (rivals and holder(before, rivals[0]) != sender):
                raise Broken("a bot's hand was shown without the word of all who play against it")
        elif holder(before, seat) is None:
            if was not in self._left:
                raise Broken("the hand of someone who was removed was given away")
        elif not self._outstayed(before, seat, here) or was in here:
            raise Broken("a hand was given away while it was still kept for its holder")
        else:
            self._check_told(before.code, was)

    def _outstayed(self, table: Table, seat: int, here: set[str]) -> bool:
        if table.kind_name != "days":
            return holder(table, seat) not in here
        quiet = self._world.clock() - self._quiet_since[seat] >= limits.SLOW_STAND_IN_AFTER_MS
        return seat in self._stood_in or (quiet and seat in table.awaited)

    def _check_told(self, code: str, key: str) -> None:
        phone = Phone(self._world, "", self.tokens[key])
        answer = phone.ask("get_news", table=code)
        if not any(n["what"] == "seat_moved" and n.get("yours") for n in answer.get("news", ())):
            raise Broken("someone lost their hand, and was not told")

"""The hard bot of Tower Climb. It weighs each rival's answer, in imagined deals, and its own plans.

Rivals answer the same position, not one another, so an answer with a card is worked out once.
"""

from collections import Counter
from collections.abc import Iterator
from functools import cache
from random import Random

from tacit.games.game import without
from tacit.games.search import Trial, try_out
from tacit.games.tower.bot import WON, lead, price
from tacit.games.tower.rules import (
    CARDS,
    HAND_SIZE,
    Climbers,
    Move,
    State,
    playable,
    shifted,
)
from tacit.games.tower.view import View

SHORTLIST, TRIALS, SLICE = 6, 160, 6
LATER = 0.6
"""What a gain counts for if it must wait a turn."""
_NUMBERS = tuple(card for card in CARDS if card.isdigit())


def think(view: View, rng: Random) -> Iterator[Move]:
    seat = view.seat
    assert seat is not None

    @cache
    def answer(climbers: Climbers, by: int, card: str) -> tuple[float, Climbers]:
        """The medium bot's use of a card, with the lead that it leaves, less the card's price."""
        effects = playable(climbers, by, [card]).values()
        afters = [shifted(climbers, moved + knocked) for moved, knocked in effects]
        worths = [(standing(after, by) - price(card), after) for after in afters]
        return max(worths, default=(-WON, climbers))

    def prospects(climbers: Climbers, hand: tuple[str, ...]) -> float:
        """What the cards left in hand can gain, played one after another."""
        now, gains = standing(climbers, seat), [0.0]
        for card in hand if now < WON else ():
            worth, after = answer(climbers, seat, card)
            gains.append(worth - now + prospects(after, without(hand, card)))
        return LATER * max(gains)

    standing = cache(lead)
    options = rng.sample(view.options, len(view.options))
    afters = {one.move: shifted(view.climbers, one.moved + one.knocked) for one in options}
    options.sort(key=lambda one: price(one.card) - standing(afters[one.move], seat))
    leanings = {}
    for option in options[:SHORTLIST]:
        yield options[0].move
        after = afters[option.move]
        if standing(after, seat) == WON:
            return
        later = prospects(after, without(view.hand, option.card))
        leanings[option.move] = standing(after, seat) - price(option.card) + later

    def imagined() -> Trial[Move]:
        rivals = [(by, hand) for by, hand in enumerate(imagine(view, rng).hands) if by != seat]

        def trial(move: Move) -> float:
            after = afters[move]
            answers = [max([answer(after, by, card) for card in hand])[1] for by, hand in rivals]
            return sum([standing(its, seat) - standing(after, seat) for its in answers])

        return trial

    yield from try_out(leanings, imagined, most=SHORTLIST, trials=TRIALS, per_slice=SLICE)


def imagine(view: View, rng: Random) -> State:
    """A deal that agrees with the view of the seat whose turn it is."""
    assert view.turn is not None
    seen = Counter(card for hand in view.hands or [view.hand] for card in hand)
    rest = list((Counter(_NUMBERS if view.short else CARDS) - seen).elements())
    rng.shuffle(rest)
    hands = view.hands or tuple(
        view.hand if seat == view.seat else tuple(sorted(rest.pop() for _ in range(HAND_SIZE)))
        for seat in range(len(view.climbers))
    )
    deck, discards = tuple(rest[: view.deck]), tuple(rest[view.deck :])
    return State(view.turn, view.climbers, hands, deck, discards, view.last, bool(view.hands))

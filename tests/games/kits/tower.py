"""What the tests that every game passes need to know about Tower Climb."""

from collections import Counter
from dataclasses import replace

from tacit.games.tower.rules import CARDS, CLIMBERS, GROUND, TOP
from tests.games.kits.hands import redeal_hands

ALL_PIECES = Counter(CARDS) + Counter({"a full team of climbers for each seat": 1})


def pieces(state):
    teams = all(
        sum(GROUND <= story <= TOP for story in stories) == len(stories) == CLIMBERS
        for stories in state.climbers
    )
    cards = Counter(sum(state.hands, state.deck + state.discards))
    return cards + Counter({"a full team of climbers for each seat": int(teams)})


def redeal(state, seat, rng):
    hands, deck = redeal_hands(state.hands, state.deck, seat, rng)
    return replace(state, hands=hands, deck=deck)


def candidates(state, rng):
    stories = [-1, 17, 10**30, *state.climbers[state.turn] * 2, *sum(state.climbers, ())]
    found = [("discard", card) for card in (*state.hands[state.turn], "", "9", "climb")]
    for _ in range(8):
        start, other = rng.choice(stories), rng.choice(stories)
        seat = rng.randint(-1, len(state.hands))
        found += [
            ("climb", rng.randint(-1, 9), start),
            ("rampage", start),
            ("grapple", start, rng.choice([other, TOP, start + rng.randint(0, 9)])),
            ("swap", start, seat, other),
            ("lift", seat, start, start + rng.choice([4, 4, -4, -4, 0, 3])),
        ]
    return found

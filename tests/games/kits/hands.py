"""Redealing, for the games whose secrets are the other hands and the order of a deck."""


def redeal_hands(hands, deck, seat, rng):
    hidden = [*deck, *(card for s, hand in enumerate(hands) if s != seat for card in hand)]
    rng.shuffle(hidden)
    dealt = tuple(
        hand if s == seat else tuple(sorted(hidden.pop() for _ in hand))
        for s, hand in enumerate(hands)
    )
    return dealt, tuple(hidden)

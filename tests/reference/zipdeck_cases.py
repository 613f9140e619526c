"""Seeded small decks and checks that the Zip Deck tests share."""

from odds.method import Estimate

SHAPES = ("square", "circle", "triangle", "star")


def small_deck(random, size, *, numbers=range(1, 8), shapes=3, gold=2, activity=3):
    """`size` shuffled cards, some of them copies, with up to so many Gold and Activities."""
    special = ["gold"] * random.randint(0, gold) + ["activity"] * random.randint(0, activity)
    cards = special[:size]
    while len(cards) < size:
        cards.append(f"{random.choice(numbers)}-{random.choice(SHAPES[:shapes])}")
    random.shuffle(cards)
    return cards


def agrees(estimate, exact):
    """Within twice the 95% interval (four standard errors), which must itself be narrow."""
    assert isinstance(estimate, Estimate)
    width = estimate.high - estimate.low
    return abs(estimate.value - exact) <= width <= 0.05 * max(1, exact)

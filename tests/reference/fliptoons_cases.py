"""Seeded random FlipToons decks, rich in the cards that act on each other."""

from collections import Counter
from random import Random

from odds.fliptoons.rules.cards import CARDS

SEASONS = [(1,), (2,), (1, 2)]


def random_case(seed, size):
    """A deck and a context, with a small toon deck so that the reference can try every draw."""
    random = Random(seed)
    cards = [card for card in CARDS.values() if card.season in SEASONS[seed % 3]]
    movers = random.choice([1, 2, 5])
    supply = Counter({card.id: card.copies for card in cards})

    def take(count, *, starters=True):
        taken = Counter()
        for _ in range(count):
            pool = [card for card in cards if supply[card.id] and (starters or not card.starter)]
            weights = [_weight(card, movers) * (3 if card.id in taken else 1) for card in pool]
            name = random.choices(pool, weights)[0].id
            supply[name] -= 1
            taken[name] += 1
        return dict(taken)

    return take(size), {
        "toon_deck": take(random.randrange(5), starters=False),
        "dismissed": take(random.randrange(4)),
        "market": take(random.randrange(4), starters=False),
        "opponents": [take(2)],
        "critics_choice": random.random() < 0.2,
        "button_face_down": random.random() < 0.5,
    }


def _weight(card, movers):
    if card.id in ("snake", "mongoose", "zebra"):
        return 2 * movers
    return movers if card.place else 2 if card.bonus or card.id == "pig" else 0.7


def shuffled(cards, seed):
    order = list(Counter(cards).elements())
    Random(seed).shuffle(order)
    return order

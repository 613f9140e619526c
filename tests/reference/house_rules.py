"""House rules drawn at random, for the seeded tests of both editions."""


def random_rules(rng, deck):
    """`deck` has the copies of each card that may go missing."""
    cards = [card for card, copies in deck.items() for _ in range(copies)]
    lost = rng.sample(cards, len(cards) * rng.choice([0, 0, 3, 50, 90]) // 100)
    return {
        "ties": rng.choice(["all_play_on", "tied_play_on", "shared"]),
        "shuffle": rng.choice(["when_empty", "each_round"]),
        "after_bust": rng.choice(["lapse", "aim"]) if "flip_three" in deck else "lapse",
        "bonus": rng.choice([0, 15, 100, rng.randint(0, 100)]),
        "missing": lost,
    }

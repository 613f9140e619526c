"""The kernel against the plain solver, fraction for fraction, on seeded small decks."""

import random
from collections import Counter
from fractions import Fraction

import pytest

from odds.flip7 import Position, analyze
from odds.flip7.rules.cards import MODIFIERS, NUMBERS, full_deck
from tests.reference import flip7 as reference
from tests.reference.house_rules import random_rules

EVERYTHING = ["fractions", "outcomes", "next_card"]
ACTIONS = ("freeze", "flip_three", "second_chance")


def random_objective(rng):
    start = rng.randrange(-5, 30)
    return rng.choice(
        [
            "expected_score",
            "expected_score",
            {"reach": rng.randrange(0, 70)},
            {"utility": sorted(round(rng.random(), 2) for _ in range(40)), "from": start},
            {"utility": [rng.randrange(-3, 4) for _ in range(60)], "from": start},
        ]
    )


def random_position(seed, pile_sizes, discard_sizes, number_counts):
    rng = random.Random(seed)
    deck_count = rng.choice([1, 1, 2])
    deck = full_deck(deck_count)
    hand = rng.sample(NUMBERS, rng.choice(number_counts))
    hand += rng.sample(MODIFIERS, rng.choice([0, 0, 1, 2])) + ["second_chance"] * rng.randrange(2)
    rest = (deck - Counter(hand)).elements()
    # Weighted, so that small piles still hold several actions, modifiers and duplicates.
    weights = {
        card: rng.choice([1, 1, 6]) if card in NUMBERS else rng.choice([1, 8]) for card in deck
    }
    rest.sort(key=lambda card: rng.expovariate(weights[card] * (2 if card in ACTIONS else 1)))
    size = rng.choice(pile_sizes)
    forced_draws = rng.choice([0, 0, 0, 1, 2, 3, 5])
    unused = Counter(card for card in rest[size + 6 :] if card in NUMBERS)
    return Position(
        hand,
        draw_pile=rest[:size],
        discards=rest[size : size + rng.choice(discard_sizes)],
        deck_count=deck_count,
        actions=rng.choice(["self", "give_away"]),
        forced_draws=forced_draws,
        freeze_pending=bool(forced_draws) and rng.random() < 0.3,
        objective=random_objective(rng),
        rules=random_rules(rng, unused) if seed % 2 else None,
    )


def assert_agrees(position):
    solver = reference.Solver(position.actions, position.objective.worth, position.rules.bonus)
    cards = (position.hand, position.draw_pile, position.discards)
    state = reference.start(
        *(place.elements() for place in cards), position.forced_draws, position.freeze_pending
    )
    hit, ends = solver.value(state), solver.ends(state)
    scores, hows = Counter(), Counter()
    for end, chance in ends.items():
        scores[end.score] += chance
        hows[end.how] += chance
    stays = position.can_stay and position.objective.worth(reference.score(state.hand)) >= hit

    exact = analyze(position, include=EVERYTHING)
    assert exact.hit == hit
    assert exact.advice == ("stay" if stays else "hit")
    assert exact.bust_next_card == solver.bust_within(state, 1)
    assert exact.bust_in_three == solver.bust_within(state, 3)
    assert dict(exact.outcomes.distribution) == scores
    assert (exact.outcomes.bust, exact.outcomes.flip7) == (hows["bust"], hows["flip7"])
    assert {row.card: (row.probability, row.value) for row in exact.next_card} == {
        card: (chance, solver.value(after))
        for card, chance, after in solver.next_cards(state)
        if card is not None
    }

    floats = analyze(position)
    assert floats.advice == exact.advice
    assert floats.hit == pytest.approx(float(hit), abs=1e-11)


@pytest.mark.parametrize("seed", range(120))
def test_small_decks(seed):
    assert_agrees(random_position(seed, range(6, 11), [0], range(7)))


@pytest.mark.parametrize("seed", range(1000, 1200))
def test_decks_that_run_out(seed):
    assert_agrees(random_position(seed, range(7), range(6), [0, 0, 1, 2, 3, 4, 5, 6]))


@pytest.mark.parametrize("actions", ["self", "give_away"])
@pytest.mark.parametrize(
    ("hand", "pile"),
    [
        ("9 10 11", "1 2 9 9 12 freeze flip3 flip3 flip3 sc"),
        ("9 10 11 12", "0 1 2 9 9 12 freeze freeze freeze flip3 flip3"),
        ("8 9 10 11 12", "0 1 9 9 12 12 sc sc sc flip3"),
        ("8 9 10 11 12", "0 1 9 12 +2 +4 +6 +8 +10 x2"),
    ],
)
def test_every_copy_of_a_kind(hand, pile, actions):
    assert_agrees(Position(hand, draw_pile=pile, actions=actions))


@pytest.mark.parametrize("seed", range(2000, 2030))
def test_worths_that_floating_point_cannot_tell_apart(seed):
    rng = random.Random(seed)
    worths = [0, *(1 + Fraction(rng.randrange(100), 10**20) for _ in range(80))]
    pile = [*rng.sample(NUMBERS[2:], 5), "+4", "flip_three", "second_chance"]
    actions = rng.choice(["self", "give_away"])
    position = Position("1", draw_pile=pile, actions=actions, objective={"utility": worths})
    assert_agrees(position)

"""The compiled engine and the scorer, against the plain reference."""

from collections import Counter
from fractions import Fraction
from math import comb
from random import Random

import pytest
from scipy.stats import chisquare

from odds import OddsError
from odds.cards import Cards
from odds.distribution import Distribution
from odds.fliptoons import Context, Position, analyze, score
from odds.fliptoons.engine import run, table
from odds.fliptoons.fames import Budget, exact_fames, plan_for, sampled_fames
from odds.fliptoons.names import read_cards
from tests.reference import fliptoons as reference
from tests.reference.fliptoons_cases import random_case


def shuffled(cards, seed):
    order = list(Counter(cards).elements())
    Random(seed).shuffle(order)
    return order


@pytest.mark.parametrize("seed", range(150))
def test_random_decks_equal_all_permutations(seed):
    deck, context = random_case(seed, size=7 if seed < 12 else 4 + seed % 3)
    answer = analyze(Position(deck, context=Context(**context)))
    assert dict(answer.distribution) == reference.distribution(deck, context)


def test_large_part_flipped_decks_equal_all_permutations():
    compared = 0
    for seed in range(1000, 1150):
        deck, context = random_case(seed, size=7 + seed % 4)
        first = shuffled(deck, seed)[:-5]
        if not {"snake", "mongoose"} & set(first[:-1]):
            answer = analyze(Position(deck, context=Context(**context), order=first))
            assert dict(answer.distribution) == reference.distribution(deck, context, first), seed
            compared += 1
    assert compared > 75


def test_scores_of_random_orders_equal_the_reference():
    for seed in range(600):
        deck, context = random_case(seed, size=3 + seed % 12)
        order, toons = shuffled(deck, seed), shuffled(context["toon_deck"], seed)
        game = reference.Game(order, toons, len(toons))
        answer = score(Position(order=order, toon_order=toons, context=Context(**context)))
        laid = [((s.row, s.column), c.id, c.face_up, c.fame) for s in answer.grid for c in s.cards]
        assert laid == [(c.at, c.name, c.up, game.worth(c, context)) for c in game.reading_order()]
        assert (answer.fame, answer.cards_left) == (game.fame(context), len(game.deck))
        assert list(answer.dismissed_in_flip) == game.dismissed


@pytest.mark.parametrize("seed", range(2000, 2024))
def test_samples_fit_the_exact_odds_of_large_decks(seed):
    """The sampler neither groups nor forgets, so this checks both on decks too large to permute."""
    deck, context = random_case(seed, size=9)
    deck, context, trials = Cards(deck), Context(**context), 40_000
    chances = Distribution.of_weights(exact_fames(deck, context))
    counts = sampled_fames(deck, context, trials)
    assert set(counts) <= set(chances)
    seen, expected = Counter(), Counter()
    for fame, chance in chances.items():
        bucket = fame if chance * trials > 20 else max(chances, key=chances.get)
        seen[bucket] += counts.get(fame, 0)
        expected[bucket] += float(chance * trials)
    assert chisquare(list(seen.values()), list(expected.values())).pvalue > 1e-4


def test_weights_beyond_64_bits_stay_exact():
    deck = read_cards("16 caterpillars, 16 mosquitoes, 4 rats, 2 turkeys, 2 panthers", "deck")
    assert plan_for(deck, Context()).denominator > 2**72
    chances = Distribution.of_weights(exact_fames(deck, Context()))
    assert chances[0] == Fraction(comb(32, 6), comb(40, 6))


def test_a_denominator_beyond_the_weights_is_not_attempted():
    deck = read_cards(
        "4 rats, 4 rabbits, 3 ostriches, 2 snakes, 2 mongooses, 16 mosquitoes", "deck"
    )
    budget = Budget(1000)
    assert plan_for(deck, Context()).denominator >= table.WEIGHT_LIMIT
    assert exact_fames(deck, Context(), budget) is None
    assert budget.moves == 1000


def test_work_is_counted_and_stops_at_the_budget():
    deck = read_cards("dragonfly lion bee ostrich eagle rabbit monkey turkey", "deck")
    ample, short = Budget(10**6), Budget(2000)
    assert exact_fames(deck, Context(), ample) is not None
    assert exact_fames(deck, Context(), Budget(10**6 - ample.moves)) is not None
    assert exact_fames(deck, Context(), short) is None
    assert -200 < short.moves < 0


@pytest.mark.parametrize("words", [(300, 10**6, 10**6), (10**6, 300, 300), (10**6, 9000, 9000)])
def test_a_full_table_gives_no_answer_rather_than_a_wrong_one(monkeypatch, words):
    monkeypatch.setattr(run, "_TABLE_WORDS", words)
    monkeypatch.setattr(run._local, "space", None, raising=False)
    deck = read_cards("dragonfly lion bee ostrich eagle rabbit monkey turkey", "deck")
    assert exact_fames(deck, Context()) is None


def test_the_most_cards_that_watch_neighbours():
    deck = {"dragonfly": 3, "lion": 2, "clownfish": 2, "rhinoceros": 1, "cow": 1}
    first = ["cow", "lion", "dragonfly"]
    answer = analyze(Position(deck, order=first))
    assert dict(answer.distribution) == reference.distribution(deck, {}, first)
    with pytest.raises(OddsError, match="at most 8 cards that score by their neighbours"):
        analyze(Position(deck | {"dragonfly": 4}))

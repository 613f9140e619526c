"""The sample check against a simulator written apart from the solver, honest and with bugs."""

from collections import Counter

import numpy as np
import pytest
from scipy import stats

from odds.flip7 import Position, check_sample, verify
from odds.stopping.sample import check_fit

PLUS, X2, CHANCE, BLANK = 100, -1, -2, -3
DECK = [0, *(n for n in range(1, 13) for _ in range(n))]
DECK += [PLUS + 2, PLUS + 4, PLUS + 6, PLUS + 8, PLUS + 10, X2, *[CHANCE] * 3, *[BLANK] * 6]
STRATEGY = {"stay_at": 45}


def simulate(rounds, seed, *, deck=DECK, x2_last=False, flip7_bonus=15):
    """Scores of "stay at 45" from no cards, handing action cards on."""
    rng, everyone = np.random.default_rng(seed), np.arange(rounds)
    piles = np.tile(np.array(deck, np.int8), (rounds, 1))
    number_bits, total, plus, doubled, chance, points = np.zeros((6, rounds), np.int64)
    drawn = 0
    while len(live := everyone):
        places = rng.integers(drawn, len(deck), len(live))
        cards = piles[live, places].astype(np.int64)
        piles[live, places] = piles[live, drawn]
        drawn += 1
        bit = np.where((cards >= 0) & (cards < PLUS), 1 << cards % 16, 0)
        repeats = (number_bits[live] & bit) > 0
        busts = repeats & (chance[live] == 0)
        chance[live] = (chance[live] | (cards == CHANCE)) & ~repeats
        total[live] += cards * ((bit > 0) & ~repeats)
        number_bits[live] |= bit
        plus[live] += (cards - PLUS) * (cards > PLUS)
        doubled[live] |= cards == X2
        flip7 = np.bitwise_count(number_bits[live]) == 7
        score = (total[live] << doubled[live]) + (plus[live] << doubled[live] * x2_last)
        points[live] = (score + flip7_bonus * flip7) * ~busts
        everyone = live[~busts & ~flip7 & (score < 45)]
    return points


def test_an_honest_simulator_fails_at_the_stated_rate():
    exact = verify(STRATEGY).distribution
    samples = simulate(600_000, seed=1).reshape(600, -1).tolist()
    p_values = np.array([check_fit(Counter(scores), exact).p_value for scores in samples])
    for level in (0.01, 0.05, 0.5):
        assert stats.binomtest(int((p_values < level).sum()), len(samples), level).pvalue > 0.01


def test_a_large_honest_sample_fits_and_its_interval_has_the_mean():
    check = check_sample(STRATEGY, simulate(300_000, seed=2).tolist())
    assert check.fit.fits
    assert check.fit.mean.low < check.expected_score < check.fit.mean.high


@pytest.mark.parametrize("bug", [{"x2_last": True}, {"flip7_bonus": 30}, {"deck": DECK[1:]}])
def test_a_real_bug_is_caught(bug):
    fit = check_sample(STRATEGY, simulate(300_000, seed=3, **bug).tolist()).fit
    assert not fit.fits
    assert fit.p_value < 1e-4
    assert abs(fit.most_off[0].deviations) > 3


def test_a_finished_hand_has_one_possible_score():
    position = Position("0 1 2 3 4 5 6")
    assert check_sample("optimal", [36, 36], position).fit.fits
    assert check_sample("optimal", [36, 51], position).fit.impossible == (51,)

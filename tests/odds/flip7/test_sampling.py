"""The two-deck estimate: labelled, repeatable, and true to the rules that the solver follows."""

from fractions import Fraction

import pytest
from scipy.stats import chisquare

from odds import Estimate, OddsError
from odds.flip7 import Position, analyze
from odds.flip7.sampling import sample_hit

HEAVY = Position("3 7", deck_count=2, actions="self")


def test_past_the_budget_the_answer_is_a_labelled_estimate():
    answer = analyze(HEAVY, include=["outcomes", "next_card"])
    assert (answer.method.kind, answer.method.trials) == ("estimate", 500_000)
    assert any("lower bound" in assumption for assumption in answer.method.assumptions)
    assert isinstance(answer.hit, Estimate)
    assert answer.hit.low < answer.hit.value < answer.hit.high < answer.hit.low + 0.1
    assert answer.bust_next_card == Fraction(5 + 13, 186)
    assert answer == analyze(HEAVY, include=["outcomes", "next_card"])


def test_exact_refuses_an_estimate():
    with pytest.raises(OddsError, match="budget") as refusal:
        analyze(HEAVY, exact=True)
    assert refusal.value.code == "over_budget"


def test_two_decks_are_exact_where_they_fit():
    assert analyze(Position("1 3 7 10 12", deck_count=2, actions="self")).method.kind == "exact"


@pytest.mark.parametrize("objective", ["expected_score", {"reach": 45}])
@pytest.mark.parametrize("actions", ["self", "give_away"])
def test_the_guide_is_close_to_best_play(actions, objective):
    position = Position("1 3 7 x2", actions=actions, objective=objective)
    best, sampled = analyze(position).hit, sample_hit(position).value
    assert 0.99 * best < sampled.value < best + (sampled.high - sampled.low)


@pytest.mark.parametrize(
    "position",
    [
        Position("5 9 sc", forced_draws=6, freeze_pending=True, deck_count=2),
        Position(
            "5 sc",
            draw_pile="5 sc x2",
            discards="3 4 5 +4 freeze",
            forced_draws=6,
            freeze_pending=True,
            actions="self",
        ),
        Position("5 sc", draw_pile="5 sc", discards="3 5", forced_draws=7, freeze_pending=True),
        # Here every point is a loss, so both players stay as soon as they may.
        Position(
            draw_pile="1 2 3 4 5 6 +2 freeze flip3 flip3 flip3",
            forced_draws=3,
            actions="self",
            objective={"utility": list(range(0, -50, -1))},
        ),
    ],
)
def test_sampled_scores_fit_the_exact_distribution(position):
    trials = 200_000
    exact = analyze(position, include=["outcomes"]).outcomes.distribution
    sampled = sample_hit(position, trials=trials).outcomes.distribution
    assert set(sampled) <= set(exact)
    common = [score for score in exact if exact[score] * trials >= 20]
    seen = [sampled[score].value * trials for score in common]
    share = sum(seen) / sum(exact[score] for score in common)
    assert chisquare(seen, [exact[score] * share for score in common]).pvalue > 0.001

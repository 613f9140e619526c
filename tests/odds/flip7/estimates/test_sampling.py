"""The two-deck estimate: labelled, repeatable, and true to the rules that the solver follows."""

from dataclasses import replace
from fractions import Fraction
from unittest.mock import patch

import pytest
from click.testing import CliRunner
from scipy.stats import chisquare

from odds import Estimate, OddsError
from odds.flip7 import Position, analyze
from odds.flip7.estimates import sampling
from odds.flip7.estimates.sampling import sample_hit
from odds.flip7.rules.scoring import TOP_SCORE
from odds.flip7.solver.round import utility_of
from odds.stopping.position import TOO_CLOSE
from service.cli.flip7.game import challenge
from service.cli.stopping_reports import describe_odds
from service.flip7.challenge import CHALLENGE
from service.flip7.odds import ODDS
from service.formats.json_text import read_json, write_json

HEAVY = Position("3 7", deck_count=2, actions="self")
THIN_PILE = "0 2 4 5 5 8 10 11 12 12 12 +2 +8 x2 freeze freeze flip3 flip3 sc sc"


def test_past_the_budget_the_answer_is_a_labelled_estimate():
    answer = analyze(HEAVY, include=["outcomes", "next_card"])
    assert answer.method.kind == "estimate"
    assert answer.method.trials >= 25_000
    assert answer.outcomes.expected_score == answer.hit == analyze(HEAVY).hit
    assert any("lower bound" in assumption for assumption in answer.method.assumptions)
    assert isinstance(answer.hit, Estimate)
    assert answer.hit.low < answer.hit.value < answer.hit.high < answer.hit.low + 0.1
    after = {each.card: each.value for each in answer.next_card}
    assert (after["3"], after["freeze"]) == (Estimate(0, 0, 0), Estimate(10, 10, 10))
    assert answer.bust_next_card == Fraction(5 + 13, 186)
    assert answer == analyze(HEAVY, include=["outcomes", "next_card"])


def test_exact_refuses_an_estimate():
    with pytest.raises(OddsError, match="budget") as refusal:
        analyze(HEAVY, exact=True)
    assert refusal.value.code == "over_budget"


def test_two_decks_are_exact_where_they_fit():
    assert analyze(Position("1 3 7 10 12", deck_count=2, actions="self")).method.kind == "exact"


@pytest.mark.parametrize("objective", ["expected_score", {"reach": 45}, {"reach": 150}])
@pytest.mark.parametrize("actions", ["self", "give_away"])
@pytest.mark.parametrize(
    "fields",
    [
        {"hand": "1 3 7 10 12 x2"},
        {"hand": "5 sc", "draw_pile": THIN_PILE, "forced_draws": 2},
        {"hand": "9 sc", "draw_pile": "1 6 9 +10 sc freeze", "discards": THIN_PILE},
    ],
    ids=["full", "thinned", "running out"],
)
def test_the_interval_holds_best_play_closely(fields, actions, objective):
    position = Position(**fields, actions=actions, objective=objective, deck_count=2)
    exact, sample = analyze(position, include=["next_card"], exact=True), sample_hit(position)
    assert sample.value.high - sample.value.low < 0.02 * max(exact.hit, 0.1)
    after = [(sample.after[each.card], each.value) for each in exact.next_card]
    for estimate, value in [(sample.value, exact.hit), *after]:
        slack = (estimate.high - estimate.low) / 2  # Of 250 intervals at 95%, some must miss.
        assert estimate.low - slack <= value <= estimate.high + slack


def test_the_bounds_hold_whatever_the_approximation():
    position = Position("3 7", draw_pile=THIN_PILE, actions="self", deck_count=2)
    utility = utility_of(position.objective).floats
    misled = sampling._approximations(replace(position, actions="give_away"), utility[::-1].copy())
    with patch.object(sampling, "_approximations", return_value=misled._replace(utility=utility)):
        value = sample_hit(position).value
    assert value.low + 1 < analyze(position).hit < value.high - 1


def close_call():
    """Staying is worth just what a hit is, which rarely leaves the score at 33."""
    position = Position("10 11 12", deck_count=2, actions="self")
    worths = list(range(TOP_SCORE + 1))
    for _ in range(3):
        worths[33] = analyze(replace(position, objective={"utility": worths})).hit.value
    return replace(position, objective={"utility": worths})


def test_moves_that_cannot_be_told_apart_get_a_warning():
    answer = analyze(close_call())
    assert answer.warnings == (TOO_CLOSE,)
    assert (answer.best.low, answer.best.high) == (answer.stay, answer.hit.high)
    assert analyze(HEAVY).warnings == ()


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
    sampled = sample_hit(position, trials=2, outcome_trials=trials).outcomes.distribution
    assert set(sampled) <= set(exact)
    common = [score for score in exact if exact[score] * trials >= 20]
    seen = [sampled[score].value * trials for score in common]
    share = sum(seen) / sum(exact[score] for score in common)
    assert chisquare(seen, [exact[score] * share for score in common]).pvalue > 0.001


def test_the_command_and_the_route_give_the_warning():
    objective = {"utility": [float(worth) for worth in close_call().objective.worths]}
    request = {"hand": "10 11 12", "deck_count": 2, "actions": "self", "objective": objective}
    asked = ODDS.read(read_json(write_json(request)))
    assert read_json(asked.body())["warnings"] == [TOO_CLOSE]
    assert f"Warning: {TOO_CLOSE}" in describe_odds(asked.result())


def test_so_does_the_challenge():
    asked = CHALLENGE.read({"hand": "12 10 9", "total": 18, "round": 2, "deck_count": 2})
    assert read_json(asked.body())["warnings"] == [TOO_CLOSE]
    shown = CliRunner().invoke(challenge, "12 10 9 --total 18 --round 2 --deck-count 2")
    assert f"Warning: {TOO_CLOSE}" in shown.output

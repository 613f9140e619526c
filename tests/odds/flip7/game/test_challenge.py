from fractions import Fraction

import numpy as np
import pytest

from odds.errors import OddsError
from odds.flip7 import Position, analyze
from odds.flip7.game import Challenge, advise_challenge
from odds.flip7.game.challenge import chances_by_need, plans
from odds.flip7.game.make_tables import basic_objectives, further_objectives, solve_plan


def test_the_last_round_is_exact():
    challenge = Challenge("12", total=180, round=5, draw_pile="4 6 10 12")
    answer = advise_challenge(challenge, include=["fractions"])
    assert (answer.method.kind, answer.stay, answer.win) == ("exact", 0, Fraction(7, 12))


def test_with_no_card_dealt_a_total_that_has_made_it_gets_no_advice():
    answer = advise_challenge(Challenge(total=205))
    assert (answer.advice, answer.stay, answer.hit, answer.win) == (None, None, None, 1)


def test_a_total_that_has_made_it_is_certain():
    answer = advise_challenge(Challenge("5", total=230, round=3))
    assert (answer.method.kind, answer.win) == ("exact", 1)


def test_staying_before_the_last_round_is_worth_reaching_the_rest():
    answer = advise_challenge(Challenge("12 11 9", total=130, round=4))
    rest = analyze(Position(actions="self", objective={"reach": 38})).hit
    assert answer.method.kind == "model"
    assert answer.stay == pytest.approx(rest, abs=1e-9)


def test_the_advice_follows_the_rounds_left():
    assert advise_challenge(Challenge("12 11 5", rounds=4)).advice == "hit"
    assert advise_challenge(Challenge("12 11 5", rounds=12)).advice == "stay"


@pytest.mark.parametrize(("rounds", "need"), [(2, 72), (5, 200), (10, 200)])
def test_the_best_plan_is_nearly_as_good_as_a_fresh_solve(rounds, need):
    solved = advise_challenge(Challenge(rounds=rounds, target=need)).win
    assert 0.99 * solved < chances_by_need(rounds, 200)[need] <= solved + 1e-9


def test_the_shipped_plans_are_what_the_solver_makes():
    objectives = basic_objectives()
    objectives += further_objectives(plans()[: len(objectives)])
    assert len(plans()) == len(objectives)
    assert plans().sum(axis=1) == pytest.approx(1)
    for row in (39, -1):
        assert np.allclose(solve_plan(objectives[row]), plans()[row], rtol=0, atol=1e-9)


def test_a_round_past_the_last_is_refused():
    with pytest.raises(OddsError, match="round: is 6, but the challenge has 5 rounds"):
        Challenge(round=6)

import subprocess
import sys
from fractions import Fraction

import pytest
import sympy

from odds.flip7 import Position, State, analyze, formulas, thresholds
from odds.flip7.bust import bust_within
from tests.odds.flip7.positions import small_position
from tests.reference import flip7 as reference
from tests.reference.flip7_strategy import Follower


@pytest.mark.parametrize("seed", range(45))
def test_formulas_equal_the_solver_and_the_plain_reference(seed):
    position, k = small_position(seed), 1 + seed % 5
    answer, follower = formulas(position, k=k), Follower(position, None)
    plain = reference.Solver(position.actions).bust_within(follower.root, k)
    assert answer.bust_within.value == bust_within(position, k) == plain
    assert answer.one_card_gain.value == follower.visible(follower.root).one_card_gain


@pytest.mark.parametrize("hand", ["", "12 11 10", "12 11 10 sc", "0 1 2 3 4 5 x2", "1 2 3 4 5 6 7"])
def test_the_text_is_the_formula_on_a_full_deck(hand):
    position = Position(hand)
    answer = formulas(position)
    assert answer.bust_within.value == analyze(position).bust_in_three
    values = {symbol.name: symbol.value for symbol in answer.symbols}
    for formula in filter(None, (answer.bust_within, answer.one_card_gain, answer.break_even)):
        assert sympy.sympify(formula.text).subs(values) == formula.value
        assert sympy.sympify(formula.substituted) == formula.value


def test_the_longest_formula_equals_the_solver():
    position = Position("4 8 11 12 sc")
    assert formulas(position, k=7).bust_within.value == bust_within(position, 7)


def test_the_break_even_is_the_solvers_where_one_card_ends_the_round():
    position = Position("0 1 2 3 4 5", draw_pile="2 3 3 6 9 9 12")
    answer, odds = formulas(position), analyze(position, include=["fractions"])
    assert answer.one_card_gain.value == odds.hit - odds.stay == State.of(position).one_card_gain
    crossing = thresholds(position, include=["fractions"], chart=False).break_even.crossing
    assert answer.break_even.value == 15 + crossing == Fraction(96, 3)


def test_a_hand_that_cannot_bust_has_no_break_even():
    assert formulas(Position("12 sc")).break_even is None


def test_sympy_and_scipy_wait_until_they_are_needed():
    source = "import sys, odds.flip7; assert not {'sympy', 'scipy.special'} & set(sys.modules)"
    subprocess.run([sys.executable, "-c", source], check=True)

"""Flip 7: the odds of a hand, to the end of the round."""

from odds.flip7.algebra.formulas import formulas
from odds.flip7.analysis import analyze
from odds.flip7.position import Position
from odds.flip7.strategies.checking.comparison import compare
from odds.flip7.strategies.checking.log_review import review
from odds.flip7.strategies.checking.sample_check import check_sample
from odds.flip7.strategies.checking.verification import verify
from odds.flip7.strategies.simple.summary import thresholds
from odds.flip7.strategies.state import State

__all__ = [
    "Position",
    "State",
    "analyze",
    "check_sample",
    "compare",
    "formulas",
    "review",
    "thresholds",
    "verify",
]

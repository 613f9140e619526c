"""Flip 7: the odds of a hand, to the end of the round."""

from odds.flip7.analysis import analyze
from odds.flip7.answer import Analysis
from odds.flip7.position import Position

__all__ = ["Analysis", "Position", "analyze"]

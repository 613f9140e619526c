"""Exact odds for FlipToons, both seasons.

>>> from odds import fliptoons
>>> fliptoons.analyze(fliptoons.Position("starter")).mean
Fraction(31, 6)
"""

from odds.fliptoons.analysis import Analysis, analyze
from odds.fliptoons.context import Context
from odds.fliptoons.finals import FinalFlip, Player, Table, final_flip
from odds.fliptoons.listing import catalogue
from odds.fliptoons.position import Position
from odds.fliptoons.scoring import Score, score

__all__ = [
    "Analysis",
    "Context",
    "FinalFlip",
    "Player",
    "Position",
    "Score",
    "Table",
    "analyze",
    "catalogue",
    "final_flip",
    "score",
]

"""Exact odds for FlipToons, both seasons.

>>> from odds import fliptoons
>>> fliptoons.analyze(fliptoons.Position("starter")).mean
Fraction(31, 6)
"""

from odds.fliptoons.analysis import Analysis, analyze
from odds.fliptoons.context import Context
from odds.fliptoons.finals import FinalFlip, Player, Table, final_flip
from odds.fliptoons.listing import catalogue
from odds.fliptoons.market.advice import MarketAdvice, advise_market
from odds.fliptoons.market.position import MarketPosition
from odds.fliptoons.position import Position
from odds.fliptoons.scoring import Score, score
from odds.fliptoons.solo.advice import SoloAdvice, advise_solo
from odds.fliptoons.solo.simulator import Simulation, simulate_solo
from odds.fliptoons.stopping import Thresholds, thresholds

__all__ = [
    "Analysis",
    "Context",
    "FinalFlip",
    "MarketAdvice",
    "MarketPosition",
    "Player",
    "Position",
    "Score",
    "Simulation",
    "SoloAdvice",
    "Table",
    "Thresholds",
    "advise_market",
    "advise_solo",
    "analyze",
    "catalogue",
    "final_flip",
    "score",
    "simulate_solo",
    "thresholds",
]

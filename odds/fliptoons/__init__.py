"""Exact odds for FlipToons, both seasons.

>>> from odds import fliptoons
>>> fliptoons.analyze(fliptoons.Position("starter")).mean
Fraction(31, 6)
"""

from odds.fliptoons.analysis import analyze
from odds.fliptoons.context import Context
from odds.fliptoons.finals import Player, Table, final_flip
from odds.fliptoons.listing import catalogue
from odds.fliptoons.market.advice import advise_market
from odds.fliptoons.market.position import MarketPosition
from odds.fliptoons.position import Position
from odds.fliptoons.scoring import score
from odds.fliptoons.solo.advice import advise_solo
from odds.fliptoons.solo.simulator import simulate_solo
from odds.fliptoons.stopping import thresholds

__all__ = [
    "Context",
    "MarketPosition",
    "Player",
    "Position",
    "Table",
    "advise_market",
    "advise_solo",
    "analyze",
    "catalogue",
    "final_flip",
    "score",
    "simulate_solo",
    "thresholds",
]

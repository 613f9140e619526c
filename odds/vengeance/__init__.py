"""Flip 7: With a Vengeance: the odds of a hand, to the end of the round."""

from odds.vengeance.aiming import targets
from odds.vengeance.analysis import analyze
from odds.vengeance.position import Position
from odds.vengeance.scoring import score
from odds.vengeance.seats import Player, Table
from odds.vengeance.strategies.rules_of_thumb import thresholds
from odds.vengeance.strategies.state import State
from odds.vengeance.strategies.verification import verify

__all__ = [
    "Player",
    "Position",
    "State",
    "Table",
    "analyze",
    "score",
    "targets",
    "thresholds",
    "verify",
]

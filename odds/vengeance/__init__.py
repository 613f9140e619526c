"""Flip 7: With a Vengeance: the odds of a hand, to the end of the round."""

from odds.vengeance.analysis import analyze
from odds.vengeance.game.aiming import targets
from odds.vengeance.game.player import Player
from odds.vengeance.game.table import Table
from odds.vengeance.position import Position
from odds.vengeance.rules.scoring import score
from odds.vengeance.strategies.simple.summary import thresholds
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

"""Flip 7: With a Vengeance: the odds of a hand, to the end of the round."""

from odds.vengeance.aiming import Targets, targets
from odds.vengeance.analysis import Analysis, analyze
from odds.vengeance.position import Position
from odds.vengeance.scoring import score
from odds.vengeance.seats import Player, Table

__all__ = ["Analysis", "Player", "Position", "Table", "Targets", "analyze", "score", "targets"]

"""Whole games of Flip 7, played by any mix of strategies."""

from odds.flip7.arena.guests import Turn
from odds.flip7.arena.tournament import Record, Results, play, replay

__all__ = ["Record", "Results", "Turn", "play", "replay"]

"""Whole games of Flip 7, played by any mix of strategies."""

from odds.flip7.arena.games import play, replay, worst_game
from odds.flip7.arena.user_bots import Turn
from odds.table.arena.matches import Record
from odds.tournament import Results

__all__ = ["Record", "Results", "Turn", "play", "replay", "worst_game"]

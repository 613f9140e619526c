"""Whole games of With a Vengeance, played by any mix of strategies.

>>> play(["one_step", "stay_at:5"], games=50).players[0].wins > 40
True
"""

from odds.table.arena.arena import Arena
from odds.table.arena.matches import Record
from odds.tournament import PlayedGame, Results
from odds.vengeance.bots.turn import Turn
from odds.vengeance.game.edition import EDITION

__all__ = ["PlayedGame", "Record", "Results", "Turn", "play", "records", "replay", "worst_game"]

_ARENA = Arena(EDITION)
play, records = _ARENA.play, _ARENA.records
replay, worst_game = _ARENA.replay, _ARENA.worst_game

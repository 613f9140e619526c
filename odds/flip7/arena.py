"""Whole games of Flip 7, played by any mix of strategies.

>>> play(["one_step", "stay_at:5"], games=50).players[0].wins > 40
True
"""

from odds.flip7.bots.turn import Turn
from odds.flip7.game.edition import EDITION
from odds.table.arena.arena import Arena
from odds.table.arena.matches import Record
from odds.tournament import PlayedGame, Results

__all__ = ["PlayedGame", "Record", "Results", "Turn", "play", "records", "replay", "worst_game"]

_ARENA = Arena(EDITION)
play, records = _ARENA.play, _ARENA.records
replay, worst_game = _ARENA.replay, _ARENA.worst_game

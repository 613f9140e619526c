"""Exact odds for FlipToons, both seasons.

>>> from odds import fliptoons
>>> fliptoons.analyze(fliptoons.Position("starter")).mean
Fraction(31, 6)
"""

from odds.fliptoons.analysis import analyze
from odds.fliptoons.arena.simulator import simulate, simulate_solo, simulated_games
from odds.fliptoons.arena.turn import Turn
from odds.fliptoons.game.advice import advise
from odds.fliptoons.game.final_flip import Player, Table, final_flip
from odds.fliptoons.game.market.advice import advise_market
from odds.fliptoons.game.market.position import MarketPosition
from odds.fliptoons.game.race.advice import advise_game
from odds.fliptoons.game.race.position import GamePosition
from odds.fliptoons.game.solo.advice import advise_solo
from odds.fliptoons.grading.review import review
from odds.fliptoons.one_flip import score
from odds.fliptoons.position import Position
from odds.fliptoons.records.replay import replay
from odds.fliptoons.rules.context import Context
from odds.fliptoons.rules.names import catalogue
from odds.fliptoons.rules_of_thumb.summary import thresholds
from odds.fliptoons.stepping import Game

__all__ = [
    "Context",
    "Game",
    "GamePosition",
    "MarketPosition",
    "Player",
    "Position",
    "Table",
    "Turn",
    "advise",
    "advise_game",
    "advise_market",
    "advise_solo",
    "analyze",
    "catalogue",
    "final_flip",
    "replay",
    "review",
    "score",
    "simulate",
    "simulate_solo",
    "simulated_games",
    "thresholds",
]

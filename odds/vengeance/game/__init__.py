"""With a Vengeance at a whole table."""

from odds.table.winning.answers import GameAdvice
from odds.vengeance.game.player import Player
from odds.vengeance.game.questions import advise, replay, review
from odds.vengeance.game.table import Table

__all__ = ["GameAdvice", "Player", "Table", "advise", "replay", "review"]

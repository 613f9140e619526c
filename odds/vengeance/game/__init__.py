"""With a Vengeance at a whole table."""

from odds.vengeance.game.advisor import advise, review
from odds.vengeance.game.edition import replay
from odds.vengeance.game.table import Player, Table

__all__ = ["Player", "Table", "advise", "replay", "review"]

"""With a Vengeance at a whole table.

>>> players = [{"total": 100, "hand": "5"}, {"total": 150, "hand": "12 9"}, {"hand": "3"}]
>>> advise(Table(players, action_card="-10", table="-10")).targets[0].seat
1
"""

from odds.table.game import TableGame
from odds.table.questions import Questions
from odds.table.winning.answers import GameAdvice
from odds.vengeance.game.edition import EDITION
from odds.vengeance.game.player import Player
from odds.vengeance.game.table import Table

__all__ = ["Game", "GameAdvice", "Player", "Table", "advise", "replay", "review"]


class Game(TableGame):
    """A game of With a Vengeance, to step through.

    >>> game = Game(players=2)
    >>> for move in ("7", "9"):
    ...     game.apply(move)
    >>> game.seat, game.legal()
    (0, ['hit', 'stay'])
    """

    edition = EDITION


_QUESTIONS = Questions(EDITION)
advise, replay, review = _QUESTIONS.advise, _QUESTIONS.replay, _QUESTIONS.review

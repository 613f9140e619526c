"""Flip 7 to the end of the game: chances to win, and advice for winning.

>>> players = [{"total": 185, "hand": "12 11 5"}, {"total": 196, "hand": "12 10"}]
>>> advise(Table(players)).advice  # For points alone, 28 is a stay.
'hit'
"""

from odds.flip7.game.challenge import Challenge, ChallengeAdvice, advise_challenge
from odds.flip7.game.edition import EDITION as EDITION
from odds.flip7.game.player import Player
from odds.flip7.game.table import Table
from odds.table.game import TableGame
from odds.table.questions import Questions
from odds.table.winning.answers import GameAdvice

__all__ = [
    "Challenge",
    "ChallengeAdvice",
    "Game",
    "GameAdvice",
    "Player",
    "Table",
    "advise",
    "advise_challenge",
    "replay",
    "review",
]


class Game(TableGame):
    """A game of Flip 7, to step through.

    >>> game = Game(players=2)
    >>> for move in ("7", "9"):
    ...     game.apply(move)
    >>> game.seat, game.legal()
    (0, ['hit', 'stay'])
    """

    edition = EDITION


_QUESTIONS = Questions(EDITION)
advise, replay, review = _QUESTIONS.advise, _QUESTIONS.replay, _QUESTIONS.review

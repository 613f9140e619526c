"""Flip 7 to the end of the game: chances to win, and advice for winning.

>>> players = [{"total": 185, "hand": "12 11 5"}, {"total": 196, "hand": "12 10"}]
>>> advise(Table(players)).advice  # For points alone, 28 is a stay.
'hit'
"""

from odds.flip7.game.challenge import Challenge, ChallengeAdvice, advise_challenge
from odds.flip7.game.edition import EDITION as EDITION
from odds.flip7.game.player import Player
from odds.flip7.game.table import Table
from odds.table.questions import Questions
from odds.table.winning.answers import GameAdvice

__all__ = [
    "Challenge",
    "ChallengeAdvice",
    "GameAdvice",
    "Player",
    "Table",
    "advise",
    "advise_challenge",
    "replay",
    "review",
]

_QUESTIONS = Questions(EDITION)
advise, replay, review = _QUESTIONS.advise, _QUESTIONS.replay, _QUESTIONS.review

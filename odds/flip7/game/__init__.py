"""Flip 7 to the end of the game: chances to win, and advice for winning."""

from odds.flip7.game.advisor import GameAdvice, advise, review
from odds.flip7.game.challenge import Challenge, ChallengeAdvice, advise_challenge
from odds.flip7.game.edition import replay
from odds.flip7.game.table import Player, Table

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

"""Flip 7 to the end of the game: chances to win, and advice for winning."""

from odds.flip7.game.challenge import Challenge, ChallengeAdvice, advise_challenge
from odds.flip7.game.edition import EDITION as EDITION
from odds.flip7.game.player import Player
from odds.flip7.game.questions import advise, replay, review
from odds.flip7.game.table import Table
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

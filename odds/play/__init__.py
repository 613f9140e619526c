"""What whole games share, whichever they are: the `Game` protocol, and what is built on it."""

from odds.play.game import Game

__all__ = ["Game"]

"""When to stop drawing, for any game: strategies, thresholds, logs and sample checks.

A game describes its decisions with a `Vocabulary` and evaluates policies; the rest is here.
Use it through a game, as in `flip7.verify`.
"""

from odds.stopping.program import Program

__all__ = ["Program"]

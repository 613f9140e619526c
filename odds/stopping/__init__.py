"""When to stop drawing, in either edition of Flip 7: strategies, thresholds, logs and samples.

An edition describes its decisions with a `Vocabulary` and evaluates policies; the rest is here.
Use it through a game, as in `flip7.verify`.
"""

from odds.stopping.program import Program

__all__ = ["Program"]

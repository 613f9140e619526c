"""Exact odds for push-your-luck card games.

Each game is a subpackage: `from odds import flip7`. The names in a package's `__all__`, and the
attributes of what they return, are the public library; everything else is internal.
"""

from odds.distribution import Distribution
from odds.errors import OddsError
from odds.method import Estimate

__version__ = "2.0.0"
__all__ = ["Distribution", "Estimate", "OddsError"]

"""Odds for the five Zip Deck games. Each question is a frozen value with an `answer()`.

>>> from odds import zipdeck
>>> zipdeck.HiLoRow().answer().win_row
Fraction(84498271, 180094600)
>>> zipdeck.SnapNext("3-star", match="shape", deck=zipdeck.Deck(shapes=4)).answer().snap
Fraction(6, 37)
"""

from odds.zipdeck.catch.questions import CatchDeal, CatchPosition
from odds.zipdeck.deck import Deck
from odds.zipdeck.hilo.questions import HiLoCall, HiLoHand, HiLoMatch, HiLoRow
from odds.zipdeck.rainbow import RainbowFinish
from odds.zipdeck.rummy.questions import RummyDiscard
from odds.zipdeck.snap.questions import SnapFirstPile, SnapNext

__all__ = [
    "CatchDeal",
    "CatchPosition",
    "Deck",
    "HiLoCall",
    "HiLoHand",
    "HiLoMatch",
    "HiLoRow",
    "RainbowFinish",
    "RummyDiscard",
    "SnapFirstPile",
    "SnapNext",
]

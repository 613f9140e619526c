"""Compiles the Zip Deck kernels, or loads them from disk. Only the estimates have any."""

import numpy as np

from odds.zipdeck.catch import sampling as catch
from odds.zipdeck.rummy import sampling as rummy
from odds.zipdeck.rummy.draw import Draw
from odds.zipdeck.rummy.melds import HAND_SIZE, meld_table


def warm_up() -> None:
    """Play the shortest games there are."""
    catch.games_won([[catch.ZIP_CARD], []], 0, "zip_alone", shuffle=False)
    ones = np.zeros(HAND_SIZE, np.int64)
    rummy.games_won(Draw(meld_table(["1-square"]), ones, ones[:2], blanks=0, hidden=0), turns=2)

"""What a player knows in the Market. Our own bots are shown this, and never the game."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, TypeAlias

from odds.cards import Cards
from odds.fliptoons.rules.cards import PRICES
from odds.fliptoons.rules.market import Pile, Rules, TurnState
from odds.fliptoons.rules.turns import Line

SOLO_RULES = Rules(PRICES)


class Rival(NamedTuple):
    """Another player. `fame` is this round's, if it is known."""

    deck: Pile
    dismissed: Pile
    fame: int | None
    is_yet_to_buy: bool


class View(NamedTuple):
    """What a player knows. The toon deck is `toons_left` cards out of `toons`, in no order.

    Seats are counted clockwise from the player's own, which is 0.
    """

    state: TurnState
    toons: Cards
    toons_left: int
    rules: Rules = SOLO_RULES
    rivals: tuple[Rival, ...] = ()
    first: int = 0
    is_last_round: bool = False
    critics_choice: int | None = None

    def toons_after_refill(self, end: TurnState) -> int:
        return self.toons_left - end.market.count(None) - len(end.redrawn)


Bot: TypeAlias = Callable[[View], Line]


def sole_leader(fames: Sequence[int]) -> int | None:
    return fames.index(max(fames)) if fames.count(max(fames)) == 1 else None

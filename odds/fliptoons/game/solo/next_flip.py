"""A solo game's next flip, after a refill and a discard that have not happened yet."""

from fractions import Fraction

from odds.fliptoons.game.next_markets import next_markets
from odds.fliptoons.game.sampler import NextTable
from odds.fliptoons.rules.dealing import DISCARDS_A_ROUND, MARKET_SIZE
from odds.fliptoons.rules.market import Pile, TurnState
from odds.fliptoons.rules.view import View


def toons_after(view: View, end: TurnState) -> int:
    """The toon cards left at the next flip. Below zero, the game is lost before it."""
    return view.toons_after_refill(end) - DISCARDS_A_ROUND


def next_tables(view: View, end: TurnState, toons: Pile) -> list[NextTable]:
    """The tables that can follow a turn which does not lose at once. `toons` are for a snake.

    They are exact unless the deck has a snake or mongoose and two or more toon cards will be
    left. Then those draw from all of `toons`, whatever the market took.
    """
    left, kept = toons_after(view, end), [card for card in end.market if card]
    draws = MARKET_SIZE - len(kept), DISCARDS_A_ROUND
    if not toons or left != 1:
        markets = next_markets(kept, view.toons, end.deck, draws)
        return [NextTable(chance, shown, toons if left else ()) for shown, chance in markets]
    return [
        NextTable(chance * Fraction(toons.count(last), len(toons)), shown, (last,))
        for last in dict.fromkeys(toons)
        for shown, chance in next_markets(kept, view.toons - {last: 1}, (*end.deck, last), draws)
    ]

"""Deals the referee random cards. The referee knows only how many of each are left."""

from typing import Annotated

import numpy as np

from odds.kernels.compiled import Bytes, helper, inlined
from odds.kernels.machine import random_below
from odds.kernels.records import Record, UInt64
from odds.table.cards import MOST_DECKS
from odds.table.referee.codes import KINDS, Game
from odds.table.referee.rounds import cards_left

_MOST_COPIES = 16 * MOST_DECKS


class Dealer(Record):
    random: UInt64
    top: int
    size: int  # Of the pile that it has laid out, but never 0.
    cards: Annotated[Bytes, np.uint8, 256 + _MOST_COPIES]  # The draw pile is first, card by card.


@helper
def lay_out(dealer: Dealer, game: Game) -> None:
    """List the cards from which the next one comes."""
    pile, size = game.pile if game.pile_size else game.discards, 0
    for card in range(KINDS):
        for copy in range(_MOST_COPIES):  # Too many, but a fixed number is a single write.
            dealer.cards[np.uint32(size + copy)] = card
        size += pile[card]
    cut(dealer, size)


@inlined
def cut(dealer: Dealer, size: int) -> None:
    """Choose the next card among the first `size`. It moves behind them, so none is ever lost."""
    place, last = np.uint32(random_below(dealer, size)), np.uint32(max(size - 1, 0))
    dealer.top, dealer.size = dealer.cards[place], max(size, 1)
    dealer.cards[place], dealer.cards[last] = dealer.cards[last], dealer.top


@inlined
def deal(dealer: Dealer, game: Game) -> int:
    """A card for `game` to take. The next is chosen now, while the processor is busy with this."""
    if game.pile_size != dealer.size:  # It has run out, or been shuffled for a new round.
        lay_out(dealer, game)
    card: int = dealer.top
    cut(dealer, cards_left(game) - 1)
    return card

"""The toon deck and the market: the set-up, refills, and the discards of small games."""

from collections.abc import Iterable
from typing import NamedTuple

from odds.cards import Cards
from odds.fliptoons.rules.cards import (
    CARDS,
    PRICES,
    SET_UP_DISCARDS,
    SET_UP_DISCARDS_IF_MIXED,
    full_toon_deck,
)
from odds.fliptoons.rules.market import Market, cards_of

MARKET_SIZE = len(PRICES)  # In a solo game.
DISCARDS_A_ROUND = 2
DIFFICULTIES = tuple(SET_UP_DISCARDS)


def set_up_discards(difficulty: str, seasons: tuple[int, ...]) -> int:
    """How many toon cards are discarded before a solo game's first round."""
    return (SET_UP_DISCARDS_IF_MIXED if len(seasons) > 1 else SET_UP_DISCARDS)[difficulty]


def toons_at_start(difficulty: str, seasons: tuple[int, ...]) -> int:
    """The size of a solo game's toon deck once the market is dealt and the set-up has discarded."""
    dealt = MARKET_SIZE + set_up_discards(difficulty, seasons)
    return full_toon_deck(seasons, solo=True).size - dealt


MOST_TOONS = max(toons_at_start(DIFFICULTIES[0], seasons) for seasons in ((1,), (2,), (1, 2)))


def by_rank(cards: Iterable[str]) -> list[str]:
    """Market order. Of equal ranks, the later card stays on the right."""
    return sorted(cards, key=lambda card: CARDS[card].rank)


class Dealer(NamedTuple):
    """The toon deck is `left` cards out of `toons`, in no order: `unnamed` of them have gone.

    `seen` has the cards that are known to have left the game. The market's positions `to_deal`
    await cards, and so do `to_discard` of a solo set-up's discards.
    """

    market: Market
    toons: Cards
    seen: Cards = Cards()
    unnamed: int = 0
    to_deal: tuple[int, ...] = ()
    to_discard: int = 0

    @property
    def left(self) -> int:
        return self.toons.size - self.unnamed

    @property
    def gaps(self) -> tuple[int, ...]:
        return tuple(at for at, card in enumerate(self.market) if not card)

    def without(self, card: str) -> "Dealer":
        return self._replace(toons=self.toons - {card: 1})

    def dealt(self, card: str) -> "Dealer":
        """It is sorted in around the gaps that stay."""
        cards = iter(by_rank([*filter(None, self.market), card]))
        market = tuple(
            next(cards) if old or at == self.to_deal[0] else None
            for at, old in enumerate(self.market)
        )
        return self.without(card)._replace(market=market, to_deal=self.to_deal[1:])

    def discarded(self, card: str) -> "Dealer":
        """One of the set-up's discards."""
        seen = self.seen + {card: 1}
        return self.without(card)._replace(seen=seen, to_discard=self.to_discard - 1)

    def with_discards_unnamed(self) -> "Dealer":
        return self._replace(unnamed=self.unnamed + min(self.to_discard, self.left), to_discard=0)

    def cleared(self, positions: Iterable[int]) -> "Dealer":
        """The market's cards in those positions leave the game."""
        gone = {at: self.market[at] for at in positions}
        market = tuple(None if at in gone else card for at, card in enumerate(self.market))
        return self._replace(market=market, seen=self.seen + cards_of(gone.values()))

    def without_both_ends(self) -> "Dealer":
        filled = [at for at, card in enumerate(self.market) if card]
        return self.cleared(filled[:1] + filled[-1:])

    def refilling(self) -> "Dealer":
        return self._replace(to_deal=self.gaps)

    def run_out(self) -> "Dealer":
        """With too few cards for a refill, those that there are take the dearest positions."""
        cards = by_rank(filter(None, self.market))
        return self._replace(market=(*[None] * len(self.gaps), *cards), to_deal=())

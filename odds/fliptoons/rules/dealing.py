"""The toon deck and the market: the set-up, refills, and the discards of small games."""

from collections.abc import Iterable
from random import Random

from odds.fliptoons.rules.cards import (
    CARDS,
    PRICES,
    SET_UP_DISCARDS,
    SET_UP_DISCARDS_IF_MIXED,
    full_toon_deck,
    market_prices,
)
from odds.fliptoons.rules.market import Market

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


class Dealer:
    """`toons` is the toon deck from the top. It `has_run_out` once it could not fill the market."""

    def __init__(self, seasons: tuple[int, ...], players: int, difficulty: str, seed: int) -> None:
        self._random = Random(f"deal {seed}")
        self.toons = full_toon_deck(seasons, solo=players == 1).elements()
        self._random.shuffle(self.toons)
        self.has_run_out = False
        self.market: Market = (None,) * len(market_prices(players))
        self.refill()
        if players == 1:
            self.draw(set_up_discards(difficulty, seasons))

    def draw(self, count: int) -> list[str]:
        self.has_run_out |= count > len(self.toons)
        drawn, self.toons = self.toons[:count], self.toons[count:]
        return drawn

    def refill(self) -> None:
        """If there are too few cards, they take the dearest positions."""
        kept = [card for card in self.market if card]
        cards = by_rank(kept + self.draw(len(self.market) - len(kept)))
        self.market = (*[None] * (len(self.market) - len(cards)), *cards)

    def redraw(self, positions: tuple[int, ...]) -> None:
        """A horse's new cards are sorted in around the gaps."""
        kept = [card for at, card in enumerate(self.market) if card and at not in positions]
        cards = iter(by_rank(kept + self.draw(len(positions))))
        self.market = tuple(card and next(cards) for card in self.market)

    def discard_both_ends(self) -> None:
        """The market is sorted by rank, so these are its lowest card and its highest."""
        kept = [card for card in self.market if card][1:-1]
        self.market = (*kept, *[None] * (len(self.market) - len(kept)))
        self.refill()

    def shuffle_in(self, card: str) -> None:
        self.toons.insert(self._random.randint(0, len(self.toons)), card)

"""What stays the same through a game."""

from typing import NamedTuple

from odds.cards import Cards
from odds.fliptoons.rules.cards import full_toon_deck, market_prices, starter_deck
from odds.fliptoons.rules.dealing import set_up_discards

OTHERS = 1  # The seat that buys for all the unrecorded rivals.


class SetUp(NamedTuple):
    """`starters` has the season of each seat's starter deck. `difficulty` is for one player.

    If rivals are `unrecorded`, only seat 0's cards are followed.
    """

    seasons: tuple[int, ...]
    starters: tuple[int, ...]
    difficulty: str = "normal"
    unrecorded: bool = False

    @classmethod
    def usual(cls, seasons: tuple[int, ...], players: int, difficulty: str = "normal") -> "SetUp":
        """With both seasons, the seats take the two starter decks in turn."""
        return cls(seasons, tuple(seasons[n % len(seasons)] for n in range(players)), difficulty)

    @property
    def players(self) -> int:
        return len(self.starters)

    @property
    def is_solo(self) -> bool:
        return self.players == 1

    @property
    def prices(self) -> tuple[int, ...]:
        return market_prices(self.players)

    @property
    def toons(self) -> Cards:
        return full_toon_deck(self.seasons, solo=self.is_solo)

    @property
    def discards(self) -> int:
        return set_up_discards(self.difficulty, self.seasons) if self.is_solo else 0

    def follows(self, seat: int) -> bool:
        return seat == 0 or not self.unrecorded

    def deck_of(self, seat: int) -> Cards:
        return (
            starter_deck(self.starters[seat], solo=self.is_solo) if self.follows(seat) else Cards()
        )

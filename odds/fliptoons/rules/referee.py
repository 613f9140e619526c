"""One solo game by the full rules. A bot is shown a `View`, and never the game itself."""

from collections import Counter
from collections.abc import Callable, Iterable
from random import Random
from typing import NamedTuple, TypeAlias

from odds.cards import Cards
from odds.fliptoons.rules.cards import (
    CARDS,
    WINNING_FAME,
    full_toon_deck,
    market_prices,
    starter_deck,
)
from odds.fliptoons.rules.context import Context
from odds.fliptoons.rules.flip import Flip
from odds.fliptoons.rules.grid import Spot
from odds.fliptoons.rules.market import (
    ON_DISMISSAL,
    ON_HIRE,
    Market,
    Rules,
    Shown,
    TurnState,
    cards_of,
    pile_of,
)
from odds.fliptoons.rules.scoring import Outcome, outcome_of
from odds.fliptoons.rules.turns import Line

RULES = Rules(market_prices(1))
MARKET_SIZE = len(RULES.prices)
DISCARDS_A_ROUND = 2
DIFFICULTIES = ("easy", "normal", "hard")

_SET_UP_DISCARDS = dict(zip(DIFFICULTIES, (17, 20, 23), strict=True))
_MORE_FOR_MIXED_SEASONS = 50


class View(NamedTuple):
    """What a player knows. The toon deck is `toons_left` cards out of `toons`, in no order."""

    state: TurnState
    toons: Cards
    toons_left: int
    rules: Rules = RULES


Bot: TypeAlias = Callable[[View], Line]


def set_up_discards(difficulty: str, seasons: tuple[int, ...]) -> int:
    """How many toon cards are discarded before the first round."""
    return _SET_UP_DISCARDS[difficulty] + _MORE_FOR_MIXED_SEASONS * (len(seasons) > 1)


def toons_at_start(difficulty: str, seasons: tuple[int, ...]) -> int:
    """The size of the toon deck once the market is dealt and the set-up has discarded."""
    dealt = MARKET_SIZE + set_up_discards(difficulty, seasons)
    return full_toon_deck(seasons, solo=True).size - dealt


MOST_TOONS = max(toons_at_start(DIFFICULTIES[0], seasons) for seasons in ((1,), (2,), (1, 2)))


def by_rank(cards: Iterable[str]) -> list[str]:
    """Market order. Of equal ranks, the later card stays on the right."""
    return sorted(cards, key=lambda card: CARDS[card].rank)


class Game:
    """`won` is None until the game ends. `toon_order` is the toon deck from the top.

    The deal and each round's shuffle depend on `seed` alone, so all players meet the same games.
    """

    def __init__(self, seasons: tuple[int, ...], difficulty: str, seed: int) -> None:
        cards = full_toon_deck(seasons, solo=True).elements()
        Random(f"deal {seed}").shuffle(cards)
        self.seed = seed
        self.market: Market = tuple(by_rank(cards[:MARKET_SIZE]))
        self.toon_order = cards[MARKET_SIZE + set_up_discards(difficulty, seasons) :]
        self.deck, self.dismissed = starter_deck(seasons[0], solo=True), Cards()
        self.round = 0
        self.won: bool | None = None

    @property
    def context(self) -> Context:
        """The table at the coming flip."""
        market, toons = cards_of(self.market), cards_of(self.toon_order)
        return Context(market=market, dismissed=self.dismissed, toon_deck=toons, solo=True)

    def play(self, player: Bot) -> bool:
        """Play to the end, and say whether the game was won."""
        while self.won is None:
            self.play_round(player)
        return self.won

    def play_round(self, player: Bot) -> None:
        self.round += 1
        order = sorted(self.deck.elements())
        Random(f"shuffle {self.seed} {self.round}").shuffle(order)
        flip = Flip.of(order, self.toon_order)
        flip.run()
        outcome = outcome_of(flip, self.context)
        del self.toon_order[: len(outcome.gained)]
        if outcome.fame >= WINNING_FAME:
            self.won = True
        else:
            self.play_market(self._opening(outcome), player)

    def play_market(self, state: TurnState, player: Bot) -> None:
        """The Market and Cleanup. The player is asked anew whenever cards are dealt."""
        while self.won is None and (state.due or not state.closed):
            line = player(View(state, cards_of(self.toon_order), len(self.toon_order)))
            state = self._dealt(line.pause) if line.pause else line.end
        self.deck, self.dismissed = cards_of(state.deck), cards_of(state.dismissed)
        self.market = self._refilled(state.market[1:-1])

    def _opening(self, outcome: Outcome) -> TurnState:
        lost = Counter(outcome.dismissed_in_flip)
        face_up = [
            (card, Spot(space.row, space.column))
            for space in outcome.grid
            for card in space.cards
            if card.face_up
        ]
        due = [card for card in outcome.dismissed_in_flip if card in ON_DISMISSAL]
        due += [card.id for card, _ in face_up if card.gained and card.id in ON_HIRE]
        return TurnState(
            deck=pile_of(self.deck + Counter(outcome.gained) - lost),
            grid=tuple(Shown(card.id, spot, number) for number, (card, spot) in enumerate(face_up)),
            market=self.market,
            fame=max(0, outcome.fame),
            dismissed=pile_of(self.dismissed + lost),
            due=tuple(map(Shown, due)),
        )

    def _dealt(self, state: TurnState) -> TurnState:
        market = self._redrawn(state) if state.redrawn else self._refilled(state.market)
        return state._replace(market=market, redrawn=(), awaits_cards=False)

    def _redrawn(self, state: TurnState) -> Market:
        """A horse's new cards are sorted in around the gaps."""
        kept = [card for at, card in enumerate(state.market) if card and at not in state.redrawn]
        cards = iter(by_rank(kept + self._draw(len(state.redrawn))))
        return tuple(card and next(cards) for card in state.market)

    def _refilled(self, market: Market) -> Market:
        kept = [card for card in market if card]
        return tuple(by_rank(kept + self._draw(MARKET_SIZE - len(kept))))

    def _draw(self, count: int) -> list[str]:
        if count > len(self.toon_order):
            self.won = False
        drawn, self.toon_order = self.toon_order[:count], self.toon_order[count:]
        return drawn

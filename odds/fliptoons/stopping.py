"""When to stop: what a hire must be worth, how far to thin, and when to flip again."""

from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import dataclass, replace
from fractions import Fraction
from itertools import combinations_with_replacement, islice

from odds.cards import Cards, CardsLike
from odds.errors import OddsError
from odds.fliptoons.analysis import HIGHEST_TARGET
from odds.fliptoons.appraisal import (
    DEFAULT_TOON_DECK,
    Amount,
    Appraiser,
    Prospect,
    Worth,
    gain_over,
    level,
    most_decks,
)
from odds.fliptoons.cards import CARDS
from odds.fliptoons.context import Context, read_context, read_deck
from odds.fliptoons.effects import Trade
from odds.fliptoons.market.position import read_smallest_deck
from odds.fliptoons.market.stage import SMALLEST_DECK, cards_of
from odds.fliptoons.objective import (
    Mean,
    Objective,
    ObjectiveLike,
    Win,
    check_objective,
    read_objective,
)
from odds.fliptoons.readers import any_trader
from odds.fliptoons.reflip import WIN_SIMPLIFICATION, second_flip
from odds.fliptoons.thinning import best_thinnings, thinnings
from odds.inputs import switch, whole_number
from odds.method import Estimate, Method, Value

HIGHEST_PLAIN_FAME = 60

# Cards that do nothing in a flip, to stand for a plain one. Middle ranks disturb others least.
_STAND_INS = (
    "alligator",
    "crow",
    "horse",
    "raccoon",
    "vulture",
    "axolotl",
    "groundhog",
    "butterfly",
)
_SHARE_FOR_THINNING = 0.7  # Of the decks that a question may have appraised.


@dataclass(frozen=True, slots=True)
class CardGain:
    """What one more copy, and one fewer, would add. None where that cannot be done."""

    card: str
    hire_gain: Value | None
    dismiss_gain: Value | None


@dataclass(frozen=True, slots=True)
class Size:
    """The best deck of one size. Unless it is `proven`, a search found it and may have missed."""

    size: int
    value: Value
    deck: Cards
    dismiss: Cards
    proven: bool


@dataclass(frozen=True, slots=True)
class ThresholdsPosition:
    """The question as it was read."""

    deck: Cards
    context: Context
    objective: Objective
    fame: int | None
    smallest_deck: int


@dataclass(frozen=True, slots=True)
class Thresholds:
    """Values and gains are in the objective's unit; `hire_above` and `reflip_below` are fame.

    A plain card helps if it is worth more than `hire_above`, which is None if none would.
    `reflip` and `reflip_better` need this flip's fame.
    """

    value: Value
    hire_above: Value | None
    cards: tuple[CardGain, ...]
    by_size: tuple[Size, ...]
    best_size: int
    stop: bool
    reflip_below: Value
    reflip: bool | None
    reflip_better: Value | None
    method: Method
    position: ThresholdsPosition


def thresholds(
    deck: CardsLike,
    *,
    context: Context | None = None,
    objective: ObjectiveLike = "mean",
    fame: int | None = None,
    smallest_deck: int = SMALLEST_DECK,
    exact: bool = False,
) -> Thresholds:
    """The stopping rules for the next flip of `deck`, whatever things cost.

    >>> answer = thresholds("2 axolotls, 2 peacocks, horse, snail")
    >>> answer.hire_above, answer.best_size
    (Fraction(5, 1), 6)
    """
    position = read_question(deck, context, objective, fame, smallest_deck)
    study = _Study(position, exact=switch(exact, "exact"))
    cards = tuple(study.card_gains())
    hire_above = study.hire_above()
    fames, below = second_flip(study.appraiser, study.prospect(position.deck))
    by_size = tuple(study.sizes())
    best = max(by_size, key=lambda size: level(study.worth(size.deck).value))
    stop = best.size == position.deck.size and not study.some_turn_helps()
    known = position.fame
    hopeless = not isinstance(position.objective, Mean) and level(study.base) == 0
    return Thresholds(
        value=study.base,
        hire_above=hire_above,
        cards=cards,
        by_size=by_size,
        best_size=best.size,
        stop=stop,
        reflip_below=below,
        reflip=None if known is None else known < level(below) and not hopeless,
        reflip_better=None if known is None else fames.at_least(known + 1),
        method=study.method(),
        position=position,
    )


def read_question(
    deck: object, context: object, objective: object, fame: object, smallest_deck: object
) -> ThresholdsPosition:
    table = read_context(context)
    cards, aim = read_deck(deck, table), read_objective(objective, table)
    check_objective(aim, cards, table)
    known = None if fame is None else whole_number(fame, "fame", -HIGHEST_TARGET, HIGHEST_TARGET)
    return ThresholdsPosition(cards, table, aim, known, read_smallest_deck(smallest_deck))


class _Study:
    """The decks that differ from one by hires and dismissals."""

    def __init__(self, position: ThresholdsPosition, *, exact: bool) -> None:
        self._position, self._deck, objective = position, position.deck, position.objective
        context, held = position.context, position.deck
        if isinstance(objective, Win):
            context = context.replace(opponents=None, seen=context.seen - objective.cards)
            held += objective.cards
        self._toons = context.toon_cards(held)
        self._for_hire = context.replace(toon_deck=None).toon_cards(held) + context.market
        self._most = most_decks(objective)
        self._most_thinnings = int(self._most * _SHARE_FOR_THINNING)
        expected = len(self._for_hire) + min(thinnings(self._deck), self._most_thinnings)
        self.appraiser = Appraiser(objective, 2 * expected, exact=exact)
        self._notes: list[str] = []
        self._gaps: list[str] = [WIN_SIMPLIFICATION] if isinstance(objective, Win) else []
        self._worths: dict[Cards, Worth] = {}
        self.base = self.worth(self._deck).value

    def prospect(self, deck: Cards) -> Prospect:
        context, hired = self._position.context, deck - self._deck
        lost = self._deck - deck
        piled = {c: n for c, n in lost.items() if CARDS[c].trade is not Trade.CHANGE_DECKS}
        toons = self._toons - (hired - context.market)
        return Prospect(deck, context.replace(dismissed=context.dismissed + piled, toon_deck=toons))

    def worth(self, deck: Cards) -> Worth:
        if deck not in self._worths:
            self._worths[deck] = self.appraiser.worth(self.prospect(deck))
        return self._worths[deck]

    def card_gains(self) -> Iterator[CardGain]:
        for card in cards_of({*self._deck, *self._for_hire}):
            more = self._deck + {card: 1} if card in self._for_hire else None
            fewer = self._deck - {card: 1} if card in self._dismissable(self._deck) else None
            yield CardGain(card, self._gain(more), self._gain(fewer))

    def sizes(self) -> Iterator[Size]:
        smallest = self._position.smallest_deck
        for found in best_thinnings(self._deck, smallest, self.worth, self._most_thinnings):
            if not found.proven:
                self._gaps.append("Sizes that are not proven had too many decks to try them all.")
            deck = found.deck
            yield Size(deck.size, found.worth.value, deck, self._deck - deck, found.proven)

    def some_turn_helps(self) -> bool:
        """Whether one hire, two, or a hire with a dismissal beats passing."""
        if not isinstance(self._position.objective, Mean) and level(self.base) == 1:
            return False
        hires = sorted(self._for_hire, key=lambda card: self._merit(self._deck + {card: 1}))[::-1]
        singles = [self._deck + {card: 1} for card in hires]
        swaps = [
            deck - {card: 1}
            for deck in singles
            for card in self._dismissable(deck)
            if card in self._deck
        ]
        pairs = map(cards_of, combinations_with_replacement(hires, 2))
        doubles = [self._deck + pair for pair in pairs if not pair - self._for_hire]
        room = len(singles) + max(0, self._most - len(self._worths))
        turns = [*singles, *swaps, *doubles]
        if any(self._helps(self.worth(deck).value) for deck in islice(turns, room)):
            return True
        if len(turns) > room:
            self._gaps.append("For stop, only the most promising pairs of actions were tried.")
        return False

    def hire_above(self) -> Value | None:
        """Value never falls as the card's fame rises, so bisection finds the first to help."""
        stand_in, fames = self._stand_in(), range(HIGHEST_PLAIN_FAME + 1)
        plain = replace(self.prospect(self._deck), deck=self._deck + {stand_in: 1})

        def value(fame: int) -> Amount:
            return self.appraiser.worth(replace(plain, refamed=(stand_in, fame))).value

        first = bisect_left(fames, True, key=lambda fame: self._helps(value(fame)))
        if first not in fames:
            return None
        if not isinstance(self._position.objective, Mean):
            return Fraction(first - 1)
        low = max(0, first - 1)
        return _crossing(low, value(low), value(low + 1), self.base)

    def method(self) -> Method:
        context, cards = self._position.context, self._deck + self._for_hire
        notes = [*self._notes, *context.scoring_assumptions(cards)]
        if isinstance(self._position.objective, Win):
            notes = [*self._notes, *context.replace(opponents=[]).scoring_assumptions(cards)]
        if context.toon_deck is None and any_trader(cards):
            notes.append(DEFAULT_TOON_DECK)
        return self.appraiser.method(notes, dict.fromkeys(self._gaps))

    def _stand_in(self) -> str:
        drawn = self._toons if any_trader(self._deck) else Cards()
        card = next((card for card in _STAND_INS if card not in self._deck + drawn), None)
        if card is None:
            raise OddsError(
                "deck", f"with its toon deck, it must lack one of {', '.join(_STAND_INS)}"
            )
        self._notes.append(f"The plain card of hire_above has rank {CARDS[card].rank}.")
        return card

    def _dismissable(self, deck: Cards) -> list[str]:
        allowed = deck.size > self._position.smallest_deck
        return [card for card in deck if allowed and not CARDS[card].undismissable]

    def _gain(self, deck: Cards | None) -> Value | None:
        return None if deck is None else gain_over(self.worth(deck).value, self.base)

    def _merit(self, deck: Cards) -> tuple[Fraction | float, ...]:
        return self.worth(deck).merit

    def _helps(self, value: Amount) -> bool:
        return level(value) > level(self.base)


def _crossing(fame: int, at_fame: Amount, one_higher: Amount, base: Amount) -> Value:
    """Where the mean meets `base`. It is a straight line between two whole fames."""
    slope = level(one_higher) - level(at_fame)
    shortfall = gain_over(base, at_fame)
    if isinstance(shortfall, Estimate):
        ends = (shortfall.value, shortfall.low, shortfall.high)
        return Estimate(*(fame + end / float(slope) for end in ends))
    return fame + shortfall / slope

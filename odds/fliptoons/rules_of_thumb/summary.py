"""When to stop: what a hire must be worth, how far to thin, and when to flip again."""

from bisect import bisect_left
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction

from odds.answer import Answer
from odds.cards import Cards, CardsLike
from odds.errors import OddsError
from odds.fliptoons.deck_values import (
    DEFAULT_TOON_DECK,
    DeckValue,
    DeckValuer,
    NextDeck,
    gain_over,
    most_decks,
)
from odds.fliptoons.objective import (
    Mean,
    Objective,
    ObjectiveLike,
    Reach,
    Win,
    check_objective,
    read_objective,
)
from odds.fliptoons.rules.cards import CARDS, any_trader
from odds.fliptoons.rules.context import Context, read_context, read_deck, read_fame
from odds.fliptoons.rules.effects import Trade
from odds.fliptoons.rules.market import (
    SMALLEST_DECK,
    TurnState,
    cards_of,
    pile_of,
    read_smallest_deck,
)
from odds.fliptoons.rules_of_thumb.free_actions import FreeActions
from odds.fliptoons.rules_of_thumb.thinning import Size, best_thinnings, thinnings
from odds.fliptoons.solver.fame_counts import Amount, FameCounts
from odds.fliptoons.solver.tie_breaks import Finalist
from odds.method import Estimate, Method, Value, comparable
from odds.reading.inputs import switch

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
_SHARE_FOR_THINNING = 0.7  # Of the decks that a question may have valued.
_WIN_SIMPLIFICATION = (
    "For the re-flip, the opponents' fames are unseen and independent of yours, dogs, camels and "
    "foxes see only the market, and a tie is shared."
)


@dataclass(frozen=True, slots=True)
class CardGain:
    """What a hire and a dismissal add, with the best use of their effects. None if impossible."""

    card: str
    hire_gain: Value | None
    dismiss_gain: Value | None


@dataclass(frozen=True, slots=True)
class ThresholdsPosition:
    """The question as it was read."""

    deck: Cards
    context: Context
    objective: Objective
    fame: int | None
    smallest_deck: int


@dataclass(frozen=True, slots=True)
class Thresholds(Answer):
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

    main_table = "cards"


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
    return thresholds_of(position, exact=switch(exact, "exact"))


def thresholds_of(position: ThresholdsPosition, *, exact: bool) -> Thresholds:
    nearby = _NearbyDecks(position, exact=exact)
    cards = tuple(nearby.card_gains())
    hire_above = nearby.hire_above()
    again, below = _second_flip(nearby.valuer, nearby.next_deck(position.deck))
    by_size = nearby.sizes()
    best = max(by_size, key=lambda size: comparable(nearby.value_of(size.deck).value))
    stop = best.size == position.deck.size and not nearby.some_turn_helps()
    known = position.fame
    hopeless = not isinstance(position.objective, Mean) and comparable(nearby.base) == 0
    return Thresholds(
        value=nearby.base,
        hire_above=hire_above,
        cards=cards,
        by_size=by_size,
        best_size=best.size,
        stop=stop,
        reflip_below=below,
        reflip=None if known is None else known < comparable(below) and not hopeless,
        reflip_better=None if known is None else again.at_least(known + 1),
        method=nearby.method(),
        position=position,
    )


def read_question(
    deck: object, context: object, objective: object, fame: object, smallest_deck: object
) -> ThresholdsPosition:
    table = read_context(context)
    cards, aim = read_deck(deck, table), read_objective(objective, table)
    check_objective(aim, cards, table)
    known = None if fame is None else read_fame(fame)
    return ThresholdsPosition(cards, table, aim, known, read_smallest_deck(smallest_deck))


class _NearbyDecks:
    """The decks that differ from one by hires and dismissals."""

    def __init__(self, position: ThresholdsPosition, *, exact: bool) -> None:
        self._position, self._deck, objective = position, position.deck, position.objective
        context, held = position.context, position.deck
        if isinstance(objective, Win):
            context = context.replace(opponents=None, seen=context.seen - objective.cards)
            held += objective.cards
        self._toons = context.toon_cards(held)
        self._for_hire = context.replace(toon_deck=None).toon_cards(held) + context.market
        self._actions = FreeActions(self._deck, position.context, objective, self._toons)
        self._most = most_decks(objective)
        self._most_thinnings = int(self._most * _SHARE_FOR_THINNING)
        expected = len(self._for_hire) + min(thinnings(self._deck), self._most_thinnings)
        self.valuer = DeckValuer(objective, 2 * expected, exact=exact)
        self._notes: list[str] = []
        self._gaps: list[str] = [_WIN_SIMPLIFICATION] if isinstance(objective, Win) else []
        self._values: dict[Cards, DeckValue] = {}
        self.base = self.value_of(self._deck).value

    def next_deck(self, deck: Cards) -> NextDeck:
        """The deck thinned to `deck`. A pig leaves the game."""
        start, lost = self._actions.start, (self._deck - deck).elements()
        piled = (card for card in lost if CARDS[card].trade is not Trade.CHANGE_DECKS)
        thinned = start._replace(deck=pile_of(deck), dismissed=(*start.dismissed, *piled))
        return self._actions.next_deck(thinned)

    def value_of(self, deck: Cards) -> DeckValue:
        if deck not in self._values:
            self._values[deck] = self.valuer.value_of(self.next_deck(deck))
        return self._values[deck]

    def card_gains(self) -> Iterator[CardGain]:
        actions, start = self._actions, self._actions.start
        for card in cards_of({*self._deck, *self._for_hire}):
            more = actions.hire(start, card) if card in self._for_hire else []
            fewer = actions.dismiss(start, card) if card in self._dismissable(start) else []
            yield CardGain(card, self._gain(more), self._gain(fewer))

    def sizes(self) -> tuple[Size, ...]:
        smallest = self._position.smallest_deck
        sizes = tuple(best_thinnings(self._deck, smallest, self.value_of, self._most_thinnings))
        if not all(size.proven for size in sizes):
            self._gaps.append("Sizes that are not proven had too many decks to try them all.")
        return sizes

    def some_turn_helps(self) -> bool:
        """Whether one hire, two, or a hire with a dismissal beats passing."""
        if not isinstance(self._position.objective, Mean) and comparable(self.base) == 1:
            return False
        tried: set[NextDeck] = set()
        room = len(self._for_hire) + max(0, self._most - len(self._values))
        for turn in map(self._actions.next_deck, self._turns()):
            tried.add(turn)
            if len(tried) > room:
                self._gaps.append("For stop, only the most promising pairs of actions were tried.")
                break
            if self._helps(self.valuer.value_of(turn).value):
                return True
        return False

    def _turns(self) -> Iterator[TurnState]:
        """One action, then a hire with a dismissal, then two hires. The best hires come first."""
        actions, start = self._actions, self._actions.start
        hires = [(card, end) for card in self._for_hire for end in actions.hire(start, card)]
        hires.sort(key=lambda hire: self._worth(hire[1]).merit, reverse=True)
        yield from (end for _, end in hires)
        for state in (start, *(end for _, end in hires)):
            for card in self._dismissable(state):
                yield from actions.dismiss(state, card)
        for _, state in hires:
            left = self._for_hire - actions.hired(state)
            for card in dict.fromkeys(card for card, _ in hires if card in left):
                yield from actions.hire(state, card)

    def hire_above(self) -> Value | None:
        """Value never falls as the card's fame rises, so bisection finds the first to help."""
        stand_in, tried = self._stand_in(), range(HIGHEST_PLAIN_FAME + 1)
        plain = replace(self.next_deck(self._deck), deck=self._deck + {stand_in: 1})

        def value(fame: int) -> Amount:
            return self.valuer.value_of(replace(plain, stand_in=(stand_in, fame))).value

        first = bisect_left(tried, True, key=lambda fame: self._helps(value(fame)))
        if first not in tried:
            return None
        if not isinstance(self._position.objective, Mean):
            return Fraction(first - 1)
        low = max(0, first - 1)
        return _crossing(low, value(low), value(low + 1), self.base)

    def method(self) -> Method:
        context, cards = self._position.context, self._deck + self._for_hire
        if isinstance(self._position.objective, Win):
            context = context.replace(opponents=[])
        notes = [*self._notes, *context.scoring_assumptions(cards)]
        if context.toon_deck is None and any_trader(cards):
            notes.append(DEFAULT_TOON_DECK)
        takes = any(CARDS[card].trade is Trade.HIRE_FROM_DISMISSED for card in self._for_hire)
        if takes and not self._position.context.alone:
            notes.append("A raccoon takes only from the dismissed piles in the request.")
        return self.valuer.method(notes, dict.fromkeys(self._gaps))

    def _stand_in(self) -> str:
        drawn = self._toons if any_trader(self._deck) else Cards()
        card = next((card for card in _STAND_INS if card not in self._deck + drawn), None)
        if card is None:
            raise OddsError(
                "deck", f"with its toon deck, it must lack one of {', '.join(_STAND_INS)}"
            )
        self._notes.append(f"The plain card of hire_above has rank {CARDS[card].rank}.")
        return card

    def _dismissable(self, state: TurnState) -> list[str]:
        allowed = len(state.deck) > self._position.smallest_deck
        held = cards_of(shown.id for shown in state.grid)
        return [card for card in held if allowed and not CARDS[card].undismissable]

    def _worth(self, state: TurnState) -> DeckValue:
        return self.valuer.value_of(self._actions.next_deck(state))

    def _gain(self, ends: Sequence[TurnState]) -> Value | None:
        best = max(map(self._worth, ends), key=lambda worth: worth.merit, default=None)
        return None if best is None else gain_over(best.value, self.base)

    def _helps(self, value: Amount) -> bool:
        return comparable(value) > comparable(self.base)


def _crossing(fame: int, at_fame: Amount, one_higher: Amount, base: Amount) -> Value:
    """Where the mean meets `base`. It is a straight line between two whole numbers."""
    slope = comparable(one_higher) - comparable(at_fame)
    shortfall = gain_over(base, at_fame)
    if isinstance(shortfall, Estimate):
        ends = (shortfall.value, shortfall.low, shortfall.high)
        return Estimate(*(fame + end / float(slope) for end in ends))
    return fame + shortfall / slope


def _second_flip(valuer: DeckValuer, next_deck: NextDeck) -> tuple[FameCounts, Amount]:
    """The fame of a second flip, and the fame below which to take it. It uses up the button."""
    objective, context = valuer.objective, next_deck.context.replace(button_face_down=True)
    if not isinstance(objective, Win):
        counts = valuer.counts(replace(next_deck, context=context))
        return counts, Fraction(objective.target) if isinstance(objective, Reach) else counts.mean()
    me, seats = Finalist(next_deck.deck, context.dismissed, context.button_face_down), []
    for seat, player in enumerate((me, *objective.opponents)):
        own = context.replace(
            opponents=None,
            dismissed=player.dismissed,
            button_face_down=player.button_face_down,
            critics_choice=seat == objective.critics_choice,
        )
        seats.append(valuer.counts(NextDeck(player.deck, own)))
    mine, *theirs = seats
    return mine, Fraction(_least_fame_to_keep(mine.weights, [each.weights for each in theirs]))


def _least_fame_to_keep(mine: Mapping[int, int], theirs: Sequence[Mapping[int, int]]) -> int:
    shares = {fame: _share_of_win(fame, theirs) for fame in range(min(mine), max(mine) + 1)}
    anew = sum(shares[fame] * weight for fame, weight in mine.items()) / sum(mine.values())
    return next(fame for fame, share in shares.items() if share >= anew)


def _share_of_win(fame: int, theirs: Sequence[Mapping[int, int]]) -> Fraction:
    ties = [Fraction(1)]  # The chance that no one is ahead and exactly so many are level.
    for weights in theirs:
        total = sum(weights.values())
        level = Fraction(weights.get(fame, 0), total)
        below = Fraction(sum(weight for other, weight in weights.items() if other < fame), total)
        ties = [
            same * below + less * level
            for same, less in zip([*ties, Fraction()], [Fraction(), *ties], strict=True)
        ]
    return sum((chance / (tied + 1) for tied, chance in enumerate(ties)), Fraction())

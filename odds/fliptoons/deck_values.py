"""What decks are worth by an objective. All the decks of one question share one budget."""

from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

from odds.cards import Cards
from odds.fliptoons.objective import Objective, Reach, Win
from odds.fliptoons.rules.cards import CARDS, any_trader
from odds.fliptoons.rules.context import Context
from odds.fliptoons.rules.effects import Place
from odds.fliptoons.solver.fame_counts import (
    MOST_MOVES,
    MOVES_A_COUNT,
    SEED,
    Amount,
    FameCounts,
    difference,
    exact_counts,
    sampled_counts,
    too_many_flips,
)
from odds.fliptoons.solver.kinds import TAG_FIELDS
from odds.fliptoons.solver.run import Budget
from odds.fliptoons.solver.tie_breaks import Finalist, TieBreaks, cards_held, simplifications_for
from odds.method import Estimate, Method, Value, comparable

DEFAULT_TOON_DECK = (
    "No toon_deck was given: for a snake or mongoose, it holds the toon cards that the request "
    "does not place elsewhere, each equally likely."
)

_MOST_DECKS = 1500
_MOST_FINALISTS = 800  # Decks times players.
_FLIPS_SAMPLED = 400_000
_FEWEST_TRIALS, _MOST_TRIALS = 300, 50_000
_SHARES_A_DECK = 4  # One deck may take this many equal shares of the budget.
_FEWEST_MOVES_A_DECK = 300_000
_LONGEST_FRACTION_BITS = 4000


@dataclass(frozen=True, slots=True)
class NextDeck:
    """A deck at its next flip. `opponents` replaces the objective's, if a turn changed them.

    `stand_in` makes one effectless card of the deck stand for a plain card of any fame.
    """

    deck: Cards
    context: Context
    opponents: tuple[Finalist, ...] | None = None
    stand_in: tuple[str, int] | None = None


class DeckValue(NamedTuple):
    """`value` is in the objective's unit. A Final Flip has no `mean`."""

    value: Amount
    mean: Amount | None

    @property
    def merit(self) -> tuple[Fraction | float, ...]:
        """Sorts by value, and equal values by mean."""
        return comparable(self.value), comparable(self.mean or Fraction())


def gain_over(value: Amount, base: Amount) -> Value:
    """A sample has no error against itself."""
    return Fraction() if value is base else difference(value, base)


def most_decks(objective: Objective) -> int:
    """How many decks one question may have valued."""
    if isinstance(objective, Win):
        return _MOST_FINALISTS // (len(objective.opponents) + 1)
    return _MOST_DECKS


class DeckValuer:
    """Counts exactly until the budget runs out, then samples: `decks` says how many may come."""

    def __init__(self, objective: Objective, decks: int, *, exact: bool) -> None:
        self.objective = objective
        flips = decks * (2 * len(objective.opponents) + 2 if isinstance(objective, Win) else 1)
        self._trials = max(_FEWEST_TRIALS, min(_MOST_TRIALS, _FLIPS_SAMPLED // flips))
        self._exact, self._sampled = exact, False
        self._budget = Budget(MOST_MOVES)
        fair_share = max(_FEWEST_MOVES_A_DECK, _SHARES_A_DECK * MOST_MOVES // decks)
        self._moves_a_deck = MOST_MOVES if exact else fair_share
        self._too_costly: list[set[Place]] = []
        self._values: dict[NextDeck, DeckValue] = {}
        self._by_table: dict[Context, TieBreaks] = {}
        self._simplifications: dict[str, None] = {}

    def value_of(self, next_deck: NextDeck) -> DeckValue:
        if next_deck not in self._values:
            self._values[next_deck] = self._compute(next_deck)
        return self._values[next_deck]

    def counts(self, next_deck: NextDeck) -> FameCounts:
        """The distribution of one deck's fame."""
        if counts := self._counted(next_deck):
            return counts
        self._start_sampling()
        deck, context = next_deck.deck, next_deck.context
        return sampled_counts(deck, context, self._trials, stand_in=next_deck.stand_in)

    def method(self, assumptions: Iterable[str], simplifications: Iterable[str] = ()) -> Method:
        """How the answers so far were obtained. Any simplification makes them a model."""
        simplified = (*simplifications, *self._simplifications)
        notes = (*simplified, *assumptions)
        if not self._sampled:
            return Method("model" if simplified else "exact", notes)
        note = (
            "Counting every shuffle of every deck would take too long, so the values with an "
            "interval are sampled. Choices whose intervals overlap may be in the wrong order."
        )
        return Method("estimate", (*notes, note), SEED, self._trials)

    def _counted(self, next_deck: NextDeck) -> FameCounts | None:
        """Place effects decide the work, so a mix that was too costly is not tried again."""
        effects = {CARDS[card].place for card in next_deck.deck}
        if self._budget.moves <= 0 or any(effects >= costly for costly in self._too_costly):
            return None
        allowed = min(self._budget.moves, self._moves_a_deck)
        share = Budget(allowed, self._budget.grids)
        counts = exact_counts(next_deck.deck, next_deck.context, share, stand_in=next_deck.stand_in)
        self._budget.moves -= allowed - share.moves + MOVES_A_COUNT
        if counts is None:
            self._too_costly.append(effects)
        return counts

    def _compute(self, next_deck: NextDeck) -> DeckValue:
        if isinstance(self.objective, Win):
            return DeckValue(self._win(next_deck, self.objective), None)
        counts = self.counts(next_deck)
        mean = counts.mean()
        if isinstance(self.objective, Reach):
            return DeckValue(counts.at_least(self.objective.target), mean)
        return DeckValue(mean, mean)

    def _win(self, next_deck: NextDeck, objective: Win) -> Amount:
        context = next_deck.context
        me = Finalist(
            next_deck.deck, context.dismissed, context.button_face_down, next_deck.stand_in
        )
        players = (me, *(next_deck.opponents or objective.opponents))
        self._simplifications |= dict.fromkeys(simplifications_for(players))
        tie_breaks = self._tie_breaks(context, players)
        self._budget.moves -= MOVES_A_COUNT
        chances = tie_breaks.exact(players, objective.critics_choice)
        chance: Amount
        if chances and chances[0].denominator.bit_length() <= _LONGEST_FRACTION_BITS:
            chance = chances[0]
        elif chances:
            chance = Fraction(float(chances[0]))
            note = "Fractions of more than a thousand digits are rounded to floating point."
            self._simplifications[note] = None
        else:
            self._start_sampling()
            wins = tie_breaks.sampled(players, objective.critics_choice, self._trials)
            chance = Estimate.of_chance(wins[0], self._trials)
        if tie_breaks.endless:
            self._simplifications["Players whose tie is never broken share the win."] = None
        return chance

    def _tie_breaks(self, context: Context, players: tuple[Finalist, ...]) -> TieBreaks:
        """Tables that no deck can tell apart share one `TieBreaks`, and so the opponents' odds."""
        table = Context(market={c: n for c, n in context.market.items() if c in TAG_FIELDS})
        if any(any_trader(player.deck) for player in players):
            cards = cards_held(players)
            shared = context.replace(opponents=None, dismissed=None, seen=context.seen - cards)
            table = table.replace(toon_deck=shared.toon_cards(cards))
        if table not in self._by_table:
            self._by_table[table] = TieBreaks(table, self._budget)
        return self._by_table[table]

    def _start_sampling(self) -> None:
        if self._exact:
            raise too_many_flips()
        self._sampled = True

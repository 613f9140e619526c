"""What decks are worth by an objective. All the decks of one question share one budget."""

from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple, TypeAlias

from odds.cards import Cards
from odds.errors import OverBudget
from odds.fliptoons.analysis import Fames, difference
from odds.fliptoons.cards import CARDS
from odds.fliptoons.context import Context
from odds.fliptoons.effects import Place
from odds.fliptoons.fames import MOST_MOVES, SEED, Budget, exact_fames, sampled_fames
from odds.fliptoons.finals import showdown_assumptions
from odds.fliptoons.objective import Objective, Reach, Win
from odds.fliptoons.readers import WATCHED, any_trader
from odds.fliptoons.showdown import Finalist, Showdown
from odds.method import Estimate, Method, Value

Amount: TypeAlias = Fraction | Estimate

DEFAULT_TOON_DECK = (
    "No toon_deck was given: for a snake or mongoose, it holds the toon cards that the request "
    "does not place elsewhere, each equally likely."
)

_MOST_DECKS = 1500
_MOST_FINALISTS = 800  # Decks times players.
_FLIPS_SAMPLED = 400_000
_FEWEST_TRIALS, _MOST_TRIALS = 300, 50_000
_MOVES_A_COUNT = 1000  # What a call of the engine costs before its first move.
_SHARES_A_DECK = 4  # One deck may take this many equal shares of the budget.
_FEWEST_MOVES_A_DECK = 300_000
_LONGEST_FRACTION_BITS = 4000
_SEEN_BY_OTHERS = {name for names in WATCHED.values() for name in names}


@dataclass(frozen=True, slots=True)
class Prospect:
    """A deck at its next flip. `opponents` replaces the objective's, if a turn changed them.

    `refamed` makes one effectless card of the deck stand for a plain card of any fame.
    """

    deck: Cards
    context: Context
    opponents: tuple[Finalist, ...] | None = None
    refamed: tuple[str, int] | None = None


class Worth(NamedTuple):
    """`value` is in the objective's unit. A Final Flip has no `mean`."""

    value: Amount
    mean: Amount | None

    @property
    def merit(self) -> tuple[Fraction | float, ...]:
        """Sorts by value, and equal values by mean."""
        return level(self.value), level(self.mean or Fraction())


def level(amount: Amount) -> Fraction | float:
    """A number to compare, which is exact wherever the amount is."""
    return amount.value if isinstance(amount, Estimate) else amount


def gain_over(value: Amount, base: Amount) -> Value:
    """A sample has no error against itself."""
    return Fraction() if value is base else difference(value, base)


def most_decks(objective: Objective) -> int:
    """How many decks one question may have appraised."""
    if isinstance(objective, Win):
        return _MOST_FINALISTS // (len(objective.opponents) + 1)
    return _MOST_DECKS


class Appraiser:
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
        self._worths: dict[Prospect, Worth] = {}
        self._showdowns: dict[Context, Showdown] = {}
        self._simplifications: dict[str, None] = {}

    def worth(self, prospect: Prospect) -> Worth:
        if prospect not in self._worths:
            self._worths[prospect] = self._appraise(prospect)
        return self._worths[prospect]

    def fames(self, prospect: Prospect) -> Fames:
        """The distribution of one deck's fame."""
        if weights := self._counted(prospect):
            return Fames(weights, exact=True)
        self._start_sampling()
        deck, context = prospect.deck, prospect.context
        counts = sampled_fames(deck, context, self._trials, refamed=prospect.refamed)
        return Fames(counts, exact=False)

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

    def _counted(self, prospect: Prospect) -> dict[int, int] | None:
        """Place effects decide the work, so a mix that was too costly is not tried again."""
        effects = {CARDS[card].place for card in prospect.deck}
        if self._budget.moves <= 0 or any(effects >= costly for costly in self._too_costly):
            return None
        allowed = min(self._budget.moves, self._moves_a_deck)
        share = Budget(allowed)
        weights = exact_fames(prospect.deck, prospect.context, share, refamed=prospect.refamed)
        self._budget.moves -= allowed - share.moves + _MOVES_A_COUNT
        if weights is None:
            self._too_costly.append(effects)
        return weights

    def _appraise(self, prospect: Prospect) -> Worth:
        if isinstance(self.objective, Win):
            return Worth(self._win(prospect, self.objective), None)
        fames = self.fames(prospect)
        mean = fames.mean()
        if not isinstance(self.objective, Reach):
            return Worth(mean, mean)
        chance = fames.at_least(self.objective.target)
        assert not isinstance(chance, float)
        return Worth(chance, mean)

    def _win(self, prospect: Prospect, objective: Win) -> Amount:
        context = prospect.context
        me = Finalist(prospect.deck, context.dismissed, context.button_face_down, prospect.refamed)
        players = (me, *(prospect.opponents or objective.opponents))
        self._simplifications |= dict.fromkeys(showdown_assumptions(players))
        showdown = self._showdown(context, players)
        self._budget.moves -= _MOVES_A_COUNT
        chances = showdown.exact(players, objective.critics_choice)
        chance: Amount
        if chances and chances[0].denominator.bit_length() <= _LONGEST_FRACTION_BITS:
            chance = chances[0]
        elif chances:
            chance = Fraction(float(chances[0]))
            note = "Fractions of more than a thousand digits are rounded to floating point."
            self._simplifications[note] = None
        else:
            self._start_sampling()
            wins = showdown.sampled(players, objective.critics_choice, self._trials)
            chance = Estimate.of_chance(wins[0], self._trials)
        if showdown.endless:
            self._simplifications["Players whose tie is never broken share the win."] = None
        return chance

    def _showdown(self, context: Context, players: tuple[Finalist, ...]) -> Showdown:
        """Tables that no deck can tell apart share one showdown, and so the opponents' odds."""
        table = Context(market={c: n for c, n in context.market.items() if c in _SEEN_BY_OTHERS})
        if any(any_trader(player.deck) for player in players):
            cards = sum((player.deck + player.dismissed for player in players), Cards())
            shared = context.replace(opponents=None, dismissed=None, seen=context.seen - cards)
            table = table.replace(toon_deck=shared.toon_cards(cards))
        if table not in self._showdowns:
            self._showdowns[table] = Showdown(table, self._budget)
        return self._showdowns[table]

    def _start_sampling(self) -> None:
        if self._exact:
            raise OverBudget("exact", "these decks have too many different flips to count them all")
        self._sampled = True

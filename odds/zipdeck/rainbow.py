"""Rainbow Maker: the chance to hold all seven numbers, or two Gold, within some turns.

An Activity is drawn past, so a turn brings a Number or a Gold. Which Numbers come is independent
of where the Gold falls among them, and each of the two has a closed form.
"""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from itertools import combinations
from math import comb

from odds.answer import Answer
from odds.cards import Cards, CardsLike
from odds.checkpoints import checkpoint
from odds.errors import ImpossiblePosition
from odds.method import Method
from odds.reading.inputs import set_fields, whole_number
from odds.zipdeck.cards import ACTIVITY, GOLD, NUMBERS, by_kind
from odds.zipdeck.deck import Deck, DeckLike, read_deck
from odds.zipdeck.question import check_hand_size, draw_model, read_hidden, read_turns

HAND_SIZE = 7
GOLDS_TO_WIN = 2


@dataclass(frozen=True, slots=True)
class RainbowOdds(Answer):
    """`outs` counts unseen cards of the `missing` numbers. `finish` is the sum of the two ways."""

    method: Method
    missing: tuple[int, ...]
    outs: int
    by_rainbow: Fraction
    by_gold: Fraction
    finish: Fraction


@dataclass(frozen=True, slots=True, init=False)
class RainbowFinish:
    """What do I need, and will I finish within `turns`?

    `hand` is seven cards, or eight before the discard. `golds` is my Gold; the opponents' goes in
    `seen`. `hidden` is how many unseen cards they hold.

    >>> odds = RainbowFinish("1 2 3 4 5 6 6", turns=1).answer()
    >>> odds.missing, odds.finish
    ((7,), Fraction(3, 19))
    """

    hand: Cards
    golds: int
    seen: Cards
    hidden: int
    turns: int
    deck: Deck

    def __init__(
        self,
        hand: CardsLike,
        *,
        golds: int = 0,
        seen: CardsLike = (),
        hidden: int = 0,
        turns: int = 1,
        deck: DeckLike = None,
    ) -> None:
        deck = read_deck(deck)
        reader = deck.reader(bare_numbers=True)
        set_fields(
            self,
            hand=reader.read(hand, "hand"),
            golds=whole_number(golds, "golds", 0, GOLDS_TO_WIN),
            seen=deck.read_seen(seen, bare_numbers=True),
            turns=read_turns(turns),
            deck=deck,
        )
        if GOLD in self.hand:
            raise ImpossiblePosition("hand", "Gold lies outside the hand: count it in golds")
        check_hand_size(self.hand, HAND_SIZE)
        if self.golds == GOLDS_TO_WIN and not self._missing():
            raise ImpossiblePosition(
                "golds", "a rainbow or a second Gold would have ended the game"
            )
        unseen = self._unseen()
        set_fields(self, hidden=read_hidden(hidden, unseen.size - unseen[GOLD]))

    def _missing(self) -> tuple[int, ...]:
        held = by_kind(self.hand)
        return tuple(number for number in NUMBERS if str(number) not in held)

    def _unseen(self) -> Cards:
        golds = Cards({GOLD: self.golds})
        return self.deck.unseen_kinds({"hand": self.hand, "seen": self.seen, "golds": golds})

    def answer(self, *, exact: bool = False) -> RainbowOdds:
        """The chances to finish, which are fractions whatever `exact` says."""
        unseen, missing = self._unseen(), self._missing()
        outs = [unseen[str(number)] for number in missing]
        if not missing or self.golds == GOLDS_TO_WIN:
            by_rainbow, by_gold = Fraction(not missing), Fraction(bool(missing))
        else:
            by_rainbow, by_gold = self._race(unseen, outs)
        method = Method("model", (*draw_model("Gold"), *self.deck.assumptions))
        return RainbowOdds(method, missing, sum(outs), by_rainbow, by_gold, by_rainbow + by_gold)

    def _race(self, unseen: Cards, outs: list[int]) -> tuple[Fraction, Fraction]:
        golds, needed = unseen[GOLD], GOLDS_TO_WIN - self.golds
        numbers = unseen.size - golds - unseen[ACTIVITY]
        complete = _complete_within(outs, numbers, min(self.turns, numbers))
        by_rainbow = by_gold = Fraction(0)
        for in_pile, chance in _numbers_in_pile(numbers, unseen[ACTIVITY], self.hidden):
            checkpoint()
            chance /= comb(in_pile + golds, golds)
            for drawn in range(min(in_pile, self.turns) + 1):
                number_last = sum(
                    _orders(drawn - 1, early) * _orders(in_pile - drawn, golds - early)
                    for early in range(min(needed, self.turns - drawn + 1))
                )
                if number_last:
                    by_rainbow += chance * number_last * (complete[drawn] - complete[drawn - 1])
                if drawn + needed <= self.turns:
                    gold_last = _orders(drawn, needed - 1) * _orders(
                        in_pile - drawn, golds - needed
                    )
                    by_gold += chance * gold_last * (1 - complete[drawn])
        return by_rainbow, by_gold


def _orders(numbers: int, golds: int) -> int:
    """In how many ways the Gold can fall among the Numbers."""
    return comb(numbers + golds, golds) if min(numbers, golds) >= 0 else 0


def _numbers_in_pile(numbers: int, activities: int, hidden: int) -> Iterator[tuple[int, Fraction]]:
    """How many Numbers the hidden cards may leave in the main pile, each with its chance."""
    for held in range(max(0, hidden - activities), min(hidden, numbers) + 1):
        ways = comb(numbers, held) * comb(activities, hidden - held)
        yield numbers - held, Fraction(ways, comb(numbers + activities, hidden))


def _complete_within(outs: list[int], numbers: int, most: int) -> list[Fraction]:
    """The chance that 0, 1, … `most` Numbers include one of each of `outs`: inclusion-exclusion."""
    signs: Counter[int] = Counter()
    for size in range(len(outs) + 1):
        for absent in combinations(outs, size):
            signs[numbers - sum(absent)] += (-1) ** size
    return [
        Fraction(
            sum(sign * comb(rest, drawn) for rest, sign in signs.items()), comb(numbers, drawn)
        )
        for drawn in range(most + 1)
    ]

"""The Rainbow Rummy question."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction

import numpy as np

from odds.answer import Answer
from odds.cards import Cards, CardsLike, check_copies
from odds.errors import ImpossiblePosition
from odds.method import Estimate, Method, comparable
from odds.reading.inputs import set_fields
from odds.zipdeck.cards import ACTIVITY, GOLD, number_of
from odds.zipdeck.deck import Deck, DeckLike, read_deck
from odds.zipdeck.question import (
    Chance,
    check_hand_size,
    draw_model,
    read_hidden,
    read_turns,
    sampled,
    solve_or_estimate,
)
from odds.zipdeck.rummy.draw import Draw
from odds.zipdeck.rummy.melds import HAND_SIZE, meld_table, outs, wins
from odds.zipdeck.rummy.sampling import POLICY, TRIALS, games_won
from odds.zipdeck.rummy.solver import finish_chances


@dataclass(frozen=True, slots=True)
class Prospects:
    """Six cards: whether they have `won`, the cards that would win next turn, and the chance."""

    won: bool
    outs: tuple[str, ...]
    finish: Chance


@dataclass(frozen=True, slots=True)
class RummyOdds(Answer):
    """`won`, `outs` and `finish` are those of six cards as given, or of seven after a best discard.

    A hand of six has no `discards` and no `best`.
    """

    method: Method
    won: bool
    outs: tuple[str, ...]
    finish: Chance
    discards: Mapping[str, Prospects]
    best: tuple[str, ...]


@dataclass(frozen=True, slots=True, init=False)
class RummyDiscard:
    """What should I throw, and what am I waiting for? `turns` are those after this discard.

    >>> odds = RummyDiscard("2-star 2-heart 2-circle 4-star 5-star 7-heart 1-square").answer()
    >>> odds.best, odds.outs, odds.finish
    (('1-square', '7-heart'), ('3-star', '6-star'), Fraction(2, 45))
    """

    hand: Cards
    seen: Cards
    hidden: int
    turns: int
    deck: Deck

    def __init__(
        self,
        hand: CardsLike,
        *,
        seen: CardsLike = (),
        hidden: int = 0,
        turns: int = 1,
        deck: DeckLike = None,
    ) -> None:
        deck = read_deck(deck)
        hand, seen = deck.reader().read(hand, "hand"), deck.reader().read(seen, "seen")
        if GOLD in hand or ACTIVITY in hand:
            detail = "Gold and Activities go face up, never into a Rummy hand: list them in seen"
            raise ImpossiblePosition("hand", detail)
        check_hand_size(hand, HAND_SIZE)
        check_copies(deck.cards, {"hand": hand, "seen": seen})
        set_fields(self, hand=hand, seen=seen, turns=read_turns(turns), deck=deck)
        set_fields(self, hidden=read_hidden(hidden, self._unseen_numbers().size))

    def _unseen_numbers(self) -> Cards:
        unseen = self.deck.cards - self.hand - self.seen
        return Cards({card: copies for card, copies in unseen.items() if number_of(card)})

    def _draw(self) -> Draw:
        numbers = self._unseen_numbers()
        kinds = list(self.hand + numbers)
        hand, unseen = (
            np.array([kinds.index(card) for card in cards.elements()], np.int64)
            for cards in (self.hand, numbers)
        )
        blanks = (self.deck.cards - self.hand - self.seen).size - numbers.size
        return Draw(meld_table(kinds), hand, unseen, blanks, self.hidden)

    def answer(self, *, exact: bool = False) -> RummyOdds:
        """Each discard's prospects. With `exact`, raise `OverBudget` rather than estimate."""
        draw = self._draw()
        assumptions = (*draw_model("Gold or an Activity"), *self.deck.assumptions)

        def solve() -> RummyOdds:
            method = Method("model", ("Every later discard is the best one.", *assumptions))
            return self._odds(method, finish_chances(draw, self.turns))

        def estimate() -> RummyOdds:
            chances = [Estimate.of_chance(won, TRIALS) for won in games_won(draw, self.turns)]
            return self._odds(sampled(TRIALS, POLICY, *assumptions), chances)

        return solve_or_estimate(solve, estimate, exact=exact)

    def _odds(self, method: Method, chances: Sequence[Chance]) -> RummyOdds:
        if self.hand.size == HAND_SIZE:
            kept, discards, best = self._prospects(self.hand, chances[0]), {}, []
        else:
            by_card = dict(zip(self.hand.elements(), chances, strict=True))
            discards = {
                card: self._prospects(self.hand - {card: 1}, chance)
                for card, chance in by_card.items()
            }
            worth = {card: comparable(prospects.finish) for card, prospects in discards.items()}
            best = sorted(card for card in worth if worth[card] == max(worth.values()))
            kept = discards[max(best, key=lambda card: discards[card].won)]
        return RummyOdds(method, kept.won, kept.outs, kept.finish, discards, tuple(best))

    def _prospects(self, six: Cards, finish: Chance) -> Prospects:
        cards = six.elements()
        if wins(cards):
            return Prospects(True, (), Fraction(1))
        return Prospects(False, tuple(outs(cards, self._unseen_numbers())), finish)

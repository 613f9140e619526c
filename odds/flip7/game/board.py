"""All that the players can see, in a form quick enough for millions of turns.

A card is its place in the catalogue, so a number card is that number. A set of cards is a
`bytearray` of copies by card.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from operator import mul
from typing import Literal, TypeAlias

from odds.cards import Cards
from odds.flip7 import cards
from odds.flip7.bust import bust_chance
from odds.flip7.objective import ObjectiveLike
from odds.flip7.position import Actions, Position

Status: TypeAlias = Literal["active", "stayed", "frozen", "busted", "flip7"]
STATUSES: tuple[Status, ...] = ("active", "stayed", "frozen", "busted", "flip7")

TARGET = 200
MOST_PLAYERS_A_DECK = 18
MOST_PLAYERS = 2 * MOST_PLAYERS_A_DECK

IDS = cards.READER.ids
NUMBER_CARDS = len(cards.NUMBERS)
X2, FREEZE, FLIP_THREE, SECOND_CHANCE = map(IDS.index, (cards.X2, *cards.ACTIONS))
PLUS_POINTS = tuple(cards.PLUS_POINTS.get(card, 0) for card in IDS)


def no_cards() -> bytearray:
    return bytearray(len(IDS))


def as_copies(named: Mapping[str, int]) -> bytearray:
    return bytearray(named.get(card, 0) for card in IDS)


def as_cards(copies: bytearray) -> Cards:
    return Cards(dict(zip(IDS, copies, strict=True)))


@dataclass(slots=True)
class Seat:
    """One player. `total` is from earlier rounds, and `score` is what this round would add."""

    total: int = 0
    status: Status = "active"
    hand: bytearray = field(default_factory=no_cards)
    numbers: tuple[int, ...] = ()
    bonus: int = 0
    score: int = 0
    forced_draws: int = 0
    freeze_pending: bool = False
    recorded: bool = True  # False if only the score is known, and `hand` stands in for the cards.

    @property
    def has_second_chance(self) -> bool:
        return self.hand[SECOND_CHANCE] > 0

    @property
    def can_stay(self) -> bool:
        return not self.forced_draws and (any(self.hand) or self.freeze_pending)

    @property
    def can_hit(self) -> bool:
        return self.status == "active" and (self.forced_draws > 0 or not self.freeze_pending)

    def add(self, card: int) -> None:
        """Put a card that is no duplicate into the hand."""
        self.hand[card] += 1
        if card < NUMBER_CARDS:
            self.numbers += (card,)
        self.bonus += PLUS_POINTS[card]
        self.score = (sum(self.numbers) << self.hand[X2]) + self.bonus
        if len(self.numbers) == cards.FLIP7_NUMBERS:
            self.score += cards.FLIP7_BONUS


@dataclass(slots=True)
class Board:
    """The table. `pile` holds the contents of the draw pile, never its order."""

    seats: list[Seat]
    pile: bytearray
    discards: bytearray = field(default_factory=no_cards)
    dealer: int = 0
    target: int = TARGET
    deck_count: int = 1

    def active(self) -> list[int]:
        return [index for index, seat in enumerate(self.seats) if seat.status == "active"]

    def after(self, seat: int) -> list[int]:
        """Every seat in the order of play, from the one after `seat` to `seat` itself."""
        return [*range(seat + 1, len(self.seats)), *range(seat + 1)]

    def next_cards(self) -> bytearray:
        """The cards from which the next one comes: the discards, if the pile is empty."""
        return self.pile if any(self.pile) else self.discards

    def movers(self) -> list[int]:
        """The seats that can still take a card. A Flip 7 leaves none, and so do empty piles."""
        if not any(self.next_cards()) or any(seat.status == "flip7" for seat in self.seats):
            return []
        return [index for index, seat in enumerate(self.seats) if seat.can_hit]

    def risk(self, seat: int) -> float:
        """The chance that the next card repeats one of the seat's numbers."""
        pile = self.next_cards()
        return sum([pile[number] for number in self.seats[seat].numbers]) / (sum(pile) or 1)

    def bust_within(self, seat: int, draws: int) -> Fraction:
        """The exact chance that this many forced cards bust the seat."""
        hand, pile, discards = map(as_cards, (self.seats[seat].hand, self.pile, self.discards))
        return bust_chance(hand, pile, discards, self._actions(seat), draws)

    def one_card_gain(self, seat: int) -> float:
        """The seat's mean score after exactly one more card, less its score now."""
        me, pile = self.seats[seat], self.next_cards()
        duplicates = repeated = 0
        for number in me.numbers:
            duplicates += pile[number]
            repeated += pile[number] * number
        numbers = sum(map(mul, pile, range(NUMBER_CARDS))) - repeated + pile[X2] * sum(me.numbers)
        gain = (numbers << me.hand[X2]) + sum(map(mul, pile, PLUS_POINTS))
        if len(me.numbers) == cards.FLIP7_NUMBERS - 1:
            gain += cards.FLIP7_BONUS * (sum(pile[:NUMBER_CARDS]) - duplicates)
        loss = 0 if me.has_second_chance else duplicates * me.score
        return (gain - loss) / (sum(pile) or 1)

    def legal_targets(self, card: int) -> list[int]:
        """Who may be given a Freeze, a Flip Three or a spare Second Chance."""
        if card == SECOND_CHANCE:
            return [seat for seat in self.active() if not self.seats[seat].has_second_chance]
        return self.active()

    def position(self, seat: int, objective: ObjectiveLike = "expected_score") -> Position:
        """The round as one player's own problem, for the exact solver."""
        me = self.seats[seat]
        hand, pile, discards = map(as_cards, (me.hand, self.pile, self.discards))
        return Position(
            hand,
            table=cards.full_deck(self.deck_count) - hand - pile - discards,
            discards=discards,
            draw_pile=pile,
            deck_count=self.deck_count,
            actions=self._actions(seat),
            forced_draws=me.forced_draws,
            freeze_pending=me.freeze_pending,
            objective=objective,
        )

    def _actions(self, seat: int) -> Actions:
        return "self" if self.active() == [seat] else "give_away"

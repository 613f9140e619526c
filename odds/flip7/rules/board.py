"""All that the players can see, for code in Python: a view of the referee's state, or a table.

A card is its index, and a set of cards is a `bytearray` of copies by index.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Protocol, Self, runtime_checkable

from odds.cards import Cards
from odds.flip7.rules.cards import IDS, NUMBER_CARDS, PLUS_BY_INDEX, SECOND_CHANCE_INDEX, X2_INDEX
from odds.flip7.rules.draws import after_action
from odds.flip7.rules.scoring import points
from odds.table.cards import FLIP7_NUMBERS, TARGET
from odds.table.referee.codes import NONE, STATUSES, Game, Status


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
        return self.hand[SECOND_CHANCE_INDEX] > 0

    @property
    def can_hit(self) -> bool:
        return self.status == "active" and (self.forced_draws > 0 or not self.freeze_pending)

    def add(self, card: int) -> None:
        """Put a card that is no duplicate into the hand."""
        self.hand[card] += 1
        if card < NUMBER_CARDS:
            self.numbers += (card,)
        self.bonus += PLUS_BY_INDEX[card]
        is_flip7 = len(self.numbers) == FLIP7_NUMBERS
        self.score = points(sum(self.numbers), self.hand[X2_INDEX], self.bonus, is_flip7)


@dataclass(slots=True)
class Board:
    """The table. `pile` holds the contents of the draw pile, never its order."""

    seats: list[Seat]
    pile: bytearray
    discards: bytearray = field(default_factory=no_cards)
    dealer: int = 0
    target: int = TARGET
    deck_count: int = 1

    @classmethod
    def of(cls, game: Game) -> Self:
        """What the referee's state shows."""
        seats = []
        for cards, total, score, held, _, _, bonus, status in game["seats"][
            : game["players"]
        ].tolist():
            hand = bytearray(cards[: len(IDS)])
            numbers = tuple([number for number in range(NUMBER_CARDS) if held >> number & 1])
            for number in numbers:
                hand[number] = 1  # Without the duplicate that busted it.
            seats.append(Seat(total, STATUSES[status], hand, numbers, bonus, score))
            seats[-1].recorded = bool(held) or not score
        for seat, owed, is_frozen in owed_by_seat(game):
            seats[seat].forced_draws, seats[seat].freeze_pending = owed, is_frozen
        pile, discards = (bytearray(game[place][: len(IDS)]) for place in ("pile", "discards"))
        dealer, target, deck_count = (
            int(game[name]) for name in ("dealer", "target", "deck_count")
        )
        return cls(seats, pile, discards, dealer, target, deck_count)

    def active(self) -> list[int]:
        return [index for index, seat in enumerate(self.seats) if seat.status == "active"]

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

    def legal_targets(self, card: int) -> list[int]:
        """Who may be given a Freeze, a Flip Three or a spare Second Chance."""
        if card == SECOND_CHANCE_INDEX:
            return [seat for seat in self.active() if not self.seats[seat].has_second_chance]
        return self.active()

    def is_alone(self, seat: int) -> bool:
        """Whether every action card that the seat draws lands on it."""
        return self.active() == [seat]


def owed_by_seat(game: Game) -> list[tuple[int, int, bool]]:
    """Each seat that actions wait for, the draws that it owes, and whether a Freeze follows."""
    owing = {int(game["seat"]): (int(game["owed"]), False)} if game["owed"] else {}
    for card, _, seat, draws in game["waiting"][: game["waiting_count"]].tolist():
        if seat != NONE and game["active"] >> seat & 1:
            owed, was_frozen = owing.get(seat, (0, False))
            more, is_frozen = after_action(card, 0, was_frozen)
            owing[seat] = owed + min(more, draws), is_frozen
    return [(seat, *owed) for seat, owed in owing.items()]


@runtime_checkable
class Agent(Protocol):
    """A player in Python. It is asked only where there is a choice."""

    def hits(self, board: Board, seat: int) -> bool:
        """Whether to take a card."""

    def aims(self, board: Board, seat: int, card: int, targets: list[int]) -> int | None:
        """Which of `targets` gets the action card. With None, it is aimed as the bots would."""

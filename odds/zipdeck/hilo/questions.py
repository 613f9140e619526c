"""The four Hi-Lo questions, and their answers."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import ClassVar, Literal

from odds.answer import Answer
from odds.cards import Cards, CardsLike
from odds.errors import ImpossiblePosition, OverBudget
from odds.method import Estimate, Method, comparable
from odds.reading.inputs import set_fields, whole_number
from odds.zipdeck.cards import GOLD, NUMBERS, by_kind, number_of
from odds.zipdeck.deck import Deck, DeckLike, read_deck
from odds.zipdeck.hilo import sampling, solver
from odds.zipdeck.question import Chance, check_seats, sampled, solve_or_estimate

PLAYERS = 2
ROW_LENGTH, LONGEST_ROW = 7, 50
HANDS_TO_WIN, MOST_HANDS_TO_WIN = 3, 10

_BEST_CALLS = "Every later call is the one with the best chance of winning the row."
_BOTH_CALL_BEST = (
    "Both players always make the call with the best chance of winning their own row, "
    "and call higher when the two are equal."
)


@dataclass(frozen=True, slots=True)
class Calls:
    """A chance for each of the two calls."""

    higher: Chance
    lower: Chance


@dataclass(frozen=True, slots=True)
class CallOdds(Answer):
    """`best_call` is None until the row shows a Number: there is no call, and both are alike."""

    method: Method
    next_card_safe: Calls
    win_row: Calls
    best_call: Literal["higher", "lower"] | None


@dataclass(frozen=True, slots=True)
class RowOdds(Answer):
    """The chance that a fresh row wins, by Gold or by reaching its end."""

    method: Method
    win_row: Chance


@dataclass(frozen=True, slots=True)
class HandOdds(Answer):
    """Who wins a hand."""

    method: Method
    starter: Chance
    second: Chance
    drawn: Chance


@dataclass(frozen=True, slots=True)
class MatchOdds(Answer):
    """`next_starter_wins` is None if every hand is drawn."""

    method: Method
    next_starter_wins: Chance | None


@dataclass(frozen=True, slots=True, init=False)
class HiLoCall:
    """What should I call? `row` is my turned cards in order; `seen` is any other turned card.

    >>> odds = HiLoCall("6 activity 2", seen="1 1", row_length=4).answer()
    >>> odds.best_call, odds.win_row.higher
    ('higher', Fraction(43, 47))
    """

    row: tuple[str, ...]
    seen: Cards
    row_length: int
    deck: Deck

    def __init__(
        self,
        row: CardsLike = (),
        *,
        seen: CardsLike = (),
        row_length: int = ROW_LENGTH,
        deck: DeckLike = None,
    ) -> None:
        deck = read_deck(deck)
        reader = deck.reader(bare_numbers=True)
        set_fields(
            self,
            row=tuple(reader.sequence(row, "row")),
            seen=deck.read_seen(seen, bare_numbers=True),
            row_length=_read_row_length(row_length, deck, row_count=1),
            deck=deck,
        )
        if GOLD in self.row:
            raise ImpossiblePosition("row", "a Gold has already won this hand")
        if self._places < 1:
            detail = f"{len(self.row)} cards leave nothing to call in a row of {self.row_length}"
            raise ImpossiblePosition("row", detail)
        if (unseen := self._unseen().size) < self._places:
            detail = f"only {unseen} cards are unseen, and the row has {self._places} face down"
            raise ImpossiblePosition("seen", detail)

    @property
    def _places(self) -> int:
        return self.row_length - len(self.row)

    def _unseen(self) -> Cards:
        return self.deck.unseen_kinds({"row": Cards(Counter(self.row)), "seen": self.seen})

    def answer(self, *, exact: bool = False) -> CallOdds:
        """Both calls' chances. With `exact`, raise `OverBudget` rather than estimate."""
        unseen, assumed = self._unseen(), self.deck.assumptions
        reference = next((number_of(card) for card in reversed(self.row) if number_of(card)), 0)

        def solve() -> tuple[Method, Calls]:
            chances = solver.win_row(unseen, self._places, reference)
            return Method("exact", (_BEST_CALLS, *assumed)), Calls(*chances)

        def estimate() -> tuple[Method, Calls]:
            higher, lower = (
                _share(sampling.rows_won(unseen, self._places, reference, higher=call))
                for call in (True, False)
            )
            return sampled(sampling.TRIALS, sampling.POLICY, *assumed), Calls(higher, lower)

        method, win = solve_or_estimate(solve, estimate, exact=exact)
        if not reference:
            return CallOdds(method, Calls(Fraction(1), Fraction(1)), win, None)
        below = sum(unseen[str(number)] for number in NUMBERS if number < reference)
        above = sum(unseen[str(number)] for number in NUMBERS if number > reference)
        safe = Calls(1 - Fraction(below, unseen.size), 1 - Fraction(above, unseen.size))
        is_higher = comparable(win.higher) >= comparable(win.lower)
        return CallOdds(method, safe, win, "higher" if is_higher else "lower")


@dataclass(frozen=True, slots=True, init=False)
class _BeforeTheDeal:
    _row_count: ClassVar[int]

    row_length: int
    deck: Deck

    def __init__(self, *, row_length: int = ROW_LENGTH, deck: DeckLike = None) -> None:
        deck = read_deck(deck)
        length = _read_row_length(row_length, deck, row_count=self._row_count)
        set_fields(self, row_length=length, deck=deck)


@dataclass(frozen=True, slots=True, init=False)
class HiLoRow(_BeforeTheDeal):
    """Will a fresh row win?"""

    _row_count = 1

    def answer(self, *, exact: bool = False) -> RowOdds:
        """The row's chance. With `exact`, raise `OverBudget` rather than estimate."""
        odds = HiLoCall(row_length=self.row_length, deck=self.deck).answer(exact=exact)
        return RowOdds(odds.method, odds.win_row.higher)


@dataclass(frozen=True, slots=True, init=False)
class HiLoHand(_BeforeTheDeal):
    """Who wins a hand: the starter, the other player, or nobody?"""

    _row_count = PLAYERS

    def answer(self, *, exact: bool = False) -> HandOdds:
        """The three chances. With `exact`, raise `OverBudget` rather than estimate."""
        kinds, assumed = by_kind(self.deck.cards), self.deck.assumptions

        def solve() -> HandOdds:
            starter, second = solver.win_hand(kinds, self.row_length)
            method = Method("exact", (_BOTH_CALL_BEST, *assumed))
            return HandOdds(method, starter, second, 1 - starter - second)

        def estimate() -> HandOdds:
            hands = sampling.play_hands(kinds, self.row_length)
            ends = (sampling.STARTER, sampling.SECOND, sampling.DRAWN)
            chances = (_share(int((hands == end).sum())) for end in ends)
            return HandOdds(sampled(sampling.TRIALS, sampling.POLICY, *assumed), *chances)

        return solve_or_estimate(solve, estimate, exact=exact)


@dataclass(frozen=True, slots=True, init=False)
class HiLoMatch:
    """Who wins the match? `score` is the hands won by the next starter, then by the other."""

    score: tuple[int, int]
    hands_to_win: int
    row_length: int
    deck: Deck

    def __init__(
        self,
        score: Sequence[int] = (0, 0),
        *,
        hands_to_win: int = HANDS_TO_WIN,
        row_length: int = ROW_LENGTH,
        deck: DeckLike = None,
    ) -> None:
        deck = read_deck(deck)
        hands_to_win = whole_number(hands_to_win, "hands_to_win", 1, MOST_HANDS_TO_WIN)
        set_fields(
            self,
            score=_read_score(score, hands_to_win),
            hands_to_win=hands_to_win,
            row_length=_read_row_length(row_length, deck, row_count=PLAYERS),
            deck=deck,
        )

    def answer(self, *, exact: bool = False) -> MatchOdds:
        """The next starter's chance. With `exact`, raise `OverBudget` rather than estimate."""
        kinds, assumed = by_kind(self.deck.cards), self.deck.assumptions
        needs = (self.hands_to_win - self.score[0], self.hands_to_win - self.score[1])
        if not all(needs):
            return MatchOdds(Method("exact", assumed), Fraction(not needs[0]))

        def solve() -> MatchOdds:
            chance = solver.win_match(*solver.win_hand(kinds, self.row_length), needs)
            return MatchOdds(Method("exact", (_BOTH_CALL_BEST, *assumed)), chance)

        def estimate() -> MatchOdds:
            matches = sampling.play_matches(sampling.play_hands(kinds, self.row_length), needs)
            if not matches:
                detail = f"too long to solve, and {sampling.TRIALS:,} hands played ended no match"
                raise OverBudget("row_length", detail)
            method = sampled(len(matches), sampling.POLICY, *assumed)
            return MatchOdds(method, Estimate.of_chance(sum(matches), len(matches)))

        return solve_or_estimate(solve, estimate, exact=exact)


def _share(successes: int) -> Estimate:
    return Estimate.of_chance(successes, sampling.TRIALS)


def _read_row_length(value: object, deck: Deck, *, row_count: int) -> int:
    length = whole_number(value, "row_length", 1, LONGEST_ROW)
    if row_count * length > deck.cards.size:
        wanted = f"a row of {length} takes" if row_count == 1 else f"two rows of {length} take"
        detail = f"{wanted} {row_count * length} cards; the deck has {deck.cards.size}"
        raise ImpossiblePosition("row_length", detail)
    return length


def _read_score(score: Sequence[int], hands_to_win: int) -> tuple[int, int]:
    detail = "give the hands won by the next starter and by the other: [1, 2]"
    check_seats(score, "score", PLAYERS, PLAYERS, detail)
    mine, theirs = (whole_number(hands, "score", 0, hands_to_win) for hands in score)
    if mine == theirs == hands_to_win:
        raise ImpossiblePosition("score", f"only one player can have won {hands_to_win} hands")
    return mine, theirs

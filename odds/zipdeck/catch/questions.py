"""The two Zip Catch questions."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from fractions import Fraction

from odds.answer import Answer
from odds.cards import Cards, CardsLike
from odds.errors import ImpossiblePosition
from odds.method import Estimate, Method
from odds.reading.inputs import one_of, set_fields, whole_number
from odds.zipdeck.cards import ACTIVITY, GOLD, NUMBERS, by_kind, number_of
from odds.zipdeck.catch.deal import opening_tables
from odds.zipdeck.catch.sampling import ACTIVITY_CARD, TRIALS, ZIP_CARD, games_won
from odds.zipdeck.catch.solver import win_chances
from odds.zipdeck.catch.table import End, Table
from odds.zipdeck.deck import Deck, DeckLike, read_deck
from odds.zipdeck.question import (
    FEWEST_PLAYERS,
    MOST_PLAYERS,
    Chance,
    check_seats,
    read_players,
    sampled,
    solve_or_estimate,
)

ENDS: tuple[End, ...] = ("zip_alone", "last_holder")

_BLIND = "Every take is blind: each card of the giver's hand is equally likely."


@dataclass(frozen=True, slots=True)
class CatchOdds(Answer):
    """Each seat's chance to end with Zip."""

    method: Method
    win_by_seat: tuple[Chance, ...]

    main_table = "win_by_seat"


@dataclass(frozen=True, slots=True, init=False)
class CatchPosition:
    """Who will end with Zip, when all `hands` are known? Pairs in them are laid down first.

    >>> CatchPosition(["3", "3 gold"], end="last_holder").answer().win_by_seat
    (Fraction(1, 3), Fraction(2, 3))
    """

    hands: tuple[Cards, ...]
    to_move: int
    end: End
    deck: Deck

    def __init__(
        self,
        hands: Sequence[CardsLike],
        *,
        to_move: int = 0,
        end: str = "zip_alone",
        deck: DeckLike = None,
    ) -> None:
        detail = f"give a list of {FEWEST_PLAYERS} to {MOST_PLAYERS} hands"
        check_seats(hands, "hands", FEWEST_PLAYERS, MOST_PLAYERS, detail)
        deck = read_deck(deck)
        reader = deck.reader(bare_numbers=True)
        places = {f"hands.{n}": reader.read(hand, f"hands.{n}") for n, hand in enumerate(hands)}
        held = sum(places.values(), Cards())
        deck = _in_play(deck, with_activities=ACTIVITY in held)
        deck.unseen_kinds(places)
        _check_pairs(held, "hands", "the hands")
        set_fields(
            self,
            hands=tuple(places.values()),
            to_move=whole_number(to_move, "to_move", 0, len(hands) - 1),
            end=one_of(end, "end", ENDS),
            deck=deck,
        )

    def answer(self, *, exact: bool = False) -> CatchOdds:
        """Each seat's chance. With `exact`, raise `OverBudget` rather than estimate."""
        hands = [by_kind(hand) for hand in self.hands]
        numbers = tuple(
            sum((hand[str(number)] & 1) << seat for seat, hand in enumerate(hands))
            for number in NUMBERS
        )
        zip_seat = next(seat for seat, hand in enumerate(hands) if GOLD in hand)
        table = Table.of(numbers, zip_seat, tuple(hand[ACTIVITY] for hand in hands))
        return _odds(
            lambda: win_chances({table: 1}, self.to_move, self.end),
            lambda: games_won(list(map(_coded, hands)), self.to_move, self.end, shuffle=False),
            self.deck,
            exact=exact,
        )


@dataclass(frozen=True, slots=True, init=False)
class CatchDeal:
    """Which seat is best, over all deals? `deck` is the cards in play, after the removals."""

    players: int
    end: End
    deck: Deck

    def __init__(self, players: int, *, end: str = "zip_alone", deck: DeckLike = None) -> None:
        deck = _in_play(read_deck(deck), with_activities=False)
        set_fields(self, players=read_players(players), end=one_of(end, "end", ENDS), deck=deck)

    def answer(self, *, exact: bool = False) -> CatchOdds:
        """Each seat's chance. With `exact`, raise `OverBudget` rather than estimate."""
        kinds = by_kind(self.deck.cards)
        copies = [count for kind, count in kinds.items() if number_of(kind)]
        hands = [_coded(kinds)[seat :: self.players] for seat in range(self.players)]
        return _odds(
            lambda: win_chances(opening_tables(copies, kinds[ACTIVITY], self.players), 0, self.end),
            lambda: games_won(hands, 0, self.end, shuffle=True),
            self.deck,
            exact=exact,
        )


def _odds(
    chances: Callable[[], tuple[Fraction, ...]],
    wins: Callable[[], list[int]],
    deck: Deck,
    *,
    exact: bool,
) -> CatchOdds:
    assumptions = (_BLIND, *deck.assumptions)
    return solve_or_estimate(
        lambda: CatchOdds(Method("exact", assumptions), chances()),
        lambda: CatchOdds(
            sampled(TRIALS, *assumptions), tuple(Estimate.of_chance(won, TRIALS) for won in wins())
        ),
        exact=exact,
    )


def _coded(kinds: Cards) -> list[int]:
    special = {GOLD: ZIP_CARD, ACTIVITY: ACTIVITY_CARD}
    return [special.get(kind, number_of(kind)) for kind in kinds.elements()]


def _in_play(deck: Deck, *, with_activities: bool) -> Deck:
    """Make the removals that the rules call for, wherever the deck was left to be assumed."""
    deck = deck.assuming(gold=1) if with_activities else deck.assuming(gold=1, activity=0)
    _check_pairs(deck.cards, "deck", "play")
    return deck


def _check_pairs(cards: Cards, field: str, where: str) -> None:
    if cards[GOLD] != 1:
        detail = f"Catch needs exactly one Gold (Zip) in {where}, not {cards[GOLD]}"
        raise ImpossiblePosition(field, detail)
    for kind, count in by_kind(cards).items():
        if number_of(kind) and count % 2:
            detail = f"Catch needs an even count of each number in {where}; {kind} has {count}"
            raise ImpossiblePosition(field, detail)

"""The two Zip Snap questions."""

from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from fractions import Fraction
from typing import Literal, TypeAlias, TypeVar

from odds.answer import Answer
from odds.cards import Cards, CardsLike, check_copies
from odds.distribution import Distribution
from odds.errors import ImpossiblePosition
from odds.method import Estimate, Method
from odds.reading.inputs import one_of, set_fields
from odds.zipdeck.cards import ACTIVITY, kind_of, shape_of
from odds.zipdeck.deck import Deck, DeckLike, read_deck
from odds.zipdeck.question import Chance, read_players, sampled, solve_or_estimate
from odds.zipdeck.snap.sampling import TRIALS, play_first_piles
from odds.zipdeck.snap.solver import first_snaps

Match: TypeAlias = Literal["number", "colour", "shape"]
MATCHES: tuple[Match, ...] = ("number", "colour", "shape")
Weight = TypeVar("Weight", int, Fraction)

_NEVER_TURNED = "The next card has never been turned: it does not come from a pile that was won."
_TO_THE_LAST_CARD = (
    "Cards are turned until a snap or until none is left; with no snap, the pile is the whole deck."
)


@dataclass(frozen=True, slots=True)
class SnapOdds(Answer):
    """The chance that the next card snaps."""

    method: Method
    snap: Fraction


@dataclass(frozen=True, slots=True)
class FirstPileOdds(Answer):
    """A size counts the snapping card. `no_snap` completes both the sizes and the seats to 1."""

    method: Method
    snap_at_size: Distribution[Chance]
    no_snap: Chance
    expected_size: Chance
    taken_by_seat: tuple[Chance, ...]

    main_table = "snap_at_size"


@dataclass(frozen=True, slots=True, init=False)
class SnapNext:
    """Will the next card snap? `pile` has its top card last; `seen` is the piles already won.

    >>> SnapNext("5-star 2-heart", seen="2-circle").answer().snap
    Fraction(4, 49)
    """

    pile: tuple[str, ...]
    seen: Cards
    match: Match
    deck: Deck

    def __init__(
        self,
        pile: CardsLike = (),
        *,
        seen: CardsLike = (),
        match: str = "number",
        deck: DeckLike = None,
    ) -> None:
        deck, match = read_deck(deck), read_match(match)
        bare_numbers = match != "shape"
        pile = tuple(deck.reader(bare_numbers=bare_numbers).sequence(pile, "pile"))
        seen = deck.read_seen(seen, bare_numbers=bare_numbers)
        set_fields(self, pile=pile, seen=seen, match=match, deck=deck)
        if not self._unseen_groups():
            detail = "every card has been turned, so the next one is known, not a matter of chance"
            raise ImpossiblePosition("seen" if seen else "pile", detail)

    def _unseen_groups(self) -> Cards:
        places = {"pile": Cards(Counter(self.pile)), "seen": self.seen}
        if self.match != "shape":
            return self.deck.unseen_kinds(places)
        check_copies(self.deck.cards, places)
        return _groups(self.deck.cards - places["pile"] - self.seen, self.match)

    def answer(self, *, exact: bool = False) -> SnapOdds:
        """The chance of a snap, which is exact whatever `exact` says."""
        unseen = self._unseen_groups()
        matching = unseen[_group_of(self.pile[-1], self.match)] if self.pile else 0
        method = Method("exact", (_NEVER_TURNED, *self.deck.assumptions))
        return SnapOdds(method, Fraction(matching, unseen.size))


@dataclass(frozen=True, slots=True, init=False)
class SnapFirstPile:
    """How big will the first pile get, and who takes it?"""

    players: int
    match: Match
    deck: Deck

    def __init__(self, players: int, *, match: str = "number", deck: DeckLike = None) -> None:
        players, match = read_players(players), read_match(match)
        set_fields(self, players=players, match=match, deck=read_deck(deck))

    def answer(self, *, exact: bool = False) -> FirstPileOdds:
        """The pile's odds. With `exact`, raise `OverBudget` rather than estimate."""
        groups = _groups(self.deck.cards, self.match)
        sizes = tuple(size for group, size in groups.items() if group != ACTIVITY)
        assumptions = (_TO_THE_LAST_CARD, *self.deck.assumptions)

        def solve() -> FirstPileOdds:
            snaps = first_snaps(sizes, groups[ACTIVITY], self.players)
            method = Method("exact", assumptions)
            return self._summary(method, snaps, Fraction(1), Fraction, lambda mean, _: mean)

        def estimate() -> FirstPileOdds:
            return self._summary(
                sampled(TRIALS, *assumptions),
                play_first_piles(sizes, groups[ACTIVITY], self.players),
                TRIALS,
                lambda count: Estimate.of_chance(count, TRIALS),
                lambda total, squares: Estimate.of_mean(total, squares, TRIALS),
            )

        return solve_or_estimate(solve, estimate, exact=exact)

    def _summary(
        self,
        method: Method,
        snaps: Mapping[tuple[int, int], Weight],
        whole: Weight,
        chance: Callable[[Weight], Chance],
        mean: Callable[[Weight, Weight], Chance],
    ) -> FirstPileOdds:
        """Add up the weights of each (size, taker). `mean` takes the sums of sizes and squares."""
        zero = whole * 0
        by_size: dict[int, Weight] = {size: zero for size, _ in snaps}
        by_seat = [zero] * self.players
        for (size, seat), weight in snaps.items():
            by_size[size] += weight
            by_seat[seat] += weight
        no_snap = whole - sum(by_seat, zero)
        piles = [*by_size.items(), (self.deck.cards.size, no_snap)]
        total, squares = (sum((size**n * weight for size, weight in piles), zero) for n in (1, 2))
        sizes = Distribution({size: chance(weight) for size, weight in by_size.items()})
        seats = tuple(map(chance, by_seat))
        return FirstPileOdds(method, sizes, chance(no_snap), mean(total, squares), seats)


def read_match(match: object) -> Match:
    """What must match, in either spelling of colour."""
    is_american = isinstance(match, str) and match.strip().casefold() == "color"
    return "colour" if is_american else one_of(match, "match", MATCHES)


def _group_of(card: str, match: Match) -> str:
    """Cards of one group snap on each other."""
    return shape_of(card) or card if match == "shape" else kind_of(card)


def _groups(cards: Cards, match: Match) -> Cards:
    return Cards(Counter(_group_of(card, match) for card in cards.elements()))

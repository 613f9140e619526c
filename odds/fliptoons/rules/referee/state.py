"""A game as it stands, and what can be seen of it. Its piles have no order to give away."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Literal, NamedTuple, TypeAlias

from odds.cards import Cards
from odds.fliptoons.rules.cards import (
    CRITICS_CHOICE_FAME,
)
from odds.fliptoons.rules.dealing import Dealer
from odds.fliptoons.rules.market import Move, Rules
from odds.fliptoons.rules.referee.choices import DONE, Choice, Chooser, Option
from odds.fliptoons.rules.referee.events import Event
from odds.fliptoons.rules.referee.seat import Seat
from odds.fliptoons.rules.referee.set_up import SetUp
from odds.fliptoons.rules.scoring import Outcome
from odds.fliptoons.rules.view import Rival, View, sole_leader
from odds.play.game import Awaited

SKIP, UNKNOWN_FAME, NOBODY = "skip", "fame ?", "nobody"
_LISTED_FAMES = range(61)

Phase: TypeAlias = Literal["set_up", "flip", "market", "cleanup", "scored"]
STEPS: dict[str, Awaited] = {
    **dict.fromkeys(("market", "set_up", "flip", "dismiss_top", "dismiss_bottom", "gain"), "card"),
    **dict.fromkeys(("turn", "fame", "others"), "choice"),
    **dict.fromkeys(("effect", "award", "least"), "target"),
}


class Due(NamedTuple):
    """One of the `STEPS`, and whose it is. For an effect, `card` is the one that has it."""

    step: str
    seat: int
    card: str | None = None


@dataclass(slots=True)
class GameState:
    """`due` is None once the game is over.

    `to_ask` has the steps `award` and `least`, where unknown scores leave those open.
    """

    set_up: SetUp
    seats: list[Seat]
    dealer: Dealer
    phase: Phase = "set_up"
    round: int = 1
    first: int = 0
    in_view: Cards = field(default_factory=Cards)
    is_last_round: bool = False
    is_final_flip: bool = False
    critics_choice: int | None = None
    to_ask: tuple[str, ...] = ()
    tie_breaks: int = 0
    earlier_rounds: tuple[tuple[int | None, ...], ...] = ()
    events: list[Event] = field(default_factory=list)
    due: Due | None = None
    winner: int | None = None
    _choices: dict[str, Choice] = field(default_factory=dict)

    @property
    def is_fame_checked(self) -> bool:
        return self.phase not in ("set_up", "flip")

    @property
    def rounds(self) -> tuple[tuple[int | None, ...], ...]:
        if not self.is_fame_checked:
            return self.earlier_rounds
        totals = tuple(
            None if seat.fame is None or seat.sits_out else seat.fame + self.award_of(number)
            for number, seat in enumerate(self.seats)
        )
        return (*self.earlier_rounds, totals)

    def award_of(self, seat: int) -> int:
        return CRITICS_CHOICE_FAME * (self.is_final_flip and seat == self.critics_choice)

    def grids_beside(self, seat: int) -> list[list[str]]:
        """The face-up cards of each other seat."""
        grids = (each.face_up for number, each in enumerate(self.seats) if number != seat)
        return [self.in_view.elements() if grid is None else grid for grid in grids]

    def outcome_of(self, seat: int) -> Outcome | None:
        """A seat's scored grid, as far as it has come. None if it is not recorded."""
        player = self.seats[seat]
        if player.outcome or not (player.flip and self.set_up.follows(seat)):
            return player.outcome
        return player.scored(self.dealer.market, self.grids_beside(seat))

    def has_flipped(self, seat: int) -> bool:
        player = self.seats[seat]
        if player.flip and not player.sits_out:
            return not player.flip.lacks and self.set_up.follows(seat)
        return player.sits_out or player.fame is not None or not self.is_final_flip

    def view(self, seat: int) -> View:
        """If the seat's grid is not recorded, it shows no card to dismiss."""
        state, rules, _ = self.chooser(seat)
        count = len(self.seats)
        rivals = tuple(
            Rival(each.cards.deck, each.cards.dismissed, each.fame, not each.cards.closed)
            for each in self._others(seat)
        )
        award = self.critics_choice
        return View(
            state=state if rules.sees_grid else state._replace(grid=()),
            toons=self.dealer.toons,
            toons_left=self.dealer.left,
            rules=Rules(rules.prices, rivals=rules.rivals, market_waits=not rivals or state.closed),
            rivals=rivals,
            first=(self.first - seat) % count,
            is_last_round=self.is_last_round,
            critics_choice=None if award is None else (award - seat) % count,
        )

    def moves_of(self, steps: Iterable[Move]) -> list[str]:
        """A turn of the awaited seat's `view`, up to where a card or another seat is awaited."""
        assert self.due
        seat, waiting = self.due.seat, self._yet_to_buy()
        others_act = any(self.seats[other].cards.due for other in waiting if other != seat)
        only_effects = seat in waiting and (others_act or seat != waiting[0])
        return self.chooser(seat).moves_of(steps, only_effects=only_effects)

    def next_cards(self) -> Cards:
        """The cards that can come, where one is awaited."""
        if self.due is None or STEPS[self.due.step] != "card":
            return Cards()
        flip = self.seats[self.due.seat].flip
        is_from_toon_deck = self.due.step in ("market", "set_up", "gain")
        return self.dealer.toons if is_from_toon_deck or not flip else flip.undrawn

    def options(self) -> list[Option]:
        """The legal moves, where no card is awaited."""
        match step := self.due and self.due.step:
            case "fame":
                fames = _LISTED_FAMES if self.is_final_flip else "?"
                return [Option(f"fame {fame}", step) for fame in fames]
            case "award" | "least":
                seats = self._could_lead(1 if step == "award" else -1)
                named = (Option(f"{step} @{seat}", step, seat=seat) for seat in seats)
                return [*named, Option(f"{step} {NOBODY}", step)]
            case "others":
                market = self.dealer.market
                cards = {card: market.index(card) for card in market if card}
                gone = (Option(f"discard {c}", "discard", c, position=cards[c]) for c in cards)
                return [*gone, Option(DONE, DONE)]
        return [choice.option for choice in self._choices.values()]

    def legal(self) -> list[str]:
        return [*self.next_cards(), *(option.move for option in self.options())]

    def _others(self, seat: int) -> list[Seat]:
        return self.seats[seat + 1 :] + self.seats[:seat]

    def chooser(self, seat: int) -> Chooser:
        player, others = self.seats[seat], self._others(seat)
        piles = tuple((n, c) for n, other in enumerate(others, 1) for c in other.cards.dismissed)
        rules = Rules(
            self.set_up.prices,
            rivals=tuple(range(1, len(self.seats))),
            most_redraws=self.dealer.left,
            sees_grid=player.outcome is not None,
        )
        state = player.cards._replace(market=self.dealer.market, rival_piles=piles)
        return Chooser(state, rules, seat)

    def _order(self) -> list[int]:
        return [(self.first + step) % len(self.seats) for step in range(len(self.seats))]

    def _yet_to_buy(self) -> list[int]:
        return [seat for seat in self._order() if not self.seats[seat].cards.closed]

    def _known_fames(self) -> list[int]:
        fames = (seat.fame for seat in self.seats if self.is_fame_checked)
        return [fame for fame in fames if fame is not None]

    def _could_lead(self, sign: int) -> list[int]:
        """The seats that may alone have scored most, or with a `sign` of -1, least."""
        if self.phase not in ("market", "cleanup"):
            return list(range(len(self.seats)))
        known = self._known_fames()
        leader = sole_leader([sign * fame for fame in known]) if known else None
        best = () if leader is None else (known[leader],)
        return [number for number, seat in enumerate(self.seats) if seat.fame in (None, *best)]

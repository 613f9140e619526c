"""The order of a game, as a step function. It knows no bots and no chance."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from odds.cards import Cards
from odds.fliptoons.rules.cards import (
    CARDS,
    MOST_WHO_DISCARD_ENDS,
    WINNING_FAME,
)
from odds.fliptoons.rules.dealing import Dealer
from odds.fliptoons.rules.effects import Trade
from odds.fliptoons.rules.flip import Step as FlipStep
from odds.fliptoons.rules.market import pile_of, with_card
from odds.fliptoons.rules.names import READER
from odds.fliptoons.rules.referee.choices import DECLINE, DONE, PASS, Choice, Option
from odds.fliptoons.rules.referee.events import Event
from odds.fliptoons.rules.referee.seat import Seat
from odds.fliptoons.rules.referee.set_up import OTHERS, SetUp
from odds.fliptoons.rules.referee.state import SKIP, UNKNOWN_FAME, Due, GameState, Phase
from odds.fliptoons.rules.view import sole_leader

# Neither is in the rulebook. Players who never buy, or who always tie, would go on for ever.
MOST_ROUNDS, MOST_TIE_BREAKS = 50, 50


@dataclass(slots=True)
class Referee(GameState):
    """After any change to its fields from outside, call `go_on`."""

    _is_over: bool = False

    @classmethod
    def before_the_deal(cls, set_up: SetUp, first: int = 0) -> "Referee":
        decks = map(set_up.deck_of, range(set_up.players))
        dealer = Dealer((None,) * len(set_up.prices), set_up.toons, to_discard=set_up.discards)
        seats = [Seat.about_to_flip(pile_of(deck), ()) for deck in decks]
        return cls(set_up, seats, dealer.refilling(), first=first)

    def copy(self) -> "Referee":
        return replace(self, seats=self.seats.copy(), events=self.events.copy())

    def apply(self, move: str) -> str | None:
        """Make a move, and return it as a record spells it. If it is illegal, nothing changes."""
        if self.due is None:
            return None
        step, seat, _ = self.due
        made: str | None = move
        if step in ("turn", "effect"):
            choice = self._choices.get(move) or self.chooser(seat).meant_by(move, self._choices)
            made = choice and self._take_up(seat, choice)
        elif move in self.next_cards():
            self._take_card(step, seat, move)
        elif move == SKIP and step == "set_up":
            self.dealer = self.dealer.with_discards_unnamed()
        elif move.startswith("fame ") and self._takes_fame(move):
            fame = None if move == UNKNOWN_FAME else int(move.split()[1])
            self.seats[seat] = self.seats[seat]._replace(flip=None, fame=fame)
        else:
            options = {option.move: option for option in self.options()}
            option = options.get(DONE if move == PASS else move)
            made = option and self._answer(option)
        if made:
            self.go_on()
        return made

    def _takes_fame(self, move: str) -> bool:
        assert self.due
        flip = self.seats[self.due.seat].flip
        is_open = self.due.step in ("flip", "fame") and not (flip and flip.cards)
        return is_open and not (move == UNKNOWN_FAME and self.is_final_flip)

    def _take_card(self, step: str, seat: int, card: str) -> None:
        if step == "market":
            self.dealer = self.dealer.dealt(card)
            self._note_the_market()
        elif step == "set_up":
            self.dealer = self.dealer.discarded(card)
        else:
            self.seats[seat] = self.seats[seat].after(card, self.dealer.left)
            self.dealer = self.dealer.without(card) if step == "gain" else self.dealer

    def _answer(self, option: Option) -> str:
        """To one of the questions about cards that are not recorded."""
        self.to_ask = tuple(step for step in self.to_ask if step != option.action)
        if option.action == "award":
            self.critics_choice = option.seat
        elif option.action == "least":
            self._scores_least(option.seat)
        elif option.position is not None:
            self.dealer = self.dealer.cleared([option.position])
            self.events.append(Event(self.round, OTHERS, option.action, option.card))
        else:
            # Others who buy before seat 0 are asked again after it, for the rest and the two ends.
            if self.seats[0].cards.closed:
                self.seats[OTHERS] = self.seats[OTHERS].with_cards(closed=True, actions=0)
            self.dealer, self.first = self.dealer.refilling(), 0
        return option.move

    def _take_up(self, seat: int, choice: Choice) -> str:
        """Carry a step of a turn over to the table."""
        option, move, state = choice
        if option.action != DECLINE:
            step = option.action, option.card, option.cards or (), option.cost
            self.events.append(Event(self.round, seat, *step, move and move.by, option.seat))
        dealer = self.dealer._replace(market=state.market)
        if option.seat not in (None, seat):
            assert option.seat is not None
            other = self.seats[option.seat]
            steps_on = (option.seat - seat) % len(self.seats)
            self.seats[option.seat] = other.with_cards(
                deck=with_card(other.cards.deck, state.given.card)
                if state.given
                else other.cards.deck,
                dismissed=tuple(card for owner, card in state.rival_piles if owner == steps_on),
            )
        elif state.given:
            dealer = dealer._replace(toons=READER.ordered(dealer.toons + {state.given.card: 1}))
        if state.redrawn:
            dealer = dealer.cleared(state.redrawn)._replace(to_deal=state.redrawn)
        elif state.awaits_cards:
            dealer = dealer.refilling()
        state = state._replace(given=None, redrawn=(), awaits_cards=False)
        self.dealer, self.seats[seat] = dealer, self.seats[seat]._replace(cards=state)
        return option.move

    # All that happens between moves. Each phase either says what is due, or moves the game on.

    def go_on(self) -> None:
        self.due, self.winner, self._is_over, self._choices = None, None, False, {}
        while not (self.due or self._is_over):
            if self.to_ask:
                self.due = Due(self.to_ask[0], 0)
            elif self.set_up.is_solo and max(self._known_fames(), default=0) >= WINNING_FAME:
                self._is_over, self.winner = True, 0
            else:
                self.due = self._deal() if self.dealer.to_deal else _PHASES[self.phase](self)

    def _deal(self) -> Due | None:
        left = self.dealer.left
        if self.set_up.is_solo and len(self.dealer.to_deal) > left:
            self._is_over = True
        elif left:
            return Due("market", self.first)
        else:
            self.dealer = self.dealer.run_out()
            self._note_the_market()
        return None

    def _note_the_market(self) -> None:
        if not self.dealer.to_deal:
            cards = tuple(filter(None, self.dealer.market))
            self.events.append(Event(self.round, None, "deal", cards=cards))

    def _set_up(self) -> Due | None:
        if self.dealer.to_discard and self.dealer.left:
            return Due("set_up", 0)
        self.dealer, self.phase = self.dealer._replace(to_discard=0), "flip"
        return None

    def _flip(self) -> Due | None:
        for number, seat in enumerate(self.seats):
            if not self.has_flipped(number):
                if not (seat.flip and seat.flip.lacks and self.set_up.follows(number)):
                    return Due("fame", number)
                if seat.flip.lacks == "toon_order":
                    return Due("gain", number)
                return Due(_DISMISSING.get(seat.flip.flip.step, "flip"), number)
        self._check_fame()
        return None

    def _check_fame(self) -> None:
        outcomes = [self.outcome_of(number) for number in range(len(self.seats))]
        for number, (seat, outcome) in enumerate(zip(self.seats, outcomes, strict=True)):
            if not seat.sits_out:
                seat = seat.in_the_market(outcome, outcome.fame if outcome else seat.fame)
                is_absent = not (self.set_up.follows(number) or number == OTHERS)
                self.seats[number] = seat.with_cards(closed=is_absent)
                cards = seat.flip.cards if seat.flip else ()
                self.events.append(Event(self.round, number, "flip", None, cards, seat.fame))
        self.phase = "scored" if self.is_final_flip else "market"
        if self.is_final_flip or self.set_up.is_solo:
            return
        self.note_the_most()
        seats = self._could_lead(-1)
        if len(self._known_fames()) == len(self.seats):
            self._scores_least(seats[0] if seats else None)
        elif any(map(self._gains_by_scoring_least, seats)):
            self.to_ask += ("least",)

    def note_the_most(self) -> None:
        """If someone is known to have 30, the round is the last, and the top scorer is awarded."""
        fames = self._known_fames()
        if max(fames, default=0) < WINNING_FAME:
            return
        to_ask = tuple(step for step in self.to_ask if step != "award")
        if len(fames) == len(self.seats):
            self.critics_choice, self.to_ask = sole_leader(fames), to_ask
        elif not self.is_last_round or self.critics_choice not in (None, *self._could_lead(1)):
            self.critics_choice, self.to_ask = None, ("award", *to_ask)
        self.is_last_round = True

    def _gains_by_scoring_least(self, number: int) -> bool:
        """More fame is nothing to a seat whose spending is not counted."""
        seat = self.seats[number]
        trades = {CARDS[card.id].trade for card in seat.least_fame_cards}
        return bool(trades - {Trade.LEAST_FAME_BONUS} if seat.may_spend_any else trades)

    def _scores_least(self, number: int | None) -> None:
        if number is not None:
            seat = self.seats[number]
            self.seats[number] = seat.with_cards(due=seat.cards.due + seat.least_fame_cards)

    def _market(self) -> Due | None:
        """Effects that are due come before anyone buys, and after-market ones once all have."""
        waiting = self._yet_to_buy()
        acting = [
            seat for seat in waiting or self._order() if self.seats[seat].cards.due
        ] or waiting
        if not acting:
            self._begin_cleanup()
            return None
        if not self.set_up.follows(seat := acting[0]) and not self.seats[seat].cards.due:
            return Due("others", seat)
        choices, effects = self.chooser(seat).choices(), self.seats[seat].cards.due
        if effects and len(choices) == 1:
            self._take_up(seat, *choices.values())
            return None
        self._choices = choices
        return Due("effect", seat, effects[0].id) if effects else Due("turn", seat)

    def _begin_cleanup(self) -> None:
        self.phase = "cleanup"
        if len(self.seats) <= MOST_WHO_DISCARD_ENDS and not self.set_up.unrecorded:
            self.dealer = self.dealer.without_both_ends().refilling()

    def _cleanup(self) -> None:
        is_empty = not (self.dealer.left or any(self.dealer.market))
        self._flip_again(self._order())
        if not self.set_up.is_solo and (
            self.is_last_round or is_empty or self.round >= MOST_ROUNDS
        ):
            self.is_last_round = self.is_final_flip = True
        self.round += 1
        self.first = 0 if self.set_up.unrecorded else (self.first + 1) % len(self.seats)

    def _scored(self) -> None:
        totals = self.rounds[-1]
        most = max(total for total in totals if total is not None)
        tied = [seat for seat in self._order() if totals[seat] == most]
        if len(tied) == 1 or self.tie_breaks + 1 >= MOST_TIE_BREAKS:
            self._is_over, self.winner = True, tied[0]
        else:
            self.tie_breaks += 1
            self._flip_again(tied)

    def _flip_again(self, flipping: list[int]) -> None:
        """The grids of the other seats stay in view."""
        self.earlier_rounds, self.phase, self.in_view = self.rounds, "flip", Cards()
        self.seats = [
            Seat.about_to_flip(seat.cards.deck, seat.cards.dismissed)
            if number in flipping
            else seat._replace(sits_out=True)
            for number, seat in enumerate(self.seats)
        ]


_DISMISSING = {FlipStep.DISMISS_TOP: "dismiss_top", FlipStep.DISMISS_BOTTOM: "dismiss_bottom"}
_PHASES: dict[Phase, Callable[[Referee], Due | None]] = {
    "set_up": Referee._set_up,
    "flip": Referee._flip,
    "market": Referee._market,
    "cleanup": Referee._cleanup,
    "scored": Referee._scored,
}

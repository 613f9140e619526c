"""A game of 1 to 8 players by the full rules. A bot is shown a `View`, and never the game."""

from collections import Counter
from dataclasses import dataclass
from random import Random

from odds.fliptoons.rules.cards import (
    MOST_WHO_DISCARD_ENDS,
    WINNING_FAME,
    market_prices,
    starter_deck,
)
from odds.fliptoons.rules.context import Context
from odds.fliptoons.rules.dealing import Dealer
from odds.fliptoons.rules.flip import Flip
from odds.fliptoons.rules.grid import Spot
from odds.fliptoons.rules.market import (
    ON_DISMISSAL,
    ON_HIRE,
    ON_LEAST_FAME,
    Rules,
    Shown,
    TurnState,
    cards_of,
    pile_of,
    with_card,
)
from odds.fliptoons.rules.scoring import Outcome, face_up_cards, outcome_of
from odds.fliptoons.rules.view import Bot, Rival, View, sole_leader

# Neither is in the rulebook. Players who never buy, or who always tie, would go on for ever.
MOST_ROUNDS, MOST_TIE_BREAKS = 50, 50


@dataclass(slots=True)
class Seat:
    """`cards` has the deck and the dismissed pile, and in the Market the rest of the turn."""

    cards: TurnState
    fame: int = 0
    has_bought: bool = False


def effects_put_off(outcome: Outcome) -> list[str]:
    """The cards whose hire or dismissal in the flip has an effect after it."""
    dismissed = [card for card in outcome.dismissed_in_flip if card in ON_DISMISSAL]
    return dismissed + [
        card.id for card in face_up_cards(outcome) if card.gained and card.id in ON_HIRE
    ]


class Game:
    """The deal and every shuffle depend on `seed` alone, so all bots meet the same games.

    With both seasons, the seats take the two starter decks in turn. A solo game that is lost is
    over with no `winner`.
    """

    def __init__(
        self, seasons: tuple[int, ...], seed: int, *, players: int = 1, difficulty: str = "normal"
    ) -> None:
        self.seed, self.dealer = seed, Dealer(seasons, players, difficulty, seed)
        decks = (starter_deck(seasons[n % len(seasons)], solo=players == 1) for n in range(players))
        self.seats = [Seat(TurnState(pile_of(deck), (), (), 0)) for deck in decks]
        self.round = self.first = 0
        self.is_last_round = self.is_over = False
        self.critics_choice: int | None = None
        self.winner: int | None = None

    def play(self, *bots: Bot) -> int | None:
        """Play to the end, and name the winner."""
        while not self.is_over:
            self.play_round(*bots)
        return self.winner

    def play_round(self, *bots: Bot) -> None:
        self.round += 1
        if self.is_last_round:
            return self._final_flip()
        self._flip(self._order(), f"{self.round}")
        fames = [seat.fame for seat in self.seats]
        if max(fames) >= WINNING_FAME and len(fames) == 1:
            self.is_over, self.winner = True, 0
            return None
        if max(fames) >= WINNING_FAME:
            self.is_last_round, self.critics_choice = True, sole_leader(fames)
        if len(fames) > 1 and (least := sole_leader([-fame for fame in fames])) is not None:
            cards = self.seats[least].cards
            due = (*cards.due, *(card for card in cards.grid if card.id in ON_LEAST_FAME))
            self.seats[least].cards = cards._replace(due=due)
        return self.play_market(*bots)

    def play_market(self, *bots: Bot) -> None:
        """The Market and Cleanup. A bot is asked anew whenever the table has changed."""
        order = self._order()
        # Effects that are due come before anyone buys. The first player's can wait for its turn.
        for seat in order if any(self.seats[later].cards.due for later in order[1:]) else ():
            while self.seats[seat].cards.due:
                line = bots[seat](self.view(seat))
                self._take_up(seat, line.first_stop or line.end)
        for is_after_market in (False, True):
            for seat in order:
                while self._must_move(seat, is_after_market):
                    line = bots[seat](self.view(seat))
                    self._take_up(seat, line.pause or line.end)
                self.seats[seat].has_bought = True
        self._clean_up()

    def view(self, seat: int) -> View:
        count, toons = len(self.seats), self.dealer.toons
        others = [self.seats[(seat + step) % count] for step in range(1, count)]
        rivals = tuple(
            Rival(s.cards.deck, s.cards.dismissed, s.fame, not s.has_bought) for s in others
        )
        piles = tuple((n, card) for n, rival in enumerate(rivals, 1) for card in rival.dismissed)
        state = self.seats[seat].cards._replace(market=self.dealer.market, rival_piles=piles)
        waits = not rivals or state.closed
        return View(
            *(state, cards_of(toons), len(toons)),
            Rules(market_prices(count), rivals=tuple(range(1, count)), market_waits=waits),
            *(rivals, (self.first - seat) % count, self.is_last_round),
            None if self.critics_choice is None else (self.critics_choice - seat) % count,
        )

    def _order(self) -> list[int]:
        return [(self.first + step) % len(self.seats) for step in range(len(self.seats))]

    def _must_move(self, seat: int, is_after_market: bool) -> bool:
        cards, is_lost = self.seats[seat].cards, len(self.seats) == 1 and self.dealer.has_run_out
        return not is_lost and (bool(cards.due) if is_after_market else not cards.closed)

    def _flip(self, flipping: list[int], name: str) -> None:
        """The grids of seats that do not flip stay in view."""
        flips = {}
        for seat in flipping:
            order = list(self.seats[seat].cards.deck)
            label = f"{name} {seat}" if seat else name
            Random(f"shuffle {self.seed} {label}").shuffle(order)
            flips[seat] = Flip.of(order, self.dealer.toons)
            flips[seat].run()
            self.dealer.draw(len(flips[seat].gained))
        shown = [[card.id for card in seat.cards.grid] for seat in self.seats]
        for seat, flip in flips.items():
            shown[seat] = [
                held.id for stack in flip.stacks.values() for held in stack if held.face_up
            ]
        for seat, flip in flips.items():
            cards = self.seats[seat].cards
            context = Context(
                market=cards_of(self.dealer.market),
                opponents=[cards_of(grid) for other, grid in enumerate(shown) if other != seat],
                dismissed=cards_of(cards.dismissed),
                critics_choice=seat == self.critics_choice,
            )
            outcome = outcome_of(flip, context)
            self.seats[seat] = Seat(_opening(cards, outcome), outcome.fame)

    def _final_flip(self) -> None:
        running = self._order()
        for tie_break in range(MOST_TIE_BREAKS):
            self._flip(running, f"{self.round}.{tie_break}")
            most = max(self.seats[seat].fame for seat in running)
            running = [seat for seat in running if self.seats[seat].fame == most]
            if len(running) == 1:
                break
        self.is_over, self.winner = True, running[0]

    def _take_up(self, seat: int, state: TurnState) -> None:
        """Carry a part of a turn over to the table."""
        count, given = len(self.seats), state.given
        for step in range(1, count):
            rival = self.seats[(seat + step) % count]
            deck = rival.cards.deck
            rival.cards = rival.cards._replace(
                deck=with_card(deck, given.card) if given and given.seat == step else deck,
                dismissed=tuple(card for owner, card in state.rival_piles if owner == step),
            )
        if given and given.to == "toon_deck":
            self.dealer.shuffle_in(given.card)
        self.dealer.market = state.market
        if state.redrawn:
            self.dealer.redraw(state.redrawn)
        elif state.awaits_cards:
            self.dealer.refill()
        self.seats[seat].cards = state._replace(given=None, redrawn=(), awaits_cards=False)

    def _clean_up(self) -> None:
        if len(self.seats) <= MOST_WHO_DISCARD_ENDS:
            self.dealer.discard_both_ends()
        self.first = (self.first + 1) % len(self.seats)
        if len(self.seats) == 1:
            self.is_over = self.dealer.has_run_out
        elif not (self.dealer.toons or any(self.dealer.market)) or self.round == MOST_ROUNDS:
            self.is_last_round = True


def _opening(before: TurnState, outcome: Outcome) -> TurnState:
    lost = Counter(outcome.dismissed_in_flip)
    face_up = [
        (card.id, Spot(space.row, space.column))
        for space in outcome.grid
        for card in space.cards
        if card.face_up
    ]
    return TurnState(
        deck=pile_of(cards_of(before.deck) + Counter(outcome.gained) - lost),
        grid=tuple(Shown(*card, number) for number, card in enumerate(face_up)),
        market=(),
        fame=max(0, outcome.fame),
        dismissed=pile_of(cards_of(before.dismissed) + lost),
        due=tuple(map(Shown, effects_put_off(outcome))),
    )

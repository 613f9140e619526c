"""One player's place in a round, checked and in canonical form."""

from collections import Counter
from dataclasses import dataclass

from odds.cards import Cards, CardsLike
from odds.errors import ImpossiblePosition
from odds.reading.inputs import one_of, set_fields, switch, whole_number
from odds.stopping.objective import Objective, ObjectiveLike, read_objective
from odds.stopping.position import ACTION_MODELS, Actions, no_cards_left
from odds.table.cards import read_deck_count
from odds.table.house_rules import HouseRules, RulesLike
from odds.vengeance.rules.cards import (
    ACTIONS,
    FLIP_FOUR,
    FLIP_FOUR_DRAWS,
    JUST_ONE_MORE,
    NUMBER_VALUES,
    READER,
    ZERO,
)
from odds.vengeance.rules.draws import check_hand, is_flip7
from odds.vengeance.rules.rulebook import RULEBOOK
from odds.vengeance.rules.scoring import hand_score

_FORCING = (JUST_ONE_MORE, FLIP_FOUR)


@dataclass(frozen=True, slots=True, init=False)
class Position:
    """A hand and where the other cards are. Positions that mean the same are equal.

    Cards are a list, counts or one string. `draw_pile` is by default the deck less every card
    listed elsewhere. Under `give_away` you hand modifiers and actions on; under `self` you are
    alone and they land on you. `forced_draws` are the cards still owed to a Flip Four or a Just
    One More, `set_aside` is what waits behind them, in order, and with `stay_pending` you must
    stay once all that is done. That action lies in `hand` or `table` until it has resolved. Of
    the house `rules`, only `bonus` and `missing` bear on one round.

    >>> Position(hand="7 3 ÷2 Swap") == Position(hand=[3, 7, "div_2"], discards=["swap"])
    True
    """

    hand: Cards
    table: Cards
    discards: Cards
    draw_pile: Cards
    deck_count: int
    actions: Actions
    forced_draws: int
    set_aside: tuple[str, ...]
    stay_pending: bool
    brutal: bool
    objective: Objective
    rules: HouseRules

    def __init__(
        self,
        hand: CardsLike = (),
        *,
        table: CardsLike = (),
        discards: CardsLike = (),
        draw_pile: CardsLike | None = None,
        deck_count: int = 1,
        actions: str = "give_away",
        forced_draws: int = 0,
        set_aside: CardsLike = (),
        stay_pending: bool = False,
        brutal: bool = False,
        objective: ObjectiveLike = "expected_score",
        rules: RulesLike = None,
    ) -> None:
        deck_count = read_deck_count(deck_count)
        rules = RULEBOOK.read(rules, deck_count)
        forced_draws = whole_number(forced_draws, "forced_draws", 0, FLIP_FOUR_DRAWS)
        stay_pending = switch(stay_pending, "stay_pending")
        waiting = tuple(READER.sequence(set_aside, "set_aside"))
        _check_set_aside(waiting, forced_draws)

        given = {"table": table, "discards": discards}
        places = {"hand": READER.for_hands.read(hand, "hand")}
        places |= {field: READER.read(cards, field) for field, cards in given.items()}
        _check_hand(places["hand"], forced_draws, stay_pending)
        places["set_aside"] = Cards(Counter(waiting))
        if draw_pile is not None:
            places["draw_pile"] = READER.read(draw_pile, "draw_pile")
        RULEBOOK.check_places(deck_count, rules, places)
        deck = RULEBOOK.deck(deck_count, rules)
        places.setdefault("draw_pile", deck - sum(places.values(), Cards()))
        _put_away_actions(places, forced_draws)

        set_fields(
            self,
            **{**places, "set_aside": waiting},
            deck_count=deck_count,
            actions=one_of(actions, "actions", ACTION_MODELS),
            forced_draws=forced_draws,
            stay_pending=stay_pending,
            brutal=switch(brutal, "brutal"),
            objective=read_objective(objective),
            rules=rules,
        )

    @property
    def score(self) -> int:
        """What the hand would score now."""
        return hand_score(self.hand, self.brutal, self.rules.bonus)

    @property
    def next_pile(self) -> Cards:
        """What the next card comes from: the discards, if the draw pile is empty."""
        return self.draw_pile or self.discards

    @property
    def warnings(self) -> tuple[str, ...]:
        """What is legal, but seldom meant."""
        waiting = Cards(Counter(self.set_aside))
        return no_cards_left(self, RULEBOOK.deck(self.deck_count, self.rules), self.hand, waiting)

    @property
    def at_work(self) -> Cards:
        """The actions on the table that join the discards once the draws owed have resolved."""
        return Cards({card: self.table[card] for card in _FORCING if self.forced_draws})

    @property
    def owes_just_one_more(self) -> bool:
        """Whether the draw owed is a Just One More's, which resolves before what is set aside."""
        return self.forced_draws == 1 and self.stay_pending and JUST_ONE_MORE in self.at_work

    @property
    def can_hit(self) -> bool:
        """False after a Flip 7 or a forced stay, and when no card is left anywhere."""
        stayed = self.stay_pending and not self.forced_draws
        return not stayed and not is_flip7(self.hand) and bool(self.next_pile)

    @property
    def can_stay(self) -> bool:
        """False while cards are owed, with no card, and with the Zero, if a hit is possible."""
        must_hit = bool(self.forced_draws) or not self.hand or ZERO in self.hand
        return not (must_hit and self.can_hit)


def _put_away_actions(places: dict[str, Cards], forced_draws: int) -> None:
    """An action in a hand has been played: it is on the table while its draws are owed."""
    for card in ACTIONS:
        if card in places["hand"]:
            played = {card: places["hand"][card]}
            at_work = forced_draws and card in _FORCING
            place = "table" if at_work else "discards"
            places["hand"] -= played
            places[place] = READER.ordered(places[place] + played)


def _check_hand(hand: Cards, forced_draws: int, stay_pending: bool) -> None:
    check_hand(hand)
    if is_flip7(hand) and forced_draws:
        raise ImpossiblePosition("forced_draws", "seven numbers end the round, so no draw is owed")
    if JUST_ONE_MORE in hand and not stay_pending:
        detail = (
            f"a {JUST_ONE_MORE} is never kept: set stay_pending, and forced_draws until its card "
            "is drawn, if it is aimed at you, or list it in discards if you handed it on"
        )
        raise ImpossiblePosition("hand", detail)


def _check_set_aside(waiting: tuple[str, ...], forced_draws: int) -> None:
    for card in waiting:
        if card in NUMBER_VALUES:
            raise ImpossiblePosition("set_aside", f"{card} is a number; numbers join the hand")
    if waiting and not forced_draws:
        raise ImpossiblePosition("set_aside", "cards wait only while forced_draws are owed")
    if len(waiting) + forced_draws > FLIP_FOUR_DRAWS:
        detail = f"{len(waiting)} cards set aside and {forced_draws} owed are more than four"
        raise ImpossiblePosition("set_aside", detail)

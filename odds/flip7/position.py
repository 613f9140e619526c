"""One player's place in a round, checked and in canonical form."""

from dataclasses import dataclass

from odds.cards import Cards, CardsLike
from odds.errors import ImpossiblePosition
from odds.flip7.rules.cards import (
    FLIP_THREE,
    FLIP_THREE_DRAWS,
    FREEZE,
    READER,
    SECOND_CHANCE,
    most_forced_draws,
)
from odds.flip7.rules.rulebook import RULEBOOK
from odds.flip7.rules.scoring import is_flip7, numbers_in, score
from odds.reading.inputs import one_of, set_fields, switch, whole_number
from odds.stopping.objective import Objective, ObjectiveLike, read_objective
from odds.stopping.position import ACTION_MODELS, Actions, no_cards_left
from odds.table.cards import FLIP7_NUMBERS, read_deck_count
from odds.table.house_rules import HouseRules, RulesLike


@dataclass(frozen=True, slots=True, init=False)
class Position:
    """A hand and where the other cards are. Positions that mean the same are equal.

    Cards are a list, counts or one string. `draw_pile` is by default the deck less the other
    three. Under `give_away` you hand action cards on; under `self` they land on you. Of the
    house `rules`, only `bonus` and `missing` bear on one round.

    >>> Position(hand="7 3 Flip 3") == Position(hand=[3, 7], table={"flip_three": 1})
    True
    """

    hand: Cards
    table: Cards
    discards: Cards
    draw_pile: Cards
    deck_count: int
    actions: Actions
    forced_draws: int
    freeze_pending: bool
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
        freeze_pending: bool = False,
        objective: ObjectiveLike = "expected_score",
        rules: RulesLike = None,
    ) -> None:
        deck_count = read_deck_count(deck_count)
        rules = RULEBOOK.read(rules, deck_count)
        deck = RULEBOOK.deck(deck_count, rules)
        forced_draws = whole_number(forced_draws, "forced_draws", 0, most_forced_draws(deck_count))
        freeze_pending = switch(freeze_pending, "freeze_pending")

        given = {"table": table, "discards": discards}
        if draw_pile is not None:
            given["draw_pile"] = draw_pile
        places = {"hand": READER.for_hands.read(hand, "hand")}
        places |= {field: READER.read(cards, field) for field, cards in given.items()}
        _check_hand(places["hand"], forced_draws, freeze_pending)
        RULEBOOK.check_places(deck_count, rules, places)
        if forced_draws > FLIP_THREE_DRAWS * deck[FLIP_THREE] or freeze_pending > deck[FREEZE]:
            raise ImpossiblePosition("rules.missing", "has an action card that is played on you")
        if draw_pile is None:
            places["draw_pile"] = deck - places["hand"] - places["table"] - places["discards"]
        played = Cards({card: places["hand"][card] for card in (FREEZE, FLIP_THREE)})
        if played:
            places["hand"] -= played
            places["table"] = READER.ordered(places["table"] + played)

        fields = {
            **places,
            "deck_count": deck_count,
            "actions": one_of(actions, "actions", ACTION_MODELS),
            "forced_draws": forced_draws,
            "freeze_pending": freeze_pending,
            "objective": read_objective(objective),
            "rules": rules,
        }
        set_fields(self, **fields)

    @property
    def score(self) -> int:
        """What the hand would bank now."""
        return score(self.hand, self.rules.bonus)

    @property
    def next_pile(self) -> Cards:
        """What the next card comes from: the discards, if the draw pile is empty."""
        return self.draw_pile or self.discards

    @property
    def warnings(self) -> tuple[str, ...]:
        """What is legal, but seldom meant."""
        return no_cards_left(self, RULEBOOK.deck(self.deck_count, self.rules), self.hand)

    @property
    def can_hit(self) -> bool:
        """False once the round is over for this hand: a Flip 7, or a Freeze with nothing owed."""
        frozen = self.freeze_pending and not self.forced_draws
        return not frozen and not is_flip7(self.hand)

    @property
    def can_stay(self) -> bool:
        """False while cards are owed, and with no card in hand (ruling R3)."""
        return not self.forced_draws and (bool(self.hand) or self.freeze_pending)


def _check_hand(hand: Cards, forced_draws: int, freeze_pending: bool) -> None:
    numbers = numbers_in(hand)
    for number in numbers:
        if (copies := hand[str(number)]) > 1:
            ruling = " (ruling R9)" if number == 0 else ""
            detail = f"{copies} copies of {number}; a duplicate is a bust{ruling}"
            raise ImpossiblePosition("hand", detail)
    if (copies := hand[SECOND_CHANCE]) > 1:
        raise ImpossiblePosition("hand", f"{copies} copies of {SECOND_CHANCE}; nobody holds two")
    listed = ", ".join(map(str, numbers))
    if len(numbers) > FLIP7_NUMBERS:
        detail = f"{len(numbers)} numbers ({listed}); the round ends at the seventh"
        raise ImpossiblePosition("hand", detail)
    if len(numbers) == FLIP7_NUMBERS and forced_draws:
        detail = f"seven numbers ({listed}) end the round, so no {FLIP_THREE} draw is still owed"
        raise ImpossiblePosition("forced_draws", detail)
    if FREEZE in hand and not freeze_pending:
        detail = (
            f"a {FREEZE} is never kept: set freeze_pending if it is aimed at you, "
            "or list it in table if you handed it on"
        )
        raise ImpossiblePosition("hand", detail)

"""POST /v1/vengeance/targets."""

from typing import Any

from odds import vengeance
from odds.reading.inputs import whole_number
from odds.table.cards import MOST_PLAYERS_A_DECK
from odds.vengeance.game.aiming import AIMED_CARDS, STATUSES
from odds.vengeance.rules.cards import READER
from service.questions.fields import Choice, DependentWhole, ListOf, Object, Whole
from service.questions.odds_fields import Card, CardSet, MethodField, Probability, Warnings
from service.questions.question import Question
from service.questions.schemas import AnswerSchema, RequestSchema
from service.vengeance.schemas import PileFields


class PlayerRequestSchema(RequestSchema):
    """One seat."""

    hand = CardSet("Its cards. A busted hand may hold its duplicate.", READER.for_hands, default=[])
    status = Choice("A player who has stayed is still a target.", STATUSES, default="active")

    def build(self, **given: Any) -> vengeance.Player:
        return vengeance.Player(**given)


class PlayerSchema(PlayerRequestSchema, AnswerSchema):
    """One seat, as it was read."""


class TargetsRequestSchema(PileFields, RequestSchema):
    """A table at which I carry out a Steal or a Swap, or aim a Discard."""

    action_card = Choice(
        "The card that I drew. It takes nothing out of the draw pile: list it in `table`.",
        AIMED_CARDS,
    )
    me = DependentWhole("My seat.", low=0, high=MOST_PLAYERS_A_DECK - 1, default=0)
    players = ListOf("In seat order.", PlayerRequestSchema, least=1, most=MOST_PLAYERS_A_DECK)

    def build(self, **given: Any) -> vengeance.Table:
        whole_number(given["me"], "me", 0, len(given["players"]) - 1)  # A table would take `all`.
        return vengeance.Table(**given)


class TableSchema(TargetsRequestSchema, AnswerSchema):
    """A table as it was read. It can be sent back as a request."""

    players = ListOf("In seat order.", PlayerSchema)


class UseSchema(AnswerSchema):
    """One way to play the action."""

    seat = Whole("The seat that loses `card`.")
    card = Card("The card that is stolen, discarded or swapped.", READER)
    other_seat = Whole("In a Swap, the other seat.", optional=True)
    other_card = Card("In a Swap, the card that `other_seat` gives.", READER, optional=True)
    gain = Probability("`my_change` less the mean change of the other seats. It sets the rank.")
    my_change = Probability("The change in my expected score.")
    changes = ListOf("The change in each seat's expected score.", Probability(""))
    busts = ListOf("The seats that it busts.", Whole())
    flip7 = ListOf("The seats that it takes to seven numbers, which ends the round.", Whole())


class TargetsSchema(AnswerSchema):
    """The uses of an action, ranked."""

    targets = ListOf("Every legal use, the best first. Empty if there is none.", UseSchema)
    expected_scores = ListOf("Each seat's expected score before the action.", Probability(""))
    warnings = Warnings(optional=True)
    method = MethodField()
    position = Object("The table as it was read.", TableSchema)


TARGETS = Question(
    path="/v1/vengeance/targets",
    summary="The best use of a Steal, Swap or Discard",
    description="Every legal use of the card, ranked by the change in expected scores: mine, less "
    "the mean of the others'.",
    request=TargetsRequestSchema,
    answer=TargetsSchema,
    solve=vengeance.targets,
    example={
        "players": [{"hand": [3, 5, 9]}, {"hand": [12, 5, "-4"], "status": "stayed"}],
        "action_card": "steal",
        "table": ["steal"],
    },
)

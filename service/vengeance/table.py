"""A whole With a Vengeance table in requests and answers."""

from odds.table.cards import MOST_PLAYERS
from odds.table.player import HIGHEST_TOTAL
from odds.vengeance.game.player import STATUSES
from odds.vengeance.rules.cards import FLIP_FOUR_DRAWS, READER
from odds.vengeance.rules.scoring import LOWEST_SCORE
from service.questions.fields import Choice, DependentWhole, ListOf, Switch, Whole
from service.questions.odds_fields import Card, CardSet
from service.questions.records import id_field
from service.questions.schemas import AnswerSchema, RequestSchema
from service.vengeance.schemas import PileFields
from service.whole_games.table import RESHUFFLED, TARGET_FIELD, TurnFields, total_field


class SeatRequestSchema(RequestSchema):
    """One seat at the table."""

    id = id_field("Your own name or number for the player, given back in the answer.")
    total = total_field("Points from earlier rounds.", low=-HIGHEST_TOTAL)
    hand = CardSet("Its cards. A busted hand may hold its duplicate.", READER.for_hands, default=[])
    status = Choice("A seat that has `left` is out of the game.", STATUSES, default="active")
    forced_draws = Whole(
        "Cards still owed to a Flip Four or a Just One More.",
        low=0,
        high=FLIP_FOUR_DRAWS,
        default=0,
    )
    stay_pending = Switch("It must stay once a Just One More has been played out.", default=False)
    score = DependentWhole(
        "In Brutal Mode, a busted seat's points from the minus cards given to it since.",
        low=LOWEST_SCORE,
        high=0,
        optional=True,
    )


class SeatSchema(SeatRequestSchema, AnswerSchema):
    """One seat, as it stands."""


class _TurnFields(TurnFields):
    action_card = Card(
        "A modifier or an action that you must play. List it in `table` too.", READER, optional=True
    )


class TableFields(PileFields, _TurnFields):
    target = TARGET_FIELD
    reshuffled = RESHUFFLED


class WholeTableRequestSchema(TableFields, RequestSchema):
    """A whole table."""

    players = ListOf("In seat order.", SeatRequestSchema, least=1, most=MOST_PLAYERS)


class WholeTableSchema(TableFields, AnswerSchema):
    """A whole table. It can be sent back as a record's `start`."""

    players = ListOf("In seat order.", SeatSchema)

"""A whole Flip 7 table in requests and answers."""

from odds.flip7.rules.cards import READER, most_forced_draws
from odds.flip7.rules.scoring import TOP_SCORE
from odds.table.cards import MOST_PLAYERS
from odds.table.referee.codes import STATUSES
from service.flip7.schemas import DISCARDS
from service.questions.fields import Choice, DependentWhole, ListOf, Switch, Whole
from service.questions.odds_fields import Card, CardSet
from service.questions.records import id_field
from service.questions.schemas import AnswerSchema, RequestSchema
from service.stopping.fields import DECK_COUNT
from service.whole_games.house_rules import RulesField
from service.whole_games.table import RESHUFFLED, TARGET_FIELD, TurnFields, total_field


class PlayerRequestSchema(RequestSchema):
    """One seat at the table."""

    id = id_field("Your own name or number for the player, given back in the answer.")
    total = total_field("Points banked in earlier rounds.", low=0)
    hand = CardSet(
        "The cards in front of the player. A busted hand may hold its duplicate, or be empty.",
        READER.for_hands,
        default=[],
    )
    status = Choice(
        "Seven numbers are always read as `flip7`. A seat that has `left` is out of the game.",
        STATUSES,
        default="active",
    )
    forced_draws = Whole(
        "Cards still owed to a Flip Three.", low=0, high=most_forced_draws(), default=0
    )
    freeze_pending = Switch("A Freeze waits behind the forced draws.", default=False)
    score = DependentWhole(
        "This round's points, for a seat whose cards were not recorded. It needs a `total` too.",
        low=0,
        high=TOP_SCORE,
        optional=True,
    )


class PlayerSchema(PlayerRequestSchema, AnswerSchema):
    """One seat, as it was read."""


class TableFields(TurnFields):
    action_card = Card(
        "A Freeze, Flip Three or spare Second Chance that you must aim. It removes nothing from "
        "the draw pile, so list it in `table` or `discards` too.",
        READER,
        optional=True,
    )
    table = CardSet("Face-up cards in nobody's hand.", READER, default=[])
    discards = DISCARDS
    draw_pile = CardSet(
        "The cards left to draw. By default, the deck less the hands, `table` and `discards`.",
        READER,
        counts=True,
        optional=True,
    )
    deck_count = DECK_COUNT
    target = TARGET_FIELD
    reshuffled = RESHUFFLED
    rules = RulesField()


class _PlayersFirst:
    players = ListOf("In seat order.", PlayerRequestSchema, most=MOST_PLAYERS)


class TableRequestSchema(TableFields, _PlayersFirst, RequestSchema):
    """A whole table."""


class TableSchema(TableFields, AnswerSchema):
    """A table as it was read. It can be sent back as a request."""

    players = ListOf("In seat order.", PlayerSchema)

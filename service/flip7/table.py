"""A whole Flip 7 table in requests and answers."""

from typing import Any

from marshmallow import post_load

from odds.flip7.rules.cards import READER, most_forced_draws
from odds.flip7.rules.scoring import TOP_SCORE
from odds.table.cards import MOST_PLAYERS, TARGET
from odds.table.player import HIGHEST_TOTAL
from odds.table.referee.codes import STATUSES
from odds.table.table import HIGHEST_TARGET
from service.flip7.schemas import DECK_COUNT, DISCARDS
from service.questions.fields import (
    Choice,
    Custom,
    DependentWhole,
    ListOf,
    Switch,
    Whole,
    number_from_text,
)
from service.questions.odds_fields import Card, CardSet
from service.questions.schemas import AnswerSchema, RequestSchema
from service.whole_games.records import id_field

_LAST_SEAT = MOST_PLAYERS - 1


class _Me(Custom):
    may_hold_cards = False

    def from_text(self, text: str, name: str) -> Any:
        return number_from_text(text, name)


class _PlayerFields:
    id = id_field("Your own name or number for the player, given back in the answer.")
    total = Whole("Points banked in earlier rounds.", low=0, high=HIGHEST_TOTAL, default=0)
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


class PlayerRequest(RequestSchema):
    @post_load(pass_original=True)
    def _build(self, given: dict[str, Any], original: dict[str, Any], **_: Any) -> Any:
        if original.get("total") is None:  # So that a score in its place is noticed.
            del given["total"]
        return given


class PlayerRequestSchema(_PlayerFields, PlayerRequest):
    """One seat at the table."""


class PlayerSchema(_PlayerFields, AnswerSchema):
    """One seat, as it was read."""


class TableFields:
    me = _Me(
        "Your seat, counted from 0; or `all`, for every active seat's advice.",
        {
            "oneOf": [
                {"type": "integer", "minimum": 0, "maximum": _LAST_SEAT},
                {"type": "string", "enum": ["all"]},
            ]
        },
        default=0,
    )
    turn = DependentWhole(
        "The seat to move. By default yours; with `all`, the first active one after the dealer.",
        low=0,
        high=_LAST_SEAT,
        optional=True,
    )
    dealer = DependentWhole(
        "The dealer's seat, by default the last.", low=0, high=_LAST_SEAT, optional=True
    )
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
    target = Whole("The total that ends the game.", low=1, high=HIGHEST_TARGET, default=TARGET)
    reshuffled = Switch(
        "This round has had its one reshuffle, so the discards cannot come back in it.",
        default=False,
    )


class PlayersFirst:
    players = ListOf("In seat order.", PlayerRequestSchema, most=MOST_PLAYERS)


class TableRequestSchema(TableFields, PlayersFirst, RequestSchema):
    """A whole table."""


class TableSchema(TableFields, AnswerSchema):
    """A table as it was read. It can be sent back as a request."""

    players = ListOf("In seat order.", PlayerSchema)

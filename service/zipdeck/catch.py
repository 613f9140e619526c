"""POST /v1/zip-deck/catch."""

import re
from typing import Any, ClassVar

from odds.zipdeck import CatchDeal, CatchPosition
from odds.zipdeck.catch.questions import ENDS
from odds.zipdeck.question import FEWEST_PLAYERS, MOST_PLAYERS
from service.questions.fields import Choice, DependentWhole, ListOf, Object
from service.questions.odds_fields import CardSet, Probability
from service.zipdeck import schemas


class _Hands(ListOf):
    """As text, hands are parted by slashes: commas and spaces part the cards of one hand."""

    repeatable = False

    def from_text(self, text: str, name: str) -> Any:
        if text.lstrip().startswith("["):
            return super().from_text(text, name)
        return re.split("[/|]" if re.search("[/|]", text) else ";", text)


class _Fields:
    hands = _Hands(
        "For `catch_position`, which needs it: every hand, by seat. Pairs are laid down first.",
        CardSet(""),
        least=FEWEST_PLAYERS,
        most=MOST_PLAYERS,
        optional=True,
    )
    to_move = DependentWhole(
        "For `catch_position`: the seat that takes next; 0 by default.",
        low=0,
        high=MOST_PLAYERS - 1,
        optional=True,
    )
    players = schemas.players_field("catch_deal")
    end = Choice(
        "`zip_alone`: a player wins once Zip is their only card. `last_holder`: play goes on "
        "until only one player has cards.",
        ENDS,
        default="zip_alone",
    )


class CatchRequestSchema(_Fields, schemas.GameRequest):
    """A Zip Catch question. Its deck is the cards in play: one Gold, and each number in pairs."""

    questions: ClassVar = {"catch_position": CatchPosition, "catch_deal": CatchDeal}
    question = Choice("Who wins from known hands, or before the deal.", list(questions))


class CatchPositionSchema(_Fields, schemas.Echo):
    """A Zip Catch question as it was read."""


class CatchSchema(schemas.GameAnswer):
    """Who ends with Zip."""

    win_by_seat = ListOf("Each seat's chance. Seat 0 is on the dealer's left.", Probability())
    position = Object("The question's fields as they were read.", CatchPositionSchema)


CATCH = schemas.game_route(
    path="/v1/zip-deck/catch",
    summary="Zip Catch: who ends with Zip",
    description="Each seat's chance to win, from known hands or over all deals.",
    request=CatchRequestSchema,
    answer=CatchSchema,
    example={"question": "catch_position", "hands": ["1 2", "1 3 gold", "2 3"], "to_move": 0},
)

"""The fields of a whole table that both editions have."""

from typing import Any

from marshmallow import post_load

from odds.table.cards import MOST_PLAYERS, TARGET
from odds.table.table import HIGHEST_TARGET
from service.questions.fields import Custom, DependentWhole, Switch, Whole, number_from_text
from service.questions.schemas import RequestSchema

TARGET_FIELD = Whole("The total that ends the game.", low=1, high=HIGHEST_TARGET, default=TARGET)
RESHUFFLED = Switch(
    "This round has had its one reshuffle, so the discards cannot come back in it.", default=False
)

_LAST_SEAT = MOST_PLAYERS - 1


class _Me(Custom):
    may_hold_cards = False

    def from_text(self, text: str, name: str) -> object:
        return number_from_text(text, name)


class PlayerRequest(RequestSchema):
    @post_load(pass_original=True)
    def _build(self, given: dict[str, Any], original: dict[str, Any], **_: Any) -> Any:
        if original.get("total") is None:  # So that a score in its place is noticed.
            del given["total"]
        return given


class TurnFields:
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
